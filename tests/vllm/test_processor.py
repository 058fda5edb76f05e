"""Our logits processor, loaded and driven as vLLM's V1 model runner does it."""

from types import SimpleNamespace

import pytest
import torch
from vllm import SamplingParams
from vllm.exceptions import VLLMValidationError
from vllm.v1.sample import logits_processor as v1
from vllm.v1.worker.gpu.sample import logits_processor as v2

import sampling_graph as sg
from sampling_graph.testing import reference

NAMES = ["sampling_graph.compat.vllm:LogitsProcessor"]
VOCAB, CPU = 1000, torch.device("cpu")
PROMPT, OUTPUT = [1, 2, 3, 4, 9], [1, 2, 3]
HISTORY = PROMPT + OUTPUT
ROW = torch.randn(VOCAB, generator=torch.Generator().manual_seed(0))
ROW[:5] = torch.tensor([6, 5.5, 5, 4.5, 5.75])

# `extra_args`, and the stages that they stand for at temperature 0.5.
CASES = [
    ({"for_another_plugin": 1}, []),
    ({"dry_multiplier": 2, "dry_base": 3.0}, [sg.DRY(HISTORY, 2.0, 3.0)]),
    ({"dry_multiplier": 2, "dry_range": 6}, []),
    (
        {"dry_multiplier": 2, "dry_allowed_length": 1, "dry_sequence_breaker_ids": [2]},
        [sg.DRY(HISTORY, 2.0, allowed_length=1, breakers=[2])],
    ),
    ({"nsigma": 1.0}, [sg.TopNSigma(1.0)]),
    ({"typical_p": 0.5}, [sg.Typical(0.5)]),
    (
        {"dry_multiplier": 1, "xtc_probability": 1, "xtc_threshold": 0.08},
        [sg.DRY(HISTORY, 1.0), sg.XTC(0.08, 1.0)],
    ),
]


def config(speculative_config=None):
    return SimpleNamespace(
        scheduler_config=SimpleNamespace(max_num_seqs=8),
        speculative_config=speculative_config,
    )


def request(extra_args, temperature=0.5, **settings):
    return SamplingParams(temperature=temperature, extra_args=extra_args, **settings)


def under_v1(params, output=OUTPUT):
    processor = v1.build_logitsprocs(config(), CPU, False, False, NAMES).non_argmax_invariant[-1]
    added = [(row, each, PROMPT, output) for row, each in enumerate(params)]
    processor.update_state(v1.BatchUpdate(len(params), [], added, []))
    return processor


def expected_rows(cases):
    rows = []
    for _, stages in cases:
        edits = [each for each in stages if isinstance(each, sg.DRY)]
        filters = [sg.Temperature(0.5), *stages[len(edits) :]]
        rows.append(reference.logits_after(ROW, edits + filters) * 0.5)
    return torch.stack(rows).float()


def test_each_row_gets_its_own_stages_under_v1():
    processor = under_v1([request(extra) for extra, _ in CASES])

    found = processor.apply(ROW.repeat(len(CASES), 1))

    torch.testing.assert_close(found, expected_rows(CASES))
    assert [not torch.equal(row, ROW) for row in found] == [bool(each) for _, each in CASES]


def test_settings_follow_their_requests_as_the_batch_changes():
    processor = under_v1([request(extra) for extra, _ in CASES[3:]])
    moves = [(3, 0, v1.MoveDirectionality.UNIDIRECTIONAL), (1, 2, v1.MoveDirectionality.SWAP)]

    processor.update_state(v1.BatchUpdate(3, [0], [(1, request(None), PROMPT, [])], moves))

    expected = expected_rows([CASES[6], CASES[5], CASES[0]])
    torch.testing.assert_close(processor.apply(ROW.repeat(3, 1)), expected)


def test_a_greedy_request_gets_dry_but_no_filter():
    processor = under_v1([request(CASES[6][0], temperature=0)])

    torch.testing.assert_close(processor.apply(ROW[None].clone()), CASES[6][1][0](ROW[None]))


def test_a_seeded_request_tosses_the_same_coins_in_any_batch():
    def coins(*neighbours):
        output, tossed = [], []
        processor = under_v1([*neighbours, request({"xtc_probability": 0.5}, seed=3)], output)
        for _ in range(30):
            tossed.append(processor.apply(ROW.repeat(len(neighbours) + 1, 1))[-1, 0].isinf().item())
            output.append(7)
        return tossed

    alone = coins()

    assert alone == coins(request({"xtc_probability": 0.5}))
    assert 5 < sum(alone) < 25


def test_any_set_of_filters_runs_at_once():
    with torch.compiler.set_stance("fail_on_recompile"):
        for cases in (CASES, CASES[6:], CASES[1:6]):
            processor = under_v1([request(extra) for extra, _ in cases])
            found = processor.apply(ROW.repeat(len(cases), 1))
            torch.testing.assert_close(found, expected_rows(cases))


@pytest.mark.parametrize(
    ("extra_args", "message"),
    [
        ({"typical_p": 2}, "typical_p must be less than or equal to 1, but got 2"),
        ({"dry_base": "high"}, "dry_base must be a valid number, but got 'high'"),
        ({"dry_multipler": 1}, "'dry_multipler' in extra_args .* Did you mean dry_multiplier"),
        ({"top_n_sigma": 1}, "Did you mean nsigma"),
    ],
)
def test_a_bad_setting_refuses_the_request(extra_args, message):
    with pytest.raises(VLLMValidationError, match=message):
        v1.validate_logits_processors_parameters(NAMES, request(extra_args))
    with pytest.raises(VLLMValidationError, match=message):
        v2.build_custom_logits_processors_params_validator(NAMES)(request(extra_args))


def test_speculation_is_refused():
    from sampling_graph.compat.vllm import LogitsProcessor

    with pytest.raises(ValueError, match="speculative_config must be None"):
        LogitsProcessor(config(speculative_config="ngram"), None)
