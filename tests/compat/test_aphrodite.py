import math
import random
import re
from dataclasses import asdict, fields
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

import sampling_graph as sg
from sampling_graph.compat.aphrodite import (
    PersistentMetadata,
    SamplingMetadata,
    SamplingParams,
    SamplingTensors,
    SequenceData,
    sample,
)
from sampling_graph.testing import SIGNIFICANCE, fit, reference
from tests.compat.traffic import only_the_kernel

PROMPT, OUTPUT = [3, 1, 2], [2, 2, 0]
FLAGS = [field.name for field in fields(SamplingTensors) if field.name.startswith("do_")]


def decoding(*params, first_id=0, output=OUTPUT, **options):
    """One sequence for each of `params`, past its prompt."""
    groups = [([seq_id], each) for seq_id, each in enumerate(params, first_id)]
    data = {seq_id: SequenceData(PROMPT, output) for [seq_id], _ in groups}
    return SamplingMetadata(groups, data, **options)


def prompting(params):
    return SamplingMetadata([([7], params)], {7: SequenceData(PROMPT)}, [len(PROMPT)])


def view(metadata, vocab=10, dtype=torch.float32, **options):
    return SamplingTensors.from_sampling_metadata(metadata, vocab, "cpu", dtype, **options)


def only(logits, **settings):
    """The one sample of one row, with every logprob."""
    params = SamplingParams(logprobs=logits.numel(), **settings)
    return sample(logits[None], decoding(params))[0].samples[0]


def distribution(logprobs):
    return torch.tensor([logprobs[token] for token in range(len(logprobs))]).exp()


def tokens(outputs):
    return [each.output_token for group in outputs for each in group.samples]


def logs(*probs):
    return torch.tensor(probs).log()


def test_the_view_of_a_mixed_batch():
    scored = SamplingParams(
        **{"prompt_logprobs": 0, "temperature": 0.5, "top_k": 4, "top_p": 0.75, "tfs": 0.5},
        **{"eta_cutoff": 3, "epsilon_cutoff": 9, "typical_p": 0.25, "repetition_penalty": 2},
        **{"smoothing_factor": 0.25, "mirostat_mode": 2, "mirostat_tau": 3, "mirostat_eta": 0.5},
    )
    forked = SamplingParams(top_k=99, presence_penalty=1, mirostat_mode=2, mirostat_tau=1)
    data = {1: SequenceData([4, 5, 6]), 2: SequenceData([7, 8])}
    data |= {3: SequenceData([9], [1, 2]), 4: SequenceData([9], [3])}
    groups = [([1], scored), ([2], SamplingParams()), ([3, 4], forked)]
    state = PersistentMetadata({4: {"miro_mu": torch.tensor(0.5)}})
    metadata = SamplingMetadata(groups, data, [3, 2], persistent_metadata=state)

    tensors = view(metadata)

    assert metadata.num_prompts == 2
    assert metadata.selected_token_indices.tolist() == [0, 1, 2, 4, 5, 6]
    expected = {
        "temperatures": [0.5, 0.5, 0.5, 1, 1, 1],
        "top_ks": [4, 4, 4, 10, 10, 10],
        "top_ps": [0.75, 0.75, 0.75, 1, 1, 1],
        "tfss": [1, 1, 0.5, 1, 1, 1],
        "typical_ps": [1, 1, 0.25, 1, 1, 1],
        "eta_cutoffs": pytest.approx([0, 0, 3e-4, 0, 0, 0]),
        "epsilon_cutoffs": pytest.approx([0, 0, 9e-4, 0, 0, 0]),
        "rep_penalties": [1, 1, 2, 1, 1, 1],
        "pres_penalties": [0, 0, 0, 0, 1, 1],
        "smoothing_indices": [0, 1, 2],
        "smoothing_factors": [0.25] * 3,
        "miro_indices": [2, 4, 5],
        "miro_taus": [3, 1, 1],
        "miro_etas": [0.5, 0, 0],
        "miro_mus": [6, 2, 0.5],
        "seed_indices": [2, 3, 4, 5],
        "prompt_tokens": [[10] * 3, [10] * 3, [4, 5, 6], [7, 8, 10], [9, 10, 10], [9, 10, 10]],
        "output_tokens": [[10, 10]] * 4 + [[1, 2], [3, 10]],
    }
    assert {name: getattr(tensors, name).tolist() for name in expected} == expected
    assert tensors.miro_seqids == [1, 3, 4]


def test_the_dtypes_of_the_view():
    tensors = view(decoding(SamplingParams()), dtype=torch.float16)

    for name, value in vars(tensors).items():
        if name == "top_ks" or name.endswith("_indices"):
            assert value.dtype == torch.int32
        elif name in ("prompt_tokens", "output_tokens", "seed_transpose"):
            assert value.dtype == torch.int64
        elif torch.is_tensor(value):
            assert value.dtype == torch.float16


