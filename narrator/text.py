"""Keeps text from users and models from acting on a terminal or breaking a file."""

import re

# Control codes but for tab and newline, lone surrogates, and the codes that reorder text on screen.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_STRAIGHTENED = str.maketrans("‘’“”", "''\"\"")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


# For a pattern that has just matched a full stop: it was no title's or initial's.
NOT_A_TITLE = r"(?<!\bMr\.)(?<!\bMrs\.)(?<!\b[DS][rt]\.)(?<!\bRev\.)(?<!\b[B-HJ-Z]\.)"


def straight_quotes(text: str) -> str:
    return text.translate(_STRAIGHTENED)
