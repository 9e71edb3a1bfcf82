"""Reads dice, cards and choices as people type them."""

import re
from collections.abc import Sequence

from engine.errors import BadInput
from engine.play.deck import RANKS, SUITS
from engine.play.requests import Roll
from engine.story.grammar import in_words

_NUMBERS = {in_words(number): str(number) for number in range(1, 21)}
_RANKS = {rank.lower(): rank for rank in RANKS} | {word: n for word, n in _NUMBERS.items() if n in RANKS}
_RANKS |= {
    "ace": "A",
    "1": "A",
    "one": "A",
    "deuce": "2",
    "t": "10",
    "jack": "J",
    "knave": "J",
    "queen": "Q",
    "king": "K",
}
_SUITS = {spelling: suit for suit, name in SUITS.items() for spelling in (suit.lower(), name, name[:-1])}
_SUITS |= dict(zip("♠♥♣♦♤♡♧♢", "SHCD" * 2, strict=True))
_CARD = re.compile(rf"(?:the)?({'|'.join(_RANKS)})(?:of)?({'|'.join(_SUITS)})")


def read_dice(text: str, roll: Roll) -> list[int]:
    """`3 4`, `3+4`, `3, 4`, `three and four` or `34`. Whether the faces are possible is for the rules to say."""
    words = [_NUMBERS.get(word, word) for word in re.split(r"(?:[\s,+&/;]|\band\b)+", text.lower().strip(" .")) if word]
    if not all(re.fullmatch(r"[0-9]{1,4}", word) for word in words):
        raise BadInput(
            f"Type what {'each die shows, such as 3 4' if roll.count > 1 else 'the die shows, as a number'}."
        )
    if len(words) == 1 and roll.count > 1:
        if len(words[0]) != roll.count or int(words[0]) <= roll.count * roll.sides:
            # So is 11: two ones, or a total?
            raise BadInput("That could be a total. Type each die, with a space between, such as 3 4.")
        words = list(words[0])
    return [int(word) for word in words]


def read_card(text: str) -> str:
    if found := _CARD.fullmatch(re.sub(r"[\s.,_\ufe0f-]", "", text.lower())):
        return _RANKS[found[1]] + _SUITS[found[2]]
    raise BadInput("Type the card's rank and suit, such as qh, 10s or queen of hearts.")


def read_option(text: str, labels: Sequence[str]) -> int:
    """Which of a numbered list: by its number, by how it starts, or by any word that only it has."""
    typed = text.casefold().strip(" .)").replace("-", " ")
    plain = [label.casefold().replace("-", " ") for label in labels]
    for matches in (
        [index for index in range(len(labels)) if typed == str(index + 1)],
        [index for index, label in enumerate(plain) if label == typed],
        [index for index, label in enumerate(plain) if label.startswith(typed)],
        [index for index, label in enumerate(plain) if re.search(rf"\b{re.escape(typed)}", label)],
    ):
        if len(matches) == 1 and typed and (not typed.isdigit() or typed == str(matches[0] + 1)):
            return matches[0]
    raise BadInput(f"Type a number from 1 to {len(labels)}, or the first word of one choice.")
