"""vLLM has no setting for its sampler's class, but it has one for its worker's."""

from vllm.platforms import current_platform

from sampling_graph.compat.vllm._sampler import Sampler

if current_platform.is_cpu():
    from vllm.v1.worker.cpu_worker import CPUWorker as PlatformWorker
elif current_platform.is_cuda_alike():
    from vllm.v1.worker.gpu_worker import Worker as PlatformWorker
else:
    raise ImportError(f"Worker needs a CPU, CUDA or ROCm, but got {current_platform.device_name}.")


class Worker(PlatformWorker):
    """The platform's own worker, with our `Sampler`. It compiles unless `enforce_eager` is set."""

    def init_device(self) -> None:
        if self.use_v2_model_runner:
            raise ValueError(
                "worker_cls replaces the sampler of vLLM's V1 model runner, but the engine chose "
                "V2. Set VLLM_USE_V2_MODEL_RUNNER=0."
            )
        super().init_device()
        runner, theirs = self.model_runner, self.model_runner.sampler
        runner.sampler = Sampler(
            theirs.logprobs_mode,
            theirs.use_fp64_gumbel,
            compile=False if self.model_config.enforce_eager else "background",
        )
        if getattr(runner, "rejection_sampler", None) is not None:
            runner.rejection_sampler.sampler = runner.sampler
