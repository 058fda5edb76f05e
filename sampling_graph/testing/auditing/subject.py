"""Calls the sampler under audit."""

import functools
import inspect
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch import Tensor

from sampling_graph.testing.auditing.claims import Claim, Setting, Settings
from sampling_graph.testing.auditing.expectation import Expected, check_returns_logits, expected
from sampling_graph.testing.strategies import laid_out
from sampling_graph.tooling.errors import InputError

_LOGITS_A_CALL = 2**20
_ROWS_A_CALL = 1024
# With logits this far apart, float32 scaling makes no new tie, which would excuse another result.
_GRID = 256


class SamplerError(Exception):
    """The sampler raised, or returned something other than tokens."""


class Draws(NamedTuple):
    token_ids: Tensor
    valid: Tensor | None


@dataclass(frozen=True, eq=False)
class Case:
    """One row of logits, and the settings for it."""

    logits: Tensor
    settings: Settings
    layout: str = "contiguous"

    @property
    def dtype_name(self) -> str:
        return str(self.logits.dtype).removeprefix("torch.")


@dataclass(frozen=True)
class Subject:
    """A sampler, and the options of its audit."""

    function: Callable[..., Any]
    claims: tuple[Claim, ...]
    split_ties: bool
    per_row: bool
    dtypes: tuple[torch.dtype, ...]
    effort: float
    seed: int
    device: str

    @functools.cached_property
    def parameters(self) -> set[str]:
        """The names that the function's signature has."""
        try:
            return set(
                inspect.signature(getattr(self.function, "forward", self.function)).parameters
            )
        except ValueError:  # Built-in functions have no signature.
            return set()

    @property
    def settings(self) -> list[Setting]:
        return [setting for claim in self.claims for setting in claim.settings]

    @property
    def varied(self) -> dict[str, Setting]:
        return {setting.name: setting for setting in self.settings if setting.is_varied}

    def allows(self, name: str, value: float) -> bool:
        """Whether a check may try this value. A user who lists values gets only those."""
        return any(
            setting.name == name and (claim.takes_any_value or value in setting.values)
            for claim in self.claims
            for setting in claim.settings
        )

    def settings_with(self, /, **values: float) -> Settings:
        """Those of `values` that are allowed, and the mildest value of every other setting."""
        mildest = {setting.name: setting.values[-1] for setting in self.settings}
        return mildest | {name: x for name, x in values.items() if self.allows(name, x)}

    def usual_settings(self) -> Settings:
        """Every stage on."""
        return {setting.name: setting.values[0] for setting in self.settings}

    def case(self, logits: Tensor, settings: Settings, layout: str = "contiguous") -> Case:
        """A case that any correct sampler can take: `top_k` is never above the vocabulary."""
        logits = ((logits.double() * _GRID).round() / _GRID).to(logits.dtype)
        if (excess := int(settings.get("top_k", 0)) - len(logits)) > 0:
            if "top_k" in self.varied:
                settings = {**settings, "top_k": len(logits)}
            else:
                logits = torch.cat([logits, logits.new_full((excess,), -math.inf)])
        return Case(logits, settings, layout)

    def in_each_dtype(
        self, row: Tensor, settings: Settings, layout: str = "contiguous"
    ) -> Iterator[Case]:
        """A case for each dtype, unless the stages leave it no token."""
        cases = (self.case(row.to(dtype), settings, layout) for dtype in self.dtypes)
        return filter(self.has_token, cases)

    @functools.cached_property
    def expected(self) -> Callable[[Case], Expected]:
        """What a case may draw. A check asks several times for the same one."""
        return functools.lru_cache(maxsize=8)(
            lambda case: expected(case.logits, self.claims, case.settings, self.split_ties)
        )

    def has_token(self, case: Case) -> bool:
        return self.expected(case).has_token

    def is_nearly_certain(self, case: Case) -> bool:
        return bool(self.expected(case).options[0].square().sum() > 0.6)

    def draw(self, case: Case, count: int) -> Tensor:
        """i64[count]: tokens from as many copies of the row."""
        size = max(min(_LOGITS_A_CALL // len(case.logits), _ROWS_A_CALL), 1)
        sizes = [min(size, count - start) for start in range(0, count, size)]
        batches = (case.logits.expand(n, -1) for n in sizes)
        return torch.cat([self.call(x, [case.settings], case.layout).token_ids for x in batches])

    def call(
        self,
        logits: Tensor,
        settings: Sequence[Settings],
        layout: str = "contiguous",
        seeds: Tensor | None = None,
    ) -> Draws:
        """One call. The rows take `settings` in turn, or all the first unless `per_row`."""
        keywords = self._keywords(len(logits), settings, seeds)
        given = laid_out(logits.to(self.device), layout)
        try:
            return _draws(self.function(given, **keywords), len(logits))
        except SamplerError:
            raise
        except Exception as error:
            message = str(error).strip().partition("\n")[0][:300]
            raise SamplerError(f"it raised {type(error).__name__}: {message}") from error

    def check_callable(self) -> None:
        """Refuse a function or stages that cannot take the plainest row: no check could judge."""
        if not callable(self.function):
            raise InputError(f"function must be callable, but is {self.function!r}.")
        case = self.case(torch.linspace(0, 4, 64).to(self.dtypes[0]), self.usual_settings())
        for claim in self.claims:
            check_returns_logits(claim, case.settings)
        if not self.has_token(case):
            raise InputError("stages must leave a token of 64 logits from 0 to 4, but leave none.")
        try:
            self.draw(case, 4)
        except SamplerError as error:
            given = {
                "logits": case.logits.expand(4, -1),
                **self._keywords(4, [case.settings], None),
            }
            call = ", ".join(f"{name}={_brief(value)}" for name, value in given.items())
            raise InputError(
                f"The function must draw a token for each row of ({call}), but "
                f"{str(error).rstrip('.')}. If it has other names or types for these, audit a "
                "function that translates them."
            ) from error

    def _keywords(
        self, batch: int, settings: Sequence[Settings], seeds: Tensor | None
    ) -> dict[str, Any]:
        keywords: dict[str, Any] = {}
        for setting in self.settings:
            names = [name for name in (setting.name, setting.parameter) if name in self.parameters]
            if setting.is_varied or names:
                values = [each[setting.name] for each in settings]
                column = torch.tensor(values, device=self.device).repeat(batch // len(values) + 1)
                keywords[[*names, setting.name][0]] = column[:batch] if self.per_row else values[0]
        # Neighbouring seeds are what a server hands out, and what a weak hash fails on.
        first = int(torch.randint(2**30, ()))
        if "seed" in self.parameters:
            seeds = first + torch.arange(batch) if seeds is None else seeds
            keywords["seed"] = seeds.to(self.device)
        elif "generator" in self.parameters:
            keywords["generator"] = torch.Generator(self.device).manual_seed(first)
        return keywords


def _draws(result: Any, batch: int) -> Draws:
    tokens = getattr(result, "token_ids", result)
    tokens = tokens[0] if isinstance(tokens, tuple) and tokens else tokens
    is_tensor = isinstance(tokens, Tensor) and not tokens.is_floating_point()
    if not is_tensor or tokens.numel() != batch:
        raise SamplerError(f"it returned {_brief(tokens)}, not {batch} integers in a tensor")
    valid = getattr(result, "valid", None)
    return Draws(tokens.flatten().long().cpu(), None if valid is None else valid.flatten().cpu())


def _brief(value: object) -> str:
    if isinstance(value, Tensor):
        return f"{str(value.dtype).removeprefix('torch.')}{list(value.shape)}"
    return repr(value) if isinstance(value, int | float | None) else f"a {type(value).__name__}"
