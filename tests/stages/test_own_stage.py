"""A stage written outside the package gets all that a built-in one gets."""

import json
import math
import pickle
from dataclasses import dataclass
from typing import Annotated

import pydantic
import pytest
import torch
from torch._dynamo.testing import CompileCounterWithBackend

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from sampling_graph.stages import HistoryOf, Integer, Real, Stage
from sampling_graph.testing import SIGNIFICANCE, fit
from tests.requests.traffic import VOCAB, model, step
from tests.stages.own import OWN, Forgetful, Middling, Spread, Warming
from tests.support import BACKENDS, backend

Params = sg.SamplingParams.including(*OWN)
SETTINGS = {"spread": 0.8, "forget_chance": 0.5, "forget_exempt": [1], "warming_start": 1}


def sampler(**options):
    return sg.Sampler(VOCAB, **{"stages": OWN, "compile": False, "max_requests": 8, **options})


def test_its_settings_and_a_sampler_that_holds_them_can_be_pickled():
    s = sampler()
    s.add(0, params := Params(**SETTINGS))
    assert pickle.loads(pickle.dumps(params)) == params
    assert pickle.loads(pickle.dumps(s)).state_dict() == s.state_dict()


def stages_for(output, heat=None):
    return [Forgetful(output, 0.5, [1]), Spread(0.8), Warming(1, heat)]


@pytest.mark.parametrize("name", BACKENDS)
def test_statistics_off_values_nan_and_min_keep_come_with_the_declaration(name):
    logits = model_like(4, 3000) * 50
    gaps = (logits - logits.amax(dim=-1, keepdim=True)).double()
    expected = gaps >= -0.5 * gaps.square().mean(dim=-1, keepdim=True).sqrt()
    width, min_keep = torch.tensor([0.5, 0, math.nan, 0.01]), torch.tensor([1, 1, 1, 7])

    with backend(name):
        kept = Spread(width, min_keep=min_keep)(logits) > -math.inf

    assert torch.equal(kept[0], expected[0])
    assert kept.sum(dim=-1).tolist()[1:] == [3000, 0, 7]


def test_min_keep_spares_the_likeliest_tokens_from_a_drop_too():
    logits = torch.tensor([[0, -0.1, -0.2, -5]])
    assert Middling()(logits).isfinite().tolist() == [[False, False, False, True]]
    assert Middling(min_keep=2)(logits).isfinite().tolist() == [[True, True, False, True]]
    assert Middling(False)(logits).isfinite().all()


@pytest.mark.many_rows
def test_its_noise_is_seeded_and_independent_of_the_other_stages():
    logits, seed = torch.tensor([[0.0, -9, 1, -9]]).expand(4000, -1), torch.arange(4000)
    stages = [Forgetful([1], 0.5), sg.XTC(0.1, 0.5)]

    dropped = sg.probs(logits, stages, seed=seed) == 0

    assert torch.equal(dropped, sg.probs(logits, stages, seed=seed) == 0)
    assert fit(2 * dropped[:, 1] + dropped[:, 2], torch.full((4,), 0.25)) > SIGNIFICANCE


def test_in_a_sampler_it_serves_its_own_request_and_survives_saving():
    first, plain, texts = sampler(), sampler(stages=[]), {"own": [5], "other": [5]}
    first.add("own", Params(seed=3, **SETTINGS), [5])
    for each in (first, plain):
        each.add("other", sg.SamplingParams(seed=4, top_p=0.9), [5])
    for _ in range(6):
        step(first, texts, list(texts))
    second = sampler()
    second.load_state_dict(json.loads(json.dumps(first.state_dict())))
    for _ in range(6):
        step(second, texts, list(texts))

    expected, heat = {"own": [5], "other": [5]}, None
    for position in range(12):
        stages = stages_for(expected["own"][1:], heat)
        out = sg.sample_with(model(expected["own"])[None], stages, seed=3, position=position)
        expected["own"], (heat,) = expected["own"] + out.token_ids.tolist(), out.state
        step(plain, expected, ["other"])
    assert texts == expected
    with pytest.raises(ValueError, match="'spread' is not a sampling setting"):
        plain.load_state_dict(first.state_dict())


