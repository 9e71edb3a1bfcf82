"""Reads a list of people as players type it: "Thirza, sister, she, 19; Barnaby (old friend)"."""

import re
from dataclasses import dataclass
from typing import cast

from engine.errors import BadInput
from engine.story.ledger import Pronouns

LONGEST_NAME = 60

_PRONOUNS = re.compile(r"(he|she|they|it)(\s*/\s*\w+)*", re.IGNORECASE)
_AGE = re.compile(r"(?:aged? )?(\d{1,3})(?: years old)?", re.IGNORECASE)


@dataclass(frozen=True)
class Person:
    name: str
    # Whatever else was said of them, in order.
    about: tuple[str, ...] = ()
    pronouns: Pronouns | None = None
    age: int | None = None


def read_people(text: str, most: int) -> list[Person]:
    people = [_person(part) for part in re.split(r"[;\n]", text) if part.strip(" ,()\r\t")]
    if not 1 <= len(people) <= most:
        raise BadInput(f"Name from 1 to {most} people, with a semicolon between them. That was {len(people)}.")
    names = [person.name.casefold() for person in people]
    if twice := [person.name for person in people if names.count(person.name.casefold()) > 1]:
        raise BadInput(f"Two people are called {twice[0]}. Give each a name of their own.")
    return people


def _person(text: str) -> Person:
    name, *rest = (part.strip() for part in re.split(r"[,()]", text) if part.strip())
    if len(name) > LONGEST_NAME:
        raise BadInput(f"Start each person with a name of up to {LONGEST_NAME} letters, then a comma: {name[:30]}…")
    pronouns = [found[1].lower() for part in rest if (found := _PRONOUNS.fullmatch(part))]
    ages = [int(found[1]) for part in rest if (found := _AGE.fullmatch(part))]
    if len(pronouns) > 1 or len(ages) > 1:
        raise BadInput(f"{text.strip()!r} seems to be several people. Put a semicolon between them.")
    about = tuple(part for part in rest if not _PRONOUNS.fullmatch(part) and not _AGE.fullmatch(part))
    return Person(name, about, cast(Pronouns, pronouns[0]) if pronouns else None, ages[0] if ages else None)
