"""Tidies a model's reply into a take, and turns it down only on evidence."""

import re

from engine.play.record import Scene
from engine.story.ledger import Beat
from narrator.checking.continuity import Continuity
from narrator.folder.takes import same_words

FEWEST_WORDS = 8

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
    """The engine's own words before and after a small model's. They hold the outcome, whatever the model does."""
    aside = f"{beat.aside}\n\n" if beat.aside else ""
    return aside + (beat.opening if beat.happens else ""), f" {beat.closing}".rstrip()


def review(reply: str, scene: Scene, continuity: Continuity, around: tuple[str, str] = ("", "")) -> str:
    reply = _HEADING.sub("", reply).rstrip()
    if len(reply.split()) < min(FEWEST_WORDS, len(scene.beat.draft.split()) // 2):
        raise Rejected("it was all but empty")
    if _CHATTER.search(reply.replace("’", "'").strip()):
        raise Rejected("it spoke to the user instead of telling the scene")
    if " ".join(same_words(reply).split()) in " ".join(same_words(scene.beat.draft).split()):
        raise Rejected("it only copied the outline")
    text = reply.join(around).strip()
    if faults := continuity.certain(scene, text):
        raise Rejected(faults[0].message)
    return text