def test_speculation_sees_its_history_and_state():
    count, logits = 64, model([1]).float().expand(64, 4, -1)
    drafts = sg.sample(logits.flatten(0, 1), seed=torch.arange(256)).token_ids.view(count, 4)[:, :3]
    requests = sampler(max_requests=count)
    for key in range(count):
        requests.add(key, Params(seed=key, **SETTINGS))

    out = requests.verify(logits, list(range(count)), drafts)

    options = {"stages": stages_for([]), "seed": torch.arange(count)}
    assert torch.equal(sg.verify_drafts(drafts, target_logits=logits, **options)[0], out.token_ids)
    assert out.accepted.max() >= 2


def test_it_compiles_to_one_graph_for_every_value():
    counter, logits = CompileCounterWithBackend("aot_eager"), model_like(3, 1000)
    compiled = sg.compile(sg.sample_with, backend=counter)
    for value in (0.25, 0.75):
        stages = [Forgetful(logits.topk(4).indices, value, [1]), Spread(value), Warming(2)]
        out, expected = (run(logits, stages, seed=7) for run in (compiled, sg.sample_with))
        torch.testing.assert_close(tuple(out), tuple(expected))
    assert counter.frame_count == 1


def test_a_function_an_instance_and_a_class_with_only_a_call_serve_every_request():
    class Odd(sg.Stage):
        def __call__(self, logits):
            return logits.masked_fill(torch.arange(VOCAB) % 2 == 0, -math.inf)

    def reverse(logits):
        return -logits

    requests = sampler(order=[reverse, Odd(), "temperature"], stages=[])
    requests.add(0, sg.SamplingParams(temperature=0))

    assert requests(torch.arange(VOCAB).float()[None], [0]).token_ids.item() == 1


def test_a_field_of_a_subclass_is_read_by_a_stage_or_refused():
    class Mine(sg.SamplingParams):
        spread: float = 0.0
        unread: int = 0
        note: str = pydantic.Field("", exclude=True)

    requests = sampler(return_kept=True)
    requests.add(0, Mine(spread=0.01, note="for the engine"))
    requests.load_state_dict(requests.state_dict())

    assert requests(torch.eye(VOCAB)[:1], [0]).kept[0].tolist() == [1] + [0] * 31
    with pytest.raises(ValueError, match=r"params\.unread is set, but no stage"):
        requests.add(1, Mine(unread=1))
    with pytest.raises(ValueError, match=r"spread must be in \[0, 9.5\], but got 11"):
        requests.add(1, Mine(spread=11))


class Undecorated(sg.Stage):
    p: Annotated[float, Real()]


@dataclass(frozen=True)
class WithoutRule(sg.Stage):
    pass


