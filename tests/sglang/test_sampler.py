"""Our back end against SGLang's torch sampler, on its own `SamplingBatchInfo`."""

import argparse
import re
import tomllib
from importlib.metadata import EntryPoint
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest
import torch
from sglang.srt import plugins
from sglang.srt.layers.logits_processor import LogitsProcessorOutput
from sglang.srt.layers.sampler import create_sampler
from sglang.srt.runtime_context import get_context, get_parallel
from sglang.srt.sampling.sampling_batch_info import SamplingBatchInfo, SamplingFacts
from sglang.srt.sampling.sampling_params import SamplingParams
from sglang.srt.server_args import ServerArgs
from torch._dynamo.utils import counters

from sampling_graph.compat import sglang as adapter
from sampling_graph.testing import SIGNIFICANCE, fit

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


@pytest.fixture(autouse=True)
def engine():
    """The settings of one rank, with room for a whole row in a sampling mask."""
    settings = {"sampling_backend": "pytorch", "sampling_mask_max_tokens": VOCAB}
    group = SimpleNamespace(device_group=None, world_size=1, rank_in_group=0)
    with get_context().override_server_args(**settings), get_parallel().override(tp_group=group):
        adapter.register(compile=False)
        yield


def info_for(settings, seeds=None, masks=False):
    params = [SamplingParams(**each) for each in settings]

    def column(name, dtype=torch.float32):
        return torch.tensor([getattr(each, name) for each in params], dtype=dtype)

    k, p, min_p = column("top_k", torch.int32), column("top_p"), column("min_p")
    needs = {"need_top_p": bool((p < 1).any()), "need_min_p": bool(min_p.any())}
    rows = torch.arange(1, len(params))
    return SamplingBatchInfo(
        *(VOCAB, "cpu"),
        **{"temperatures": column("temperature")[:, None], "top_ks": k, "top_ps": p},
        min_ps=min_p,
        sampling_seeds=seeds,
        facts=SamplingFacts.from_top_ks(int(k.min()), int(k.max()), **needs),
        sampling_mask_batch_indices=rows if masks else None,
        sampling_support_logprobs_capture_indices=rows - 1 if masks else None,
    )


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


def test_the_bound_on_k_comes_from_the_host():
    bounds = [adapter._cuts(info_for(x), slice(None))[1].max_k for x in [*BATCHES.values()][3:]]
    assert bounds == [None, 40, None]


def test_no_batch_size_or_bound_needs_another_graph(monkeypatch):
    # This takes `torch.compile`, as a GPU does.
    monkeypatch.setenv("SAMPLING_GRAPH_NATIVE", "0")
    batches = [FILTERS, JOINT, GREEDY], [JOINT], [FILTERS, FILTERS]
    infos = [info_for(each, torch.arange(len(each))) for each in batches]
    expected = [run("sampling_graph", info)[0] for info in infos]
    adapter.register()
    sampler = create_sampler("sampling_graph")
    counters.clear()

    with torch.compiler.set_stance(force_backend="eager"):
        torch.testing.assert_close([run(sampler, info)[0] for info in infos], expected)

    assert counters["stats"]["unique_graphs"] == 1


def test_a_trainers_rounding_is_refused():
    with (
        get_context().override_server_args(rl_on_policy_target="fsdp"),
        pytest.raises(ValueError, match=r"rl_on_policy_target must be None .* but got 'fsdp'"),
    ):
        create_sampler("sampling_graph")


def test_the_plug_in_makes_the_command_in_the_docs_parse():
    group = plugins.GENERAL_PLUGINS_GROUP
    points = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"][group]
    (command,) = re.findall(r"^sglang serve (.*)", (ROOT / "docs/sglang.md").read_text(), re.M)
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
