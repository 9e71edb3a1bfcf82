"""before the moon was born, put together for the shared engine."""

from pathlib import Path

from engine.moon.hosting import Host
from engine.moon.journal.storyteller import Journal
from engine.moon.mechanics import describe
from engine.moon.policy import choose
from engine.moon.rules.day import turn
from engine.moon.rules.party import LARGEST_PARTY, party_question, prediction_question
from engine.moon.rules.state import World
from engine.moon.tally import report, tally
from engine.play.game import Game

_PUBLIC = (
    "setup joined dawn night region arrive explored lawbreak roll glimpse cleared memory witched unwitched found "
    "failed improvised aim learned meet word demand parted lit dodged delighted favoured ascended fight move ranged "
    "melee down fought injury critical saved healed death butchered supper drank slept advantage born end"
)

GAME = Game(
    key="moon",
    title="before the moon was born",
    address="wasitlikely.blogspot.com/2025/02/before-moon-was-born.html",
    begin=lambda options: World(dict(options)),
    turn=turn,
    policy=lambda _: choose,
    options={
        "party_size": ("3", "1", "2", "4", "5", "6"),
        "far_deaths": ("on", "off"),
        "gm": ("program", "human"),
        "newcomers": ("off", "on"),
        "memories": ("tables", "players"),
    },
    questions=(party_question(3), *map(prediction_question, range(1, LARGEST_PARTY + 1))),
    public=frozenset(_PUBLIC.split()),
    revealing=frozenset({"born", "end"}),
    describe=describe,
    tally=tally,
    report=report,
    storyteller=Journal(),
    hosting=Host(),
    subjects={"butcher": "cannibalism", "eat": "cannibalism"},
    tables=(Path(__file__).with_name("tables"),),
)