@pytest.mark.parametrize(
    ("setting", "value", "flag"),
    [
        ("temperature", 1 + 1e-9, "do_temperatures"),
        ("dynatemp_min", 1e-9, "do_dynatemps"),
        ("dynatemp_max", 1e-9, "do_dynatemps"),
        ("dynatemp_exponent", 2, None),
        ("top_k", 9, "do_top_ks"),
        ("top_k", 10, None),
        ("top_p", 1 - 1e-9, "do_top_ps"),
        ("top_a", 1e-9, "do_top_as"),
        ("min_p", 1e-9, "do_min_ps"),
        ("tfs", 1 - 1e-9, "do_tfss"),
        ("typical_p", 1 - 1e-9, "do_typical_ps"),
        ("eta_cutoff", 1e-9, "do_eta_cutoffs"),
        ("epsilon_cutoff", 1e-9, "do_epsilon_cutoffs"),
        ("presence_penalty", -1e-9, "do_penalties"),
        ("frequency_penalty", 1e-9, "do_penalties"),
        ("repetition_penalty", 1 + 1e-9, "do_penalties"),
        ("smoothing_factor", 1e-9, "do_quadratic"),
        ("mirostat_mode", 2, "do_mirostat"),
    ],
)
def test_a_setting_raises_its_own_flag_with_no_tolerance(setting, value, flag):
    tensors = view(decoding(SamplingParams(), SamplingParams(**{setting: value})))

    assert [name for name in FLAGS if getattr(tensors, name)] == ([flag] if flag else [])


def test_sequence_seeds_follow_the_engines_derivation():
    params = SamplingParams(seed=11), SamplingParams(seed=11, temperature=0), SamplingParams()
    metadata = decoding(*params, first_id=5)

    tensors = view(metadata, vocab=131073, extra_seeds_to_generate=1, extra_entropy=(8, 9))

    source = random.Random("(11, 6, 8, 9, 5)")
    seeds = torch.cat([tensors.seed_transpose, tensors.extra_seed_transpose]).T.tolist()
    assert tensors.seed_transpose.shape == (2, 3)
    assert seeds[:2] == [[source.randint(-(2**63), 2**63 - 1) for _ in range(3)], [0, 0, 0]]
    assert view(metadata).seed_transpose[0, 2] != view(metadata).seed_transpose[0, 2]
    assert view(metadata).extra_seed_transpose is None


def test_a_drawn_seed_of_zero_does_not_read_as_greedy(monkeypatch):
    monkeypatch.setattr(random, "randint", lambda low, high: 0)

    assert view(decoding(SamplingParams())).seed_transpose.tolist() == [[3403598558]]


PENALTIES = {"repetition_penalty": 1.3, "frequency_penalty": 0.2, "presence_penalty": 0.1}
ORDER = [
    (PENALTIES, sg.Penalties(PROMPT, OUTPUT, 1.3, 0.2, 0.1)),
    ({"dynatemp_min": 0.5, "dynatemp_max": 1}, sg.DynamicTemperature(0.5, 1)),
    ({"top_p": 0.8}, sg.TopP(0.8)),
    ({"tfs": 0.9}, sg.TailFree(0.9)),
    ({"eta_cutoff": 400}, sg.Eta(0.04)),
    ({"epsilon_cutoff": 200}, sg.Epsilon(0.02)),
    ({"typical_p": 0.7}, sg.Typical(0.7)),
    ({"smoothing_factor": 0.4, "smoothing_curve": 1.5}, sg.Smoothing(0.4, 1.5)),
    ({"custom_token_bans": [0]}, sg.BannedTokens([0])),
    ({"mirostat_mode": 2, "mirostat_tau": 2.5}, sg.Mirostat(2.5, 0)),
]


def test_stages_run_in_the_engines_order_in_one_mixed_batch():
    logits = torch.randn(60, generator=torch.Generator().manual_seed(0))
    logits[:4] = torch.tensor([3, 1, 2.5, 2])
    pairs = list(pairwise(ORDER))
    params = [SamplingParams(logprobs=60, **first[0], **second[0]) for first, second in pairs]

    outputs = sample(logits.expand(len(pairs), -1), decoding(*params))

    for group, ((_, first), (_, second)) in zip(outputs, pairs, strict=True):
        found = distribution(group.samples[0].logprobs).double()
        assert torch.allclose(found, reference.probs(logits, [first, second]), atol=1e-6), first
        assert not torch.allclose(found, reference.probs(logits, [second, first]), atol=1e-6), first


