import json
import re
from collections import Counter
from dataclasses import replace

import pytest

from engine.errors import BadInput
from engine.moon.game import GAME
from engine.play.automatic import play_rules
from engine.play.chance import Chance
from engine.play.record import FORMAT, Header, Record
from engine.play.requests import Choose, Roll
from engine.play.session import Session, play_through
from engine.story.premise import Premise
from engine.story.validation import load_tables

LIVE = {"gm": "human", "newcomers": "on", "memories": "players"}


def start(seed, game=GAME, **premise):
    return Session(game, Record(Header(format=FORMAT, game="moon", seed=seed, premise=Premise(**premise))))


def reckless(seed, size):
    """A whole game in which half the choices are made at random, with every view drawn at each of them."""
    session, chance, shown = start(seed, options=LIVE | {"party_size": size}), Chance(f"player {seed}"), []
    while request := session.request:
        answer, seen = session.suggestion(), (session.state, session.record.ledger)
        if isinstance(request, Choose):
            shown += [GAME.hosting.question(request, *seen), *GAME.hosting.sheet(*seen)]
            shown += [
                GAME.hosting.option(request, option, *seen)
                for option in request.options
                if request.what != "prediction"
            ]
            assert GAME.hosting.screen(*seen)[0].endswith(f" {session.state.countdown}.")
            if chance.fraction(request.key) < (0.1 if request.what == "gm" else 0.5):
                answer = chance.pick(f"{request.key}/pick", request.options)
        session.answer(answer)
    return session.record, shown


def test_a_death_in_striking_a_moon_person_is_told_as_one():
    beats = (beat for seed in (24002, 24004) for beat in play_through(GAME, seed, Premise()).beats)
    failed = [b.outcome for b in beats if b.kind == "death" and "to kill a Moon Person: fail" in b.cue.mechanics]
    assert failed == ["death/striking"] * 2


@pytest.fixture(scope="module")
def tables():
    return [reckless(seed, size) for seed, size in enumerate("12334")]


@pytest.fixture(scope="module")
def books(tables):
    sizes = enumerate("1233333336")
    automatic = [play_through(GAME, seed, Premise(options={"party_size": size})) for seed, size in sizes]
    return automatic + [record for record, _ in tables]


def moment(beat):
    return int(beat.cue.key.split("/")[1])


def before_the_birth(record):
    return [beat for beat in record.beats if beat.kind not in ("birth", "epilogue")]


def test_every_request_has_a_key_of_its_own(books):
    for record in books:
        assert Counter(step.key for step in record.steps).most_common(1)[0][1] == 1


def test_every_event_and_choice_has_words_with_real_names(books, tables):
    lines = [GAME.describe(event, record.ledger) for record in books for event in record.events]
    lines += [line for _, shown in tables for line in shown]
    assert [line for line in lines if re.search(r"[{}]|\b(member|big|small|lonely|place|region)-\d|None", line)] == []


def test_the_countdown_changes_no_scene_before_the_birth():
    def beats(face):
        session = start(5)
        while request := session.request:
            if isinstance(request, Roll) and request.why == "countdown":
                session.record.seen[request.key] = [face]
            session.answer(session.suggestion())
        return session.record

    short, long = beats(1), beats(20)
    assert short.events[-1]["day"] < long.events[-1]["day"]
    # The last death may be cut short by the birth.
    told = before_the_birth(short)[:-1]
    assert len(told) > 10 and told == long.beats[: len(told)]


def test_no_prediction_is_told_or_public_before_the_birth():
    answers = {f"prediction_{number}": f"The xylophone {number} will wake." for number in (1, 2, 3)}
    record = play_through(GAME, 2, Premise(answers=answers))
    public = [event for event in record.events[:-1] if event["type"] in GAME.public]
    told = [part.model_dump_json() for step in record.steps[:-1] for part in step.told]
    assert "xylophone" not in json.dumps([public, told]) and "countdown" not in json.dumps([public, told])
    assert any(record.events[-1]["prediction"] in beat.draft for beat in record.beats[-2:])


def test_players_are_shown_no_prediction(tables):
    for record, shown in tables:
        predictions = next(event for event in record.events if event["type"] == "predictions")["predictions"]
        assert not any(prediction in line for prediction in predictions for line in shown)


def test_the_dead_never_write_act_or_eat(books):
    for record in books:
        gone = {e["who"]: i for i, e in enumerate(record.events) if e["type"] in ("death", "ascended")}
        for index, event in enumerate(record.events):
            if event["type"] in ("roll", "found", "melee", "ranged", "memory", "healed"):
                assert gone.get(event["who"], index) >= index
        for beat in record.beats:
            writers = [entry for entry in beat.cast if "writer" in entry.tags]
            assert len(writers) == (beat.kind != "epilogue")
            assert all(gone.get(writer.id, moment(beat) + 1) > moment(beat) for writer in writers)
            for entry in beat.cast:
                if gone.get(entry.id, moment(beat)) < moment(beat) and beat.outcome not in ("hunt", "beast/caught"):
                    assert entry.tags & {"dead", "gone", "down"}, beat.cue.key


