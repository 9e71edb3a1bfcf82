"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from tests.support.books import Folder, prose
from tests.support.endpoint import Endpoint

ROOT = Path(__file__).parents[1]


def example(page, language):
    return re.search(rf"(?s)```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"))[1]


def test_the_python_example(monkeypatch):
    with Endpoint(prose()) as endpoint:
        monkeypatch.setenv("MOONLIT_MODEL", "simulated")
        monkeypatch.setenv("MOONLIT_BASE_URL", endpoint.url)
        exec(example("python.md", "python"))
    story = Folder(Path("my-journal"))
    assert list(story.by.values()).count("simulated") == 3 and "Tuva" in story.text
    assert list(story.path.glob("*.epub"))


def test_the_premise_example(moonlit):
    Path("premise.toml").write_text(example("premise.md", "toml"), "utf-8")
    moonlit("tell", "--premise", "premise.toml", "--model", "draft", "--out", "story")
    assert "**Kit**, his husband" in Folder(Path("story")).text


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings], (target, anchor)
