"""Finds signs that a game's secret is out, beyond the sure wording that the game's own tables give."""

from engine.play.record import Record
from narrator.checking.passage import Passage
from narrator.checking.words import expanded, has, table
from narrator.text import straight_quotes

# How much of a sentence is read, in characters.
_LONGEST = 600


def as_first_named(record: Record, passage: Passage) -> Passage:
    """The patterns know a game's own characters by the names that they began with."""
    for rename in reversed(record.renames):
        back = rename.model_copy(update={"old": straight_quotes(rename.new), "new": rename.old})
        passage = Passage(back.apply(passage.text), back.apply(passage.draft))
    return passage


def seems_let_out(record: Record, passage: Passage) -> bool:
    def holds(template: str, text: str) -> bool:
        return has(expanded(template), text)

    secret = table("secrets").get(record.header.game)
    if not secret or not holds(secret["subject"], passage.text):
        return False
    for place, sentence in enumerate(passage.sentences):
        if not holds(secret["subject"], sentence):
            continue
        around = passage.sentences[max(0, place - secret["reach"]) : place + secret["reach"] + 1]
        text = " ".join(part[:_LONGEST] for part in around)
        for sign in secret["signs"]:
            if all(holds(need, text) for need in sign["all"]) and not holds(sign["unless"], text):
                return True
    return False
