"""Tidies a model's reply into a take, and turns it down only on evidence."""

import re
from difflib import SequenceMatcher

from engine.play.record import Scene
from engine.story.ledger import Beat
from narrator.checking.continuity import Continuity

FEWEST_WORDS = 8
# With more of the draft's words than this, in their order, a take would be the draft under a model's name.
MOST_COPIED = 0.88

_HEADING = re.compile(r"\A(?:\s*(?:#{1,6} .*|\*\*[^*\n]{1,80}\*\*|```\w*)\n)+|\n```\s*\Z")
# Speech is in quotation marks, so none of these matches a character's own words.
_CHATTER = re.compile(
    r"\A((sure|certainly|of course|okay|absolutely)[,!.] )?here('s| is) (the|a|an|your|my) [^.\n]{0,40}"
    r"(scene|story|entry|passage|version|retelling|draft)\b"
    r"|\A(sure|certainly|absolutely)!"
    r"|\A(i'm sorry|i am sorry|sorry|i apologi[sz]e)?[,. ]*(but )?i (can't|cannot|won't|am unable to|'m unable to) "
    r"(help with|assist|comply|fulfil|continue with|write (that|this) (scene|story|content))"
    r"|\bas an? (ai|language model)\b"
    r"|^\W*(let me know if|would you like me to|i hope (this|that) (scene|helps|captures|meets)|word count\b)",
    re.IGNORECASE | re.MULTILINE,
)


class Rejected(Exception):
    """Its message is the reason, as the model and the user are told it."""


def frame(beat: Beat) -> tuple[str, str]:
    """The engine's own words before and after a small model's. The closing holds the outcome, whatever it writes."""
    return f"{beat.aside}\n\n" if beat.aside else "", f" {beat.closing}".rstrip()


def review(reply: str, scene: Scene, continuity: Continuity, around: tuple[str, str] = ("", "")) -> str:
    reply = _HEADING.sub("", reply).strip()
    words, draft = reply.split(), scene.beat.draft.split()
    if len(words) < min(FEWEST_WORDS, len(draft) // 2):
        raise Rejected("it was all but empty")
    if _CHATTER.search(reply.replace("’", "'")):
        raise Rejected("it spoke to the user instead of telling the scene")
    copied = sum(run.size for run in SequenceMatcher(None, draft, words, autojunk=False).get_matching_blocks())
    if copied > MOST_COPIED * len(words):
        raise Rejected("it had too few words of its own")
    text = reply.join(around)
    if faults := continuity.certain(scene, text):
        raise Rejected(faults[0].message)
    return text
