"""Invariants and odds over many seeds."""

import json
from collections import Counter
from itertools import product

import pytest

from engine.ill_met.game import GAME
from engine.ill_met.rules import INTERACTIONS, MODIFIERS, picks_for
from engine.play.automatic import play_rules


def test_the_printed_odds_of_a_focus():
    odds = {}
    for focus, modifier in MODIFIERS.items():
        picks = Counter(picks_for(a + b + modifier) for a, b in product(range(1, 7), repeat=2))
        odds[focus] = (picks[0], picks[1], picks[2])
    assert odds == {"business": (6, 20, 10), "reputation": (10, 20, 6), "passions": (15, 18, 3), "family": (21, 14, 1)}


# Each margin is about three standard errors.
@pytest.mark.parametrize(
    ("elias", "alberich", "destitute", "margin"),
    [("prudent", "idle", 0.01818, 0.0065), ("heedless", "idle", 0.7888, 0.02), ("in-character", "spiteful", 0.2, 0.05)],
)
def test_simulate_gives_the_known_odds(moonlit, elias, alberich, destitute, margin):
    ran = moonlit("simulate", "ill-met", "--games", 4000, "--elias", elias, "--alberich", alberich, "--json")
    report = json.loads(ran.out)
    assert sum(report["endings"].values()) == report["games"] == 4000
    assert report["endings"]["destitute"] / 4000 == pytest.approx(destitute, abs=margin)
    assert report["mean_interactions"] == pytest.approx(26.25, abs=0.55)


def test_every_game_keeps_the_rules():
    for seed in range(400):
        events = play_rules(GAME, seed, GAME.settle({}))
        of = lambda type, events=events: [event for event in events if event["type"] == type]  # noqa: E731
        survived, years = events[-1]["ending"] == "survived", [event["year"] for event in of("focus")]
        assert years == list(range(1, 50 if survived else len(years) + 1))
        assert survived == any(marks < 3 for marks in events[-1]["marks"].values())
        assert [visit["year"] for visit in of("visit")] == list(range(1, len(years) + 1, 7))
        cards = [card for visit in of("visit") for card in (*visit["discarded"], visit["card"])]
        cards += [vision["card"] for vision in of("vision")] * survived
        assert len(set(cards)) == len(cards) == (52 if survived else 7 * len(of("visit")))
        for visit in of("visit"):
            used = [e["interaction"] for e in of("interaction") if 0 <= e["year"] - visit["year"] < 7]
            assert len(set(used)) == len(used) and set(used) <= set(visit["hand"])
            assert len(used) == visit["interactions"] or (not survived and visit is of("visit")[-1])
        for blow in (event for event in of("interaction") if event["opposes"]):
            year = of("focus")[blow["year"] - 1]
            assert blow["opposes"] in year["picks"]
            assert INTERACTIONS[blow["interaction"]] in ("", year["focus"])


def test_an_idle_alberich_never_opposes_and_a_heedless_elias_never_repairs():
    options = GAME.settle({"elias": "heedless", "alberich": "idle"})
    events = [event for seed in range(50) for event in play_rules(GAME, seed, options)]
    assert not any(event.get("opposes") or "repair" in event.get("picks", ()) for event in events)
