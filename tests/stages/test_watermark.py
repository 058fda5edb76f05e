"""Watermarks. `tests/vllm` and `tests/sglang` compare them with the hosts' own code."""

import copy
import json
import random

import pytest
import scipy.stats
import torch
from torch._dynamo.backends.common import aot_autograd

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from sampling_graph.numerics.schemes import SCHEMES
from sampling_graph.testing import fit, reference
from tests.emulator.gpu import emulated
from tests.requests.traffic import VOCAB, model
from tests.support import BACKENDS, backend, needs_triton

each_scheme = pytest.mark.parametrize("scheme", SCHEMES)
KEY = 0xFEEDFACE8BADF00D
PROMPT = [3, 1, 4, 1, 5, 9]
SETTINGS = {"temperature": 1.3, "top_k": 20}
FILTERS = [sg.Temperature(1.3), sg.TopK(20)]


def marking(scheme, output, prompt=PROMPT, **options):
    return sg.Watermark(prompt + output, KEY, scheme=scheme, generated=len(output), **options)


def plainly(scheme, steps, seed=1, filters=FILTERS):
    output = []
    for position in range(steps):
        stages, row = [*filters, marking(scheme, output)], model(PROMPT + output)[None]
        output.append(int(sg.sample_with(row, stages, seed=seed, position=position).token_ids))
    return output


def served(sampler, keys, steps):
    outputs = {key: [] for key in keys}
    for _ in range(steps):
        out = sampler(torch.stack([model(PROMPT + outputs[key]) for key in keys]), keys)
        for key, token in zip(keys, out.token_ids.tolist(), strict=True):
            outputs[key].append(token)
    return [*outputs.values()]


def sampler_with(scheme, *requests, **options):
    sampler = sg.Sampler(VOCAB, watermark=sg.Watermark(None, KEY, scheme=scheme), **options)
    for key, settings in enumerate(requests):
        sampler.add(key, sg.SamplingParams(seed=1, **settings), PROMPT)
    return sampler


@pytest.mark.parametrize(("scheme", "word"), [("vllm", 0x2EB1554C), ("sglang", 0x995D0CF1)])
def test_the_word_that_each_host_gives_to_one_token(scheme, word):
    key, *context, token = torch.tensor([[42, 1, 2, 3, 4, 5]]).split(1, dim=1)
    assert SCHEMES[scheme].words(token, *SCHEMES[scheme].state(key, context)) == word


def test_float32_gives_every_uniform_of_vllm_bit_for_bit():
    steps = torch.arange(2**24)
    expected = ((steps.double() + 1) / (2**24 + 1)).float()
    assert torch.equal(SCHEMES["vllm"].uniform(steps << 8).float(), expected)


@each_scheme
@pytest.mark.parametrize("route", [*BACKENDS, pytest.param("Triton", marks=needs_triton)])
@pytest.mark.parametrize("width", [4, 6])
def test_each_row_draws_the_token_of_the_reference(scheme, route, width):
    logits, generator = model_like(4, 600), torch.Generator().manual_seed(0)
    keys = torch.randint(-(2**63), 2**63 - 1, (4,), generator=generator)
    history = torch.randint(600, (4, 9), generator=generator)
    k, options = torch.tensor([0, 50, 5, 0]), {"scheme": scheme, "context_width": width}

    def stages(rows):
        watermark = sg.Watermark(history[rows], keys[rows], **options)
        return [sg.Temperature(1.5), sg.TopK(k[rows]), watermark]

    with backend(route):
        found = sg.sample_with(logits, stages(slice(None))).token_ids

    expected = [reference.probs(row, stages([i])) for i, row in enumerate(logits)]
    assert torch.stack(expected).gather(1, found[:, None]).tolist() == [[1]] * 4


@pytest.mark.parametrize(
    ("prompt", "output", "marked_by"),
    [
        ([], [], ""),
        ([7], [], "sglang"),
        ([7], [1, 2, 3], "sglang"),
        ([], [1, 2, 3, 4], "vllm sglang"),
        ([], [1, 2, 3, 4, 9, 1, 2, 3, 4], ""),
        ([], [1, 1, 1, 1, 1], ""),
        ([1, 2, 3, 4, 9], [1, 2, 3, 4], "vllm sglang"),
        ([1, 2, 3, 4], [1, 2, 3, 4], "vllm"),
        ([], [1, 2, 3, 4, *range(10, 8198), 1, 2, 3, 4], ""),
        ([], [1, 2, 3, 4, *range(10, 8199), 1, 2, 3, 4], "vllm sglang"),
    ],
    ids=lambda value: str(value)[:30],
)
@each_scheme
def test_an_incomplete_or_repeated_context_is_drawn_as_usual(scheme, prompt, output, marked_by):
    logits, seeds = torch.zeros(3, 9000), torch.arange(3)
    sampler = sg.Sampler(9000, max_length=9000, watermark=marking(scheme, []))
    for seed in range(3):
        sampler.add(seed, sg.SamplingParams(seed=seed), prompt, output)
    noise = {"seed": seeds, "position": len(output)}

    found = sg.sample_with(logits, [marking(scheme, output, prompt)], **noise).token_ids

    assert torch.equal(sampler(logits, [0, 1, 2]).token_ids, found)
    if scheme in marked_by:
        assert len(found.unique()) == 1
    else:
        assert torch.equal(found, sg.sample(logits, **noise).token_ids)