@pytest.mark.parametrize(
    ("settings", "kept"),
    [
        ({"top_k": 2, "top_p": 0.5}, 2),
        ({"top_k": 3, "top_a": 1.2}, 3),
        ({"top_p": 0.75, "top_a": 1.2}, 3),
        ({"min_p": 0.45, "top_p": 0.75}, 3),
        ({"min_p": 0.6, "top_p": 0.95, "top_k": 3}, 2),
        ({"top_a": 2.0, "top_k": 3}, 1),
    ],
)
def test_four_filters_judge_the_same_distribution(settings, kept):
    found = distribution(only(logs(0.4, 0.3, 0.2, 0.1), **settings).logprobs)

    assert (found > 0).tolist() == [rank < kept for rank in range(4)]


def test_the_temperature_comes_before_the_filters():
    found = only(logs(0.6, 0.3, 0.1), temperature=0.5, top_p=0.75)

    assert distribution(found.logprobs).tolist() == [1, 0, 0]


def test_a_dynamic_temperature_replaces_the_plain_one():
    logits = logs(0.4, 0.3, 0.2, 0.1)

    found = only(logits, temperature=0.1, dynatemp_min=0.5, dynatemp_max=2, dynatemp_exponent=3)

    expected = sg.probs(logits[None], [sg.DynamicTemperature(0.5, 2, 3)])[0]
    torch.testing.assert_close(distribution(found.logprobs), expected)


def test_greedy_comes_after_the_filters_and_reports_their_distribution():
    found = only(logs(0.4, 0.2, 0.2, 0.2), temperature=0, typical_p=0.5)

    assert found.output_token == 1
    assert distribution(found.logprobs).tolist() == pytest.approx([0, 1 / 3, 1 / 3, 1 / 3])


def test_prompt_rows_are_truncated_but_not_penalised():
    params = SamplingParams(prompt_logprobs=1, top_k=2, repetition_penalty=2, temperature=1, seed=0)

    (group,) = sample(logs(0.5, 0.3, 0.15, 0.05).expand(3, -1), prompting(params))

    first, second, third = group.prompt_logprobs
    assert first is None
    assert second == pytest.approx({1: math.log(0.375), 0: math.log(0.625)})
    assert third == pytest.approx({2: -math.inf, 0: math.log(0.625)})
    (drawn,) = group.samples
    chance = [0.5 / 0.59, 0.09 / 0.59][drawn.output_token]
    assert drawn.logprobs == pytest.approx({drawn.output_token: math.log(chance)}, rel=1e-5)


@pytest.mark.parametrize("seed", [None, 3])
def test_the_samples_of_a_prompt_are_independent_draws(seed):
    torch.manual_seed(0)
    logits = torch.randn(1, 20)

    outputs = sample(logits, prompting(SamplingParams(best_of=3000, top_p=0.9, seed=seed)))

    expected = reference.probs(logits[0], [sg.TopP(0.9)])
    assert fit(torch.tensor(tokens(outputs)), expected) > SIGNIFICANCE
    assert outputs[0].prompt_logprobs is None


def test_a_seeded_request_repeats_whatever_its_id_and_neighbours():
    seeded = SamplingParams(seed=42)
    other = SamplingParams(tfs=0.5, mirostat_mode=2, smoothing_factor=1, custom_token_bans=[3])
    alone, beside = [], []

    for _ in range(8):
        alone += tokens(sample(torch.zeros(1, 1000), decoding(seeded, output=alone)))
        crowd = decoding(other, seeded, first_id=50, output=beside)
        beside += tokens(sample(torch.zeros(2, 1000), crowd))[1:]

    assert alone == beside
    assert len(set(alone)) == 8


def test_each_sample_gets_the_mirostat_state_of_its_own_token():
    params = SamplingParams(
        best_of=20, seed=0, mirostat_mode=2, mirostat_tau=1.25, mirostat_eta=0.1
    )
    metadata = prompting(params)

    (group,) = sample(logs(0.5, 0.25, 0.125, 0.125)[None], metadata)

    assert set(tokens([group])) == {0, 1}
    for sample_id, each in enumerate(group.samples):
        expected = {"miro_mu": pytest.approx([2.5665, 2.4665][each.output_token], abs=1e-4)}
        assert each.persistent_data == metadata.output_metadata.get(7, sample_id) == expected


def test_each_sequence_reads_its_own_mirostat_state():
    params = SamplingParams(logprobs=4, mirostat_mode=2, mirostat_tau=1.25, mirostat_eta=0.1)
    data = {seq_id: SequenceData(PROMPT, OUTPUT) for seq_id in (1, 2, 3)}
    state = PersistentMetadata({3: {"miro_mu": 1.5}})
    groups = [([1], SamplingParams()), ([2, 3], params)]
    metadata = SamplingMetadata(groups, data, persistent_metadata=state)

    plain, group = sample(logs(0.5, 0.25, 0.125, 0.125).expand(3, -1), metadata)

    assert [distribution(each.logprobs).count_nonzero() for each in group.samples] == [2, 1]
    assert metadata.output_metadata.get(3, 1) == {"miro_mu": 1.625}
    assert plain.samples[0].persistent_data == {}


