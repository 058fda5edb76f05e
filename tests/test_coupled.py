"""Coupled verification emits the tokens of plain decoding, whatever the drafts."""

import random

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

import sampling_graph as sg
from tests.requests import traffic
from tests.requests.traffic import EOS, VOCAB, model
from tests.support import unpack

seeds = st.integers(0, 2**31)


def grammar(texts):
    """It forbids the last token of each text."""
    words = torch.full((len(texts), (VOCAB + 31) // 32), -1, dtype=torch.int32)
    for row, text in zip(words, texts, strict=True):
        row[text[-1] // 32] = ~torch.tensor(1 << text[-1] % 32).int()
    return words


def chains(prompt, output, texts, state):
    """Stages with histories, a grammar, a coin and a state, for the rows that have `texts`."""
    text = prompt + output
    return [
        [sg.Temperature(0.8), sg.TopK(20), sg.TopP(0.9)],
        [sg.NoRepeatNGram(text, 2), sg.Temperature(0.0)],
        [sg.GrammarMask(grammar(texts)), sg.Penalties(prompt, output, 1.3, 0.4, window=3)],
        [sg.DRY(text, 2.0, 1.5, 1), sg.XTC(0.1, 0.5), sg.MinTokens(len(output), 3, [0, 1])],
        [sg.Penalties(prompt, output, presence=1.0), sg.Mirostat(2.0, 0.5, state)],
        [sg.MinP(0.02), sg.AdaptiveP(0.3, 0.5, state)],
    ]


def drafts(rng, future, is_tree):
    """Some drafts that mostly follow `future`, their parents, and the tokens up to each node."""
    ids, parents, nodes = [], [], [[]]
    for index in range(rng.randint(0, 6)):
        parents.append(rng.randint(-1, index - 1) if is_tree else index - 1)
        before = nodes[parents[-1] + 1]
        is_right = len(before) < len(future) and rng.random() < 0.75
        ids.append(future[len(before)] if is_right else rng.choice([-1, 0, 1, 2, VOCAB]))
        nodes.append([*before, ids[-1] % VOCAB])
    return torch.tensor([ids], dtype=torch.int64), parents, nodes


def logits_of(texts, salt=0):
    return torch.stack([model(text, salt) for text in texts])[None]


@settings(max_examples=24)
@given(seeds, st.integers(0, 5), st.sampled_from([None, list, torch.tensor]))
def test_verify_drafts_emits_what_plain_decoding_does(seed, chain, form):
    rng, prompt, expected, kept, states = random.Random(seed), [3, 1, 4], [], [], [None]
    for position in range(14):
        stages = chains(prompt, expected, [prompt + expected], states[-1])[chain]
        row = model(prompt + expected)[None]
        out = sg.sample_with(row, stages, seed=seed, position=position, max_kept=8)
        expected, kept = [*expected, int(out.token_ids)], [*kept, out.kept.ids[0].tolist()]
        states.append(out.state[0] if out.state else None)

    output, state = [], None
    while len(output) < 7:
        ids, parents, nodes = drafts(rng, expected[len(output) :], form is not None)
        texts = [prompt + output + each for each in nodes]
        out = sg.verify_drafts(
            ids,
            target_logits=logits_of(texts),
            stages=chains(prompt, output, texts, state)[chain],
            method="coupled",
            seed=seed,
            position=len(output),
            parents=form(parents) if form and parents else None,
            max_kept=8,
        )
        count, n = int(out.accepted), ids.shape[1]
        emitted, path = out.token_ids[0, : count + 1].tolist(), out.path[0, :count].tolist()
        assert out.token_ids[0].tolist() == emitted + [-1] * (n - count)
        assert out.path[0].tolist() == path + [-1] * (n - count)
        assert ids[0, path].tolist() == emitted[:-1]
        assert [parents[each] for each in path] == [-1, *path][:count]
        assert ([-1, *path][-1], emitted[-1]) not in zip(parents, ids[0].tolist(), strict=True)
        assert out.kept.ids[0, : count + 1].tolist() == kept[len(output) :][: count + 1]
        output, state = output + emitted, out.state[0] if out.state else None
        assert output == expected[: len(output)]
        assert state == states[len(output)]


@settings(max_examples=12)
@given(seeds, st.sampled_from([None, list, torch.tensor]))
def test_a_sampler_emits_what_it_does_with_no_drafts(seed, form):
    rng, prompt = random.Random(seed), [3, 1, 4]
    params = traffic.random_params(rng)
    plain, drafted = (sg.Sampler(VOCAB, eos_token_ids=[EOS], compile=False) for _ in range(2))
    plain.add(0, params, prompt)
    drafted.add(0, params, prompt)
    drafted.add("neighbour", traffic.random_params(rng), [2])
    expected, text = list(prompt), list(prompt)
    for _ in range(13):
        others = {"bitmask": grammar([expected]), "unconditional_logits": model(expected, 1)[None]}
        out = plain(model(expected)[None], [0], **others)
        expected += out.token_ids[out.valid].tolist()

    for _ in range(3):
        ids, parents, nodes = drafts(rng, expected[len(text) :], form is not None)
        texts = [text + each for each in nodes]
        out = drafted.verify(
            logits_of(texts).expand(2, -1, -1),
            ["neighbour", 0],
            ids.expand(2, -1),
            bitmask=grammar(texts).expand(2, -1, -1),
            unconditional_logits=logits_of(texts, 1).expand(2, -1, -1),
            method="coupled",
            parents=form(parents) if form and parents else None,
        )
        emitted = out.token_ids[1, : int(out.accepted[1] + out.valid[1])].tolist()
        if form and parents:
            assert ids[0, out.path[1, : out.accepted[1]]].tolist() == emitted[: out.accepted[1]]
        text += emitted
    assert text[: len(expected)] == expected[: len(text)]
    assert len(text) >= min(len(prompt) + 3, len(expected))


def test_parents_may_be_a_list_for_each_row():
    logits, ids = torch.eye(9)[[5, 6, 7]].expand(2, 3, 9) * 99, torch.tensor([[5, 6], [5, 6]])
    out = sg.verify_drafts(ids, target_logits=logits, method="coupled", parents=[[-1, 0], [-1, -1]])
    assert out.token_ids.tolist() == [[5, 6, 7], [5, 6, -1]]


@pytest.mark.parametrize(
    "verify", [sg.verify_drafts, pytest.param(sg.compile(sg.verify_drafts), marks=pytest.mark.full)]
)
def test_each_row_may_have_a_tree_of_its_own_and_a_bad_node_ends_it(verify):
    logits = torch.full((3, 4, 9), -50.0)
    logits[:, range(4), [5, 6, 7, 8]] = 0
    logits[2, 2] = torch.nan
    ids = torch.tensor([[1, 5, 7], [5, 6, 6], [1, 5, 7]])
    parents = torch.tensor([[-1, -1, 1], [-1, 2, 0], [-1, -1, 1]])
    sampler = sg.Sampler(9, compile=False, max_kept=2)
    for key in range(3):
        sampler.add(key, sg.SamplingParams(top_p=0.5))
    options = {"method": "coupled", "parents": parents}
    stateless = {"target_logits": logits, "stages": [sg.TopP(0.5)], "max_kept": 2}

    for out in (
        verify(ids, **stateless, **options),
        sampler.verify(logits, [0, 1, 2], ids, **options),
    ):
        assert out.token_ids.tolist() == [[5, 7, 8, -1], [5, 6, 8, -1], [5, -1, -1, -1]]
        assert out.path.tolist() == [[1, 2, -1], [0, 2, -1], [1, -1, -1]]
        assert (out.accepted.tolist(), out.valid.tolist()) == ([2, 2, 1], [True, True, False])
        assert torch.equal(out.kept.ids[..., 0].long(), out.token_ids)
        assert torch.equal(out.kept.counts > 0, out.token_ids >= 0)


def test_the_ratio_methods_report_the_targets_kept_sets_too():
    logits, stages = logits_of([[1], [2], [3]]), [sg.TopK(4)]
    ids = logits[:, :2].argmax(dim=-1)
    out = sg.verify_drafts(
        ids, target_logits=logits, stages=stages, seed=1, max_kept=2, return_kept=True
    )

    is_emitted = out.token_ids[0] >= 0
    expected = (sg.probs(logits[0], stages) > 0) & is_emitted[:, None]
    assert torch.equal(unpack(out.kept.bitmask[0], VOCAB), expected)
    assert torch.equal(out.kept.counts[0], expected.sum(dim=-1).int())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"parents": [-1, 0]}, "parents needs method='coupled', but the method is 'token'"),
        ({"parents": [-1], "method": "coupled"}, "one for each of the 2 drafts, but has 1"),
        ({"parents": [-1, 1], "method": "coupled"}, r"parents\[1\].* \[-1, 0\], but got 1"),
        ({"method": "tree"}, "method must be one of token, .*coupled, but got 'tree'"),
    ],
)
def test_bad_arguments(options, message):
    logits, ids, sampler = torch.zeros(1, 3, 9), torch.ones(1, 2).long(), sg.Sampler(9)
    sampler.add(0, sg.SamplingParams())
    with pytest.raises(ValueError, match=message):
        sg.verify_drafts(ids, target_logits=logits, **options)
    with pytest.raises(ValueError, match=message):
        sampler.verify(logits, [0], ids, **options)
