"""What one part of the journal says, another must not deny."""

import re
from dataclasses import replace

import pytest

from engine.moon.game import GAME
from engine.play.session import play_through
from engine.story.premise import Premise
from engine.story.validation import load_tables

IN_THE_NIGHT = ("death/hunger", "death/thirst", "death/wounds")


@pytest.fixture(scope="module")
def books():
    return [play_through(GAME, seed) for seed in range(100, 130)]


@pytest.fixture(scope="module")
def told():
    rows = load_tables(*GAME.tables).by_id
    return lambda beat: {outcome for id in beat.situations for outcome in rows[id].outcome}


def scenes(books):
    return [(record, number, beat) for record in books for number, beat in enumerate(record.beats)]


def so_far(record, beat):
    return record.events[: int(beat.cue.key.split("/")[1]) + 1]


def with_rows(tmp_path, rows, seed, **answers):
    (tmp_path / "more.yaml").write_text(f"situations: [{', '.join(rows)}]")
    return play_through(replace(GAME, tables=(*GAME.tables, tmp_path)), seed, Premise(answers=answers))


def test_a_death_in_the_night_comes_after_that_days_evening(books):
    deaths = [(record, number, beat) for record, number, beat in scenes(books) if beat.outcome in IN_THE_NIGHT]
    assert len(deaths) > 5
    for record, number, death in deaths:
        evenings = [n for n, b in enumerate(record.beats) if b.kind == "routine" and b.cue.time == death.cue.time]
        assert len(evenings) == 1 and evenings[0] < number
        assert "dying" in record.beats[evenings[0]].cue.flags


def test_no_wound_is_said_to_heal_within_two_days(books, told):
    healings = [(record, beat) for record, _, beat in scenes(books) if "also/healed" in told(beat)]
    assert healings
    for record, beat in healings:
        for wound in (entry for entry in beat.changes if "scarred" in entry.tags):
            assert beat.cue.time - record.events[int(wound.id.split("/")[1])]["day"] >= 2


def test_nobody_is_said_to_eat_a_person_against_their_vow(books, told):
    suppers = [beat for _, _, beat in scenes(books) if "also/supper/flesh" in told(beat)]
    assert suppers
    assert not any("Hungry" in beat.cue.mechanics for beat in suppers)
    assert not any({"writer", "scruple-flesh"} <= entry.tags for beat in suppers for entry in beat.cast)


def test_the_blow_above_a_fight_is_that_of_someone_in_the_scene(books):
    fights = [beat for _, _, beat in scenes(books) if beat.kind == "fight" and "strikes at" in beat.cue.mechanics]
    assert fights
    for beat in fights:
        assert any(entry.name in beat.cue.mechanics for entry in beat.cast if "party" in entry.tags)


def test_the_aunts_medicine_is_known_to_be_in_the_bag(books):
    gifts = [beat for _, _, beat in scenes(books) if beat.outcome == "manor/aunt/won"]
    assert gifts and all("medicine" in beat.cue.flags for beat in gifts)


def test_no_meal_is_paid_before_the_journal_has_told_of_finding_it(books, told):
    payments = 0
    for record, number, beat in scenes(books):
        past = so_far(record, beat)
        empty = not next((e["left"] for e in reversed(past) if e["type"] == "supper"), 0)
        found = any(e["day"] == beat.cue.time and e["type"] == "found" and e["what"] == "food" for e in past)
        if beat.outcome.endswith("/paid") and empty and found:
            today = {o for b in record.beats[: number + 1] if b.cue.time == beat.cue.time for o in told(b)}
            assert today & {"also/found/food", "also/found/quiet-food"}
            payments += 1
    assert payments


def test_a_sign_has_a_paragraph_apart_from_supper(books, told):
    both = [beat for _, _, beat in scenes(books) if {"also/sign/small", "also/supper/none"} <= told(beat)]
    assert both and all("\n\n" in beat.aside for beat in both)
    assert not any(re.search(r"\n\n[a-z]", beat.draft) for _, _, beat in scenes(books))


def test_an_aside_rules_out_its_rival_in_the_same_scene(tmp_path):
    rows = [
        f"{{id: rival-{n}, outcome: also/member, weight: 9999, unless: twin, changes: {{who: +twin}}, opening: Here.}}"
        for n in (1, 2)
    ]
    dealt = [id for beat in with_rows(tmp_path, rows, 1).beats for id in beat.situations]
    assert sum(id.startswith("rival-") for id in dealt) == 1


@pytest.mark.parametrize(
    ("missing", "words"),
    [("a leg", "{who} ran."), ("an arm", "{who} waved the other hand."), ("a nose", "It smelled of {who.s} hat.")],
)
def test_nobody_uses_what_they_are_missing(tmp_path, missing, words):
    row = f'{{id: unfit, outcome: also/member, weight: 9999, opening: "{words}"}}'

    def is_dealt(lack):
        return "unfit" in with_rows(tmp_path, [row], 1, party=f"Ada, she, missing {lack}").beats[1].situations

    assert is_dealt("a tongue") and not is_dealt(missing)


def test_what_an_earlier_writer_began_is_marked_as_inherited(books):
    handed_on = [record for record in books if record.ledger.tagged("former-writer")]
    first = [
        record.ledger[entry.id]
        for record in handed_on
        for beat in record.beats
        if beat.cue.details.get("writer") == record.beats[0].cue.details["writer"]
        for entry in beat.changes
        if "prop" in entry.tags
    ]
    assert first and all("inherited" in entry.tags for entry in first)


def test_a_law_is_told_as_broken_again_only_after_a_first_time(books, told):
    repeats = 0
    for record in books:
        broken = set()
        for beat in record.beats:
            laws = {entry.id for entry in beat.cast if "law" in entry.tags}
            if "also/law-again" in told(beat):
                assert laws & broken
                repeats += 1
            broken |= {entry.id for entry in beat.changes if "broken" in entry.tags}
    assert repeats


def test_a_cure_names_whoever_brought_it_about(books):
    cures = [(r, e.facts["cure"]) for r, _, beat in scenes(books) for e in beat.cast if "cure" in e.facts]
    named = [(record, cure) for record, cure in cures if "kiss from " in cure and not cure.endswith(" me")]
    assert named
    for record, cure in named:
        assert cure.split(" from ")[1] in {entry.name for entry in record.ledger.tagged("person")}


def test_second_helpings_are_counted_above_the_scene(books):
    evenings = [(r, beat) for r, _, beat in scenes(books) if "Meals left" in beat.cue.mechanics]
    feasts = 0
    for record, beat in evenings:
        supper = next(e for e in record.events if e["type"] == "supper" and e["day"] == beat.cue.time)
        if len(supper["meals"]) > len(supper["hunger"]):
            assert f"Meals eaten, with seconds: {len(supper['meals'])}." in beat.cue.mechanics
            feasts += 1
    assert feasts


def test_the_birth_is_announced_once(books):
    assert all(sum("The Moon is born" in beat.cue.mechanics for beat in record.beats) == 1 for record in books)


def test_a_far_death_that_cures_is_not_always_worded_alike(books):
    cures = {entry.facts.get("cure") for _, _, beat in scenes(books) for entry in beat.cast}
    assert len(cures & set(load_tables(*GAME.tables).lists["cure/far-death"])) > 1
