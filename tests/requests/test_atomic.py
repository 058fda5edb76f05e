"""A call is all or nothing, wherever Ctrl-C arrives and whichever allocation fails."""

import copy
import itertools
import sys
from pathlib import Path

import pytest
import torch

import sampling_graph as sg
from sampling_graph.requests import arena
from tests.requests.traffic import model
from tests.support import backend

P, VOCAB = sg.SamplingParams, 16
REQUESTS = str(Path(arena.__file__).parent)
HEAVY = {"presence_penalty": 1, "penalty_range": 3, "dry_multiplier": 1, "mirostat_mode": 2}
HEAVY |= {"logit_bias": {3: 1.0}, "stop_token_ids": [4], "seed": 1}
LOGITS = torch.stack([model([i])[:VOCAB] for i in range(3)])


def crowded(monkeypatch):
    """Its next request, or the next token of "a", makes the arenas repack."""
    monkeypatch.setattr(arena, "_SLACK", 8)
    sampler = sg.Sampler(VOCAB, max_requests=4, max_length=300)
    sampler.add("gone", P(**HEAVY), [5] * 9)
    sampler.add("a", P(**HEAVY), [1, 2])
    sampler.add("b", P(seed=2, frequency_penalty=1), [3, 3])
    saved = sampler.suspend("gone")
    tables, slot = sampler._pool.tables, sampler._pool["a"].slot
    while tables.lengths([slot])[0] < tables.histories.sizes[slot] - 1:
        sampler(LOGITS[:1], ["a"])
    for each in (tables.lists, tables.histories):
        each._repack(each._used + 1, 0, 0)
    return sampler, saved


def future(sampler):
    """All that can be seen of it: its state, its next tokens, and how much room it has."""
    seen, keys = [sampler.state_dict()], [key for key in ("a", "b", "new") if key in sampler]
    seen += [sampler(LOGITS[: len(keys)], keys).token_ids.tolist() for _ in range(4)]
    for key in range(4 - len(keys)):
        sampler.add(key, P(**HEAVY), [7] * 30)
    with pytest.raises(ValueError, match="no room"):
        sampler.add("extra", P())
    return [*seen, [x.tolist() for x in sampler.finished(keys)], sampler.state_dict()]


DRAFTS = LOGITS[:2, None].expand(-1, 3, -1), ["a", "b"], LOGITS[:2].argmax(-1, True).expand(-1, 2)
CALLS = {
    "add": lambda s, _: s.add("new", P(**HEAVY), [1, 2, 3], [4]),
    "fork": lambda s, _: s.fork("a", "new"),
    "resume": lambda s, saved: s.resume(saved, "new"),
    "remove": lambda s, _: s.remove("a"),
    "append": lambda s, _: s.append("a", [5, 5, 6]),
    "rewind": lambda s, _: s.rewind("a", 2),
    "update": lambda s, _: s.update("b", P(**HEAVY, custom_token_bans=[9] * 20)),
    "next_turn": lambda s, _: s.next_turn("a", [1, 2]),
    "step": lambda s, _: s(LOGITS[:2], ["a", "b"]),
    "prompt rows": lambda s, _: s(LOGITS, ["a", sg.PromptRow("b", 0), "b"]),
    "verify": lambda s, _: s.verify(*DRAFTS),
}
EDITS = "append", "rewind", "update", "next_turn"


def interrupted(call, line):
    """Raise at this line of the request layer, counting each only the first two times it runs."""
    seen, count = {}, itertools.count()

    def trace(frame, event, _):
        if not frame.f_code.co_filename.startswith(REQUESTS):
            return None
        if event == "line":
            place = frame.f_code, frame.f_lineno
            seen[place] = seen.get(place, 0) + 1
            if seen[place] <= 2 and next(count) == line:
                raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        call()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(None)
    return False


@pytest.mark.parametrize("name", [*CALLS, "step in torch"])
def test_an_interrupt_at_any_line(name, monkeypatch):
    (sampler, saved), call = crowded(monkeypatch), CALLS.get(name, CALLS["step"])

    def attempt(line):
        own = copy.deepcopy(sampler)
        # Leaving a `with` block is a line too, and an interrupt there would leave gradients off.
        with backend("Program" if name in CALLS else "Cpu"), torch.enable_grad():
            was_hit = interrupted(lambda: call(own, saved), line)
        return was_hit, future(own)

    nothing, everything, outcomes = future(copy.deepcopy(sampler)), attempt(-1)[1], []
    for line in itertools.count(0, 3 if name in (*EDITS, "resume", "step in torch") else 1):
        was_hit, found = attempt(line)
        if not was_hit:
            break
        assert found in (nothing, everything), line
        outcomes.append(found == everything)
    assert nothing != everything
    assert outcomes.count(False) > 8


@pytest.mark.parametrize("name", [x for x in CALLS if x not in ("remove", "rewind")])
def test_a_call_that_fails_to_allocate_can_be_tried_again(name, monkeypatch):
    (sampler, saved), new_table = crowded(monkeypatch), arena.new_table
    CALLS[name](expected := copy.deepcopy(sampler), saved)
    expected = future(expected)

    for failing in range(1 if name == "update" else 6):
        own, count = copy.deepcopy(sampler), itertools.count()

        def allocate(*args, count=count, failing=failing):
            if next(count) == failing:
                raise MemoryError
            return new_table(*args)

        monkeypatch.setattr(arena, "new_table", allocate)
        with pytest.raises(MemoryError):
            CALLS[name](own, saved)
        CALLS[name](own, saved)
        monkeypatch.setattr(arena, "new_table", new_table)
        assert future(own) == expected


def test_a_users_stage_that_raises_leaves_every_request_as_it_was():
    calls = itertools.count()

    def fails_later(logits):
        if next(calls) == 2:
            raise RuntimeError("mine")
        return logits

    sampler = sg.Sampler(VOCAB, stages=[fails_later])
    sampler.add("a", P(**HEAVY, temperature=0), [1, 2])
    sampler.add("b", P(temperature=0.5, top_k=3, order="llama.cpp"))
    before = sampler.state_dict()

    with pytest.raises(RuntimeError, match="mine"):
        sampler.verify(*DRAFTS)
    assert sampler.state_dict() == before
