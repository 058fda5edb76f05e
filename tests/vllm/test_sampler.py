"""Our sampler against vLLM's, on the same metadata and with vLLM's own logits processors."""

from functools import partial
from itertools import product
from types import SimpleNamespace

import pytest
import torch
from vllm import SamplingParams
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.completion.protocol import CompletionRequest
from vllm.v1.outputs import LogprobsTensors, SamplerOutput
from vllm.v1.sample import logits_processor as processors
from vllm.v1.sample.metadata import SamplingMetadata
from vllm.v1.sample.sampler import Sampler as TheirSampler
from vllm.v1.sample.thinking_budget_state import ThinkingBudgetStateHolder

import sampling_graph as sg
from sampling_graph.bench.measure import peak_bytes
from sampling_graph.compat.vllm import Sampler
from sampling_graph.testing import SIGNIFICANCE, fit
from tests.compat.vllm_metadata import metadata_fields

VOCAB, CPU = 2000, torch.device("cpu")
MODES = ["raw_logprobs", "raw_logits", "processed_logprobs", "processed_logits"]
PROMPT, OUTPUT = [5, 6, 7], [1, 2, 2]
EDITS = {"logit_bias": {9: 1.5}, "min_tokens": 5, "stop_token_ids": [0], "frequency_penalty": 0.5}
EDITS |= {"presence_penalty": 0.3, "repetition_penalty": 1.2}
FILTERS = {"temperature": 0.7, "top_k": 40, "top_p": 0.9, "min_p": 0.02}
MIXED = [{"temperature": 0}, {"temperature": 0, **EDITS}, {}, FILTERS, {**EDITS, **FILTERS}]


def logits_for(batch, dtype=torch.float32):
    """Tokens 0 to 9, which the edits touch, lead. Few enough ties that the leaders have none."""
    logits = torch.randn(batch, VOCAB, generator=torch.Generator().manual_seed(0))
    logits[:, :10] = torch.linspace(7, 5, 10)
    return logits.to(dtype)


def metadata_for(settings, extra_processors=(), **fields):
    """What vLLM's runner builds for requests with these settings."""
    params = [SamplingParams(**each) for each in settings]
    batch = len(params)
    config = SimpleNamespace(scheduler_config=SimpleNamespace(max_num_seqs=batch))
    loaded = [each(config, CPU, False) for each in processors.BUILTIN_LOGITS_PROCESSORS]
    added = [(row, each, PROMPT, OUTPUT) for row, each in enumerate(params)]
    for processor in loaded:
        processor.update_state(processors.BatchUpdate(batch, [], added, []))

    def column(name):
        return torch.tensor([float(getattr(each, name)) for each in params])

    greedy, top_k, top_p = column("temperature") == 0, column("top_k").int(), column("top_p")
    built = {
        "temperature": None if greedy.all() else column("temperature"),
        "all_greedy": bool(greedy.all()),
        "all_random": not greedy.any(),
        "top_k": top_k.where(top_k > 0, VOCAB) if top_k.any() else None,
        "top_p": top_p if (top_p < 1).any() else None,
        "no_penalties": not column("frequency_penalty").any(),
        "prompt_token_ids": torch.tensor([[*PROMPT, VOCAB]] * batch),
        "output_token_ids": [OUTPUT] * batch,
        **{
            f"{k}_penalties": column(f"{k}_penalty")
            for k in ("frequency", "presence", "repetition")
        },
        "logitsprocs": processors.LogitsProcessors([*loaded, *extra_processors]),
    }
    return SamplingMetadata(**metadata_fields(batch, **built | fields))


def both(logits, metadata, mode="raw_logprobs", compile=False, **options):
    ours = Sampler(mode, compile=compile)(logits, metadata, **options)
    return ours, TheirSampler(mode)(logits.clone(), metadata, **options)


def assert_same(ours, theirs):
    assert (type(ours), type(ours.logprobs_tensors)) == (SamplerOutput, LogprobsTensors)
    torch.testing.assert_close(vars(ours), vars(theirs), atol=1e-5, rtol=1e-5)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize(
    "asked",
    [
        *({"max_num_logprobs": n} for n in (0, 1, 4, -1)),
        {"logprob_token_ids": {0: [3, 1999], 2: [0]}},
        {"logprob_token_ids": {1: [4]}, "max_num_logprobs": 2},
    ],
    ids=str,
)
def test_greedy_ids_logprobs_and_ranks_are_equal(mode, dtype, asked):
    mask = torch.zeros(3, VOCAB, dtype=torch.bool)
    mask[2, :3] = True
    metadata = metadata_for(
        [{"temperature": 0}, {"temperature": 0, **EDITS}, {"temperature": 0}],
        allowed_token_ids_mask=mask,
        bad_words_token_ids={2: [[2, 2, 3], [1, 4], [8]]},
        **asked,
    )

    ours, theirs = both(logits_for(3, dtype), metadata, mode)

    assert_same(ours, theirs)
    assert ours.sampled_token_ids.tolist() == [[0], [9], [4]]


class Lift:
    def is_argmax_invariant(self):
        return True

    def apply(self, logits):
        return logits.add_(1)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("extra", [[], [Lift()]], ids=["builtin", "plug-in"])
