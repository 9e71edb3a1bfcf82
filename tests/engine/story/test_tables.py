import pytest
import yaml

from engine.errors import BadInput
from engine.ill_met.game import GAME
from engine.story.grammar import fill
from engine.story.ledger import Entry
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
        ({"subjects": "sadness"}, "mine: unknown subject"),
        ({"closing": ""}, "mine: it needs a title, a closing"),
        ({"colour": "red"}, "situations.mine.colour"),
    ],
)
def test_a_faulty_row_is_named_on_loading(tmp_path, change, fault):
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump({"situations": [ROW | change]}))
    with pytest.raises(BadInput, match=fault):
        load_tables(*GAME.tables, tmp_path)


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
