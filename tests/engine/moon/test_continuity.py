"""What one part of the journal says, another must not deny."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from engine.moon.game import GAME
from engine.moon.journal.bag import bag_at, water_at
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
    named = [(record, cure) for record, cure in cures if "kiss from " in cure and " from me," not in cure]
    assert named
    for record, cure in named:
        assert cure.split(" from ")[1].split(",")[0] in {entry.name for entry in record.ledger.tagged("person")}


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
    assert len(cures & set(load_tables(*GAME.tables).lists["cure/far-death-last-night"])) > 1


def test_the_journals_bag_agrees_with_the_rules(books):
    for record in books:
        for index, event in enumerate(record.events):
            if event["type"] == "supper":
                assert len(bag_at(record.events, index).after) == event["left"]


def test_a_payment_is_meat_only_after_a_killing(books):
    payments = [(record, beat) for record, _, beat in scenes(books) if beat.outcome.endswith("/paid")]
    assert all("had-food" in beat.cue.flags for _, beat in payments)
    meat = [(record, beat) for record, beat in payments if "beast-meat" in beat.cue.flags]
    assert 0 < len(meat) < len(payments)
    assert all(any(e.get("cause") in ("hunted", "caught") for e in so_far(record, beat)) for record, beat in meat)


def test_an_evening_with_someone_dying_is_a_vigil(books, told):
    evenings = [beat for _, _, beat in scenes(books) if beat.kind == "routine" and "dying" in beat.cue.flags]
    assert evenings and {beat.outcome for beat in evenings} == {"night/vigil"}
    assert not any(told(beat) & {"also/memory", "also/failed", "also/unfinished"} for beat in evenings)


def test_nobody_makes_light_of_a_mortal_wound(books, told):
    sinkings = [beat for _, _, beat in scenes(books) if beat.outcome == "sinking"]
    assert any("also/hurt-badly" in told(beat) for beat in sinkings)
    for beat in (beat for beat in sinkings if "also/hurt" in told(beat)):
        bearers = {entry.of for entry in beat.cast if "wound" in entry.tags}
        assert len(bearers) > 1 or not any("critical" in e.tags and e.id in bearers for e in beat.cast[:1])


def test_a_bite_alone_breaks_no_bones(books):
    causes = {wound.facts["cause"] for record in books for wound in record.ledger.tagged("wound", "break")}
    assert "a bad fall after the bite" in causes and "the bite" not in causes


def test_a_name_in_a_cure_has_no_capital_article(books):
    cures = [entry.facts.get("cure", "") for _, _, beat in scenes(books) for entry in beat.cast]
    assert any(cure.startswith("the ") and "gratitude" in cure for cure in cures)
    assert not any(cure.startswith("The ") for cure in cures)


def test_the_risen_moon_lifts_the_witcheries_that_waited_for_it(books, told):
    assert any("also/moon-cure" in told(beat) for _, _, beat in scenes(books))
    for record in books:
        living = {entry.id for entry in record.ledger.tagged("party") if not entry.tags & {"dead", "gone"}}
        spells = record.ledger.tagged("witchery", "until-moonlight", "met")
        assert all("undone" in spell.tags for spell in spells if spell.of in living)


def test_the_last_page_accounts_for_the_sword(books):
    armed = [record for record in books if "sword" in record.beats[-1].cue.flags]
    assert armed and all("sword" in record.beats[-1].draft for record in armed)


def test_a_stranger_has_no_long_sign_in_passing_on_nights_running(books, told):
    for record in books:
        days = [b.cue.time for b in record.beats if told(b) & {"also/sign/big", "also/sign/small", "also/sign/lonely"}]
        assert not any(day + 1 in days for day in days)


def test_the_noseless_remember_no_friend_by_a_smell(books):
    friends = [(record.ledger[friend.of], friend) for record in books for friend in record.ledger.tagged("friend")]
    owners = [owner for owner, friend in friends if "smell" in friend.facts["image"]]
    assert owners and not any("no-nose" in owner.tags for owner in owners)


def test_a_day_lost_to_the_law_is_always_told(books, told):
    losses = [(r, e["day"]) for r in books for e in r.events if e["type"] == "lawbreak" and e["penalty"] == "delay"]
    assert any("also/law-delay" in told(beat) for _, _, beat in scenes(books))
    for record, day in losses:
        if all(e["day"] != day for e in record.events if e["type"] == "death" and e["who"].startswith("member")):
            assert any("law" in o for beat in record.beats if beat.cue.time == day for o in told(beat))


def test_hunger_beside_food_always_has_a_sentence(books, told):
    evenings = [b for _, _, b in scenes(books) if re.search(r"Meals left: [1-9]\d*\. Hungry", b.cue.mechanics)]
    assert evenings and all(any("also/supper" in outcome for outcome in told(beat)) for beat in evenings)


def test_a_second_dose_is_counted(books):
    flagged = [(record, beat) for record, _, beat in scenes(books) if beat.outcome == "saved"]
    flagged += [(record, record.beats[-1]) for record in books]
    for record, beat in flagged:
        past = so_far(record, beat)
        got = sum(
            "medicine" in (e.get("what"), e["type"] == "learned" and e["knowledge"])
            or (e.get("holds") == "aunt" and e["success"])
            for e in past
        )
        assert ("doses" in beat.cue.flags) == (got - sum(e["type"] == "saved" for e in past) > 1)
    assert any("doses" in beat.cue.flags for _, beat in flagged)


def test_whoever_dies_of_a_fight_is_named_in_it(books):
    deaths = [(record, number, beat) for record, number, beat in scenes(books) if beat.outcome == "death/fight"]
    assert deaths
    for record, number, death in deaths:
        fight = next(beat for beat in reversed(record.beats[:number]) if beat.kind == "fight")
        fallen = record.ledger[so_far(record, death)[-1]["who"]]
        assert any(fallen.name in entry.name for entry in fight.cast if entry.id == "struck-down")


def test_a_moon_person_arrives_before_being_delighted(books, told):
    meetings = [beat for _, _, beat in scenes(books) if beat.outcome == "moon/delighted"]
    assert meetings and all("also/moon-person" in told(beat) for beat in meetings)


def test_killings_for_the_pot_get_no_scenes_close_together_but_are_all_told(books):
    for record in books:
        days = [beat.cue.time for beat in record.beats if beat.outcome == "hunt"]
        assert all(later - day > 3 for day, later in pairwise(days))
        text, last_day = " ".join(beat.draft for beat in record.beats), record.events[-1]["day"]
        killed = [e for e in record.events if e["type"] == "death" and e["cause"] in ("hunted", "caught")]
        assert all(record.ledger[e["who"]].name in text for e in killed if e["day"] < last_day)


def test_few_entries_have_five_asides(books):
    crowded = [len(beat.situations) > 5 for _, _, beat in scenes(books) if beat.cue.time > 1]
    assert sum(crowded) < len(crowded) / 50


def test_a_fine_that_is_not_the_laws_own_is_never_passed_off_as_its_own(books, told):
    plain = [beat for _, _, beat in scenes(books) if "also/law-delay" in told(beat)]
    assert plain
    for beat in plain:
        assert any("day" in law.facts["penalty"] for law in beat.cast if "law" in law.tags)


def test_a_witchery_that_was_never_told_is_not_the_reason_for_a_fine():
    day = " ".join(beat.draft for beat in play_through(GAME, 33025).beats if beat.cue.time == 2)
    assert "second witchery" not in day and "already witched" not in day and "witchery in place" not in day
    assert "same person twice" not in day


def test_a_bite_is_told_even_on_a_day_of_loss(told):
    beats = play_through(GAME, 33032).beats
    assert any("also/beast/had-its-way" in told(beat) for beat in beats if beat.cue.time == 13)


def test_no_name_takes_the_verb_of_its_pronoun():
    """Someone who goes by "they" would come out as "Sorrel are"."""
    for row in load_tables(*GAME.tables).situations:
        assert not re.search(r"\{(?!we\b)(\w+)\}\s\{\1\.(is|was|has|does)\}", row.model_dump_json()), row.id


def test_the_cast_lists_whoever_has_a_scene_of_their_own(books):
    for record in books:
        names = {name.casefold() for name, _ in GAME.storyteller.cast(record.ledger)}
        for beat in record.beats:
            if beat.outcome in ("lonely/sleep", "lonely/bathe", "big/shared", "beast/song/won", "memory", "sign/known"):
                assert any(entry.name.casefold() in names for entry in beat.cast if "party" not in entry.tags)
        lured = [record.ledger[e["who"]] for e in record.events if e["type"] == "death" and e["cause"] == "lured"]
        assert not any(beast.name.casefold() in names for beast in lured)


def test_everyone_who_lives_is_on_the_last_page(books):
    for record in books:
        living = [entry for entry in record.ledger.tagged("party") if not entry.tags & {"dead", "gone", "writer"}]
        assert all(member.name in record.beats[-1].draft for member in living)


def test_a_lodger_does_not_stay_on_in_the_dead(books, told):
    leavings = [beat for _, _, beat in scenes(books) if "also/lodger-leaves" in told(beat)]
    assert leavings and all(any({"lodger", "gone"} <= e.tags for e in beat.changes) for beat in leavings)


def test_the_journal_knows_whether_the_bottle_holds_water(books):
    drinks = [(record, i, e) for record in books for i, e in enumerate(record.events) if e["type"] == "drank"]
    assert {event["had_water"] for _, _, event in drinks} == {True, False}
    assert all(bool(water_at(record.events, index - 1)) == event["had_water"] for record, index, event in drinks)


def test_a_meeting_on_a_forfeited_day_is_put_in_the_dusk(books, told):
    late = [(record, b) for record, _, b in scenes(books) if "day-lost" in b.cue.flags and b.kind != "routine"]
    late = [(record, b) for record, b in late if so_far(record, b)[-1]["type"] in ("parted", "fought")]
    assert late
    for record, beat in late:
        assert any("also/long-dusk" in told(b) for b in record.beats if b.cue.time == beat.cue.time)


def test_the_dying_are_let_up_for_the_birth(told):
    births = [beat for beat in play_through(GAME, 34043).beats if beat.outcome == "birth"]
    assert "dying" in births[0].cue.flags and "also/reprieve" in told(births[0])


def asides_of_the_day(seed, day, told):
    return {outcome for beat in play_through(GAME, seed).beats if beat.cue.time == day for outcome in told(beat)}


def test_a_stolen_meal_is_told_even_on_the_day_of_a_death(told):
    assert {"hunt", "death/stamped", "also/beast/had-its-way"} <= asides_of_the_day(35040, 6, told)


def test_a_supper_that_went_to_a_lonely_eater_is_accounted_for(told):
    assert {"hunt", "lonely/eat", "also/supper/given"} <= asides_of_the_day(35031, 4, told)


def test_nobody_pines_for_pure_water_after_fetching_some():
    beats = play_through(GAME, 35045).beats
    later = beats[[beat.outcome for beat in beats].index("manor/staircase/won") :]
    wishers = {e.id for beat in beats for e in beat.cast if "wants-clean-water" in e.tags}
    shown = {e.id for beat in later if beat.outcome == "night/want" for e in beat.changes if "shown-want" in e.tags}
    assert wishers and not wishers & shown


def test_a_meal_is_accounted_for_when_its_hunter_dies_before_supper(told):
    assert {"death/stamped", "also/found/earlier"} <= asides_of_the_day(37040, 9, told)


def test_each_member_who_is_witched_for_one_law_is_said_to_break_it():
    rows = load_tables(*GAME.tables).by_id
    day = [rows[id] for beat in play_through(GAME, 37047).beats if beat.cue.time == 6 for id in beat.situations]
    assert sum("also/law-again" in row.outcome for row in day) == 2


def test_killing_a_small_beast_in_a_fight_breaks_the_vow_against_it():
    beats = play_through(GAME, 37005).beats
    assert any(beat.outcome == "fight/killed" and beat.cue.time == 3 for beat in beats)
    later = [beat for beat in beats if beat.cue.time > 3]
    killer = [entry for beat in later for entry in beat.cast if entry.name == "Sorrel"]
    assert killer and all({"scruple-beasts", "lapsed"} <= entry.tags for entry in killer)
