"""story.md belongs to the user."""

import re
import unicodedata

import pytest

from narrator.folder.story import Story
from tests.support.books import prose, using
from tests.support.endpoint import Endpoint, says

MINE = "Zoë wrote *this* herself.\n\n#### And a heading"


def test_edits_deletions_and_notes_survive_resume_and_rewrite(moonlit, drafted):
    drafted.write(2, MINE)
    drafted.replace(f"<!-- scene: 3 by: draft -->\n{drafted.prose[3]}\n<!-- /scene -->\n", "A note between scenes.\n")
    drafted.replace("## Prologue", "## My Own Heading")
    drafted.replace("monarch of the fey,", "a nuisance,")
    with Endpoint(prose()) as endpoint:
        moonlit("resume", drafted, *using(endpoint))
        moonlit("rewrite", drafted, 4)
    assert (drafted.by[2], drafted.prose[2]) == ("player", MINE) and 3 not in drafted.by
    assert all(text in drafted.text for text in ("A note between scenes.", "## My Own Heading", "a nuisance,"))
    assert len(endpoint.requests) == len(drafted.by) - 1 + 1
    assert "was deleted" in moonlit("rewrite", drafted, 3, expect=2).err


def test_an_edit_made_while_that_scene_is_being_written_wins(moonlit, drafted):
    def edit_then_answer(_):
        drafted.write(1, MINE)
        return "The tide came in over the flats and reached the wall."

    with Endpoint(says(edit_then_answer)) as endpoint:
        moonlit("resume", drafted, "--limit", 1, *using(endpoint))
    assert drafted.prose[1] == MINE and "The tide came in" in moonlit("takes", drafted, 1).out


def test_a_stale_copy_is_no_edit(moonlit, drafted):
    drafted.write(9, MINE)
    stale = drafted.text
    with Endpoint(prose()) as endpoint:
        moonlit("resume", drafted, *using(endpoint))
        finished = drafted.text
        drafted.book.write_text(stale, "utf-8")
        moonlit("resume", drafted)
    assert drafted.text == finished and len(endpoint.requests) == len(drafted.by) - 1


def test_going_back_to_ones_own_earlier_wording_is_an_edit(moonlit, drafted):
    for text in ("First.", "Second.", "First."):
        drafted.write(1, text)
        moonlit("resume", drafted)
        assert drafted.prose[1] == text


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "  \n").encode(),
        lambda text: text.replace("<!-- scene", "<!--Scene").replace("/scene -->", "/SCENE-->").encode(),
        lambda text: text.replace("-->\n", "-->\n\n").replace(". The ", ".\nThe ").encode(),
        lambda text: unicodedata.normalize("NFD", text).replace("'", "’").encode(),
    ],
)
def test_however_it_is_saved_only_the_edit_is_an_edit(moonlit, drafted, save):
    drafted.write(2, "Zoë wrote this.")
    drafted.book.write_bytes(save(drafted.text))
    moonlit("resume", drafted)
    assert [number for number, by in drafted.by.items() if by != "draft"] == [2]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<!-- scene: 5 by: draft -->", "<!-- scene: 5 by: draft --"),
        ("<!-- scene: 5 by: draft -->", "<!– scene: 5 by: draft –>"),
        ("<!-- scene: 5 by: draft -->", "<!-- scene: 4 by: draft -->"),
        ("<!-- scene: 5 by: draft -->", "<!-- scene: 555 by: draft -->"),
        ("<!-- scene: 5 by: draft -->\n", "<!-- scene: 5 by: draft --> "),
        ("<!-- /scene -->", "<!-- /scene ->"),
    ],
)
def test_a_damaged_marker_is_named_by_line_and_nothing_is_overwritten(moonlit, drafted, old, new):
    line = drafted.text[: drafted.text.index(old)].count("\n") + 1
    drafted.replace(old, new)
    before = drafted.files
    assert f"line {line}:" in moonlit("resume", drafted, expect=2).err
    assert drafted.files == before


def test_rewrite_takes_a_note_and_every_take_can_come_back(moonlit, drafted):
    draft = drafted.prose[5]
    drafted.write(5, MINE)
    with Endpoint(prose()) as endpoint:
        moonlit("rewrite", drafted, 5, 6, "--note", "more {{ rain }}", *using(endpoint))
    assert all("more {{ rain }}" in request.user for request in endpoint.requests)
    assert drafted.by[5] == drafted.by[6] == "simulated"
    for take, expected in ((1, ("player", MINE)), (0, ("draft", draft))):
        moonlit("takes", drafted, 5, "--use", take)
        assert (drafted.by[5], drafted.prose[5]) == expected
    assert "takes 0 to" in moonlit("takes", drafted, 5, "--use", 99, expect=2).err


def test_rename_reaches_the_book_the_takes_and_the_prompts(moonlit, drafted):
    old = Story.open(drafted.path).record.ledger["family/0"].name
    drafted.write(5, f"{old} and {old}son.")
    drafted.replace("## Prologue", f"## For {old}")
    moonlit("rename", drafted, old.lower(), f"{old} Ann")
    moonlit("rename", drafted, f"{old} Ann", "Zoë")
    assert drafted.prose[5] == f"Zoë and {old}son." and "## For Zoë\n" in drafted.text
    assert [number for number, by in drafted.by.items() if by != "draft"] == [5]
    assert not re.search(rf"\b{old}\b", drafted.text + moonlit("prompt", drafted, 2).out)
    assert "taken already" in moonlit("rename", drafted, "Zoë", "Elias", expect=2).err


def test_a_lost_book_is_made_again_from_the_takes(moonlit, drafted):
    drafted.write(2, MINE)
    moonlit("resume", drafted)
    before = drafted.text
    drafted.book.unlink()
    moonlit("resume", drafted)
    assert drafted.text == before


def test_ones_own_earlier_take_can_be_put_back(moonlit, drafted):
    for text in ("First.", "Second."):
        drafted.write(1, text)
        moonlit("resume", drafted)
    moonlit("takes", drafted, 1, "--use", 1)
    assert drafted.prose[1] == "First."


def test_line_breaks_and_a_corrected_rename_are_kept(moonlit, drafted):
    moonlit("rename", drafted, Story.open(drafted.path).record.ledger["town"].name, "Will")
    drafted.write(5, '"Will you come to Will?"')
    moonlit("rename", drafted, "Will", "Tow")
    drafted.write(5, '"Will you come to Tow?"')
    drafted.write(6, verse := drafted.prose[6].replace(", ", ",  \n"))
    moonlit("resume", drafted)
    assert (drafted.prose[5], drafted.prose[6]) == ('"Will you come to Tow?"', verse)


def test_the_games_own_characters_can_be_renamed(moonlit, drafted):
    moonlit("rename", drafted, "Elias", "D'Arcy")
    moonlit("rename", drafted, "Alberich", "Oberon")
    assert not re.search("Elias|Alberich", drafted.text + moonlit("prompt", drafted, 3).out)