@each_scheme
def test_over_keys_the_draw_is_unbiased(scheme):
    row, keys = model_like(1, 300), torch.arange(40_000)
    watermark = sg.Watermark([1, 2, 3, 4], keys, scheme=scheme)

    drawn = sg.sample_with(row.expand(len(keys), -1), [*FILTERS, watermark], seed=0).token_ids

    assert fit(drawn, reference.probs(row[0], FILTERS)) > 1e-3
    assert fit(drawn, reference.probs(row[0], [sg.Temperature(1.5), sg.TopK(20)])) < 1e-6


@each_scheme
@pytest.mark.parametrize("route", ["Program", "Portable"])
def test_a_sampler_draws_what_a_plain_call_does_and_a_request_may_opt_out(scheme, route):
    requests = SETTINGS, SETTINGS | {"watermark": False}, {"temperature": 0}
    unmarked = sg.Sampler(VOCAB)
    for key, settings in enumerate(requests):
        unmarked.add(key, sg.SamplingParams(seed=1, **settings), PROMPT)

    with backend(route):
        found = served(sampler_with(scheme, *requests, compile=False), [0, 1, 2], 12)

    expected = served(unmarked, [0, 1, 2], 12)
    assert found == [plainly(scheme, 12), *expected[1:]]
    assert found[0] != expected[0]


@needs_triton
@each_scheme
def test_a_sampler_on_a_gpu_draws_the_same(scheme):
    with emulated():
        found = served(sampler_with(scheme, SETTINGS), [0], 6)
    assert found == [plainly(scheme, 6)]


@each_scheme
def test_coupled_drafts_give_the_marked_text(scheme):
    expected, sampler, output = plainly(scheme, 28), sampler_with(scheme, SETTINGS), []
    while len(output) < 24:
        drafts = expected[len(output) : len(output) + 3]
        drafts[len(output) % 3] += len(output) % 2
        logits = torch.stack([model(PROMPT + output + drafts[:i]) for i in range(4)])[None]
        options = {"stages": [*FILTERS, marking(scheme, output)], "method": "coupled"}

        plain = sg.verify_drafts(
            torch.tensor([drafts]), target_logits=logits, seed=1, position=len(output), **options
        )
        out = sampler.verify(logits, [0], torch.tensor([drafts]), method="coupled")

        assert torch.equal(plain.token_ids, out.token_ids)
        output += out.token_ids[out.token_ids >= 0].tolist()
    assert output == expected[: len(output)]


@pytest.mark.parametrize("route", ["Program", "Portable"])
def test_reports_describe_the_row_before_the_mark(route):
    logits, output = model(PROMPT)[None].float(), [1, 2, 3, 4]
    options = {"logprobs_mode": "processed_logprobs", "max_kept": 32}
    stages = [*FILTERS, marking("vllm", output)]
    with backend(route):
        sampler = sg.Sampler(VOCAB, watermark=KEY, compile=False, **options)
        sampler.add(0, sg.SamplingParams(logprobs=2, **SETTINGS), PROMPT, output)
        outs = [sg.sample_with(logits.clone(), stages, logprobs=2, inplace=True, **options)]
        outs.append(sampler(logits, [0]))
        drafts = outs[0].token_ids[None]
        both = logits.expand(1, 2, -1)
        verified = sg.verify_drafts(drafts, target_logits=both, stages=stages, max_kept=32)

    probs = reference.probs(logits[0], FILTERS)
    for out in outs:
        assert out.token_ids == reference.probs(logits[0], stages).argmax()
        assert out.kept.counts == (probs > 0).sum() == verified.kept.counts[0, 0]
        torch.testing.assert_close(out.logprobs.values, probs[out.logprobs.token_ids].log().float())
    assert verified.token_ids[0, 0] == drafts


@each_scheme
def test_the_detector_finds_the_key_and_no_other(scheme):
    text = plainly(scheme, 80, filters=[sg.Temperature(3.0)])
    other = next(name for name in SCHEMES if name != scheme)

    found = sg.detect_watermark(text, KEY, scheme=scheme)

    assert found.p_value < 1e-12
    assert found.p_value == pytest.approx(scipy.stats.gamma.sf(found.score, found.scored))
    assert found == sg.detect_watermark(torch.tensor(text), KEY - 2**64, scheme=scheme)
    assert sg.detect_watermark(text, KEY + 1, scheme=scheme).p_value > 0.01
    assert sg.detect_watermark(text, KEY, scheme=other).p_value > 0.01