def test_every_death_is_told_and_every_change_of_writer(books):
    for record in books:
        told = {entry.id for beat in record.beats for entry in beat.cast if beat.kind in ("death", "fight", "routine")}
        for event in (event for event in record.events if event["type"] == "death"):
            assert "dead" in record.ledger[event["who"]].tags
            if event["who"].startswith("member"):
                assert event["who"] in told or record.ledger[event["who"]].name in record.ledger["fallen"].name
        hands = [beat.cue.details.get("writer") for beat in record.beats]
        for beat, hand, former in zip(record.beats[1:], hands[1:], hands, strict=False):
            if hand and hand != former:
                assert hand in beat.aside and former in beat.aside


def test_what_is_missing_stays_missing(books):
    for record in books:
        lacks = {}
        for entry in (entry for beat in record.beats for entry in (*beat.cast, *beat.changes) if "big" in entry.tags):
            now = {tag for tag in entry.tags if tag.startswith("no-")}
            assert lacks.get(entry.id, now) <= now and now
            lacks[entry.id] = now


def test_nobody_speaks_without_a_tongue():
    party = "Ada, she, no tongue; Bo, he, no tongue"
    for seed in range(4):
        for beat in play_through(GAME, seed, Premise(answers={"party": party})).beats:
            unquoted = re.sub(r'"[^"]*"', "", beat.draft)
            assert not re.search(r"\b(I|Ada|Bo) (said|asked|shouted|whispered|sang)\b", unquoted), beat.situations


def test_no_table_puts_a_moon_in_the_sky_before_the_birth():
    tables = start(0).tables
    (sky,) = tables.vocabulary.secrets
    assert re.search(sky.pattern, "The moon rose.")
    for situation in tables.situations:
        if any(tables.outcomes[name].kind not in sky.revealed_in for name in situation.outcome):
            assert not re.search(sky.pattern, situation.text), situation.id


def test_each_whole_day_has_one_routine_entry_and_at_most_one_memory(books):
    for record in books[:10]:
        nights = [event["day"] for event in record.events if event["type"] == "night"]
        routine = Counter(beat.cue.time for beat in record.beats if beat.kind == "routine")
        assert all(routine[day] == 1 for day in nights)
        memories = Counter(
            beat.cue.time for beat in record.beats for e in beat.changes if e.tags >= {"friend"} and _recalled(beat, e)
        )
        assert set(memories.values()) <= {1}


def _recalled(beat, friend):
    before = next((entry.tags for entry in beat.cast if entry.id == friend.id), friend.tags)
    return bool((friend.tags - before) & {"fondly", "mourned"})


def test_a_players_own_memory_enters_the_journal(tables):
    memories = [(r, e) for r, _ in tables for e in r.events if e["type"] == "memory" and e["text"]]
    told = [event for record, event in memories if any(beat.opening == event["text"] for beat in record.beats)]
    assert len(told) > len(memories) / 2


def test_the_party_is_as_the_players_give_it():
    session = start(1, answers={"party": "Ada {x}, she, in a red coat, missing a leg; Bo"})
    with pytest.raises(BadInput, match="from 1 to 6"):
        session.answer("a;b;c;d;e;f;g")
    while not session.record.beats:
        session.answer(session.suggestion())
    ada, bo = session.record.ledger.tagged("party")
    assert (ada.name, ada.facts["look"], ada.facts["missing"], bo.pronouns) == (
        "Ada {x}",
        "in a red coat",
        "a leg",
        "they",
    )


def test_new_tables_change_no_roll(books, tmp_path):
    (tmp_path / "more.yaml").write_text("situations: [{id: x, outcome: also/member, weight: 999, opening: Here.}]")
    other = play_through(replace(GAME, tables=(*GAME.tables, tmp_path)), 2)
    assert other.events == books[2].events and other.beats != books[2].beats


def test_a_line_against_cannibalism_keeps_it_out_of_the_rules():
    def eats_people(events):
        return any(event["type"] in ("butchered", "ascended") for event in events)

    seed = next(seed for seed in range(50) if eats_people(play_rules(GAME, seed, GAME.settle({}))))
    assert eats_people(play_through(GAME, seed).events)
    assert not eats_people(play_through(GAME, seed, Premise(lines=("No eating people",))).events)


def test_every_death_far_off_shows_a_sign(books):
    rows, signs = load_tables(*GAME.tables).by_id, 0
    for record in books:
        for beat in (beat for beat in record.beats if "far off" in beat.cue.mechanics):
            assert any("sign/" in outcome for id in beat.situations for outcome in rows[id].outcome), beat.cue.key
            signs += 1
    assert signs > len(books)
