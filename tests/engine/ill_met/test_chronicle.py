"""The story that is dealt on top of the rules."""

import re

import pytest

from engine.ill_met.game import GAME
from engine.story.premise import Premise
from engine.story.validation import load_tables
from narrator import api
from tests.support.books import played

SEEDS = range(40)


def test_every_event_has_its_scene():
    for record in (played("ill-met", seed) for seed in SEEDS):
        told = [beat for beat in record.beats if beat.kind not in ("household", "arrival", "passing")]
        assert len(told) == len(record.events)
        assert [beat.kind for beat in told[-5:]] == ["reveal", "vision", "vision", "vision", "farewell"]


def test_nothing_is_lost_that_the_reader_has_not_met():
    losses = 0
    for scene in (scene for seed in SEEDS for scene in played("ill-met", seed).scenes):
        for entry in scene.beat.changes if scene.beat.kind in ("blow", "undoing") else ():
            before = scene.world.get(entry.id)
            if (entry.tags - (before.tags if before else set())) & {"dead", "gone", "estranged", "hurt"}:
                assert before and "met" in before.tags, (scene.beat.situations, entry.name)
                losses += 1
    assert losses > 15 * len(SEEDS)


def test_the_prologue_uses_the_players_own_answers():
    keys = ("guise", "true_form", "business", "place", "insult", "secrecy", "curse", "retort")
    for seed in range(12):
        draft = (
            api.play("ill-met", seed, Premise(answers={key: f"the {key} {{{{7*7}}}}" for key in keys})).beats[0].draft
        )
        assert all(f"he {key} {{{{7*7}}}}" in draft for key in keys)


def test_visions_of_one_suit_have_different_subjects():
    for seed in SEEDS:
        assert len(played("ill-met", seed).ledger.tagged("envisioned")) == 3


@pytest.mark.parametrize("premise", [Premise(era="Lisbon, 1974"), Premise(answers={"business": "writing software"})])
def test_another_era_or_trade_gets_no_mills_or_carriages(premise):
    period = re.compile(rf"\b({'|'.join(load_tables(*GAME.tables).vocabulary.period_words['candlelit'])})\b")
    for seed in range(10):
        beats = api.play("ill-met", seed, premise).beats
        assert not period.findall(" ".join(f"{beat.title} {beat.draft}" for beat in beats))
        assert sum(beat.veiled for beat in beats) <= 1


def test_a_family_as_players_type_it():
    family = "Zoë, his elder sister, 30; Kit (husband); Ash, they/them, lodger"
    people = api.play("ill-met", 1, Premise(answers={"family": family})).scenes[0].world.values()
    found = [(p.name, p.pronouns, p.facts["tie"], "spouse" in p.tags) for p in people if "founding" in p.tags]
    assert found == [
        ("Zoë", "she", "elder sister", False),
        ("Kit", "he", "husband", True),
        ("Ash", "they", "lodger", False),
    ]
