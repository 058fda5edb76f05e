import copy
import io
import json
import math
from pathlib import Path

import pytest
import torch

import sampling_graph as sg
from sampling_graph.requests.order import PRESETS, STEPS, resolve_order
from tests.requests.traffic import EOS, SETTINGS, VOCAB, model, step
from tests.support import unpack

P = sg.SamplingParams


def sampler(vocab=VOCAB, **options):
    return sg.Sampler(vocab, **{"max_requests": 8, "max_length": 64, "compile": False, **options})


def draws(s, logits, request_ids, count):
    rows = torch.as_tensor(logits).float().expand(len(request_ids), -1)
    return torch.stack([s(rows, request_ids).token_ids for _ in range(count)], dim=1).tolist()


def test_top_k_of_one_is_greedy():
    s = sampler(4)
    s.add(0, P(top_k=1))
    assert draws(s, [1, 5, 5, 0], [0], 30) == [[1] * 30]


def test_a_seed_holds_beside_unseeded_requests_and_under_any_global_seed():
    def tokens(global_seed, others):
        torch.manual_seed(global_seed)
        s = sampler(8)
        for key, seed in enumerate([42, *others]):
            s.add(key, P(seed=seed))
        return draws(s, [0] * 8, list(range(1 + len(others))), 32)

    (alone,), mixed = tokens(0, []), tokens(1, [None, -1, -1])

    assert mixed[0] == alone
    assert len(set(map(tuple, mixed))) == 4
    assert tokens(1, [None, -1, -1]) == mixed != tokens(2, [None, -1, -1])


def test_forks_are_distinct_repeatable_and_unlike_the_next_seed():
    def tokens(seed):
        s = sampler()
        s.add(0, P(seed=seed, n=4))
        for key in (1, 2, 3):
            s.fork(0, key)
        return list(map(tuple, draws(s, [0] * VOCAB, [0, 1, 2, 3], 8)))

    assert tokens(42) == tokens(42)
    assert len({*tokens(42), *tokens(43)}) == 8


def test_a_fork_takes_the_history_and_then_goes_its_own_way():
    s = sampler(4)
    s.add("a", P(temperature=0, presence_penalty=2))
    assert draws(s, [1.5, 1, 0.5, 0], ["a"], 1) == [[0]]
    s.fork("a", "b")
    assert draws(s, [1.5, 1, 0.5, 0], ["a"], 2) == [[1, 2]]
    assert draws(s, [1.5, 1, 0.5, 0], ["b", "a"], 1) == [[1], [3]]


def test_padding_and_bad_rows_are_invalid_and_change_nothing():
    s = sampler(4)
    s.add("a", P(seed=1, presence_penalty=1, mirostat_mode=2, dry_multiplier=1), [1, 2, 1])
    before = s.state_dict()

    out = s(torch.tensor([[0.0] * 4, [math.nan] * 4, [0.0] * 4]), [None, "a", None])

    assert not out.valid.any()
    assert s.state_dict() == before
    assert s(torch.zeros(0, 4), []).token_ids.shape == (0,)


def test_ids_past_the_vocabulary_are_never_drawn_or_scored():
    s = sampler(3)
    s.add(0, P(logprobs=-1))
    out = s(torch.tensor([[-5.0, -5, -5, 0]]), [0])

    assert out.logprobs.token_ids[0, 1:].tolist() == [0, 1, 2]
    assert out.logprobs.values[0].tolist() == pytest.approx([-1.0986] * 4, abs=1e-4)


def test_prompt_rows_mix_with_rows_that_draw():
    s, reference = sampler(return_kept=True), sampler()
    for each in (s, reference):
        each.add("new", P(prompt_logprobs=2, seed=1, top_k=3), [4, 5, 6])
        each.add("old", P(logprobs=1, seed=2))
    logits = torch.stack([model([i]) for i in range(5)])

    out = s(logits, ["old", sg.PromptRow("new", 0), sg.PromptRow("new", 1), "new", None])

    drawn = reference(logits[[0, 3]], ["old", "new"]).token_ids.tolist()
    assert out.token_ids.tolist() == [drawn[0], 5, 6, drawn[1], 0]
    assert out.valid.tolist() == [True] * 4 + [False]
    expected = logits.float().log_softmax(-1).gather(1, out.logprobs.token_ids)
    torch.testing.assert_close(out.logprobs.values[:4], expected[:4])
    assert out.logprobs.values.shape == (5, 3)
    assert unpack(out.kept, VOCAB).sum(dim=-1).tolist() == [VOCAB, 0, 0, 3, 0]


