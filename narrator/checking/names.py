"""Finds the names of people whom the story does not have."""

import re
from collections.abc import Iterable, Iterator

from narrator.checking.passage import Passage
from narrator.checking.words import has, word_list

_WORD = r"(?:O'|Ma?c)?[A-Z][^\W\d_A-Z]+"
_CAPITALS = re.compile(rf"\b{_WORD}(?:(?:(?<=Mr)\.|(?<=Mrs)\.|(?<=Dr)\.|(?<=Rev)\.|(?<=St)\.)?[ -]{_WORD})*\b")
_OPENS_SENTENCE = re.compile(r"""(^|[.!?:]\W*|["'(*_—] ?)$""")
_REACH = 40


class Names:
    def __init__(self, story_words: Iterable[str], ordinary_words: Iterable[str]) -> None:
        self._known = set(story_words)
        # Only those in lower case matter. They stand in for a dictionary.
        self._common = self._known.union(ordinary_words)

    def strangers(self, passage: Passage) -> Iterator[str]:
        words = set(passage.words)
        for sentence in passage.sentences:
            for found in _CAPITALS.finditer(sentence):
                run = re.split(r"\.?[ -]", found[0])
                if not self._known.issuperset(run):
                    before = sentence[max(0, found.start() - _REACH) : found.start()]
                    if name := self._stranger(run, before, sentence[found.end() : found.end() + _REACH], words):
                        yield name

    def _stranger(self, run: list[str], before: str, after: str, words: set[str]) -> str:
        """The first word that names someone new, in a run of words with capitals."""
        lower = [word.lower() for word in run]
        if len(run) > 1 and lower[-1] in word_list("institution"):
            return ""
        for place, (word, plain) in enumerate(zip(run, lower, strict=True)):
            lead = before + "".join(f"{earlier} " for earlier in run[:place])
            if word in self._known or _is_listed(plain) or has(r"<not-a-person>\.? $", lead):
                continue
            if (place and lower[place - 1] in word_list("title")) or has("<introducing>,? $", lead):
                return word
            if has(r"<determiner> ((?-i:[A-Z])\w+[ -])*$", lead) or has("^ <institution>", after):
                continue
            is_common = plain in self._common or plain in words or plain.endswith(tuple(word_list("noun-ending")))
            if _is_used_as_a_name(lead, after) or (not is_common and _sounds_like_a_name(word, lead, after)):
                return word
        return ""


def _is_listed(word: str) -> bool:
    lists = ("not-names", "title", "institution")
    return any(word in word_list(name) or word.removesuffix("s") in word_list(name) for name in lists)


def _is_used_as_a_name(before: str, after: str) -> bool:
    """Even an ordinary word, such as Rose or Finch, if it is hailed, or does what people do."""
    if _OPENS_SENTENCE.search(before):
        return has(r"^ (<gesture>|and I\b)|^, (the|his|her|my|our) (\w+ )?<calling>,", after)
    return (
        has(r"^( \w+ly)? (<speaking>|<gesture>)", after)
        or has(r"""[,!?]["'] <speaking> $|\b(old|young|poor) $|<calling>s?,? $""", before)
        or (before.endswith(", ") and has("""^[,.!?]["']""", after))
    )


def _sounds_like_a_name(word: str, before: str, after: str) -> bool:
    if word.lower() in word_list("names") or word.startswith(("O'", "Mc")):
        return True
    if not _OPENS_SENTENCE.search(before):
        return len(word) > 2 and (not has("<placing> $", before) or has("<personal> (of|from|at|on) $", before))
    # Any word may open a sentence, so this one must do something.
    if word.endswith(("ly", "ing")) or re.search("[^sui]s$", word):
        return False
    return word.endswith(tuple(word_list("name-ending"))) or has(
        r"^( \w+ly)? (<speaking>|<acting>)|^,? (the|his|her|my|our) (\w+ )?<calling>|^, who\b|^'s ", after
    )
