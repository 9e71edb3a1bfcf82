"""Tells the dead and the lost who are on the stage from those who are only remembered or missed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from narrator.checking.passage import Passage
from narrator.checking.words import has, pattern

# How much of a sentence is read on each side of a mention, in characters.
_REACH = 240
# What may stand between a subject and its verb.
_ASIDE = r"^(, [^,]{1,60},| and \w+( \w+)??)?( (\w+ly|<adverb>))* "
_ACTS = r"(<speaking>|<acting>|<irregular>|(?!<lasting>|indeed)\w{2,}ed\b|(was|is) (\w+ )?\w+ing\b)"
# "The shawl that she knitted" is here, but she need not be.
_RELATIVE = r"\b(the|a|an|this|those) (\w+ ){1,2}(that|which|whom) $|\b(the (one|ones|same)|what|whatever|all that) $"
_CLAUSE = re.compile(r"""[;:]|,? but |, (?:and|so|yet|while|for) |[,.!?]" """)
# "Remembering his mother, he..." says nothing of when the rest happens.
_LEAD_IN = (
    r"^(?!<supposing>)(since|where|\w+ing|after|lost in|on the way|with|without|despite|though|although)\b[^,]*, "
)


@dataclass(frozen=True)
class Mention:
    before: str
    after: str
    previous: str
    following: str

    @cached_property
    def lead(self) -> str:
        """What governs it: the sentence so far."""
        return pattern("<idiom>").sub("", pattern(_LEAD_IN).sub("", self.before))

    @cached_property
    def rest(self) -> str:
        return pattern("<idiom>").sub("", self.after)

    @property
    def clause_lead(self) -> str:
        return _CLAUSE.split(self.lead)[-1]

    @property
    def clause_rest(self) -> str:
        return _CLAUSE.split(self.rest)[0]

    @property
    def whole(self) -> str:
        return f"{self.lead}_{self.rest}"

    @property
    def looks_back(self) -> bool:
        """Set in the past or in the mind, by its own sentence or by those on either side."""
        return (
            has("<recalling>|<supposing>", self.lead)
            or has(
                rf"<framing>[^,]*$|(?<!in )\bthe (very |same )?<occasion> (that |when |on which )?$|{_RELATIVE}",
                self.lead,
            )
            or has("<long-ago>|<unreal>", self.whole)
            or has(r"\b(I|he|she) (\w+ )?(remember|recall|dream|imagin)|<long-ago>", self.previous)
            or has(r"<undeceived>|^(but )?now\b|<long-ago>", self.following)
        )

    @property
    def is_unhedged(self) -> bool:
        return not self.looks_back and not has("<hedge>", f"{self.before} {self.after}")

    @property
    def is_recent(self) -> bool:
        return has("<recent>", self.whole)


def mentions(name: str, passage: Passage) -> Iterator[Mention]:
    """`name` is a regular expression."""
    named = re.compile(rf"(?<![\w-])(?:{name})(?![\w-])")
    padded = ["", *passage.sentences, ""]
    for previous, sentence, following in zip(padded, padded[1:], padded[2:], strict=False):
        for found in named.finditer(sentence):
            start, end = found.span()
            before, after = sentence[max(0, start - _REACH) : start], sentence[end : end + _REACH]
            yield Mention(before, after, previous[-_REACH:], following[:_REACH])


def speaks(mention: Mention) -> bool:
    return has(_ASIDE + "<speaking>", mention.after) or _is_quoted(mention)


def acts(mention: Mention) -> bool:
    """The subject of a verb that is nearly always of the moment."""
    return _does(r"(<speaking>|<acting>|<gesture>|(was|is) (\w+ )?\w+ing\b)", mention)


def seems_alive(mention: Mention) -> bool:
    """Any mention is suspect, unless something in it suits the dead."""
    if mention.looks_back or has("<death>|<relic>", mention.clause_lead):
        return False
    if mention.after.startswith("'s"):
        return _body_moves(mention)
    if _does(_ACTS, mention):
        return not has("<posthumous>", mention.rest)
    if has(r"^, who (was|is) \w+ing\b", mention.after):
        return True
    if has(_ASIDE + r"(who )?had\b", mention.after) and not mention.is_recent:
        return False
    return not (
        has(r"<about> (\w+ and |poor |dear |old |little )?$|<denial>|\bhad\b", mention.clause_lead)
        or has(_ASIDE + "(who )?(<at-rest>|<lasting>|<denial>)", mention.after)
        or has("<death>|<relic>|<posthumous>|<undeceived>", mention.whole)
    )


def seems_at_hand(mention: Mention) -> bool:
    """Any mention is suspect, unless something in it suits what is lost."""
    if mention.looks_back or has("<loss>|<undeceived>", mention.whole) or has("<loss>", mention.following):
        return False
    if has(r'^[^,"]*\?|^ <disposed>', mention.after):
        return False
    if has("<about> $", mention.lead) and not has("<part> of $", mention.lead):
        return has(r"^,? and (\w+ed|<acting>) it\b", mention.after)
    if has("<denial>|<telling-of>|<taker> (took|has|had|got|claimed|swallowed)", mention.clause_lead) or has(
        "^[^,]*<denial>", mention.clause_rest
    ):
        return False
    perfect = has(r"\bhad ((\w+ ){0,2}<done>|(\w+ly )?\w+ed\b|$)", mention.clause_lead) or has(
        r"^,? (\w+ ){0,2}had\b", mention.after
    )
    return mention.is_recent or not perfect


def _does(verbs: str, mention: Mention) -> bool:
    if has("<about> $", mention.before) or has(_ASIDE + "<at-rest>", mention.after):
        return False
    return has(_ASIDE + verbs, mention.after) or _is_quoted(mention)


def _is_quoted(mention: Mention) -> bool:
    return has("""[,!?]["'] <speaking> $""", mention.before) and not mention.after.startswith("'")


def _body_moves(mention: Mention) -> bool:
    return (
        has(r"^'s (\w+ ){0,2}<body>", mention.after)
        and not has(r"<denial>|\b(had|has|have|with|like|of)\b", mention.clause_lead)
        and not has(r"<death>|<relic>|<posthumous>|<denial>|\b(had|still)\b", mention.clause_rest)
    )
