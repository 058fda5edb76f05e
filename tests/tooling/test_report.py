import os
import re
import shutil
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import sync_playwright

from sampling_graph.tooling.guard import Findings
from sampling_graph.tooling.markdown import check_report

BASELINE = Path(__file__).parents[2] / "dumps/baseline/cuda.fx.py"
MARKUP = "<img src=x onerror=alert(1)> [bold]"


@pytest.fixture
def page():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])
        yield browser.new_page()
        browser.close()


def test_the_page_shows_both_graphs_their_changes_and_costs(diff, page, tmp_path):
    before = BASELINE.read_text()
    after = (
        before.replace("aten.argmax.", "aten.argmin.")
        .replace("code: ", f"code: {MARKUP} ")
        .replace('costs.launches = "', 'costs.launches = "100 + ')
    )
    result = diff(before, after, "--html", tmp_path / "diff.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "diff.html").as_uri())

    assert page.inner_text("h1") == "costlier"
    assert page.locator("#costs tr:has(.worse) th").all_inner_texts() == ["launches"]
    old, new = page.locator("tr.changed .node").all()
    assert ("aten.argmax" in old.inner_text(), "aten.argmin" in new.inner_text()) == (True, True)
    assert old.bounding_box()["y"] == new.bounding_box()["y"]

    assert page.locator("#graphs mark").all_inner_texts() == ["argmax", "argmin"]

    # It opens at the first change, which is far down.
    assert page.inner_text("#position") == "1 of 1"
    assert 0 < page.locator("tr.changed:focus").bounding_box()["y"] < page.viewport_size["height"]
    assert page.evaluate("scrollY") > page.viewport_size["height"]
    page.get_by_text("Next change").click()
    assert page.locator("tr.changed:focus").count() == 1

    assert page.locator("#graphs .node:visible").count() > 50
    page.get_by_label("Only changes").check()
    assert page.locator("#graphs .node:visible").count() == 2

    assert MARKUP in page.inner_text("#graphs")
    assert MARKUP in result.output
    assert requests == [page.url]


def test_the_page_marks_what_changed_and_not_what_was_renamed(diff, graph_text, tmp_path):
    after = graph_text.replace("arg2_1", "t").replace("0.5", "0.25").replace("s36", "s1")
    diff(graph_text, after.replace('amax: "f32', 'amax: "f16'), "--html", tmp_path / "diff.html")
    marks = re.findall("<mark>(.*?)</mark>", (tmp_path / "diff.html").read_text())
    assert marks == ["0.5", "0.25", "f32", "f16"]


def test_markdown_keeps_the_users_text_as_text():
    hostile = f"````\n# heading\n{MARKUP}\n</details>"
    results = {"a on cpu": Findings([hostile]), "b on cpu": Findings(remark=hostile)}
    html = MarkdownIt().render(check_report(results, [hostile]))
    assert re.findall(r"<(h\d|img|/details)", html) == ["h2", "h3", "h3", "/details"]
    assert html.count("&lt;img") == 3


def test_markdown_fits_in_a_comment_of_a_pull_request():
    report = check_report({f"e{n} on cpu": Findings(["x" * 10**5]) for n in range(99)}, [])
    assert len(report) < 65_536
    assert report.endswith("The rest is in the command's output.\n")


def test_an_old_dump_whose_passes_is_0_is_not_stale_for_that(diff):
    old = BASELINE.read_text().replace('costs.passes = "2"', 'costs.passes = "0"')
    assert diff(old, BASELINE.read_text()).output.startswith("cosmetic:")


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ({'torch = "': 'torch = "1'}, "the code traces to the same graph under both"),
        ({'traced = "': 'traced = "1'}, "cause: the code (both are from torch"),
        ({'traced = "': 'traced = "1', 'torch = "': 'torch = "1'}, "the code, or both"),
    ],
)
def test_the_cause_tells_an_edit_from_an_upgrade(diff, edits, cause):
    after = BASELINE.read_text().replace("aten.argmax.", "aten.argmin.")
    for old, new in edits.items():
        after = after.replace(old, new)
    assert cause in diff(BASELINE.read_text(), after).output
