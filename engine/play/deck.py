"""A pack of 52 cards, each written rank then suit: AS, 10H, QD."""

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)

_COURT = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


def suit_of(card: str) -> str:
    return SUITS[card[-1]]


def card_name(card: str) -> str:
    rank = card[:-1]
    return f"{_COURT.get(rank, rank)} of {suit_of(card)}"