def test_a_beam_gets_twice_its_width_in_candidates():
    params = SamplingParams(use_beam_search=True, best_of=2, temperature=0)

    (group,) = sample(logs(0.1, 0.4, 0.05, 0.25, 0.2)[None], prompting(params))

    (best,) = group.samples
    assert best.output_token == 1
    assert list(best.logprobs) == [1, 3, 4, 0]
    assert best.logprobs[3] == pytest.approx(math.log(0.25))


def test_a_bad_row_is_reported_and_harms_no_other():
    logits = torch.tensor([[math.nan, 0, 0], [0, 9, 0], [0, 9, 0]])
    emptied = SamplingParams(top_k=1, custom_token_bans=[1])

    outputs = sample(logits, decoding(SamplingParams(), emptied, SamplingParams(top_k=1)))

    assert [group.samples[0].valid for group in outputs] == [False, False, True]
    assert tokens(outputs) == [0, 0, 1]


def test_mixed_traffic_after_a_warm_up_compiles_nothing():
    settings = [{"temperature": 0}, {"top_k": 5, "top_p": 0.9, "top_a": 0.1}, {"min_p": 0.1}]
    settings += [{"repetition_penalty": 1.2, "logprobs": 2}, {"tfs": 0.9, "typical_p": 0.8}]
    settings += [{"mirostat_mode": 2, "mirostat_tau": 3, "mirostat_eta": 0.1}]
    params, chance = [SamplingParams(**each) for each in settings], random.Random(0)
    sample(torch.randn(1, 50), decoding(params[0]))

    with only_the_kernel():
        for step in range(200):
            batch = chance.choices(params, k=chance.randint(1, 4))
            outputs = sample(torch.randn(len(batch), 50), decoding(*batch, output=[1] * step))
            assert all(group.samples[0].valid for group in outputs)


def test_only_the_driver_samples():
    assert sample(None, SamplingMetadata(None, None, perform_sampling=False)) is None


def test_an_empty_batch():
    assert sample(torch.zeros(0, 10), decoding()) == []
    assert view(decoding()).seed_transpose.shape == (1, 0)


def test_any_object_with_the_engines_attributes_serves():
    ours = decoding(SamplingParams(seed=1, top_p=0.9, repetition_penalty=1.5, logprobs=2))
    theirs = SimpleNamespace(**vars(ours))
    theirs.seq_groups = [([0], SimpleNamespace(**asdict(ours.seq_groups[0][1])))]
    theirs.seq_data = {0: SimpleNamespace(prompt_token_ids=PROMPT, output_token_ids=OUTPUT)}
    logits = torch.randn(1, 50)
    before = logits.clone()

    assert sample(logits, theirs) == sample(logits, ours)
    assert torch.equal(logits, before)


ONE = [([0], SamplingParams())], {0: SequenceData(PROMPT)}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: SamplingParams(top_p=2), "top_p must be less than or equal to 1, but got 2"),
        (lambda: SamplingParams(eta_cutoff=2000), "eta_cutoff must be in .* 2000.*1e-4"),
        (lambda: SamplingParams(mirostat_mode=1), "mirostat_mode must be 0 or 2, but got 1"),
        (lambda: SamplingParams(best_of=0), "best_of must be in .* got 0"),
        (lambda: SamplingParams(logprobs=-1), "logprobs must be in .* got -1"),
        (lambda: SamplingMetadata(ONE[0], {}), "seq_data must hold .* lacks 0"),
        (lambda: SamplingMetadata(*ONE, [3, 3]), "prompt_lens must have at most .* has 2"),
        (lambda: SamplingMetadata(*ONE, [4]), r"prompt_lens\[0\] must be in \[1, 3\], but got 4"),
        (lambda: SamplingMetadata([([0, 1], None)], {}, [3]), "must have one sequence"),
        (lambda: sample(torch.zeros(3, 5), SamplingMetadata(*ONE, [3])), "the 1 rows .* has 3"),
        (lambda: view(decoding(), dtype=torch.int32), "float_dtype must be .* torch.int32"),
    ],
)
def test_errors_name_the_argument(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()


def test_the_example_in_the_docs_runs():
    page = (Path(__file__).parents[2] / "docs/hosts.md").read_text()
    page = page.split("\n## Aphrodite")[1].split("\n## ")[0]
    scope = {}

    for example in re.findall(r"```python\n(.*?)```", page, re.S):
        exec(example, scope)

    assert [len(group.samples) for group in scope["outputs"]] == [2, 1]
    assert scope["tensors"].do_mirostat
