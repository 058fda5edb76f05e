"""Our back end against SGLang's torch sampler, on its own `SamplingBatchInfo`."""

import argparse
import random
import re
import tomllib
from functools import partial
from importlib.metadata import EntryPoint
from pathlib import Path
from unittest import mock

import pytest
import torch
from sglang.srt import plugins
from sglang.srt.layers.logits_processor import LogitsProcessorOutput
from sglang.srt.layers.sampler import create_sampler
from sglang.srt.runtime_context import get_context
from sglang.srt.server_args import ServerArgs

from sampling_graph.bench import sglang as bench
from sampling_graph.bench.cases import WHOLE_REQUEST
from sampling_graph.bench.measure import peak_bytes
from sampling_graph.compat import sglang as adapter
from sampling_graph.testing import SIGNIFICANCE, fit
from tests.compat.traffic import only_the_kernel
from tests.support import backend, needs_triton

ROOT, VOCAB = Path(__file__).parents[2], 500
ROW = torch.randn(VOCAB, generator=torch.Generator().manual_seed(0)) * 2
FILTERS = {"temperature": 0.7, "top_k": 40, "top_p": 0.9, "min_p": 0.02}
# Top-p of the whole row keeps more here than top-p of what top-k leaves would.
JOINT = {"temperature": 1.5, "top_k": 12, "top_p": 0.6}
GREEDY = {"temperature": 0}
BATCHES = {
    "greedy": [GREEDY, GREEDY],
    "plain": [{}, {"temperature": 0.5}],
    "top-p": [{"top_p": 0.8}, {}],
    "top-k": [{"top_k": 300}, {"top_k": 3}],
    "bounded": [GREEDY, FILTERS, JOINT],
    "mixed": [GREEDY, {}, {"min_p": 0.1}, {"top_p": 0.5}, FILTERS, JOINT],
}

pytestmark = pytest.mark.usefixtures("engine")


def info_for(settings, seeds=None, masks=False):
    info, rows = bench.batch_info(settings, VOCAB), torch.arange(1, len(settings))
    info.sampling_seeds = seeds
    if masks:
        info.sampling_mask_batch_indices = rows
        info.sampling_support_logprobs_capture_indices = rows - 1
    return info


def run(backend, info, logprobs=False, position=0):
    batch = len(info.top_ks)
    out = LogitsProcessorOutput(next_token_logits=ROW.repeat(batch, 1))
    sampler = create_sampler(backend) if isinstance(backend, str) else backend
    positions = torch.full((batch,), position)
    return sampler(out, info, logprobs, [3] * batch, [[7, 499]] * batch, positions), out


def probs_in(mask):
    """f32[rows, vocab], from a sampling mask."""
    is_kept = torch.arange(mask.token_ids.shape[1]) < mask.lengths[:, None]
    probs = mask.support_logprobs.exp().where(is_kept, 0)
    return torch.zeros(len(probs), VOCAB).scatter_add(1, mask.token_ids.long(), probs)


@pytest.mark.parametrize("name", BATCHES)
def test_kept_sets_greedy_ids_and_logprobs_are_equal(name):
    info = info_for(BATCHES[name], masks=True)

    (ids, ours), (their_ids, theirs) = (run(x, info, True) for x in ("sampling_graph", "pytorch"))

    found, expected = (probs_in(each.sampling_mask_output) for each in (ours, theirs))
    assert torch.equal(found > 0, expected > 0)
    torch.testing.assert_close(found, expected)
    mask, drawn = ours.sampling_mask_output, ids.long()[:, None]
    torch.testing.assert_close(mask.selected_logprobs, expected.gather(1, drawn[1:])[:, 0].log())
    assert torch.equal(mask.statuses, theirs.sampling_mask_output.statuses)
    assert ids[info.top_ks == 1].tolist() == their_ids[info.top_ks == 1].tolist()
    for field in ("top_logprobs_val", "top_logprobs_idx", "token_ids_logprobs_val"):
        torch.testing.assert_close(*[getattr(x, f"next_token_{field}") for x in (ours, theirs)])
    whole = (ROW / info.temperatures).log_softmax(dim=-1)
    torch.testing.assert_close(ours.next_token_logprobs, whole.gather(1, drawn)[:, 0])


@pytest.mark.parametrize("is_seeded", [False, True])
@pytest.mark.parametrize("settings", [{}, FILTERS, JOINT], ids=["plain", "filters", "joint"])
def test_draws_follow_sglangs_distribution(settings, is_seeded):
    torch.manual_seed(0)
    _, theirs = run("pytorch", info_for([settings] * 2, masks=True))
    probs = probs_in(theirs.sampling_mask_output)[0].double()
    seeds = torch.arange(4000) if is_seeded else None

    drawn = run("sampling_graph", info_for([settings] * 4000, seeds))[0].long()

    assert fit(drawn, probs / probs.sum()) > SIGNIFICANCE
    assert fit(drawn, probs**1.5 / (probs**1.5).sum()) < SIGNIFICANCE


