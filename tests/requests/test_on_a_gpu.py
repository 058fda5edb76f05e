"""A `Sampler` on the Triton kernels, which run in the emulator."""

import copy
from unittest import mock

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

import sampling_graph as sg
from sampling_graph.kernels.triton import binaries, library, uploads
from sampling_graph.program import calls
from sampling_graph.requests import batch, fixed
from tests.emulator.gpu import emulated
from tests.requests import traffic
from tests.requests.traffic import EOS, SETTINGS, VOCAB, model
from tests.support import needs_triton

pytestmark = needs_triton
P = sg.SamplingParams
PROMPT = [1, 2, 3, 1, 2, 4]


def started(settings, **options):
    sampler = sg.Sampler(VOCAB, eos_token_ids=[EOS], **options)
    for key, each in enumerate(settings):
        sampler.add(key, P(seed=key, **each), PROMPT)
    return sampler, {key: list(PROMPT) for key in range(len(settings))}


def assert_as_on_a_cpu(serve):
    with emulated() as launches:
        found, state = serve()
    expected, own = serve()
    torch.testing.assert_close(found, expected, rtol=0, atol=0)
    assert state == own
    return launches


def test_every_setting_in_one_batch_takes_three_launches_a_step():
    def serve():
        sampler, texts = started(SETTINGS)
        return [
            traffic.step(sampler, texts, [*texts, None]) for _ in range(2)
        ], sampler.state_dict()

    steps = [x.kernel for x in assert_as_on_a_cpu(serve) if len(x.programs) > len(SETTINGS)]
    assert steps == list(binaries.NAMES) * 2


def test_drafts_grammars_prompt_rows_and_a_stage_that_runs_as_torch():
    settings = [{"top_k": 5, "frequency_penalty": 0.5}, {"mirostat_mode": 2, "logprobs": 1}]
    logits = torch.stack([model([i]) for i in range(6)]).view(2, 3, VOCAB)
    drafts, words = logits[:, :2].argmax(dim=-1), torch.full((2, 3, 40), -2).int()

    def serve():
        sampler, _ = started(settings, max_kept=4)
        results = [sampler.verify(logits, [0, 1], drafts, bitmask=words)]
        results += [sampler.verify(logits, [1, 0], drafts, logits[:, 1:].float().softmax(dim=-1))]
        results += [copy.deepcopy(sampler)(logits[0], [sg.PromptRow(1, 2), 1, None])]
        capped, _ = started(settings[:1], stages=[torch.tanh], compile=False)
        return [*results, capped(logits[:1, 0], [0]).token_ids], sampler.state_dict()

    assert_as_on_a_cpu(serve)


def test_a_history_that_outgrows_its_plan():
    def serve():
        sampler = sg.Sampler(VOCAB, max_length=2000)
        sampler.add(0, P(seed=1, dry_multiplier=0.1, repetition_penalty=1.1), list(range(639)))
        results = [sampler(model([])[None], [0])]
        sampler._last_batch.reserve(1000)
        sampler._pool.tables.cell(1, "length").add_(900)
        sampler._pool.recount(0)
        return [*results, sampler(model([1])[None], [0])], sampler.state_dict()

    assert_as_on_a_cpu(serve)


def test_traffic_asks_for_no_new_binary_and_a_steady_step_only_allocates_its_results():
    class Watch(TorchDispatchMode):
        def __torch_dispatch__(self, function, types, args=(), kwargs=None):
            seen.append(function.__name__)
            return function(*args, **kwargs or {})

    seen, launch = [], mock.Mock()
    with emulated():
        sampler, _ = started([])
        with (
            mock.patch.object(binaries, "launcher", return_value=launch),
            mock.patch("triton.compile", side_effect=AssertionError),
            torch.compiler.set_stance("fail_on_recompile"),
        ):
            for key, settings in enumerate(SETTINGS):
                sampler.add(key, P(**settings), PROMPT * key)
                logits = torch.zeros(key + 1, VOCAB + key, dtype=(torch.half, torch.float)[key % 2])
                launch.reset_mock()
                sampler(logits, list(range(key + 1)), unconditional_logits=logits)
                assert launch.call_count in (2, 3)
            sampler(logits[:2], [0, 1])
            with (
                Watch(),
                mock.patch.object(batch, "is_traced", bool),
                mock.patch.object(calls, "is_traced", bool),
            ):
                sampler(logits[:2].detach(), [0, 1])
    assert [name for name in seen if not name.startswith(("slice", "detach"))] == [
        "empty_like.default"
    ] * 2


