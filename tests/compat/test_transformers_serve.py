"""`sampling-graph serve` on loopback, with the real client and the demo's model."""

import os
import re
import shlex
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import openai
import pytest
import torch
import transformers as hf

import sampling_graph as sg

pytestmark = pytest.mark.full
NAME, LENGTH = "HuggingFaceTB/SmolLM2-135M-Instruct", 12
PAGE = (Path(__file__).parents[2] / "docs/hosts.md").read_text()
MESSAGES = [{"role": "user", "content": "Tell me about the sea."}]
BODIES = [
    {"seed": 1, "temperature": 0.9, "top_p": 0.9, "logprobs": True, "top_logprobs": 3},
    {"seed": 2, "temperature": 1.3, "presence_penalty": 2.0, "top_k": 40, "stream": True},
    {"seed": 3, "frequency_penalty": -1.5, "min_p": 0.05, "logprobs": True, "stream": True},
    {"temperature": 0, "logit_bias": {"504": -100}, "bad_words": ["sea"]},
    {"seed": 5, "xtc_probability": 0.5, "dry_multiplier": 0.8, "typical_p": 0.9},
    {"seed": 6, "mirostat_mode": 2, "mirostat_tau": 4.0, "repetition_penalty": 1.2},
    {},
]


@contextmanager
def serving(*arguments, **environment):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", str(port), "--dtype", "float32", "--device", "cpu"]
    script = "from sampling_graph.cli import app; app()"
    environment["OMP_NUM_THREADS"] = "1"  # Its threads would spin against those of the tests.
    process = subprocess.Popen(
        [sys.executable, "-c", script, *arguments, *options], env=os.environ | environment
    )
    try:
        while process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.2)
        assert process.poll() is None
        yield openai.OpenAI(base_url=f"http://127.0.0.1:{port}/v1", api_key="none", max_retries=0)
    finally:
        process.terminate()
        process.wait()


@pytest.fixture(scope="module", params=["continuous batching", "one at a time"])
def client(request):
    command = shlex.split(re.search("^sampling-graph (serve .*)", PAGE, re.M)[1])
    batched = [*command, "--cb-num-blocks", "16", "--cb-max-batch-tokens", "256"]
    with serving(*(batched if request.param == "continuous batching" else command[:2])) as found:
        yield found


@pytest.fixture(scope="module")
def tokenizer():
    return hf.AutoTokenizer.from_pretrained(NAME)


@pytest.fixture(scope="module")
def alone(tokenizer):
    """The tokens of a `Sampler` that has one request, and the model's logprobs at each step."""
    model = hf.AutoModelForCausalLM.from_pretrained(NAME, dtype=torch.float32)

    @torch.no_grad()
    def draw(prompt, body):
        body = body or {"temperature": 0}
        sampler = sg.Sampler(model.config.vocab_size, order="transformers")
        sampler.add(0, sg.SamplingParams.from_openai(body, tokenizer=tokenizer), prompt)
        tokens, rows, cache = [], [], hf.DynamicCache()
        while len(tokens) < LENGTH and tokenizer.eos_token_id not in tokens:
            logits = model(torch.tensor([tokens[-1:] or prompt]), cache=cache).logits[:, -1]
            tokens += sampler(logits, [0]).token_ids.tolist()
            rows.append(logits[0].double().log_softmax(-1))
        return tokens, torch.stack(rows)

    return draw


def chat(client, body):
    """The text, and the logprobs."""
    extra = {key: value for key, value in body.items() if key != "stream"}
    answer = client.chat.completions.create(
        model=NAME,
        messages=MESSAGES,
        max_tokens=LENGTH,
        stream=body.get("stream", False),
        extra_body=extra,
    )
    choices = [x.choices[0] for x in (answer if body.get("stream") else [answer])]
    text = "".join((x.delta if body.get("stream") else x.message).content or "" for x in choices)
    return text, [entry for x in choices if x.logprobs for entry in x.logprobs.content]


