"""Cuts a thin issue from a long book."""

import re
from collections.abc import Sequence

from engine.errors import BadInput
from engine.story.ledger import Beat
from narrator.publish.book import Book, Section

_RANGE = re.compile(r"\s*(\d{1,6})\s*(?:[-–]\s*(\d{1,6})\s*)?")


def keep_chapters(book: Book, wanted: str, beats: Sequence[Beat]) -> None:
    """A prologue is chapter 0. The user's own sections go with the chapter before them, or else with the first."""
    chapters = [section for section in book.sections if section.role == "chapter"]
    if not chapters:
        raise BadInput("This story has no chapters yet. Leave out --chapters.")
    first = 0 if beats[chapters[0].scenes[0] - 1].cue.time == 0 else 1
    numbered = dict(enumerate(chapters, first))
    chosen = _numbers(wanted, numbered)
    kept, passed = [], 0
    for section in book.sections:
        passed += section.role == "chapter"
        if section.role in ("cast", "colophon") or first + max(passed - 1, 0) in chosen:
            kept.append(section)
    book.sections = kept
    names = [numbered[number].label or numbered[number].heading for number in chosen]
    unbroken = len(chosen) > 2 and chosen[-1] - chosen[0] == len(chosen) - 1
    book.issue = f"{names[0]} to {names[-1]}" if unbroken else " · ".join(names)


def _numbers(wanted: str, chapters: dict[int, Section]) -> list[int]:
    chosen: set[int] = set()
    for piece in wanted.split(","):
        found = _RANGE.fullmatch(piece)
        start, end = (int(found[1]), int(found[2] or found[1])) if found else (-1, -1)
        if start > end or start not in chapters or end not in chapters:
            listing = "".join(f"\n  {number}  {section.heading}" for number, section in chapters.items())
            raise BadInput(f"--chapters cannot be {wanted[:40]!r}. Give numbers such as 2, 1-3 or 1,4 from:{listing}")
        chosen.update(range(start, end + 1))
    return sorted(chosen)
