"""Lines and veils. A line keeps a subject out of the story, and a veil keeps it off the page."""

import re
from collections.abc import Iterable
from functools import cache

# The fixed tags that tables carry, each with the words by which people name it.
SUBJECTS = {
    "death": "death|dying|dead|grief|funeral|bereavement",
    "illness": "illness|sickness|disease|cancer|plague|pandemic",
    "injury": "injur|wound|amputation|maiming",
    "gore": "gore|blood|mutilation",
    "violence": "violence|fighting|murder|torture",
    "body-horror": "body.horror|parasite",
    "cannibalism": "cannibal|eating people",
    "starvation": "starv|hunger|famine",
    "drowning": "drown|shipwreck",
    "fire": "fire|burning|arson",
    "confinement": "confinement|prison|claustrophobi|buried alive",
    "animal-harm": "animal|pets?\\b",
    "child-harm": "child(?!birth)|kids?\\b|bab(y|ies)|infant",
    "childbirth": "childbirth|pregnan|miscarriage",
    "addiction": "addiction|alcohol|drink|drunk|drugs?\\b|gambling",
    "madness": "madness|mental|insanity|dementia",
    "poverty": "poverty|eviction|homeless",
    "infidelity": "infidelity|adultery|cheating|affairs?\\b",
    "romance": "romance|marriage|courtship",
    "religion": "religio|church",
    "insects": "insect|spider|bugs?\\b|moths?\\b|arachn",
    "war": "wars?\\b|soldier",
}

_PREAMBLE = re.compile(r"^(no|any|anything (about|with)|nothing (about|with))\s+")


class Limit:
    """What a list of lines, or of veils, covers: the tags that they name, and any text that has their own words."""

    def __init__(self, phrases: Iterable[str]) -> None:
        cleaned = [_PREAMBLE.sub("", phrase.lower().strip(" .")) for phrase in phrases if phrase.strip(" .")]
        self.tags = frozenset(tag for phrase in cleaned for tag in _tags(phrase))
        stems = [re.escape(phrase.removesuffix("s")) for phrase in cleaned]
        self._words = re.compile(rf"\b({'|'.join(stems)})(e?s)?\b", re.IGNORECASE) if stems else None

    def covers(self, text: str, subjects: Iterable[str] = ()) -> bool:
        return not self.tags.isdisjoint(subjects) or bool(self._words and self._words.search(text))


@cache
def _tags(phrase: str) -> list[str]:
    return [tag for tag, words in SUBJECTS.items() if re.search(rf"\b({words})", phrase)]
