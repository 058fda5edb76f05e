"""Text from the real engine, with the V1 model runner."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from vllm import LLM, SamplingParams
from vllm.distributed import cleanup_dist_env_and_memory
from vllm.v1.sample.sampler import Sampler as TheirSampler

from sampling_graph.compat.vllm import Sampler

COUNTING = "one two three one two three one two three one two"


@contextmanager
def engine(**options):
    """An engine in this process, and its model runner."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VLLM_ENABLE_V1_MULTIPROCESSING", "0")
        patch.setenv("VLLM_USE_V2_MODEL_RUNNER", "0")
        llm = LLM(
            "HuggingFaceTB/SmolLM2-135M-Instruct",
            worker_cls="sampling_graph.compat.vllm.Worker",
            dtype="float32",
            max_model_len=256,
            kv_cache_memory_bytes=2**28,
            enable_prefix_caching=False,
            **options,
        )
        yield llm, llm.collective_rpc(lambda worker: worker.model_runner)[0]
        llm.llm_engine.engine_core.shutdown()
        cleanup_dist_env_and_memory()


def tokens(llm, prompt, *settings):
    params = [SamplingParams(max_tokens=8, **each) for each in settings]
    return [each.outputs[0].token_ids for each in llm.generate([prompt] * len(params), params)]


class TestPlain:
    @pytest.fixture(scope="class")
    @classmethod
    def running(cls):
        names = ["sampling_graph.compat.vllm:LogitsProcessor"]
        with engine(logits_processors=names, enforce_eager=True) as running:
            yield running

    def test_greedy_text_and_logprobs_equal_vllms(self, running, monkeypatch):
        llm, runner = running
        params = SamplingParams(
            temperature=0, max_tokens=8, logprobs=3, prompt_logprobs=2, repetition_penalty=1.3
        )

        def generate():
            (result,) = llm.generate("The capital of France is", params)
            steps = [*result.prompt_logprobs[1:], *result.outputs[0].logprobs]
            listed = [(token, each) for step in steps for token, each in step.items()]
            ranks = [(token, each.rank) for token, each in listed]
            return result.outputs[0].text, ranks, [each.logprob for _, each in listed]

        assert isinstance(runner.sampler, Sampler)
        text, ranks, logprobs = generate()
        monkeypatch.setattr(runner, "sampler", TheirSampler())

        assert "Paris" in text
        assert generate() == (text, ranks, pytest.approx(logprobs, abs=1e-4))

    def test_a_seeded_request_repeats_beside_others(self, running):
        llm, _ = running
        seeded = {"seed": 1, "top_k": 50, "top_p": 0.95, "extra_args": {"xtc_probability": 0.5}}

        (alone,) = tokens(llm, "Once upon a time", seeded)
        crowd = tokens(llm, "Once upon a time", {"min_p": 0.1}, seeded | {"seed": 2}, seeded)

        assert alone == crowd[2] != crowd[1]

    def test_dry_breaks_a_loop_for_its_own_request_alone(self, running):
        llm, _ = running
        dry = {"temperature": 0, "extra_args": {"dry_multiplier": 5}}

        plain, broken = tokens(llm, COUNTING, {"temperature": 0}, dry)

        assert llm.get_tokenizer().decode(plain).startswith(" three one two three")
        assert broken[0] != plain[0]

    def test_a_narrow_top_n_sigma_leaves_the_greedy_text(self, running):
        llm, _ = running
        hot = {"temperature": 2, "seed": 0}
        narrowed = hot | {"extra_args": {"nsigma": 1e-4}}

        found = tokens(llm, "Once upon a time", {"temperature": 0}, narrowed, hot)

        assert found[0] == found[1] != found[2]


def test_speculation_takes_its_bonus_tokens_from_our_sampler():
    ngram = {"method": "ngram", "num_speculative_tokens": 2, "prompt_lookup_max": 3}
    calls = []

    with engine(speculative_config=ngram, enforce_eager=True) as (llm, runner):
        assert isinstance(runner.sampler, Sampler)
        runner.sampler.register_forward_hook(
            lambda _, args, kwargs, out: calls.append(kwargs), with_kwargs=True
        )
        (found,) = tokens(llm, COUNTING, {"temperature": 0, "logprobs": 1})

        assert llm.get_tokenizer().decode(found) == " three one two three one two three one"
    assert any(each.get("predict_bonus_token") for each in calls)


def test_the_example_in_the_docs_generates_text(tmp_path):
    page = (Path(__file__).parents[2] / "docs/hosts.md").read_text()
    (example,) = re.findall(r"```python\n(from vllm import.*?)```", page, re.S)
    (tmp_path / "example.py").write_text(example)

    printed = subprocess.check_output([sys.executable, tmp_path / "example.py"], text=True)

    (text,) = re.findall(r"^Text:(.*)", printed, re.M)
    print(text)
    assert len(text.split()) > 3