def cancelled(client):
    """One at a time, the others would wait long for all its tokens."""
    options = {"max_tokens": 4000, "seed": 8, "logprobs": True, "extra_body": {"ignore_eos": True}}
    with client.chat.completions.create(model=NAME, messages=MESSAGES, stream=True, **options) as s:
        return [chunk for _, chunk in zip(range(LENGTH // 2), s, strict=False)]


def test_eight_requests_at_once_each_draw_what_they_draw_alone(client, tokenizer, alone):
    with ThreadPoolExecutor(8) as pool:
        dropped = pool.submit(cancelled, client)
        answers = list(pool.map(lambda body: chat(client, body), BODIES))

    assert len(dropped.result()) == LENGTH // 2
    prompt = tokenizer.apply_chat_template(MESSAGES, add_generation_prompt=True)["input_ids"]
    for body, (text, entries) in zip(BODIES, answers, strict=True):
        tokens, rows = alone(prompt, body)
        assert text == tokenizer.decode(tokens, skip_special_tokens=True)
        assert len(entries) == (len(tokens) if "logprobs" in body else 0)
        for entry, token, row in zip(entries, tokens, rows, strict=False):
            assert entry.token == bytes(entry.bytes).decode() == tokenizer.decode([token])
            expected = [row[token].item(), *row.topk(body.get("top_logprobs", 0)).values.tolist()]
            found = [each.logprob for each in (entry, *entry.top_logprobs)]
            assert found == pytest.approx(expected, abs=1e-3)
    assert len({text for text, _ in answers}) == len(answers)


@pytest.mark.parametrize("stream", [False, True])
def test_a_completion_has_logprobs_in_its_own_format(client, tokenizer, alone, stream):
    body = {"seed": 1, "presence_penalty": 1.0, "logprobs": 2, "max_tokens": LENGTH}

    answer = client.completions.create(model=NAME, prompt="The sky is", stream=stream, **body)

    tokens, rows = alone(tokenizer.encode("The sky is"), body)
    reports = [x.choices[0].logprobs for x in (answer if stream else [answer])]
    fields = zip(*(vars(each).values() for each in reports if each), strict=True)
    offsets, values, texts, tops = ([x for part in each for x in part] for each in fields)
    assert texts == [tokenizer.decode([token]) for token in tokens]
    assert offsets == [len("".join(texts[:i])) for i in range(len(texts))]
    assert values == pytest.approx(rows[range(len(tokens)), tokens].tolist(), abs=1e-3)
    assert [max(x.values()) for x in tops] == pytest.approx(rows.amax(-1).tolist(), abs=1e-3)


def test_a_token_that_is_part_of_a_character_has_its_bytes(client, tokenizer):
    first = tokenizer.encode("\N{EGYPTIAN HIEROGLYPH A001}")[0]

    _, entries = chat(client, {"allowed_token_ids": [first], "logprobs": True, "stream": True})

    assert [entry.bytes for entry in entries] == [[0xF0]] * LENGTH


def test_the_responses_endpoint_takes_the_settings_too(client):
    body = {"seed": 1, "min_p": 0.05}

    answer = client.responses.create(
        model=NAME, input=MESSAGES, max_output_tokens=LENGTH, extra_body=body
    )

    assert answer.output_text == chat(client, body)[0]
    with pytest.raises(openai.BadRequestError, match="top_logprobs is not supported"):
        client.responses.create(model=NAME, input=MESSAGES, top_logprobs=2)


def test_two_api_servers_share_a_model_and_its_watermark(tokenizer):
    arguments = ["serve", NAME, "--api-server-count", "2"]
    body = {"temperature": 1.5, "top_k": 50, "seed": 1, "ignore_eos": True, "logprobs": True}
    body |= {"max_tokens": 30}

    with serving(*arguments, SAMPLING_GRAPH_WATERMARK_KEY="0x2A") as client:
        answers = [chat(client, body | {"watermark": each})[1] for each in (True, False)]

    ids = [[tokenizer.encode(entry.token)[0] for entry in each] for each in answers]
    marked, plain = (sg.detect_watermark(each, 42).p_value for each in ids)
    assert marked < 1e-4 < plain


BAD = {"top_p": 2, "seed": "one", "presence_penalty": 9, "logit_bias": {"999999": 1}, "n": 2}
BAD |= {"temprature": 1, "max_tokens": 0, "grammar": "x", "logprobs": 21, "temperature": [1]}
BAD |= {"generation_config": "[", "order": ["nothing"], "bad_words": 5, "guidance_scale": 2}


@pytest.mark.parametrize("stream", [False, True])
def test_a_bad_value_gets_a_4xx_that_names_it(client, stream):
    for name, value in BAD.items():
        with pytest.raises(openai.APIStatusError, match=name) as caught:
            chat(client, {name: value, "stream": stream})
        assert caught.value.status_code == (422 if name == "grammar" else 400)


def test_a_request_with_nothing_to_draw_from_gets_a_400(client):
    with pytest.raises(openai.BadRequestError, match="prompt must have at least one token"):
        client.completions.create(model=NAME, prompt="", max_tokens=2)
    with pytest.raises(openai.BadRequestError, match="no token"):
        chat(client, {"allowed_token_ids": [5], "custom_token_bans": [5]})


def test_settings_that_are_not_about_sampling_leave_a_greedy_model_greedy(client):
    assert chat(client, {"watermark": False, "stop_token_ids": []}) == chat(client, {})