def test_a_bitmask_binds_its_row():
    s = sampler(4, logprobs_mode="processed_logprobs")
    s.add(0, P(logprobs=0))
    out = s(torch.zeros(1, 4), [0], bitmask=torch.tensor([[0b0100]], dtype=torch.int32))
    assert (out.token_ids.item(), out.logprobs.values.item()) == (2, 0)


@pytest.mark.parametrize(
    ("order", "settings", "expected"),
    [
        ("vllm", {"temperature": 0.5, "top_p": 0.75}, {0}),
        ("llama.cpp", {"temperature": 0.5, "top_p": 0.75}, {0, 1}),
        (["top_p", "temperature"], {"temperature": 0.5, "top_p": 0.75}, {0, 1}),
        ("vllm", {"temperature": 0.5, "top_p": 0.75, "temperature_last": True}, {0, 1}),
        ("vllm", {"min_p": 0.4, "top_p": 0.65}, {0}),
        ("transformers", {"min_p": 0.4, "top_p": 0.65}, {0, 1}),
        ("vllm", {"temperature": 0, "xtc_probability": 1, "xtc_threshold": 0.2}, {0}),
        ("llama.cpp", {"temperature": 0, "xtc_probability": 1, "xtc_threshold": 0.2}, {1}),
        ("aphrodite", {"temperature": 0, "xtc_probability": 1, "xtc_threshold": 0.2}, {1}),
    ],
)
def test_the_order_is_the_engines(order, settings, expected):
    s = sampler(3, order=order, return_kept=True)
    s.add(0, P(**settings))
    kept = s(torch.tensor([[0.6, 0.3, 0.1]]).log(), [0]).kept
    assert set(unpack(kept, 3)[0].nonzero()[:, 0].tolist()) == expected


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_has_every_step(preset):
    assert {"greedy", *(step.name for step in resolve_order(preset))} == set(STEPS)


def test_the_cost_of_penalties_follows_the_distinct_tokens():
    s = sampler(max_length=9000)
    s.add(0, P(frequency_penalty=1e-4, allowed_token_ids=range(10)), [], [1, 2, 3] * 2600)

    draws(s, [0] * VOCAB, [0], 200)

    tables, slot = s._pool.tables, s._pool[0].slot
    assert tables.cell(slot, "distinct") == 10
    # The step reads the counts alone, so it does not notice that the tokens are gone.
    twin = copy.deepcopy(s)
    tables.histories.arrays["tokens"].zero_()
    assert draws(s, [0] * VOCAB, [0], 50) == draws(twin, [0] * VOCAB, [0], 50)


def test_a_step_that_repeats_notices_all_that_has_changed():
    s, keys = sampler(4), ["a"]
    s.add("a", P(temperature=0))
    s.add("b", P(temperature=0, custom_token_bans=[1]))
    logits = torch.tensor([[0.0, 3, 1, 2, 0, 0, 9, 0]])

    def token(given, **inputs):
        return [int(s(given, keys, **inputs).token_ids) for _ in range(2)][1]

    assert [token(x) for x in (logits, logits.bfloat16(), logits[:, ::2], logits.flip(1))] == [
        1,
        1,
        3,
        1,
    ]
    assert token(logits, bitmask=torch.tensor([[4]]).int()) == 2
    keys[0] = "b"
    assert token(logits) == 3
    with pytest.raises(ValueError, match="at least vocab_size"):
        s(logits[:, :3], keys)
    s.remove("b")
    with pytest.raises(ValueError, match="must be a live request"):
        s(logits, keys)