def test_a_mixed_batch_has_the_same_scores(mode, extra):
    logits = logits_for(len(MIXED))

    whole, theirs = both(logits, metadata_for(MIXED, extra, max_num_logprobs=-1), mode)
    top, _ = both(logits, metadata_for(MIXED, extra, max_num_logprobs=3), mode)

    scores = theirs.logprobs_tensors.logprobs
    torch.testing.assert_close(whole.logprobs_tensors.logprobs, scores)
    assert torch.equal(top.sampled_token_ids[:2], theirs.sampled_token_ids[:2])
    expected = TheirSampler.gather_logprobs(scores, 3, top.sampled_token_ids[:, 0].long())
    torch.testing.assert_close(top.logprobs_tensors, expected)


@pytest.mark.parametrize("is_seeded", [False, True])
@pytest.mark.parametrize("settings", MIXED[2:], ids=["plain", "filters", "everything"])
def test_draws_come_from_the_same_distribution(settings, is_seeded):
    torch.manual_seed(0)
    batch = 3000
    generators = {row: torch.Generator().manual_seed(row) for row in range(batch * is_seeded)}
    metadata = metadata_for([settings] * batch, generators=generators, max_num_logprobs=-1)

    ours, theirs = both(logits_for(1).repeat(batch, 1), metadata, "processed_logprobs")

    probs = theirs.logprobs_tensors.logprobs[0].double().softmax(dim=-1)
    for out in (ours, theirs):
        assert fit(out.sampled_token_ids[:, 0].long(), probs) > SIGNIFICANCE


def test_the_bonus_token_sees_the_drafts():
    metadata = metadata_for(
        [{"temperature": 0, **EDITS}] * 2,
        spec_token_ids=[[9, 9, 3], []],
        bad_words_token_ids={0: [[3, 4]], 1: [[3, 4]]},
        max_num_logprobs=-1,
    )

    assert_same(*both(logits_for(2), metadata, "processed_logits", predict_bonus_token=True))


def test_a_spent_thinking_budget_forces_the_end_token():
    tokens = SimpleNamespace(reasoning_start_token_ids=[1], reasoning_end_token_ids=[1500])
    holder = ThinkingBudgetStateHolder(tokens, 2, 0, CPU, False)
    added = [(1, SamplingParams(thinking_token_budget=2), PROMPT, OUTPUT)]
    holder.sync_batch(processors.BatchUpdate(2, [], added, []))
    metadata = metadata_for([{"temperature": 0}, {}], thinking_budget_state_holder=holder)

    out = Sampler(compile=False)(logits_for(2), metadata)

    assert out.sampled_token_ids.tolist() == [[0], [1500]]


def test_idle_processors_are_not_called(monkeypatch):
    for processor in processors.BUILTIN_LOGITS_PROCESSORS:
        monkeypatch.setattr(processor, "apply", lambda *_: pytest.fail("It costs a copy."))

    Sampler(compile=False)(logits_for(2), metadata_for([{}, FILTERS]))


def traffic(sampler, batch, dtype=torch.bfloat16, kinds=MIXED[3:], logprobs=(None, 0, 1, 5, 20)):
    """The results of each kind of request at one batch size, with histories that depend on it."""
    results = []
    for settings, n in product(kinds, logprobs):
        metadata = metadata_for(
            [settings] * batch,
            max_num_logprobs=n,
            generators={row: torch.Generator().manual_seed(row) for row in range(batch)},
            prompt_token_ids=torch.arange(batch).expand(batch, -1).contiguous(),
            output_token_ids=[OUTPUT * (batch - 1)] * batch,
        )
        with torch.inference_mode():
            results.append(vars(sampler(logits_for(batch, dtype), metadata)))
    return results


@pytest.mark.parametrize("batch", [1, 2, 33])
def test_the_kernel_gives_the_results_of_torch_with_no_compile(batch, monkeypatch):
    with torch.compiler.set_stance("fail_on_recompile"):
        found = traffic(Sampler(compile=True), batch)

    monkeypatch.setenv("SAMPLING_GRAPH_NATIVE", "0")
    torch.testing.assert_close(found, traffic(Sampler(compile=False), batch))


def test_penalties_and_logprobs_make_no_copy_of_the_logits():
    logits = logits_for(64, torch.bfloat16)
    penalties = {name: value for name, value in EDITS.items() if name.endswith("penalty")}
    metadata = metadata_for([FILTERS | penalties] * 64, max_num_logprobs=5)

    ours, theirs = (
        peak_bytes(partial(x, logits, metadata), CPU) for x in (Sampler(), TheirSampler())
    )

    assert ours < logits.nbytes / 4 < logits.nbytes * 2 <= theirs


@pytest.mark.parametrize("kind", [ChatCompletionRequest, CompletionRequest])
def test_every_field_of_vllms_requests_is_taken_or_refused_by_name(kind):
    defaults = {
        name: x.get_default(call_default_factory=True) for name, x in kind.model_fields.items()
    }
    assert sg.SamplingParams.from_openai(defaults).temperature == 1
    refused = set()
    for name in kind.model_fields.keys() - sg.SamplingParams.model_fields.keys():
        try:
            sg.SamplingParams.from_openai({"logprobs": True, name: 1})
        except ValueError as error:
            refused.add(str(error).partition(" must ")[0])
    assert refused == {
        "use_beam_search",
        "watermark",  # Our name for `watermarking`, which takes a bool and not 1.
        "logprob_token_ids",
        "bad_words",
        "vllm_xargs",
    }
