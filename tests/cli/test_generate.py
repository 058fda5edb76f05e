import re

import pytest
from transformers import AutoModelForCausalLM, AutoTokenizer
from typer.testing import CliRunner

from sampling_graph.cli import app

CHAT_MODEL, BASE_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct", "distilbert/distilgpt2"
PROMPT = "Why is [bold]the sky[/bold] blue?"


def generate(*arguments):
    return CliRunner().invoke(app, ["generate", *arguments], env={"COLUMNS": "400"})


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
    assert "Compiling" in result.stderr
    assert re.search(r"12 tokens with seed \d+\. The sampler took [\d.]+ ms per", result.stderr)


def test_the_seed_decides_the_text_from_the_hub_or_a_folder(tmp_path):
    AutoModelForCausalLM.from_pretrained(BASE_MODEL).save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(BASE_MODEL).save_pretrained(tmp_path)

    def text(model, seed):
        result = generate("Once", "--model", model, "--seed", seed, "--max-tokens", "12")
        assert result.exit_code == 0
        return result.stdout

    assert text(BASE_MODEL, "1") == text(str(tmp_path), "1") != text(BASE_MODEL, "2")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Hi", "--top-p", "90"], "top_p must be in [0, 1], but got 90"),
        (["Hi", "--seed", str(2**64)], "seed must be in"),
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
