"""What is kept of a small model's reply. The model is simulated."""

import asyncio
from dataclasses import replace

import pytest

from engine.story.ledger import Entry
from narrator.folder.story import Story
from narrator.model.choice import Choice
from narrator.writing.briefs import Briefs
from narrator.writing.pipeline import Writer
from tests.support.books import using
from tests.support.endpoint import Endpoint, says

DRAFT = [
    "Alberich came up the lane with a ladder and forty candles.",
    'The baker would not open up. "Go round by the yard," he said.',
    "I watched the parrot climb the chimney after them.",
]
RETOLD = [
    "Up the lane walked Alberich, bringing forty candles and a ladder.",
    'The baker refused to open, and never came down. "Go round by the yard," was his answer.',
    "Behind them the parrot was climbing the chimney, and I watched it go.",
]
CLOSING = "The bread burned."


class Small:
    name, small, toy = "simulated", True, False

    def __init__(self, lines):
        self.reply = "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))

    async def write(self, prompt, on_text=None):
        for piece in self.reply:
            on_text(piece)
        return self.reply


@pytest.fixture
def retell(drafted):
    story = Story.open(drafted.path)
    first = story.scene(1)
    words = {"aside": "", "opening": DRAFT[0], "happens": " ".join(DRAFT[1:]), "closing": CLOSING, "cast": ()}

    def retell(lines, note="", **other):
        shown, scene = [], replace(first, beat=first.beat.model_copy(update=words | other))
        text = asyncio.run(Writer(story, Briefs(story.record), Small(lines), note).take(scene, on_text=shown.append))
        assert "".join(shown) == text and len(list(filter(None, shown))) > 2
        return text

    return retell


def test_faithful_lines_are_kept_without_their_numbers(retell):
    assert retell(RETOLD) == " ".join([*RETOLD, CLOSING])


@pytest.mark.parametrize(
    ("index", "line"),
    [
        (0, "It was a fine evening, and forty birds sang."),
        (0, "Up the lane walked Alberich, bringing fifty candles and a ladder."),
        (0, "Up the lane walked Alberich, bringing forty candles and his ladder."),
        (0, "Up the lane walked Alberich, bringing forty candles and a ladder" + ", and then more" * 5 + "."),
        (0, "Up the lane walked the clerk, bringing forty candles and a ladder."),
        (1, 'The baker was glad to open up. "Go round by the yard," was his answer.'),
        (1, 'The baker would never open up. "Try round the yard," was his answer.'),
        (2, "Behind them the parrot was climbing the chimney, and the baker watched it go."),
        (2, '"Behind them the parrot was climbing the chimney, and I watched it go.'),
        (2, "Behind him the parrot was climbing the chimney, and I watched it go."),
        (2, "Behind them both the parrot was climbing the chimney, and I watched it go."),
        (2, ""),
    ],
)
def test_a_line_that_strays_gives_way_to_the_drafts(retell, index, line):
    told, kept = ([*RETOLD[:index], own, *RETOLD[index + 1 :]] for own in (line, DRAFT[index]))
    assert retell(told) == " ".join([*kept, CLOSING])


def test_a_line_that_runs_ahead_takes_the_next_with_it(retell):
    early = "Up the lane to the baker's yard came Alberich, with forty candles and a ladder."
    assert retell([early, *RETOLD[1:]]) == " ".join([*DRAFT[:2], RETOLD[2], CLOSING])


def test_a_players_own_typing_is_held_to_as_well(retell):
    own = "Dr. O’Neill didn’t pay the 3.50 that he owed. The baker said, “Pay up. Pay up today, or go.”"
    words = {"opening": own, "happens": "", "cast": (Entry(id="o", name="Dr. O’Neill", pronouns="he"),)}
    first, second = "He owed 3.50, and Dr. O'Neill didn't pay.", '"Pay up. Pay up today, or go," ordered the baker.'
    assert retell([first, second], **words) == f"He owed 3.50, and Dr. O’Neill didn't pay. {second} {CLOSING}"
    for wrong in (first.replace("didn't", "did"), first.replace("3.50", "3. 50")):
        assert retell([wrong, second], **words).startswith("Dr. O’Neill didn’t pay")


def test_a_note_lets_the_model_stray(retell):
    rain = "It was raining hard when the visitor arrived."
    assert retell([rain, *RETOLD[1:]], note="make it rain").startswith(rain)


def test_the_colophon_says_which_narrator_only_retold(moonlit, drafted, monkeypatch):
    monkeypatch.setattr(Choice, "small", property(lambda choice: choice.name == "tiny"))
    reply = "1. The tide came in over the flats, and went on coming in for the rest of that long grey afternoon."
    with Endpoint(says(reply)) as endpoint:
        moonlit("rewrite", drafted, 5, "--note", "tide", *using(endpoint, "tiny"))
        moonlit("rewrite", drafted, 6, *using(endpoint, "large"))
    assert "The scenes by tiny are the engine's drafts, retold." in drafted.text
    moonlit("takes", drafted, 5, "--use", 0)
    assert "retold" not in drafted.text


def test_a_reply_that_strays_throughout_is_not_passed_off_as_the_models(moonlit, drafted, monkeypatch):
    monkeypatch.setattr(Choice, "small", True)
    with Endpoint(says("1. Xylophones hummed.\n2. Zebras slept.")) as endpoint:
        ran = moonlit("rewrite", drafted, 5, *using(endpoint), expect=1)
    assert drafted.by[5] == "draft" and "words of its own" in ran.err
