"""Ill Met By Moonlight, put together for the shared engine."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from engine.ill_met.chronicle.storyteller import Chronicle
from engine.ill_met.hosting import Host
from engine.ill_met.mechanics import describe
from engine.ill_met.policies import PLAYERS, policy
from engine.ill_met.rules import QUESTIONS, Life, turn
from engine.play.game import Game
from engine.play.requests import Event

_ENDINGS = ("survived", "destitute")


def _tally(events: Sequence[Event]) -> Iterator[tuple[str, int]]:
    ending = events[-1]["ending"]
    yield ending, 1
    if ending == "survived":
        yield "interactions", [event["type"] for event in events].count("interaction")


def _report(sums: Mapping[str, int]) -> dict[str, Any]:
    endings = {ending: sums.get(ending, 0) for ending in _ENDINGS}
    # Over the games that Elias survives, since destitution cuts the interactions short.
    mean = round(sums["interactions"] / endings["survived"], 3) if endings["survived"] else None
    return {"endings": endings, "mean_interactions": mean}


GAME = Game(
    key="ill-met",
    title="Ill Met By Moonlight",
    address="ursidice.com/moonlight",
    begin=lambda _: Life(),
    turn=turn,
    policy=policy,
    options={seat: tuple(ways) for seat, ways in PLAYERS.items()},
    questions=QUESTIONS,
    public=frozenset({"setup", "visit", "focus", "interaction", "reveal", "vision", "end"}),
    revealing=frozenset({"reveal"}),
    describe=describe,
    tally=_tally,
    report=_report,
    storyteller=Chronicle(),
    hosting=Host(),
    tables=(Path(__file__).with_name("tables"),),
)
