"""Every link between the manual's pages leads somewhere."""

import re
from pathlib import Path

import pytest

pytestmark = pytest.mark.embedded
ROOT = Path(__file__).resolve().parents[2]
PAGES = [*ROOT.glob("*.md"), ROOT / "sdk/README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/**/*.md")]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:|mailto:)([^)#]*)#?([^)]*)\)", prose(page)):
            yield page, (page.parent / path).resolve() if path else page, anchor


def test_every_link_and_anchor_resolves():
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page, target, anchor in links()
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_to():
    linked = {target for page, target, _ in links() if target != page}
    assert {*ROOT.glob("docs/**/*.md"), *ROOT.glob("docs/images/*")} - linked == set()
