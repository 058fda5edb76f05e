"""The vLLM sampler on cases that can be checked by eye. tests/vllm compares it with vLLM's own."""

import ast
import math
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

import sampling_graph as sg
from sampling_graph.compat.vllm import Sampler
from sampling_graph.testing import SIGNIFICANCE, fit, reference
from tests.compat.vllm_metadata import metadata_fields

INF = math.inf
GREEDY = {"all_greedy": True, "temperature": None}


def run(logits, mode="raw_logprobs", bonus=False, override=None, **fields):
    logits = torch.tensor(logits, dtype=torch.float32) if isinstance(logits, list) else logits
    metadata = SimpleNamespace(**metadata_fields(len(logits), **fields))
    return Sampler(mode, compile=False)(logits, metadata, bonus, override)


def processed(logits, **fields):
    out = run(logits, "processed_logits", max_num_logprobs=-1, **fields)
    return out.logprobs_tensors.logprobs.tolist()


def test_it_imports_without_vllm():
    script = "import sys, sampling_graph.compat.vllm; sys.exit('vllm' in sys.modules)"

    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_package_uses_only_our_public_names():
    files = list((Path(sg.__file__).parent / "compat/vllm").glob("*.py"))
    nodes = [node for path in files for node in ast.walk(ast.parse(path.read_text()))]

    modules = {x.module for x in nodes if isinstance(x, ast.ImportFrom)}
    names = {x.attr for x in nodes if isinstance(x, ast.Attribute) and ast.unparse(x.value) == "sg"}

    ours = {name for name in modules if name.startswith("sampling_graph")}
    assert all(name.startswith("sampling_graph.compat.vllm") for name in ours)
    assert {"Sampler"} < names <= set(sg.__all__)


def test_the_result_has_vllms_layout():
    out = run([[1, 4, 2, 3]], "raw_logits", max_num_logprobs=3, **GREEDY)

    ids, values, ranks, *rest = out.logprobs_tensors
    assert (out.sampled_token_ids.tolist(), out.sampled_token_ids.dtype) == ([[1]], torch.int32)
    assert (ids.tolist(), ids.dtype) == ([[1, 1, 3, 2]], torch.int32)
    assert (values.tolist(), values.dtype) == ([[4, 4, 3, 2]], torch.float32)
    assert (ranks.tolist(), ranks.dtype) == ([1], torch.int64)
    assert rest == [None, None]
    assert run([[1, 4]]).logprobs_tensors is None


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("raw_logits", [2, 1, 0]),
        ("raw_logprobs", [-0.4076, -1.4076, -2.4076]),
        ("processed_logits", [4, 2, -INF]),
        ("processed_logprobs", [-0.1269, -2.1269, -INF]),
    ],
)
def test_the_four_modes(mode, expected):
    fields = {"temperature": torch.tensor([0.5]), "top_k": torch.tensor([2], dtype=torch.int32)}

    top = run([[2, 1, 0]], mode, max_num_logprobs=3, **fields).logprobs_tensors
    whole = run([[2, 1, 0]], override=mode, max_num_logprobs=-1, **fields).logprobs_tensors

    assert top.logprobs[0, 1:].tolist() == pytest.approx(expected, abs=1e-4)
    assert whole.logprobs[0].tolist() == pytest.approx(expected, abs=1e-4)


def test_a_greedy_row_reports_its_whole_distribution():
    found = processed([[2, 1, 0], [2, 1, 0]], temperature=torch.tensor([0, 0.5]))

    assert found == [[2, 1, 0], [4, 2, 0]]


def test_listed_tokens_take_the_place_of_the_likeliest():
    wanted = {0: [2, 0], 2: [2]}

    out = run([[1, 4, 2]] * 3, "raw_logits", max_num_logprobs=1, logprob_token_ids=wanted, **GREEDY)

    assert out.logprobs_tensors.logprob_token_ids.tolist() == [[1, 2, 0], [1, 0, 0], [1, 2, 0]]
    assert out.logprobs_tensors.logprobs.tolist() == [[4, 2, 1], [4, -INF, -INF], [4, 2, -INF]]