@each_scheme
def test_unmarked_text_has_uniform_p_values_even_if_it_repeats_itself(scheme):
    rng = random.Random(0)
    texts = [rng.choices(range(50), k=12) * 5 for _ in range(300)]
    found = [sg.detect_watermark(text, KEY, scheme=scheme) for text in texts]

    assert scipy.stats.kstest([x.p_value for x in found], "uniform").pvalue > 0.01
    # Counting each repeat as evidence would be seen.
    naive = [scipy.stats.gamma.sf(5 * x.score, 5 * x.scored) for x in found]
    assert scipy.stats.kstest(naive, "uniform").pvalue < 1e-6


@pytest.mark.parametrize(("scheme", "text"), [("vllm", []), ("sglang", []), ("sglang", [1, 2, 3])])
def test_a_text_with_nothing_to_score_is_no_evidence(scheme, text):
    assert sg.detect_watermark(text, 1, scheme=scheme) == (1.0, 0.0, 0.0, 0)


def shows_key(text):
    forms = KEY, 2**64 - KEY, KEY >> 32, KEY % 2**32
    return any(f"{each:{base}}" in text.lower() for each in forms for base in "dx")


@each_scheme
def test_nothing_that_is_shown_or_saved_holds_the_key(scheme):
    sampler, stage = sampler_with(scheme, SETTINGS), marking(scheme, [1, 2, 3, 4])
    served(sampler, [0], 6)
    twin, logits = copy.deepcopy(sampler), model(PROMPT)[None]
    shown = [stage, vars(sampler), sampler._pool.limits, sampler.trace(logits, 0)]
    shown += [sg.trace(logits, [stage]), sg.listing([stage]), json.dumps(sampler.state_dict())]
    shown.append(saved := sampler.suspend(0))

    assert shows_key(repr(stage.key))
    assert not shows_key(f"{shown!r} {' '.join(map(str, shown))}")
    sampler.resume(saved)
    assert served(sampler, [0], 6) == served(twin, [0], 6)


def test_a_graph_takes_a_literal_key_as_an_input():
    graphs, logits, history = [], model_like(2, 300), torch.arange(10).view(2, 5)

    def step(logits, history):
        keys = 0xFEEDFACE8BADF00D, 7
        return [sg.sample_with(logits, [sg.Watermark(history, x)]).token_ids for x in keys]

    def compiler(graph, _):
        graphs.append(graph.code)
        return graph

    compiled = torch.compile(step, backend=aot_autograd(fw_compiler=compiler), fullgraph=True)

    torch.testing.assert_close(compiled(logits, history), step(logits, history))
    assert str(0xD2511F53) in graphs[0]
    assert not shows_key(graphs[0])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sg.Watermark([1], KEY << 8), "key must fit in 64 bits"),
        (lambda: sg.Watermark([1], f"{KEY:x}"), r"key must be an int, .* int\(key, 16\)"),
        (lambda: sg.Watermark([1], float(KEY)), "key must be an int, but got a float"),
        (lambda: sg.Watermark([1], None), "key must be an int"),
        (lambda: sg.Watermark(KEY, [1]), "history must be a tensor or a list"),
        (lambda: sg.Watermark([1], KEY, scheme="synthid"), "scheme must be one of vllm, sglang"),
        (lambda: sg.Watermark([1], KEY, context_width=0), r"context_width must be in \[1, 64\]"),
        (lambda: sg.Watermark(None, KEY)(torch.ones(1, 9)), "history must be the tokens so far"),
        (lambda: sg.probs(torch.ones(1, 9), [sg.Watermark([1], KEY), sg.TopK(2)]), "be the last"),
        (lambda: sg.Sampler(9, stages=[sg.Watermark([1], KEY)]), r"Sampler\(watermark="),
        (lambda: sg.Sampler(9, watermark=KEY, heads=2), "watermark needs one head"),
        (lambda: sg.Watermark([1], KEY)(torch.ones(1, 2, 9)), "must have every leading axis"),
        (lambda: sg.SamplingParams(watermark=KEY), "watermark must be a valid boolean"),
        (lambda: sg.SamplingParams.from_openai({"watermark": {"key": KEY}}), "but got a dict"),
        (lambda: sg.Sampler(9, watermark=str(KEY)), "key must be an int"),
        (lambda: sg.Sampler(9, watermark=sg.Watermark(None, torch.tensor([KEY >> 32]))), "an int"),
        (lambda: sampler_with("vllm", {"order": [sg.Watermark.step, "top_k"]}), "order must name"),
        (lambda: sg.detect_watermark("some text", KEY), "token_ids must be a list of ids"),
        (lambda: sg.detect_watermark(KEY, [1]), "key must be an int"),
        (lambda: sg.detect_watermark([1, -100], KEY), "token_ids must hold ids .* -100"),
        (lambda: sg.detect_watermark(torch.ones(2, 3).long(), KEY), r"one text, .* \[2, 3\]"),
        (lambda: sg.detect_watermark(range(2**40), KEY), "at most 4194304 ids"),
    ],
)
def test_an_error_names_the_rule_but_not_the_key(call, message):
    with pytest.raises((TypeError, ValueError), match=message) as error:
        call()
    assert not shows_key(str(error.value))