@dataclass(frozen=True)
class Careless(sg.Stage):
    tosses: bool

    def narrow(self, candidates):
        return candidates.uniform() if self.tosses else candidates.mass()


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Undecorated(0.5), r"Undecorated must be decorated by @dataclass\(frozen=True\)"),
        (lambda: WithoutRule()(torch.ones(1, 2)), "WithoutRule must implement narrow"),
        (lambda: Careless(False)(torch.ones(1, 2)), "Careless.narrow must return Candidates"),
        (lambda: Careless(True)(torch.ones(1, 2)), "must set is_random = True"),
        (lambda: Spread(-1), r"spread must be in \[0, 9.5\], but got -1"),
        (lambda: Params(spread=10.0), "spread must be less than or equal to 9.5, but got 10"),
        (lambda: sampler().add(0, Params(forget_exempt=[VOCAB])), "forget_exempt must hold ids"),
        (lambda: sampler(order=["temperature"]), "order must have the step 'warming', or 'xtc'"),
        (lambda: sampler(stages=[sg.TopK(5)]), "a name of its own, but 'top_k' is taken"),
        (lambda: sampler(stages=[dict]), "must be a subclass of Stage"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises((TypeError, ValueError, NotImplementedError), match=message):
        mistake()


def rule(narrow):
    """A stage with a history, as a user would write it."""

    @dataclass(frozen=True)
    class Rule(Stage):
        history: Annotated[list, HistoryOf()]

        def narrow(self, candidates, history):
            return narrow(candidates, history)

    return Rule


ROW = torch.tensor([[0.0, 3.0, 1.0, 2.0, -9.0]])


@pytest.mark.parametrize("route", BACKENDS)
@pytest.mark.parametrize(
    ("narrow", "expected"),
    [
        (lambda c, h: c.keep_gaps(c.logprobs(h.latest(10)).amax(1, True)), [1, 3]),
        (lambda c, h: c.drop(lambda tokens, least: tokens.odds < least, 0.3), [1, 3]),
        (lambda c, h: c.keep_count(2), [1, 3]),
        (lambda c, h: c.keep_count(0), [1]),
        (lambda c, h: c.keep_odds(0.3), [1, 3]),
        (lambda c, h: c.keep_mass(1.01), [0, 1, 2, 3, 4]),
        (lambda c, h: c.only(c.count() > 5).allow_bits(h.latest(1).int()), [0, 1, 2, 3, 4]),
        (lambda c, h: c.ban(h.counts(h, None)[0]), [0, 1, 2, 4]),
        (lambda c, h: c.ban(c.leading_ids(2)), [0, 2, 4]),
        (lambda c, h: (cut := c.keep_count(2)).ban(cut.leading_ids(9)[:, 1:]), [1]),
        (lambda c, h: c.scaled(0.5).drop(lambda tokens: tokens.scaled < 1.5), [1, 2, 3]),
    ],
)
def test_a_rule_keeps_the_same_tokens_in_a_call_and_in_a_sampler(narrow, expected, route):
    cls = rule(narrow)
    with backend(route):
        sampler = sg.Sampler(5, stages=[cls], max_kept=5)
        sampler.add(0, sg.SamplingParams(), [3])
        for out in (sg.sample_with(ROW, [cls([3])], max_kept=5), sampler(ROW, [0])):
            assert sorted(out.kept.ids[0, : int(out.kept.counts)].tolist()) == expected


def test_a_soft_cap_can_come_first():
    def soft_cap(logits):
        return 2 * torch.tanh(logits / 2)

    @dataclass(frozen=True)
    class SoftCap(Stage):
        follows = None

        def narrow(self, candidates):
            return candidates.reshape(lambda tokens: soft_cap(tokens.scaled))

    expected = (soft_cap(ROW[0]) / 0.5).log_softmax(dim=0).sort(descending=True).values
    for options in ({"stages": [SoftCap]}, {"order": [soft_cap, "llama.cpp"]}):
        sampler = sg.Sampler(5, logprobs_mode="processed_logprobs", **options)
        sampler.add(0, sg.SamplingParams(temperature=0.5, logprobs=5))
        torch.testing.assert_close(sampler(ROW, [0]).logprobs.values[0, 1:], expected)


@pytest.mark.parametrize(("name", "field"), [("RepetitionAware", "span"), ("Mine", "ras_window")])
def test_a_users_own_redraw_takes_the_place_of_ours(name, field):
    def narrow(self, candidates, history, size):
        return candidates.ban(history.latest(1)).keep_count(size)

    fields = {
        "history": Annotated[list, HistoryOf()],
        "size": Annotated[int, Integer(field, off=0)],
    }
    cls = dataclass(frozen=True)(
        type(name, (Stage,), {"__annotations__": fields, "narrow": narrow})
    )
    sampler = sg.Sampler(5, stages=[cls], max_kept=5)
    sampler.add(0, sg.SamplingParams.including(cls)(**{field: 2}), [3, 1])
    assert sampler(ROW, [0]).kept.ids.tolist() == [[3, 2, -1, -1, -1]]
