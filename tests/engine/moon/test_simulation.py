from collections import Counter

import pytest

from engine.moon.game import GAME
from engine.play.automatic import play_rules, tally_games


@pytest.fixture(scope="module")
def report():
    return GAME.report(tally_games(GAME, range(700), GAME.settle({})))


def test_the_pacing_holds(report):
    assert sum(report["endings"].values()) == sum(report["days"].values()) == 700
    pacing = report["pacing"]
    assert pacing["share_of_7_to_25_days"] >= 0.9 and 0.2 <= pacing["share_all_dead"] <= 0.4
    assert pacing["share_with_healing"] > 0.25 and pacing["share_with_medicine"] > 0.15


def test_everything_occurs(report):
    never = [(table, row) for table, rows in report["occurred"].items() for row in rows if not rows[row]]
    # A hit is stopped by armour or cover about once in a thousand games. Both have scripted tests.
    assert set(never) <= {("ranged", "armour"), ("ranged", "cover")}


def test_measured_rates_are_within_four_deviations_of_the_printed_odds(report):
    for what, odds in report["odds"].items():
        deviation = (odds["printed"] * (1 - odds["printed"]) / odds["tries"]) ** 0.5
        assert abs(odds["measured"] - odds["printed"]) < 4 * deviation, what


@pytest.mark.parametrize(
    "options", [{"party_size": "1"}, {"party_size": "6"}, {"far_deaths": "off", "newcomers": "on"}]
)
def test_every_game_ends_and_its_countdown_adds_up(options):
    for seed in range(25):
        events = play_rules(GAME, seed, GAME.settle(options))
        counts = [event for event in events if event["type"] == "countdown"]
        assert sum(event["change"] for event in counts) == counts[-1]["value"] >= 0
        assert Counter(e["cause"] for e in counts)["death"] == sum(event["type"] == "death" for event in events)
        assert events[-1]["ending"] == "all-dead" or counts[-1]["value"] == 0
