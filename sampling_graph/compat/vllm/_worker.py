"""vLLM has no setting for its sampler's class, but it has one for its worker's."""

from typing import Any

from vllm.platforms import current_platform

from sampling_graph.compat.vllm._sampler import Sampler

if current_platform.is_cpu():
    from vllm.v1.worker.cpu_worker import CPUWorker as PlatformWorker
elif current_platform.is_cuda_alike():
    from vllm.v1.worker.gpu_worker import Worker as PlatformWorker
else:
    raise ImportError(f"Worker needs a CPU, CUDA or ROCm, but got {current_platform.device_name}.")


class Worker(PlatformWorker):
    """The platform's own worker, with our sampler."""

    def init_device(self) -> None:
        super().init_device()
        if not self._has_v1_runner():
            return
        runner, theirs = self.model_runner, self.model_runner.sampler
        runner.sampler = Sampler(theirs.logprobs_mode, theirs.use_fp64_gumbel)
        if getattr(runner, "rejection_sampler", None) is not None:
            runner.rejection_sampler.sampler = runner.sampler

    def load_model(self, *args: Any, **kwargs: Any) -> None:
        """The V2 runner makes its sampler once it has the model."""
        super().load_model(*args, **kwargs)
        if not self._has_v1_runner():
            from sampling_graph.compat.vllm._v2 import install

            install(self.model_runner)

    def _has_v1_runner(self) -> bool:
        return not getattr(self, "use_v2_model_runner", True)
