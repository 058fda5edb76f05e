"""A step in a kernel, made ready for logits of one layout, so that it is quick to repeat."""

from collections.abc import Mapping

import torch
from torch import Tensor

from sampling_graph.kernels import cpp_library, triton_library
from sampling_graph.kernels.described import ABSENT, describe
from sampling_graph.pipeline import Report, SampleOutput
from sampling_graph.requests.outputs import as_result, outputs_for
from sampling_graph.requests.pool import RequestPool
from sampling_graph.requests.programs import INPUTS


class KernelStep:
    """`slots` is i64[batch]. On a GPU, `rows` says where each row finds its program.

    On a CPU, `addresses_at` may stand in for that of `pool`, to run other programs.
    """

    def __init__(
        self,
        pool: RequestPool,
        slots: Tensor,
        rows: triton_library.PlannedRows | None,
        logits: Tensor,
        inputs: Mapping[str, Tensor],
        report: Report,
        addresses_at: int = 0,
    ) -> None:
        batch, vocab, device = slots.shape[0], pool.limits.vocab_size, logits.device
        if "bitmask" in inputs:
            inputs = {**inputs, "bitmask": inputs["bitmask"][:, : (vocab + 31) // 32]}
        self._outputs, self._alive = outputs_for(batch, vocab, report, device), (slots, inputs)
        given = [describe(inputs[x]) if x in inputs else ABSENT for x in INPUTS]
        tensors = b"".join([describe(logits), self._outputs.described, describe(slots), *given])
        self._call: cpp_library.Call | triton_library.Call
        if rows is None:
            tensors += pool.tables.described()
            self._call = cpp_library.Call(
                addresses_at or pool.addresses_at, slots.data_ptr(), batch, vocab, tensors
            )
        else:
            places = inputs["places"].data_ptr() if "places" in inputs else 0
            self._call = triton_library.Call(rows, tensors, vocab, device, places)

    def __call__(self, logits: Tensor) -> SampleOutput:
        outputs = self._outputs
        tensors = [*map(torch.empty_like, outputs.blanks)]
        self._call.run(zip(outputs.places, (logits, *tensors)))  # noqa: B905
        return as_result(tensors, outputs.report)
