import os
import re
import shutil
from pathlib import Path

import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, GPT2Config, GPT2LMHeadModel
from typer.testing import CliRunner

from sampling_graph import SamplingParams
from sampling_graph.cli import app
from sampling_graph.cli.session import Session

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
    flags = re.findall(r"--([a-z-]+)", text)
    missing = [name for name in SamplingParams.model_fields if name.replace("_", "-") not in flags]
    assert missing == ["watermark"]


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


@pytest.mark.parametrize(("heat", "method"), [("0", ()), ("0.9", ("--coupled",))])
def test_greedy_or_coupled_drafts_leave_the_text_as_it_is_and_are_reported(heat, method):
    usual = "The sky is", "--model", "openai-community/gpt2", "--temperature", heat, "--seed", "3"
    usual += "--max-tokens", "12", "--repetition-penalty", "1.2"

    plain, drafted = generate(*usual), generate(*usual, "--draft-model", BASE_MODEL, *method)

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


PRESETS = Path(__file__).parents[1] / "requests/presets"
SHORT = "--model", BASE_MODEL, "--max-tokens", "12", "--seed", "1"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A tiny model whose config has defaults for sampling."""
    path = tmp_path_factory.mktemp("model")
    model = GPT2LMHeadModel(GPT2Config(n_embd=8, n_layer=1, n_head=1))
    model.generation_config.update(do_sample=True, top_k=1, repetition_penalty=9.0)
    model.save_pretrained(path)
    AutoTokenizer.from_pretrained(BASE_MODEL).save_pretrained(path)
    return path


def test_the_models_defaults_are_used_and_said_and_an_option_overrides_them(folder):
    def run(*options):
        return generate("Hi", "--model", str(folder), "--max-tokens", "5", *options)

    first, second = run("--seed", "1"), run("--seed", "2")

    assert first.stdout == second.stdout != run("--seed", "2", "--top-k", "0").stdout
    assert "generation_config.json: top_k 1, repetition_penalty 9.0." in first.stderr


def test_a_preset_with_min_p_dry_and_xtc_is_traced_on_the_demos_model():
    options = "--preset", str(PRESETS / "silly_tavern.json"), "--max-tokens", "6", "--seed", "1"

    plain, traced = generate(PROMPT, *options), generate(PROMPT, *options, "--trace")

    assert traced.stdout == plain.stdout != "\n"
    assert "passed over: rep_pen_slope, samplers, sampler_order." in plain.stderr
    steps = re.findall(r"^  (\w+) +\d+ left", traced.stderr, re.M)
    assert [x for x in steps if x in ("dry", "penalties", "min_p", "xtc")][:4] == [
        "dry",
        "penalties",
        "min_p",
        "xtc",
    ]
    assert traced.stderr.count("Drew '") == traced.stderr.count("coin: ") == 6


def test_llama_cpps_flags_mean_what_ours_do():
    theirs = "--temp", "0.7", "--repeat-penalty", "1.5", "--repeat-last-n", "4", "--top-k", "2"
    ours = "--temperature", "0.7", "--repetition-penalty", "1.5", "--penalty-range", "4"
    found = generate("Once", *SHORT, *theirs, "--samplers", "temperature;penalties")
    assert (
        found.stdout
        == generate("Once", *SHORT, *ours, "--order", "temperature,penalties").stdout
        != ""
    )


def test_the_text_ends_before_a_stop_string_that_spans_tokens():
    text = generate("Once", *SHORT).stdout
    stop = text[9:20]
    assert (
        generate("Once", *SHORT, "--stop", "zzz", "--stop", stop).stdout
        == text[: text.index(stop)] + "\n"
    )


def test_a_chat_gets_the_system_message_and_every_turn(monkeypatch):
    seen, answer = [], Session.answer

    def spy(session, prompt_ids, params):
        seen.append(session.tokenizer.decode(prompt_ids))
        return answer(session, prompt_ids, params)

    monkeypatch.setattr(Session, "answer", spy)
    arguments = ["generate", "", "-i", "--system", "Be brief.", "--max-tokens", "2", "--temp", "0"]

    result = CliRunner().invoke(app, arguments, input="Hello\r\n\nAnd then?\n")

    first, _ = result.stdout.splitlines()
    assert re.search(
        rf"system\nBe brief\..*user\nHello<.*{re.escape(first)}.*And then\?", seen[1], re.S
    )


def test_a_trace_shows_the_models_control_codes_as_text():
    escape = AutoTokenizer.from_pretrained(BASE_MODEL).encode("\x1b")
    result = generate("Hi", *SHORT, "--trace", "--allowed-token-ids", str(escape))
    assert result.stdout == r"\x1b" * 12 + "\n"
    assert "\x1b" not in result.stderr


@pytest.mark.parametrize(
    ("prompt", "damage", "message"),
    [
        (
            "Hi",
            lambda x: os.truncate(x / "model.safetensors", 9999),
            "did not load: .*(header|file)",
        ),
        ("Hi", lambda x: [each.unlink() for each in x.glob("tokenizer*")], "has no tokenizer"),
        ("caf\udce9", lambda x: None, r"must be UTF-8, but 'caf\\udce9' is not, at character 4"),
    ],
)
def test_a_broken_model_or_prompt_gets_one_true_line(folder, tmp_path, prompt, damage, message):
    damage(shutil.copytree(folder, tmp_path / "copy"))
    result = generate(prompt, "--model", str(tmp_path / "copy"))
    assert result.exit_code == 2
    assert re.match(f"Error: .*{message}", result.stderr.splitlines()[-1])
