"""Each folder here was recorded from a release, and is never edited. What worked then works now."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from sampling_graph.cli import app
from tests.release import observe

RELEASES = [path.parent for path in Path(__file__).parent.glob("*/state.json")]
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)

# The same tokens, near-ties aside, with no wait for the compiler.
NEW_DEFAULTS = {("compile", "KEYWORD_ONLY", "True"): ["compile", "KEYWORD_ONLY", "'background'"]}


def recorded(release, name):
    return json.loads((release / f"{name}.json").read_text())


@pytest.mark.parametrize("fact", observe.TOKENS + observe.NAMES, ids=lambda fact: fact.__name__)
def test_what_was_recorded_still_holds(release, fact):
    then, now = recorded(release, fact.__name__), fact()
    assert {key: now.get(key) for key in then} == then


def test_every_call_that_fitted_a_signature_still_fits(release):
    now = observe.signatures()
    for name, before in recorded(release, "signatures").items():
        before = [NEW_DEFAULTS.get(tuple(each), each) for each in before]
        positional = [each for each in before if each[1].startswith("POSITIONAL")]
        added = [each for each in now[name] if each not in before]

        assert now[name][: len(positional)] == positional, name
        assert [each for each in before if each not in now[name]] == [], name
        assert all(default is not None for _, _, default in added), name


def test_saved_state_opens_whole_and_continues_with_the_same_tokens(release):
    state, sampler = recorded(release, "state"), observe.new_sampler()
    sampler.load_state_dict(state)

    requests = [each["_extra_state"]["requests"] for each in (sampler.state_dict(), state)]
    for now, then in zip(*requests, strict=True):
        assert now | {"params": {key: now["params"][key] for key in then["params"]}} == then
    assert observe.continued(state) == recorded(release, "continued")


@pytest.mark.parametrize("pair", ["graphs", "summaries"])
def test_dumps_open_and_diff_to_the_same_json(release, pair, monkeypatch):
    monkeypatch.chdir(release / "dumps")

    result = CliRunner().invoke(app, ["diff", f"{pair}-a.txt", f"{pair}-b.txt", "--json"])

    assert result.exit_code == 1
    assert json.loads(result.stdout).items() >= recorded(release / "dumps", pair).items()
