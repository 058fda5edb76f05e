import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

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

    page.get_by_text("Next change").click()
    assert page.inner_text("#position") == "1 of 1"
    assert page.locator("tr.changed:focus").count() == 1

    assert page.locator("#graphs .node:visible").count() > 50
    page.get_by_label("Only changes").check()
    assert page.locator("#graphs .node:visible").count() == 2

    assert MARKUP in page.inner_text("#graphs")
    assert MARKUP in result.output
    assert requests == [page.url]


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