def test_a_seeded_request_draws_the_same_in_any_batch():
    def text(*others):
        info = info_for([*others, JOINT], torch.arange(len(others) + 1).flip(0))
        return [run("sampling_graph", info, position=i)[0][-1].item() for i in range(12)]

    alone = text()

    assert alone == text(*BATCHES["mixed"])
    assert len(set(alone)) > 3


def test_masked_tokens_and_ragged_requests_have_sglangs_logprobs():
    logits, info = ROW.repeat(3, 1), info_for([GREEDY, FILTERS, {"temperature": 0.3, "top_k": 1}])
    logits[1, 2:] = -torch.inf
    asked = True, [0, 4, 2], [[499, 3, 0], None, [7]], torch.zeros(3, dtype=torch.int64)
    ours, theirs = (LogitsProcessorOutput(next_token_logits=logits.clone()) for _ in range(2))

    create_sampler("sampling_graph")(ours, info, *asked)
    create_sampler("pytorch")(theirs, info, *asked)

    for field in ("top_logprobs_val", "token_ids_logprobs_val", "token_ids_logprobs_idx"):
        torch.testing.assert_close(*[getattr(x, f"next_token_{field}") for x in (ours, theirs)])
    listed = ours.next_token_top_logprobs_idx[1].tolist()
    assert (sorted(listed[:2]), len(set(listed)), min(listed)) == ([0, 1], 4, 0)
    assert torch.equal(ours.next_token_logits, logits)


def test_mixed_traffic_after_sglangs_warm_up_compiles_nothing():
    sampler, chance = create_sampler("sampling_graph"), random.Random(0)
    settings = [each for batch in BATCHES.values() for each in batch]
    run(sampler, info_for([GREEDY]))

    with only_the_kernel():
        for step in range(200):
            batch = chance.choices(settings, k=chance.randint(2, 9))
            seeds = torch.arange(len(batch)) if step % 2 else None
            info = info_for(batch, seeds, masks=step % 5 == 0)
            ids, _ = run(sampler, info, step % 3 == 0, step)
            assert (ids[info.top_ks == 1] == ROW.argmax()).all()


def test_logprobs_make_no_copy_of_the_logits():
    logits, info = torch.randn(4, 50_000), info_for([FILTERS] * 4)
    out, sampler = LogitsProcessorOutput(next_token_logits=logits), create_sampler("sampling_graph")
    step = partial(sampler, out, info, True, [5] * 4, [[1, 2]] * 4, torch.arange(4))
    assert peak_bytes(step, logits.device) < logits.nbytes / 20


@needs_triton
def test_the_gpus_kernel_gives_the_same_step():
    def step():
        info = info_for([GREEDY, JOINT], torch.arange(2), masks=True)
        ids, out = run("sampling_graph", info, True)
        return ids, out.next_token_top_logprobs_val, probs_in(out.sampling_mask_output)

    with backend("Triton"):
        found = step()
    torch.testing.assert_close(found, step())


def test_the_benchmark_times_both_samplers():
    (row,) = bench.rows(batch=2, vocab=VOCAB, cases=[WHOLE_REQUEST], rounds=1)
    assert row.theirs > 0 < row.ours


def test_a_trainers_rounding_is_refused():
    with (
        get_context().override_server_args(rl_on_policy_target="fsdp"),
        pytest.raises(ValueError, match=r"rl_on_policy_target must be None .* but got 'fsdp'"),
    ):
        create_sampler("sampling_graph")


def test_the_plug_in_makes_the_command_in_the_docs_parse():
    group = plugins.GENERAL_PLUGINS_GROUP
    points = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"][group]
    (command,) = re.findall(r"^sglang serve (.*)", (ROOT / "docs/hosts.md").read_text(), re.M)
    found = [EntryPoint(name, value, group) for name, value in points.items()]

    with (
        mock.patch.object(plugins, "entry_points", return_value=found),
        mock.patch.object(adapter, "register", wraps=adapter.register) as register,
    ):
        plugins.load_plugins()
    ServerArgs.add_cli_args(parser := argparse.ArgumentParser())

    register.assert_called_once_with()
    backend = parser.parse_args(command.split()).sampling_backend
    assert isinstance(create_sampler(backend), adapter._Sampler)
