"""Evidence that a small model's line no longer says what the draft's line said."""

import re
from collections.abc import Iterator, Sequence

from engine.story.grammar import in_words
from engine.story.ledger import Entry
from narrator.text import straight_quotes

# Of the draft's longer words, a faithful line keeps at least this share.
_LEAST_KEPT = 0.5
# With this many words that belong to a later line, it is telling that one too.
_AHEAD = 2
_STEM_LETTERS = 4

_NEGATION = re.compile(r"\b(no|not|never|nobody|nothing|none|nor|neither|without|cannot)\b|n't\b", re.IGNORECASE)
_FIRST_PERSON = re.compile(r"\b(I|me|my|we|us|our)\b", re.IGNORECASE)
_NOT_ONE_THEY = re.compile(r"\b(he|him|his|himself|she|her|herself|both|each other)\b", re.IGNORECASE)
_THEY = re.compile(r"\b(they|them|their|themself)\b", re.IGNORECASE)
_SPEECH = re.compile(r'"(?:Oh, |Well, )?([^"]*)"')
_NUMBERS = {*map(in_words, range(2, 100)), "hundred", "thousand", "half"}
_COMMON = re.compile("that|this|the[mnry]|with|have|been|were|wh..|said|woul|coul|from|abou|into|some|very|just|only")


def strayed(drafts: Sequence[str], told: Sequence[str], people: Sequence[Entry]) -> Iterator[bool]:
    """For each line told so far, whether it strays."""
    followed_on = False
    for index, (draft, line) in enumerate(zip(drafts, told, strict=False)):
        so_far, to_come = " ".join(drafts[: index + 1]), " ".join(drafts[index + 1 :])
        ahead = len(_stems(line) & _stems(to_come) - _stems(so_far)) >= _AHEAD
        # After a line that ran ahead, the next would leave out what that one took.
        yield ahead or followed_on or _differs(*map(straight_quotes, (draft, line))) or _miscasts(draft, line, people)
        followed_on = ahead


def _differs(draft: str, line: str) -> bool:
    wanted = _stems(draft)
    return (
        len(wanted & _stems(line)) < _LEAST_KEPT * len(wanted)
        or len(line.split()) > 1.5 * len(draft.split()) + 6
        or bool(_NEGATION.search(draft)) != bool(_NEGATION.search(line))
        or bool(_FIRST_PERSON.search(draft) and not _FIRST_PERSON.search(line))
        or not _numbers(draft) <= _numbers(line)
        or line.count('"') % 2 != draft.count('"') % 2
        # Later scenes quote what was said.
        or any(" ".join(_words(speech)) not in " ".join(_words(line)) for speech in _SPEECH.findall(draft))
    )


def _miscasts(draft: str, line: str, people: Sequence[Entry]) -> bool:
    """Whether it drops someone's name, or makes a he, a she or a pair of someone who is "they"."""
    if any(person.name in draft and person.name not in line for person in people):
        return True
    has_they = any(p.pronouns == "they" and (p.name in draft or _THEY.search(draft)) for p in people)
    return has_they and len(_NOT_ONE_THEY.findall(line)) > len(_NOT_ONE_THEY.findall(draft))


def _words(text: str) -> list[str]:
    return re.findall(r"[\w-]+", text.lower())


def _numbers(text: str) -> set[str]:
    return _NUMBERS.intersection(_words(text)) | set(re.findall(r"\d+(?:[.,]\d+)*", text))


def _stems(text: str) -> set[str]:
    stems = {word[:_STEM_LETTERS] for word in _words(text) if len(word) >= _STEM_LETTERS}
    return {stem for stem in stems if not _COMMON.fullmatch(stem)}
