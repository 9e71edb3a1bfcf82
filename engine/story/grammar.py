"""Fills the placeholders in a situation's text, with the right pronoun, article and capital."""

import re
from collections.abc import Iterable, Mapping, Sequence

from engine.story.ledger import WRITER, Entry

# {slot}, {slot.their}, {slot.look}, {slot.place.a}, {slot.obj.again}
PLACEHOLDER = re.compile(r"\{([A-Za-z][a-z_]*)(?:\.([a-z_]+))?(?:\.(a|bare|again))?\}")

_FORMS = ("they", "them", "their", "theirs", "themself")
_PRONOUNS = {
    "he": ("he", "him", "his", "his", "himself"),
    "she": ("she", "her", "her", "hers", "herself"),
    "they": ("they", "them", "their", "theirs", "themself"),
    "it": ("it", "it", "its", "its", "itself"),
    "we": ("we", "us", "our", "ours", "ourselves"),
    "I": ("I", "me", "my", "mine", "myself"),
}
_VERBS = ("was", "is", "has", "does")
_AGREEING = {
    "they": ("were", "are", "have", "do"),
    "we": ("were", "are", "have", "do"),
    "I": ("was", "am", "have", "do"),
}
# What any entry can be asked for, beside its own facts.
ATTRIBUTES = frozenset({"", "name", "obj", "s", "a", "bare", "again", "age", "ago", *_FORMS, *_VERBS})

# A question or shout in quotation marks may run on: "Why?" she asked.
_SENTENCE_START = re.compile(r"""(^|\n|(?<!\bMr)(?<!\bMrs)(?<!\bDr)[.!?] +|\.["”'’] +|(^|\s)["“])$""")
_ARTICLE = re.compile(r"^(the|an?) ", re.IGNORECASE)
_SOUNDS_LIKE_A_VOWEL = re.compile(r"(?!uni|use|usu|eu|ewe|one\b|once|uk)[aeiou]|hour|heir|hono|hones", re.IGNORECASE)

_MINOR = frozenset({"a", "an", "and", "at", "for", "from", "in", "of", "on", "the", "to", "with"})
_SMALL = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def in_words(number: int) -> str:
    if not 0 <= number < 100:
        return str(number)
    if number < 20:
        return _SMALL[number]
    tens, units = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_SMALL[units]}" if units else "")


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def title_case(text: str) -> str:
    return capital(" ".join(word if word in _MINOR else capital(word) for word in text.split()))


def bare(name: str) -> str:
    return _ARTICLE.sub("", name)


def indefinite(name: str) -> str:
    """A name that has no article, such as a person's, takes none."""
    noun = bare(name)
    if noun == name:
        return name
    return f"an {noun}" if _SOUNDS_LIKE_A_VOWEL.match(noun) else f"a {noun}"


def fill(text: str, cast: Mapping[str, Entry], time: int = 0, ago: Mapping[str, int] | None = None) -> str:
    """One pass, so braces in a name that a user gave stay text."""

    def replace(found: re.Match[str]) -> str:
        slot, attribute, manner = found.groups("")
        entry = cast[slot.lower()]
        if attribute in ("a", "bare"):
            attribute, manner = "name", attribute
        if "again" in (attribute, manner):
            attribute, manner = _again(entry, attribute.removesuffix("again"), cast.values()), ""
        if attribute in ("age", "ago"):
            words = in_words((entry.age(time) if attribute == "age" else (ago or {}).get(entry.id)) or 0)
        else:
            words = _attribute(entry, attribute)
        if manner:
            words = indefinite(words) if manner == "a" else bare(words)
        starts = slot[0].isupper() or _SENTENCE_START.search(text, max(0, found.start() - 8), found.start())
        return capital(words) if starts else words

    return PLACEHOLDER.sub(replace, text)


def _again(entry: Entry, attribute: str, cast: Iterable[Entry]) -> str:
    """For someone just named: "he" or "she" if that can be nobody else, and otherwise the name once more."""
    alike = {other.id for other in cast if other.pronouns == entry.pronouns and WRITER not in other.tags}
    if entry.pronouns in ("he", "she") and alike == {entry.id}:
        return {"": "they", "obj": "them", "s": "their"}.get(attribute, attribute)
    return attribute


def _attribute(entry: Entry, attribute: str) -> str:
    pronouns = "I" if WRITER in entry.tags else entry.pronouns
    if attribute in _FORMS:
        return _PRONOUNS[pronouns][_FORMS.index(attribute)]
    if attribute in _VERBS:
        return _AGREEING.get(pronouns, _VERBS)[_VERBS.index(attribute)]
    if attribute in ("", "obj", "s"):
        names = _PRONOUNS[pronouns] if pronouns in ("I", "we") else (entry.name, entry.name, f"{entry.name}'s")
        return names[("", "obj", "s").index(attribute)]
    return entry.name if attribute == "name" else entry.facts[attribute]
