"""Whatever is in the files, it is read faithfully or refused clearly."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from engine.errors import BadInput
from narrator.folder.manuscript import Block, parse, render
from narrator.folder.markdown import escape, unescape
from narrator.folder.story import Story
from narrator.text import printable

PIECES = [
    "<!-- scene: 1 by: draft -->",
    "<!-- /scene -->",
    "<!-- cast -->",
    "<!-- /cast -->",
    "<!--",
    "-->",
    "scene: 2 by: x",
    "/scene -->",
]
PIECES += [
    "\n",
    "\n\n",
    " ",
    "# ",
    "> ",
    "- ",
    "1. ",
    "---",
    "===",
    "```",
    "![a](b)",
    "<b>",
    "&lt;",
    "\\",
    "é",
    "\x1b",
    "word",
]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=14).map("".join)


@given(texts)
def test_story_md_is_refused_by_line_or_read_stably(text):
    try:
        once = render(parse(text))
    except BadInput as error:
        assert ", line " in str(error)
    else:
        assert render(parse(once)) == once


@given(texts)
def test_any_prose_stays_prose(text):
    body = escape(text)
    _, block, _ = parse(str(Block("scene", body, {"scene": "1", "by": "model"})))
    assert block.body == body
    assert unescape(body).split() == printable(text).split()
    tokens = MarkdownIt().parse(body)
    assert {token.type for token in tokens} <= {"paragraph_open", "inline", "paragraph_close"}
    inline = {child.type.split("_")[0] for token in tokens for child in token.children or ()}
    assert inline <= {"text", "softbreak", "em", "strong"}


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.floats(0, 1), st.integers(0, 40), st.binary(max_size=4))
def test_a_damaged_record_opens_or_is_refused_and_is_never_touched(drafted, where, cut, junk):
    path = drafted.path / "record.jsonl"
    whole = path.read_bytes()
    at = int(where * len(whole))
    path.write_bytes(damaged := whole[:at] + junk + whole[at + cut :])
    with suppress(BadInput):
        Story.open(drafted.path).text()
    assert path.read_bytes() == damaged
    path.write_bytes(whole)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.replace(b'"format":1', b'"format":2,"new":0', 1), "Upgrade moonlit"),
        (lambda data: data.replace(b"\n", b"\n{broken\n", 1), "damaged at line 2"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"", "damaged at line 1"),
    ],
)
def test_a_newer_or_damaged_record_is_left_alone(moonlit, drafted, change, message):
    path = drafted.path / "record.jsonl"
    path.write_bytes(change(path.read_bytes()))
    before = drafted.files
    assert message in moonlit("resume", drafted, expect=2).err
    assert drafted.files == before