def test_a_captured_step_serves_any_request_even_after_the_tables_have_moved():
    settings = [{"dry_multiplier": 2.0, "typical_p": 0.8}, {"top_p": 0.9, "presence_penalty": 2}]
    settings += [{"custom_token_bans": [0, 1] * 4000, "top_k": 3}]
    logits, held = torch.zeros(2, VOCAB, dtype=torch.bfloat16), []
    with emulated() as launches:
        sampler, texts = started([], max_requests=3, max_length=3000)
        step, allocate = sampler.fixed_step(2), library.workspace
        step(logits)
        launches.clear()
        # A CUDA graph keeps what was allocated while it was captured.
        with (
            mock.patch.object(
                library, "workspace", lambda *x: held.append(allocate(*x)) or held[-1]
            ),
            mock.patch.object(uploads, "is_capturing", return_value=True),
            mock.patch.object(fixed, "is_capturing", return_value=True),
        ):
            out, graph = step(logits), list(launches)
        library._uploaded.cache_clear()

        for key, each in enumerate(settings):
            texts[key] = []
            sampler.add(key, P(seed=key, **each))
            keys = [key, key - 1][: key + 1]
            step.assign(keys)
            for number in range(2):
                logits[: len(keys)] = torch.stack([model(texts[x]) for x in keys])
                [launch.replay() for launch in graph]
                for own, token in zip(keys, out.token_ids.tolist(), strict=False):
                    texts[own].append(token)
                if (key, number) == (1, 0):
                    sampler.add("long", P(allowed_token_ids=[5] * 9000), [3] * 2900)
            sampler.remove("long") if key == 1 else None
        sampler.remove(0)
        sampler.add("guided", P(guidance_scale=2))
        with pytest.raises(ValueError, match="needs unconditional_logits, which the captured call"):
            step.assign(["guided"])

    for key, each in enumerate(settings):
        assert texts[key] == traffic.alone(P(seed=key, **each), [], len(texts[key]))


def test_edits_reach_a_captured_step_with_no_new_assign():
    logits, held = torch.zeros(1, VOCAB, dtype=torch.bfloat16), []
    later = {"mirostat_mode": 2, "dry_multiplier": 2.0, "ras_window": 4, "top_k": 2}

    def edited(sampler, replay):
        edits = [
            lambda: sampler.append(0, [3, 1, 2]),
            lambda: sampler.update(0, P(**later, logit_bias={1: 2.0})),
            lambda: sampler.rewind(0, 1, ban=[0, 1, 2]),
            lambda: sampler.next_turn(0, [2] * 1500),
        ]
        found = []
        for edit in edits:
            edit()
            for _ in range(2):
                logits.copy_(model([len(found)]))
                found.append(int(replay().token_ids))
        return found, sampler.state_dict()

    with emulated() as launches:
        sampler, _ = started([{"presence_penalty": 1}], max_requests=1, max_length=2000)
        step, allocate = sampler.fixed_step(1), library.workspace
        step(logits)
        launches.clear()
        with mock.patch.object(
            library, "workspace", lambda *x: held.append(allocate(*x)) or held[-1]
        ):
            out, graph = step(logits), list(launches)
        step.assign([0])
        found = edited(sampler, lambda: [launch.replay() for launch in graph] and out)

    plain, _ = started([{"presence_penalty": 1}])
    assert found == edited(plain, lambda: plain(logits, [0]))
