"""With a watermark, our sampler emits the tokens of vLLM's own watermarking sampler."""

import pytest
import torch
import vllm
from vllm.config.watermarking import WatermarkConfig

from tests.vllm.v2.runner import ROW, Runner

KEY = 2**63 + 123456789
# Under every scheme, each of the tokens that follow these is marked.
OUTPUT = [20, 21, 22, 23, 24]
SETTINGS = [{}, {"temperature": 0}, {"temperature": 2.0, "top_k": 200, "top_p": 0.95}]
SETTINGS += [{"min_p": 0.001, "frequency_penalty": 0.5, "repetition_penalty": 1.2}]
SCHEMES = {
    "default": {},
    "wide": {"context_width": 5},
    "no search": {"context_width": 3, "deduplicate_contexts": "none"},
    "all": {"deduplicate_contexts": "all", "deduplicate_contexts_max_history": None},
    "two keys": {"algorithm": "dual_key_gumbel", "alpha": 0.5},
}
IS_LIKE_OURS = vllm.__version_tuple__ >= (0, 34)


def texts(runner, settings, steps=6, drafts=None, seed=1):
    shared = {"seed": seed, "watermarking": True}
    slots = runner.add(*[shared | each for each in settings], output=OUTPUT)
    for _ in range(steps):
        runner.step(slots, drafts and [drafts] * len(slots))
    return [runner.tokens(slot) for slot in slots]


@pytest.mark.parametrize(
    ("scheme", "mode"), [*[(x, "raw_logprobs") for x in SCHEMES], ("default", "processed_logprobs")]
)
def test_the_text_is_vllms(scheme, mode):
    options = {"watermark": WatermarkConfig(key=KEY, **SCHEMES[scheme]), "logprobs_mode": mode}
    ours = Runner(**options)

    found = texts(ours, SETTINGS)

    assert found == texts(Runner(False, **options), SETTINGS)
    assert found != texts(Runner(logprobs_mode="raw_logprobs"), SETTINGS)
    is_our_scheme = scheme in ("default", "wide") and mode == "raw_logprobs"
    assert (ours.sampler._mirror is not None) == (is_our_scheme and IS_LIKE_OURS)


@pytest.mark.parametrize("output", [[], [20, 21, 22], [20, 21, 22, 23, 24, 20, 21, 22, 23]])
def test_an_incomplete_or_repeated_context_is_marked_only_if_vllm_marks_it(output):
    def varies_with_the_seed(is_ours):
        runner = Runner(is_ours, watermark=WatermarkConfig(key=KEY), logprobs_mode="raw_logprobs")
        slots = runner.add(*[{"seed": x, "watermarking": True} for x in range(8)], output=output)
        return len(runner.sample(slots).sampled_token_ids.unique()) > 1

    assert varies_with_the_seed(True) == varies_with_the_seed(False)


@pytest.mark.parametrize("scheme", ["default", "two keys"])
def test_the_text_is_vllms_under_speculation(scheme):
    config = WatermarkConfig(key=KEY, allow_target_only_watermarking=True, **SCHEMES[scheme])
    ours, theirs = (Runner(each, watermark=config, drafts=2) for each in (True, False))

    found, expected = (texts(each, SETTINGS, 3, [0, 1]) for each in (ours, theirs))

    assert found == expected != texts(Runner(drafts=2), SETTINGS, 3, [0, 1])


@pytest.mark.parametrize("mode", ["raw_logprobs", "processed_logprobs"])
def test_a_request_may_opt_out(mode):
    def for_seed(seed):
        runner = Runner(watermark=WatermarkConfig(key=KEY), logprobs_mode=mode)
        return texts(runner, [{}, {"watermarking": False}], seed=seed)

    (marked, plain), (marked_again, other) = for_seed(1), for_seed(2)

    assert marked == marked_again != plain != other


def test_vllm_marks_what_our_stages_leave(caplog):
    config = WatermarkConfig(key=KEY, **SCHEMES["two keys"])
    extra = {"custom_token_bans": [*range(10)], "mirostat_mode": 2}
    ours, theirs = Runner(watermark=config), Runner(False, watermark=config)

    found = texts(ours, [{"extra_args": extra}])

    assert found == texts(theirs, [{"logit_bias": dict.fromkeys(range(10), -100)}])
    assert "mirostat_mode in extra_args is ignored" in caplog.text


def test_a_request_that_opts_out_keeps_its_stateful_stage():
    config = WatermarkConfig(key=KEY, **SCHEMES["two keys"])
    settings = [{"watermarking": False, "extra_args": {"adaptive_target": 0.1}}]

    assert texts(Runner(watermark=config), settings) == texts(Runner(), settings)


def test_the_key_is_in_no_repr_or_log(caplog):
    runner = Runner(watermark=WatermarkConfig(key=KEY), logprobs_mode="raw_logprobs")

    with torch.inference_mode():
        runner.sample(runner.add({"extra_args": {"typical_p": 2}}), logits=ROW)

    mirror = runner.sampler._mirror
    shown = f"{vars(runner.sampler)} {mirror and vars(mirror)} {caplog.text}"
    assert "typical_p must be" in shown
    assert str(KEY) not in shown
    assert str(KEY - 2**64) not in shown
