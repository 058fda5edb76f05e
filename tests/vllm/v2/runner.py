"""vLLM's V2 classes around the sampler, set up as its model runner does, with no model."""

import dataclasses
from functools import partial
from types import SimpleNamespace

import numpy as np
import torch
from vllm import SamplingParams
from vllm.config import SpeculativeConfig
from vllm.v1.watermarking import create_watermarker, spec_decode
from vllm.v1.watermarking.gpu_sampler import GPUWatermarkSampler
from vllm.v1.worker.gpu.input_batch import InputBatch, InputBuffers, post_update
from vllm.v1.worker.gpu.sample.logits_processor import build_custom_logits_processors
from vllm.v1.worker.gpu.sample.sampler import Sampler
from vllm.v1.worker.gpu.spec_decode.rejection_sampler import RejectionSampler
from vllm.v1.worker.gpu.states import RequestState

from sampling_graph.compat.vllm._v2 import install

VOCAB, CPU = 500, torch.device("cpu")
PROMPT, OUTPUT = [1, 2, 3, 4, 9], [1, 2]
PROCESSOR = "sampling_graph.compat.vllm:LogitsProcessor"
# Tokens 0 to 9, which the edits touch, lead. There are no ties.
ROW = torch.randn(VOCAB, generator=torch.Generator().manual_seed(0))
ROW[:10] = torch.linspace(5.5, 3.7, 10)


def speculation(drafts):
    """The real class would load a model."""
    fields = {each.name: each.default for each in dataclasses.fields(SpeculativeConfig)}
    fields = {name: getattr(each, "default", each) for name, each in fields.items()}
    return SimpleNamespace(**fields | {"num_speculative_tokens": drafts})


def sampler_class(watermark, drafts):
    if watermark is None:
        return Sampler
    marker = create_watermarker(watermark)
    return partial(
        GPUWatermarkSampler,
        spec_decode.create_speculative_target_watermarker(marker) if drafts else marker,
        deduplicate_contexts=watermark.deduplicate_contexts,
        deduplicate_contexts_max_history=watermark.deduplicate_contexts_max_history,
    )


class Runner:
    def __init__(
        self, is_ours=True, *, size=16, drafts=0, processors=(), watermark=None, **options
    ):
        self.vllm_config = SimpleNamespace(
            watermark_config=watermark,
            reasoning_config=SimpleNamespace(
                reasoning_start_token_ids=[9],
                reasoning_end_token_ids=[400],
                natural_reasoning_end_token_ids=[400],
            ),
            speculative_config=speculation(drafts) if drafts else None,
        )
        self.states = RequestState(size, 64, 4096, drafts, VOCAB, CPU)
        custom = build_custom_logits_processors(self.vllm_config, self.states, False, processors)
        self.sampler = sampler_class(watermark, drafts)(
            *(self.vllm_config, size, VOCAB, CPU, self.states),
            **{"logprobs_mode": "processed_logprobs", **options},
            num_speculative_tokens=drafts + 1,
            custom_logits_processors=custom,
        )
        self.rejection_sampler = None
        if drafts:
            key = spec_decode.speculative_target_watermark_key(watermark)
            self.rejection_sampler = RejectionSampler(
                self.sampler, speculation(drafts), CPU, watermark_key=key
            )
        if is_ours:
            install(self)

    def add(self, *settings, output=OUTPUT):
        """Their slots, which vLLM hands out from the last one down."""
        slots = []
        for each in settings:
            name, tokens = f"{len(slots)}+{self.states.free_indices[-1]}", PROMPT + output
            self.states.add_request(name, len(PROMPT), tokens, len(tokens) - 1, 32)
            slots.append(self.states.req_id_to_index[name])
            self.sampler.add_request(slots[-1], SamplingParams(**each))
        self.states.apply_staged_writes()
        self.sampler.apply_staged_writes()
        # As if the latest token had just been drawn: vLLM rejects any draft that follows a prefill.
        self.states.prefill_len.np[slots] -= 1
        self.states.prefill_len.copy_to_uva()
        return slots

    def remove(self, slot):
        self.states.remove_request(self.states.index_to_req_id[slot])

    def tokens(self, slot):
        return self.states.all_token_ids.gpu[slot, : self.states.total_len.gpu[slot]].tolist()

    def batch(self, slots, drafts=None, unread=0):
        """Each request feeds its latest token but for `unread`, and then its drafts."""
        drafts = drafts or [[]] * len(slots)
        known = [self.tokens(slot)[: -unread or None] for slot in slots]
        counts = [1 + len(each) for each in drafts]
        ends, rows = np.cumsum([0, *counts], dtype=np.int32), sum(counts)
        lengths = torch.tensor([len(x) + len(y) for x, y in zip(known, drafts, strict=True)]).int()
        local = torch.cat([torch.arange(count) for count in counts])
        spread = torch.tensor(counts)
        ids = [token for x, y in zip(known, drafts, strict=True) for token in (x[-1], *y)]
        return dataclasses.replace(
            InputBatch.make_dummy(len(slots), rows, InputBuffers(len(slots), rows, CPU)),
            idx_mapping=torch.tensor(slots),
            idx_mapping_np=np.array(slots),
            expanded_idx_mapping=torch.tensor(slots).repeat_interleave(spread),
            expanded_local_pos=local.int(),
            num_draft_tokens=rows - len(slots),
            query_start_loc=torch.from_numpy(ends),
            seq_lens=lengths,
            seq_lens_cpu_upper_bound=lengths + (rows > len(slots)),
            input_ids=torch.tensor(ids).int(),
            positions=(lengths - spread).repeat_interleave(spread) + local,
            logits_indices=torch.arange(rows),
            cu_num_logits=torch.from_numpy(ends),
            cu_num_logits_np=ends,
        )

    def sample(self, slots, drafts=None, logits=ROW, unread=0):
        """With the same `logits` in every row, unless there is a row for each."""
        self.latest = batch = self.batch(slots, drafts, unread)
        logits = logits.repeat(len(batch.positions), 1) if logits.ndim == 1 else logits
        if batch.num_draft_tokens:
            return self.rejection_sampler(logits, batch, None)
        return self.sampler(logits, batch)

    def step(self, slots, drafts=None, logits=ROW):
        """Sample, and add what each request emits to its tokens."""
        out, states = self.sample(slots, drafts, logits), self.states
        post_update(
            *(self.latest.idx_mapping, states.num_computed_tokens.gpu, states.last_sampled_tokens),
            self.sampler.penalties_state.output_bin_counts,
            *(out.sampled_token_ids, out.num_sampled, out.num_rejected),
            *(self.latest.query_start_loc, states.all_token_ids.gpu, states.total_len.gpu),
        )
        return out

    def processed(self, slots, drafts=None, logits=ROW):
        """What the rejection sampler would verify against."""
        batch = self.batch(slots, drafts)
        return self.sampler.apply_sampling_params(
            logits.repeat(len(batch.positions), 1),
            *(batch.expanded_idx_mapping, batch.idx_mapping, batch.idx_mapping_np),
            *(batch.positions, batch.input_ids, batch.expanded_local_pos),
            batch.seq_lens_cpu_upper_bound.numpy(),
        )