def test_a_restored_sampler_continues_with_the_same_tokens():
    first, texts = sampler(max_requests=50, eos_token_ids=[EOS]), {}
    for key, settings in enumerate(SETTINGS):
        texts[key] = [1, 2, 3]
        first.add(key, P(**settings), texts[key])
    for _ in range(10):
        step(first, texts, list(texts))
    file = io.BytesIO()
    torch.save(first.state_dict(), file)
    file.seek(0)
    second = sampler(max_requests=45, max_length=30, eos_token_ids=[EOS])
    second.load_state_dict(json.loads(json.dumps(torch.load(file, weights_only=True))))

    results = []
    for each in (first, second):
        each.fork(0, "fork")
        results.append({key: list(texts[0 if key == "fork" else key]) for key in [*texts, "fork"]})
        for _ in range(10):
            step(each, results[-1], list(results[-1]))

    assert results[0] == results[1]


def test_a_state_saved_in_format_1_opens_whole():
    saved = json.loads((Path(__file__).parent / "state_format_1.json").read_text())
    s = sampler()
    s.load_state_dict(saved)

    (restored,), (original,) = (x["_extra_state"]["requests"] for x in (s.state_dict(), saved))
    assert restored.pop("params").items() >= original.pop("params").items()
    assert restored == original


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda state: state.update(format=3), "format must be 1 or 2, but is 3"),
        (lambda state: state.update(vocab_size=5), "vocab_size must be 1000, but is 5"),
        (lambda state: state["requests"][1].pop("forks"), "must have 'forks'"),
        (lambda state: state["requests"][1].update(output_ids=[1] * 99), "at most max_length"),
        (lambda state: state.update(extra=1), "must not have 'extra'"),
        (lambda state: state["requests"][1].update(state={}), "must have an int64 seed"),
        (lambda state: state["requests"][1].update(state={"seed": 0.5}), "must have an int64 seed"),
        (lambda state: state["requests"][1]["state"].update(mirostat=1), "has no such stage"),
        (lambda state: state["requests"][1]["params"].update(mirostat_mode=2), "have 'mirostat'"),
        (
            lambda state: state["requests"][1].update(forks="x"),
            r"\[forks\] must be a valid integer",
        ),
        (lambda state: state["requests"][1].update(id="a"), "must be new"),
        (lambda state: state.update(requests=None), "requests must be a valid list"),
    ],
)
def test_a_bad_state_is_refused_and_nothing_is_lost(change, message):
    s = sampler()
    s.add("a", P())
    s.add("b", P())
    before, bad = s.state_dict(), s.state_dict()
    change(bad["_extra_state"])

    with pytest.raises(ValueError, match=message):
        s.load_state_dict(bad)
    assert s.state_dict() == before


def test_a_parent_module_may_change_dtype_and_inference_mode_may_come_and_go():
    with torch.inference_mode():
        s = sampler()
        s.add(0, P(logit_bias={1: 1.001, 2: 1.002, 3: 0}, temperature=0))
    torch.nn.Sequential(s).bfloat16()
    s.add(1, P())
    assert draws(s, [0] * VOCAB, [0], 1) == [[2]]


