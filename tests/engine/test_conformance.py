"""What every game must do.

Set UPDATE_GOLDEN=1 to write the golden playthroughs again, and review their diff.

SEEDS=200 in the environment makes the tests of many books thorough.
"""

import os
import re
from itertools import islice
from pathlib import Path

import pytest

from engine.errors import BadInput
from engine.games import GAMES, load_game
from engine.play.automatic import play_rules
from engine.play.chance import Chance
from engine.play.record import FORMAT, Header, Record
from engine.play.requests import Choose, Roll
from engine.play.session import Session
from engine.story.premise import Premise, Wish
from engine.story.subjects import SUBJECTS
from engine.story.validation import load_tables
from narrator import api
from tests.support.books import played
from tools import survey_tables as survey

pytestmark = pytest.mark.parametrize("game", GAMES)

GOLDEN = Path(__file__).parents[1] / "golden"
SEEDS = range(int(os.environ.get("SEEDS", 40)))


def live(game, seed):
    rules = load_game(game)
    premise = Premise(options=rules.settle(rules.hosting.options))
    return Session(rules, Record(Header(format=FORMAT, game=game, seed=seed, live=True, premise=premise)))


def situations(game):
    return load_tables(*load_game(game).tables).by_id


def test_the_golden_playthrough(game):
    record, path = played(game, 7), GOLDEN / f"{game}.txt"
    lines = []
    for step in record.steps:
        lines += filter(None, (load_game(game).describe(event, record.ledger) for event in step.events))
        lines += [f"    {b.outcome} [{' '.join(b.situations)}] {b.memory}" for b in step.told if b in record.beats]
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text("\n".join(lines) + "\n", "utf-8")
    assert lines == path.read_text("utf-8").splitlines()


def test_the_story_never_changes_a_roll(game):
    rules = load_game(game)

    def dice(events):
        return [
            {k: v for k, v in e.items() if k != "prediction"} for e in events if e["type"] in ("focus", "roll", "end")
        ]

    for seed in range(10):
        assert dice(played(game, seed).events) == dice(play_rules(rules, seed, rules.settle({})))


def test_a_game_carries_on_from_its_record_after_any_step(game):
    session = live(game, 3)
    while session.request:
        session.answer(session.suggestion())
        if len(session.record.steps) % 3 == 0:
            session = Session(session.game, session.record)
    straight = live(game, 3)
    straight.finish()
    assert session.record.items == straight.record.items


def test_wild_players_cannot_break_a_game(game):
    """Any choice, undo, refusal or situation of their own."""
    for seed in range(8):
        session, chance = live(game, seed), Chance(seed)
        for turn in islice(range(10**6), 20_000):
            if not (request := session.request):
                break
            wild = isinstance(request, Choose) and chance.fraction(f"{turn}/wild") < 0.6
            step = session.answer(
                chance.pick(str(turn), request.options) if wild else session.suggestion(), by_player=True
            )
            beats = [part for part in step.told if hasattr(part, "cue")]
            if beats and (whim := chance.fraction(f"{turn}/whim")) < 0.3:
                session.deal_again(
                    Wish(own={beats[0].cue.key: "Mine."}) if whim < 0.2 else Wish(refused=beats[0].situations)
                )
                assert session.record.steps[-1].events == step.events
            elif beats and whim < 0.35 and not any(e["type"] in session.game.revealing for e in session.record.events):
                session.undo()
        assert session.record.over
        assert len({beat.id for beat in session.record.beats}) == len(session.record.beats)


def test_undo_never_rolls_a_seen_die_again(game):
    session = live(game, 1)
    while not (
        isinstance(session.request, Roll)
        and not session.request.secret
        and session.record.steps[-1].request == "choose"
    ):
        session.answer(session.suggestion(), by_player=True)
    roll, choice = session.request, session.record.steps[-1]
    mine = [face % roll.sides + 1 for face in session.suggestion()]
    session.answer(mine, by_player=True)
    session.undo()
    assert session.request.key == choice.key
    session.answer(choice.answer)
    assert session.settled and session.suggestion() == mine
    with pytest.raises(BadInput, match="stands"):
        session.answer([face % roll.sides + 1 for face in mine])


def test_undo_stops_at_a_revealed_secret(game):
    session = live(game, 2)
    while session.request:
        session.answer(session.suggestion(), by_player=True)
    with pytest.raises(BadInput, match="secret has been revealed"):
        session.undo()


def test_books_do_not_repeat_themselves_or_each_other(game):
    records = [played(game, seed) for seed in SEEDS]
    for record in records:
        assert len(set(survey.dealt(record))) == len(survey.dealt(record))
        assert not survey.repeated_sentences(record)
        assert all(beat.situations for beat in record.beats)
    assert survey.shared_situations(records) <= 0.3
    assert sum(map(survey.callbacks, records)) / len(records) >= 0.5


def test_every_slot_is_filled_grammatically(game):
    slips = re.compile(
        r"[{}@]|\b(the|an?) (the|an?) |\ba [aeio](?!ne|nce|u|we)|\b[Tt]hey (was|is|has)\b|\bI (is|has)\b|  |^[a-z]"
    )
    for beat in (beat for seed in SEEDS for beat in played(game, seed).beats):
        for text in (beat.title, beat.draft, beat.memory):
            assert not slips.search(text), (beat.situations, text)


def test_the_dead_and_lost_come_on_only_when_asked_for(game):
    tables = load_tables(*load_game(game).tables)
    rows = situations(game)
    for scene in (scene for seed in SEEDS for scene in played(game, seed).scenes):
        dealt = [rows[id] for id in scene.beat.situations]
        asked = " ".join(text for row in dealt for text in (*row.slots.values(), tables.outcomes[row.outcome[0]].needs))
        if not any(row.follows or tables.outcomes[row.outcome[0]].given for row in dealt):
            for entry in scene.beat.cast:
                assert all(state in asked for state in entry.tags & {"dead", "gone"}), (dealt[0].id, entry.name)


def test_no_table_has_a_word_of_the_wrong_period(game):
    assert survey.out_of_period(load_tables(*load_game(game).tables)) == []


def test_a_line_keeps_a_subject_out_and_a_veil_keeps_it_off_the_page(game):
    rows, veiled = situations(game), 0
    for seed in range(8):
        record = api.play(game, seed, Premise(lines=("Harm to animals", "No dogs"), veils=("death",)))
        for beat in record.beats:
            assert not re.search(r"\bdogs?\b", beat.draft, re.IGNORECASE)
            for row in map(rows.get, beat.situations):
                assert "animal-harm" not in row.subjects
            if (
                beat.situations
                and "death" in rows[beat.situations[0]].subjects
                and beat.outcome in rows[beat.situations[0]].outcome
            ):
                assert beat.veiled and not beat.happens
                veiled += 1
    assert veiled


def test_a_game_ends_even_with_a_line_on_everything(game):
    for seed in range(4):
        assert api.play(game, seed, Premise(lines=(*SUBJECTS, "the"))).over
