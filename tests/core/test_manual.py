"""The manual's Python examples are the Python interface, and its links lead somewhere."""

import os
import re
import sys

import pytest

from tests.support.commands import REPO, run

PAGES = [*REPO.glob("*.md"), *REPO.glob("docs/*.md")]


def test_the_python_examples_run(tmp_path):
    examples = re.findall(r"```python\n(.*?)```", (REPO / "docs" / "python.md").read_text("utf-8"), re.S)
    assert len(examples) >= 6
    env = {**os.environ, "PYTHONPATH": str(REPO), "LIGHTPLAY_DATA": str(tmp_path)}
    run(sys.executable, "-c", "\n".join(examples), env=env, cwd=tmp_path)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_file_names_lead_somewhere(page):
    text = page.read_text("utf-8")
    for path, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]+))?\)", text):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"
    for name in re.findall(r"`((?:game|static/src|plugin|tests)/[\w./-]+\.\w+)`", text):
        assert (REPO / name).exists(), name
