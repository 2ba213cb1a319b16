"""Open every page of the built book from disk, in Chromium."""

import shutil
from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest
from playwright.sync_api import sync_playwright
from support import ROOT

from helpers.publish.chapters import read_pages

pytestmark = pytest.mark.slow

WIDTHS = {"desktop": 1280, "phone": 375}
FACTS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    all("details").forEach((each) => each.open = true);
    return {
        links: all("a[href]").map((link) => link.href),
        ids: all("[id]").map((each) => each.id),
        images: all("article img").filter((i) => !i.naturalWidth || !i.alt).map((i) => i.src),
        warnings: all(".stderr, .traceback, .system-message, .problematic").length,
        text: document.querySelector("article").innerText,
    };
}"""
OVERFLOW = """() => {
    const edge = document.documentElement.clientWidth;
    const scrolls = (each) => each && each.tagName != "ARTICLE" &&
        (getComputedStyle(each).overflowX == "auto" || scrolls(each.parentElement));
    const cut = [...document.querySelectorAll("article *")].filter(
        (each) => each.getBoundingClientRect().right > edge + 1 && !scrolls(each.parentElement));
    return document.documentElement.scrollWidth > edge ? ["the page"] : cut.map((e) => e.outerHTML);
}"""


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not on the PATH. On Debian: apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def tab(browser):
    """A tab that may use no network, and must meet no error."""
    tab, faults = browser.new_context(offline=True).new_page(), []
    tab.on("request", lambda sent: sent.url.startswith(("file:", "data:")) or faults.append(sent))
    tab.on("requestfailed", faults.append)
    tab.on("pageerror", faults.append)
    tab.on("console", lambda said: said.type in ("error", "warning") and faults.append(said.text))
    yield tab
    assert not faults


def test_every_page_is_whole_and_fits_and_every_link_leads_somewhere(book, tab):
    pages = {}
    for name in read_pages(ROOT):
        path = book / f"html/{name}.html"
        tab.goto(path.as_uri())
        pages[path] = facts = tab.evaluate(FACTS)
        assert not facts["images"] and not facts["warnings"], name
        assert not [
            each for each in ("Warning:", "{cite", "{term", ".md#") if each in facts["text"]
        ]
        for device, width in WIDTHS.items():
            tab.set_viewport_size({"width": width, "height": 800})
            tab.wait_for_function("document.getAnimations().length == 0")
            assert not tab.evaluate(OVERFLOW), (name, device)
    for path, facts in pages.items():
        for link in map(urlparse, facts["links"]):
            if link.scheme == "file":
                target = Path(unquote(link.path))
                assert target.exists(), (path.name, link.path)
                if link.fragment and target in pages:
                    assert unquote(link.fragment) in pages[target]["ids"], (path.name, link)


def test_a_search_leads_to_the_chapter(book, tab):
    tab.goto((book / "html/intro.html").as_uri())
    tab.keyboard.press("Control+k")
    tab.keyboard.type("prefixspan\n")
    tab.locator("#search-results a[href*='23_patterns']").first.click()
    assert "Patterns" in tab.locator("article h1").inner_text()


def test_a_solution_is_folded_until_it_is_clicked(book, tab):
    tab.goto((book / "html/chapters/01_data.html").as_uri())
    verdict = tab.locator(".check").first
    assert not verdict.is_visible()
    tab.get_by_text("Solution", exact=True).first.click()
    assert verdict.inner_text() == "Right: False"
