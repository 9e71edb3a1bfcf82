"""The same people and things, in sentences that are faults and in sentences that only look like them."""

from functools import cache

import pytest

from narrator import api
from tests.support.books import GAMES, played

FAULTS = [
    ("dead", "Elias passed the salt to {dead}."),
    ("dead", "Remembering the hour, {dead} unbarred the shutters."),
    ("dead", "{dead}’s fingers drummed on the sill."),
    ("lost", "A draught from the door rocked {lost}."),
    ("lost", "He reached for {lost} and pocketed it."),
    ("name", "Hobbs had the keys."),
    ("name", "“Come in, Finch,” said Elias."),
    ("period", "The clerks took a coffee break."),
    ("secret", "It dawned on Elias that he had insulted the king of the elves."),
    ("secret", "“Your beggar is Alberich, Elias,” she said."),
]
INNOCENT = [
    "The shawl that {dead} knitted was wearing thin.",
    "{dead} came in with the lamp. Then he woke.",
    "He thought of {dead}, and wished for {lost}.",
    "Some other man was winding {lost} by now.",
    "The Mayor left the Corn Exchange for Liverpool at Whitsun.",
    "He cared nothing for the joiner's plane or the carter's switch.",
    "Elias saw Alberich at the gate and told them to move on.",
    "Elias never guessed that the beggar was Alberich.",
]


@cache
def stage():
    for seed in range(40):
        for scene in (scene for scene in played("ill-met", seed).scenes if scene.beat.kind == "success"):
            away = [entry for entry in scene.world.values() if entry not in scene.beat.cast]
            dead = [entry.name for entry in away if entry.tags >= {"dead", "person"}]
            lost = [entry.name for entry in away if entry.tags >= {"gone", "treasure"}]
            if dead and lost:
                return played("ill-met", seed), scene.beat, {"dead": dead[0], "lost": lost[0]}
    raise AssertionError("no book has both a death and a loss")


def faults(folder, record, takes):
    with api.create(record, folder / "story") as story:
        for beat, text in takes:
            story.add_take(beat, "simulated", text)
        story.save()
    return [finding.kind for finding in api.check(folder / "story").continuity]


@pytest.mark.parametrize(("kind", "sentence"), FAULTS)
def test_a_fault_is_found_whatever_its_verb(tmp_path, kind, sentence):
    record, beat, names = stage()
    assert faults(tmp_path, record, [(beat, sentence.format(**names))]) == [kind]


@pytest.mark.parametrize("sentence", INNOCENT)
def test_what_only_looks_like_a_fault_is_let_be(tmp_path, sentence):
    record, beat, names = stage()
    assert faults(tmp_path, record, [(beat, sentence.format(**names))]) == []


@pytest.mark.parametrize(
    ("sentence", "found"),
    [
        ("A cloud hid the Moon for a while.", ["secret"]),
        ("The Moon rose a yard out of the ground.", []),
        ("I wonder how the Moon will look in the sky.", []),
        ("There was a gramophone on the lawn, and a laptop.", ["period"]),
    ],
)
def test_the_journal_has_its_own_sky_and_period(tmp_path, sentence, found):
    record = played("moon", 7)
    beat = next(beat for beat in record.beats if beat.kind == "routine")
    assert faults(tmp_path, record, [(beat, sentence)]) == found


@pytest.mark.parametrize("game", GAMES)
def test_drafts_with_every_sentence_altered_have_no_fault(tmp_path, game):
    record = played(game, 7)
    assert faults(tmp_path, record, [(beat, beat.draft.replace(". ", " indeed. ")) for beat in record.beats]) == []
