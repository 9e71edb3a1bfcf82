from dataclasses import replace

import pytest
import yaml

from engine.errors import BadInput
from engine.ill_met.game import GAME
from engine.play.session import Session, play_through
from engine.story.grammar import fill, title_case
from engine.story.ledger import Entry
from engine.story.premise import Premise
from engine.story.validation import load_tables

ROW = {"id": "mine", "outcome": "visit", "title": "T", "opening": "One.", "closing": "Two.", "memory": "Three."}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"outcome": "vist"}, "mine: unknown outcome 'vist'"),
        ({"opening": "{kin} came."}, "mine: unknown slot 'kin'"),
        ({"opening": "{elias.hat} fell."}, "mine: unknown attribute 'hat'"),
        ({"opening": "{alberich.they} was late."}, "mine: the verb"),
        ({"opening": "A {sign} came."}, "own article"),
        ({"slots": {"kin": "knn"}}, "mine: unknown tag 'knn'"),
        ({"slots": {"kin": "new:person"}, "changes": {"kin": "+dead"}}, "lost in the scene that brings it in"),
        ({"facts": {"elias": {"tye": "x"}}}, "mine: unknown fact 'tye'"),
        ({"subjects": "sadness"}, "mine: unknown subject"),
        ({"closing": ""}, "mine: it needs a title, a closing"),
        ({"memory": "{elias.again} left."}, "mine: a memory stands alone"),
        ({"colour": "red"}, "situations.mine.colour"),
    ],
)
def test_a_faulty_row_is_named_on_loading(tmp_path, change, fault):
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump({"situations": [ROW | change]}))
    with pytest.raises(BadInput, match=fault):
        load_tables(*GAME.tables, tmp_path)


def test_a_row_can_change_a_particular_for_good(tmp_path):
    row = ROW | {"opening": "{elias} came.", "weight": 10**9, "facts": {"elias": {"look": "the best hat in {town}"}}}
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump({"situations": [row]}))
    ledger = play_through(replace(GAME, tables=(*GAME.tables, tmp_path)), 1, Premise()).ledger
    assert ledger["elias"].facts["look"] == f"the best hat in {ledger['town'].name}"


@pytest.mark.parametrize("lines", [(), ("fire",)])
def test_an_outcome_that_runs_dry_gets_its_bare_notice_and_no_row_twice(lines):
    session = Session(GAME, play_through(GAME, 1, Premise(lines=lines)))
    dealer, cue = session.dealer(), session.record.beats[2].cue
    for _ in session.tables.by_outcome["visit"]:
        dealer.deal(cue, "visit")
    visits = [id for beat in dealer.ledger.beats if beat.outcome == "visit" for id in beat.situations]
    last = dealer.ledger.beats[-1]
    assert len(visits) == len(set(visits))
    assert last.draft.endswith("looked in on Elias unseen.") and last.veiled == bool(lines)


CAST = {
    "kin": Entry(id="k", name="Ash", pronouns="they", born=-20),
    "clock": Entry(id="c", name="the eight-day clock", facts={"key": "the useful key"}),
    "me": Entry(id="m", name="Tuva", pronouns="she", tags=frozenset({"writer"})),
}


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("{kin.they} {kin.was} {kin.age}. {clock} struck.", "They were twenty-three. The eight-day clock struck."),
        ("{clock.a} with {clock.key.a}, his {clock.bare}", "An eight-day clock with a useful key, his eight-day clock"),
        ('"Why?" {kin.they} asked. "{clock} is {kin.s}."', '"Why?" they asked. "The eight-day clock is Ash\'s."'),
        ("{me} {me.is} {me.name}, and it bit {me.obj} on {me.s} ear.", "I am Tuva, and it bit me on my ear."),
    ],
)
def test_grammar(text, filled):
    assert fill(text, CAST, time=3) == filled


def test_a_title_keeps_its_small_words_small():
    assert title_case("the painting of a cow for Mr McKay") == "The Painting of a Cow for Mr McKay"


@pytest.mark.parametrize(
    ("pronouns", "filled"),
    [("she", "She took her hat with her."), ("he", "Ash took Ash's hat with Ash."), ("they", "Ash took Ash's hat")],
)
def test_someone_named_again_is_a_pronoun_only_if_it_cannot_be_elias(tmp_path, pronouns, filled):
    opening = "{kin.again} took {kin.s.again} hat with {kin.obj.again}."
    row = ROW | {"opening": opening, "weight": 10**9, "slots": {"kin": "new:caller"}}
    stock = {"caller": {"rows": [{"name": "Ash", "pronouns": pronouns}]}}
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump({"situations": [row], "stock": stock}))
    record = play_through(replace(GAME, tables=(*GAME.tables, tmp_path)), 1, Premise())
    assert next(beat for beat in record.beats if "mine" in beat.situations).opening.startswith(filled)
