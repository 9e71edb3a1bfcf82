from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import BadInput
from engine.play.deck import PACK, card_name
from engine.play.requests import Roll
from narrator.play.typed import read_card, read_dice, read_option

TWO_DICE = Roll("key", "why", 6, 2)
faces = st.integers(1, 6)


@given(faces, faces, st.sampled_from([" ", "+", " + ", ",", ", ", " and ", "  "]))
def test_dice_with_anything_between(first, second, between):
    assert read_dice(f" {first}{between}{second}", TWO_DICE) == [first, second]


@pytest.mark.parametrize("typed", ["7", "11", "12"])
def test_a_total_is_not_guessed_at(typed):
    with pytest.raises(BadInput, match="could be a total"):
        read_dice(typed, TWO_DICE)


def test_dice_in_words_or_run_together():
    assert read_dice("Three and four", TWO_DICE) == read_dice("34", TWO_DICE) == [3, 4]


@given(st.sampled_from(PACK), st.sampled_from([str.lower, str.upper, str.title]))
def test_every_card_by_code_or_name(card, case):
    assert read_card(case(card)) == read_card(case(card_name(card))) == read_card(f"{card[:-1]} {card[-1]}") == card


@pytest.mark.parametrize(
    ("typed", "card"), [("the ten of clubs", "10C"), ("Q♥", "QH"), ("td", "10D"), ("ace spade", "AS")]
)
def test_other_ways_to_name_a_card(typed, card):
    assert read_card(typed) == card


@given(st.text(max_size=12) | st.text("0123456789²٣ +qh", max_size=6))
def test_anything_else_is_read_or_asked_again(typed):
    with suppress(BadInput):
        assert read_card(typed) in PACK
    with suppress(BadInput):
        assert all(type(face) is int for face in read_dice(typed, TWO_DICE))
    with suppress(BadInput):
        assert read_option(typed, ["Wait", "Do Harm: 3 ways"]) in (0, 1)