ROW = torch.zeros(1, VOCAB)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda s: s.add("a", P()), "must be new, but 'a' is live"),
        (lambda s: [s.add(i, P()) for i in range(9)], "no room for 7: max_requests is 8"),
        (lambda s: s.add("b", {"top_k": 3}), "params must be SamplingParams, but got dict"),
        (lambda s: s.add("b", P(), [], [VOCAB]), r"output_ids must .* \[0, 1000\), but holds 1000"),
        (lambda s: s.add("b", P(), torch.ones(1, 2).long()), "prompt_ids must be a flat list"),
        (lambda s: s.add("b", P(), [0] * 65), "at most max_length, 64, tokens, but 'b' has 65"),
        (lambda s: s.add("b", P(logit_bias={VOCAB: 1})), "logit_bias must hold ids in"),
        (lambda s: s.add("b", P(logprobs=21)), "at most max_logprobs, 20, but got 21"),
        (lambda s: s.remove("b"), "must be a live request, but got 'b'"),
        (lambda s: s(ROW, ["b"]), "must be a live request, but got 'b'"),
        (lambda s: s(ROW, ["a", None]), "a row for each of the 2 request_ids"),
        (lambda s: s(ROW[:, :9], ["a"]), r"at least vocab_size, 1000, .* \[1, 9\]"),
        (lambda s: s(ROW.repeat(2, 1), ["a", "a"]), "'a' is repeated"),
        (lambda s: s(ROW, [sg.PromptRow("a", 1)]), r"request_ids\[0\] must be in \[0, 0\]"),
        (lambda s: (s.add(1, P(guidance_scale=2)), s(ROW, [1])), "unconditional_logits is None"),
        (lambda s: s.warmup(P()), "params must be a list, but got SamplingParams"),
        (lambda s: s.warmup(dtype=torch.float64), "dtype must be float32"),
        (lambda s: sampler(eos_token_ids=5), "eos_token_ids must be a list, but got int"),
        (lambda s: s(ROW, ["a"], bitmask=torch.ones(2, 32).int()), "bitmask must have 1 rows"),
        (lambda s: s(ROW, ["a"], bitmask=ROW.byte()), "int32 tensor, but got torch.uint8"),
        (lambda s: s(ROW, ["a"], bitmask=ROW[:, :16].long()), "int32 tensor, but got torch.int64"),
        (lambda s: s(ROW, ["a"], bitmask=ROW.int()), "looks like a flag for each token"),
        (lambda s: s(ROW, [sg.PromptRow("a", 0)], bitmask=ROW.byte()), "must be an int32 tensor"),
        (
            lambda s: s.verify(ROW[None], ["a"], ROW[:, :0].long(), bitmask=ROW[None].byte()),
            "must be an int32 tensor",
        ),
        (lambda s: sampler(compile="no"), "compile must be 'background', True or False"),
        (lambda s: sampler(order="sglang"), "order must be one of vllm"),
        (lambda s: sampler(order=["temperature", "topk"]), r"order\[1\] is 'topk'"),
        (lambda s: sampler(order=["temperature"]).add(0, P(top_k=5)), "needs the step 'top_k'"),
        (lambda s: sampler(max_length=10**12), "max_length must be in"),
    ],
)
def test_a_bad_call_is_named(call, message):
    s = sampler()
    s.add("a", P(), [1, 2])
    with pytest.raises((ValueError, TypeError), match=message):
        call(s)
    assert "b" not in s


def test_one_bitmask_binds_every_row_beside_a_prompt_row():
    s = sampler(64)
    s.add("a", P(), [1, 2])
    s.add("b", P())
    only_40 = torch.tensor([0, 1 << 8], dtype=torch.int32)

    out = s(torch.zeros(2, 64), [sg.PromptRow("a", 0), "b"], bitmask=only_40)

    assert out.token_ids.tolist() == [2, 40]


def test_the_tables_follow_what_the_live_requests_hold():
    def cells():
        return sum(each.numel() for each in s._pool.tables.tensors().values())

    s = sampler(max_length=200_000)
    s.add("stays", P(temperature=0, logit_bias={3: 9}, presence_penalty=2), [1, 2, 3] * 9)
    before = cells()
    s.add("large", P(allowed_token_ids=[1] * 50_000), [5] * 100_000)
    s.add("later", P(temperature=0, allowed_token_ids=[4]))
    assert cells() > 10 * before

    s.remove("large")

    assert cells() < 1.1 * before
    assert draws(s, [0] * VOCAB, ["later", "stays"], 200) == [[4] * 200, [3] * 200]


def test_a_request_may_start_at_any_position_of_its_noise_and_keeps_it_when_saved():
    sampler, logits = sg.Sampler(1000), torch.zeros(1, 1000)
    sampler.add("a", sg.SamplingParams(seed=1), [5], [6], position=70)
    sampler.resume(sampler.suspend("a"))
    assert sampler(logits, ["a"]).token_ids == sg.sample(logits, seed=1, position=71).token_ids
    with pytest.raises(ValueError, match="position must be in"):
        sampler.add("b", sg.SamplingParams(), position=-1)
