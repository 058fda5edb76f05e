"""vLLM's V1 `Sampler`, unseeded, which is its fastest way."""

from collections.abc import Callable
from types import SimpleNamespace

import vllm
from torch import Tensor
from vllm.v1.sample import logits_processor as processors
from vllm.v1.sample.metadata import SamplingMetadata
from vllm.v1.sample.sampler import Sampler

from sampling_graph.bench.cases import PENALTIES, Case, column, history

VERSION = vllm.__version__


def prepare(logits: Tensor, case: Case) -> Callable[[], Tensor]:
    vllm.platforms.current_platform.import_kernels()
    sampler, metadata = Sampler(), metadata_of(logits, case)
    return lambda: sampler(logits, metadata).sampled_token_ids[:, 0]


def metadata_of(logits: Tensor, case: Case) -> object:
    prompt, output = history(logits)
    return SamplingMetadata(
        temperature=column(logits, case.temperature),
        all_greedy=False,
        all_random=True,
        top_k=None if case.top_k is None else column(logits, case.top_k).int(),
        top_p=None if case.top_p is None else column(logits, case.top_p),
        generators={},
        max_num_logprobs=case.logprobs,
        no_penalties=not case.is_whole,
        prompt_token_ids=prompt,
        output_token_ids=output.tolist(),
        **{f"{name}_penalties": column(logits, value) for name, value in PENALTIES.items()},
        allowed_token_ids_mask=None,
        bad_words_token_ids={},
        logitsprocs=processors.LogitsProcessors([_min_p(logits, case.min_p)] if case.min_p else []),
    )


def _min_p(logits: Tensor, p: float) -> object:
    batch = len(logits)
    config = SimpleNamespace(scheduler_config=SimpleNamespace(max_num_seqs=batch))
    processor = processors.MinPLogitsProcessor(config, logits.device, False)
    added: list[object] = [(row, vllm.SamplingParams(min_p=p), [], []) for row in range(batch)]
    processor.update_state(processors.BatchUpdate(batch, [], added, []))
    return processor
