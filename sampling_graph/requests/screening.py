"""The logits of a `Head` in a `Sampler`: each request's deciding stages, as a program."""

from collections.abc import Mapping

import numpy as np
from torch import Tensor

from sampling_graph.head import rules
from sampling_graph.head.logits import MAX_KEPT, Bounds, Outcome, outcomes
from sampling_graph.pipeline import Report
from sampling_graph.requests.kernel_step import KernelStep
from sampling_graph.requests.order import settings_of
from sampling_graph.requests.pool import RequestPool
from sampling_graph.requests.programs import programs_for
from sampling_graph.requests.request import Request
from sampling_graph.requests.tables import PADDING

_REPORT = Report(max_kept=MAX_KEPT)


class Screening:
    """For some requests. If one of them needs the whole head, `demand` is None."""

    def __init__(
        self, pool: RequestPool, requests: list[Request], report: Report, only_draws: bool
    ) -> None:
        self._pool, self.demand = pool, None
        plans = [self._plan(request, report, only_draws) for request in requests]
        if not plans or None in plans or not pool.has_programs or pool.plans is not None:
            return
        maker = programs_for(pool.limits.order, pool.limits.vocab_size, _REPORT)
        self._programs = {PADDING: maker.without_effect((), False)}
        self._draws: dict[int, bool] = {}
        for request, plan in zip(requests, filter(None, plans), strict=True):
            names, has_min_keep = request.needs.sequence[: plan.stages], request.needs.has_min_keep
            self._programs[request.slot] = maker.without_effect(names, has_min_keep)
            self._draws[request.slot] = plan.demand.draws
        self._addresses = np.zeros(len(pool.facts), np.int64)
        self._addresses[[*self._programs]] = [each.address for each in self._programs.values()]
        self.demand = rules.joined(plan.demand for plan in filter(None, plans))

    def settle(self, bounds: Bounds, slots: Tensor, inputs: Mapping[str, Tensor]) -> Tensor:
        """For the next step of these `slots`, which takes these `inputs`."""
        assert self.demand is not None
        own = {name: inputs[name] for name in ("bitmask", "places") if name in inputs}
        addresses, draws = self._addresses.ctypes.data, [*map(self._draws.get, slots.tolist())]
        step = KernelStep(self._pool, slots, None, bounds.logits, own, _REPORT, addresses)
        places = own["places"].tolist() if "places" in own else range(len(slots))

        def probe(logits: Tensor) -> list[Outcome]:
            return outcomes(step(logits), draws, places)

        return bounds.settle(probe, self.demand)

    def _plan(self, request: Request, report: Report, only_draws: bool) -> rules.Deciding | None:
        limits = self._pool.limits
        steps = [limits.steps[name] for name in request.needs.sequence]
        settings = settings_of(request.params, "greedy" in limits.places)
        classes = [step.stage if step.is_built_in else object for step in steps]
        return rules.deciding(classes, [x.values(settings) for x in steps], report, only_draws)
