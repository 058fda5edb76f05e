import re

import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
from typer.testing import CliRunner

from sampling_graph import SamplingParams
from sampling_graph.cli import app

CHAT_MODEL, BASE_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct", "distilbert/distilgpt2"
PROMPT = "Why is [bold]the sky[/bold] blue?"


def generate(*arguments):
    return CliRunner().invoke(app, ["generate", *arguments], env={"COLUMNS": "400"})


@pytest.fixture(autouse=True)
def eager():
    with torch.compiler.set_stance("force_eager"):
        yield


@pytest.mark.parametrize("name", [CHAT_MODEL, BASE_MODEL])
def test_temperature_zero_is_transformers_greedy_search(name):
    tokenizer = AutoTokenizer.from_pretrained(name)
    text = PROMPT
    if name == CHAT_MODEL:
        turns = [{"role": "user", "content": PROMPT}]
        text = tokenizer.apply_chat_template(turns, add_generation_prompt=True, tokenize=False)
    inputs = tokenizer(text, return_tensors="pt")
    model = AutoModelForCausalLM.from_pretrained(name)
    ids = model.generate(**inputs, do_sample=False, max_new_tokens=12)[
        0, inputs.input_ids.shape[1] :
    ]

    result = generate(PROMPT, "--model", name, "--temperature", "0", "--max-tokens", "12")

    assert result.stdout == tokenizer.decode(ids, skip_special_tokens=True) + "\n"
    assert "Compiling" not in result.stderr
    assert re.search(r"12 tokens with seed \d+\. The sampler took [\d.]+ ms per", result.stderr)


def test_the_seed_decides_the_text_from_the_hub_or_a_folder(tmp_path):
    AutoModelForCausalLM.from_pretrained(BASE_MODEL).save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(BASE_MODEL).save_pretrained(tmp_path)

    def text(model, seed):
        result = generate("Once", "--model", model, "--seed", seed, "--max-tokens", "12")
        assert result.exit_code == 0
        return result.stdout

    assert text(BASE_MODEL, "1") == text(str(tmp_path), "1") != text(BASE_MODEL, "2")


def test_every_setting_is_an_option():
    text = generate("--help").stdout
    assert [n for n in SamplingParams.model_fields if f"--{n.replace('_', '-')} " not in text] == []


def test_the_other_settings_take_effect():
    result = generate(
        *("One two", "--model", BASE_MODEL, "--max-tokens", "3", "--n", "2", "--seed", "1"),
        *("--logit-bias", '{"262": 99}', "--no-repeat-ngram-size", "1", "--temperature-last"),
        *("--logprobs", "1", "--prompt-logprobs", "0", "--order", "llama.cpp"),
        *("--guidance-scale", "1.5", "--negative-prompt", "No"),
    )

    first, second = result.stdout.strip("\n").split("\n the")
    assert first.startswith(" the")
    assert first.split().count("the") == 1
    assert first != f" the{second}"
    assert len(re.findall(r"^ +\d+  ['\"]", result.stderr, re.M)) == 1 + 2 * 3


def test_drafts_leave_greedy_text_as_it_is_and_their_acceptance_is_reported():
    greedy = "The sky is", "--model", "openai-community/gpt2", "--temperature", "0"
    greedy += "--max-tokens", "24", "--repetition-penalty", "1.2"

    plain, drafted = generate(*greedy), generate(*greedy, "--draft-model", BASE_MODEL)

    assert drafted.stdout == plain.stdout != ""
    accepted, total = re.search(r"Accepted (\d+) of (\d+) drafted", drafted.stderr).groups()
    assert 0 < int(accepted) < int(total)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Hi", "--top-p", "90"], "top_p must be less than or equal to 1, but got 90"),
        (["Hi", "--seed", str(2**64)], "seed must be less than"),
        (["Hi", "--logit-bias", "5=2"], "logit_bias must be JSON"),
        (["Hi", "--guidance-scale", "2"], "must be given together"),
        (["Hi", "--model", BASE_MODEL, "--order", "fast"], "order must be one of vllm"),
        (["Hi", "--draft-model", BASE_MODEL], "must have the same 49152 tokens as --model"),
        (["Hi", "--device", "tpu"], "must be a device of this machine"),
        (["Hi", "--model", "/no/such/folder"], "'/no/such/folder' did not load"),
        (["", "--model", BASE_MODEL], "must have 1 to 1023 tokens for this model, but has 0"),
        (["a " * 2000, "--model", BASE_MODEL], "but has 2001"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    result = generate(*arguments)
    assert result.exit_code == 2
    assert message in result.stderr