def test_processors_and_the_thinking_budget_run_in_vllms_order():
    logits = torch.tensor([[4.0, 4.0, 4.0]])
    add_one = SimpleNamespace(apply=lambda x: x.add_(1))
    holder = SimpleNamespace(
        has_tracked_requests=lambda: True,
        update_state=lambda outputs, drafts, repeat_indices: None,
        apply_to_logits=lambda x, bonus, drafts: x.add_(10),
    )

    found = processed(
        logits,
        allowed_token_ids_mask=torch.tensor([[False, False, True]]),
        logitsprocs=SimpleNamespace(non_argmax_invariant=[add_one], argmax_invariant=[add_one]),
        **{"no_penalties": False, "repetition_penalties": torch.tensor([2.0])},
        **{"prompt_token_ids": torch.tensor([[0, 3]]), "output_token_ids": [[-1]]},
        thinking_budget_state_holder=holder,
        temperature=torch.tensor([0.5]),
    )

    assert found == [[((4 + 1) / 2 + 10) / 0.5 + 1, (4 + 1 + 10) / 0.5 + 1, -INF]]
    assert logits.tolist() == [[4, 4, 4]]


@pytest.mark.parametrize(
    ("bonus", "expected"), [(False, [-1, 0, -INF, -INF, 0]), (True, [-1, -1, 0, -INF, -INF])]
)
def test_drafts_count_as_output_for_the_bonus_token(bonus, expected):
    found = processed(
        [[0] * 5],
        bonus=bonus,
        **{"output_token_ids": [[0]], "spec_token_ids": [[1]]},
        **{"no_penalties": False, "presence_penalties": torch.ones(1)},
        prompt_token_ids=torch.tensor([[2]]),
        bad_words_token_ids={0: [[3], [0, 2], [0, 1, 4]]},
    )

    assert found == [expected]


def test_draws_follow_the_filtered_distribution():
    torch.manual_seed(0)
    row, ones = torch.randn(40), torch.ones(5000)

    out = run(
        row.expand(5000, -1), temperature=ones * 0.7, top_k=(ones * 20).int(), top_p=ones * 0.9
    )

    expected = reference.probs(row, [sg.Temperature(0.7), sg.TopK(20), sg.TopP(0.9)])
    assert fit(out.sampled_token_ids[:, 0].long(), expected) > SIGNIFICANCE


def test_a_generator_decides_its_row_wherever_it_is_and_advances():
    def stream(row, batch):
        generators = {row: torch.Generator().manual_seed(7)}
        steps = [run(torch.zeros(batch, 1000), generators=generators) for _ in range(6)]
        return [out.sampled_token_ids[row].item() for out in steps]

    alone = stream(0, batch=1)

    assert alone == stream(2, batch=4)
    assert len(set(alone)) == 6


def test_a_bad_row_has_rank_zero_and_harms_no_other():
    out = run([[math.nan, 1, 2], [-INF, 9, -INF]], max_num_logprobs=0)

    assert out.sampled_token_ids.tolist() == [[0], [1]]
    assert out.logprobs_tensors.selected_token_ranks.tolist() == [0, 1]


def test_prompt_tokens_are_scored_and_ties_take_the_worst_rank():
    sampler = Sampler(compile=False)
    logprobs = sampler.compute_logprobs(torch.tensor([[0.2, 0.4, 0.2, 0.2]]).log())

    ids, values, ranks, *_ = sampler.gather_logprobs(logprobs, 1, torch.tensor([2]))

    assert (ids.tolist(), ranks.tolist()) == ([[2, 1]], [4])
    assert values[0].exp().tolist() == pytest.approx([0.2, 0.4])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mode": "raw"}, "logprobs_mode must be one of .* 'raw'"),
        ({"override": "raw"}, "logprobs_mode must be one of .* 'raw'"),
        ({"temperature": None}, "temperature must be a tensor unless all_greedy"),
        ({"top_p": torch.ones(2)}, r"top_p must have one value for each row .* \[2\]"),
        ({"no_penalties": False}, "prompt_token_ids must be a tensor unless no_penalties"),
        ({"max_num_logprobs": 4}, r"max_num_logprobs must be in \[-1, 3\], but got 4"),
    ],
)
def test_errors_name_the_argument(options, message):
    with pytest.raises(ValueError, match=message):
        run([[0, 1, 2]], **options)
