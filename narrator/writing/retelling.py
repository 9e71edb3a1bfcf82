"""How a small model tells a scene. Left to itself it loses the plot, so it retells the draft line by numbered line."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from engine.play.record import Scene
from engine.story.ledger import Beat
from narrator.text import NOT_A_TITLE, straight_quotes
from narrator.writing.fidelity import strayed

# A sentence shorter than this shares a line with the next, since alone it is too little to go on.
_FEWEST_WORDS = 7
_SENTENCE = re.compile(rf"""(.+?(?:[.!?]{NOT_A_TITLE}["”]?(?= +["“A-Z])|$))(\s*)""", re.MULTILINE)
_TITLE = re.compile(r"\b(Mr|Mrs|Dr)\.")
_NUMBER = re.compile(r"^\d+\. *")


@dataclass(frozen=True)
class Line:
    text: str
    # The space or paragraph break after it.
    gap: str


def lines_of(beat: Beat) -> list[Line]:
    """All but the aside and the closing, which stay the engine's. A speech is never split."""
    lines: list[Line] = []
    for sentence, gap in _SENTENCE.findall(f"{beat.opening} {beat.happens}".strip()):
        if lines and _runs_on(lines[-1]):
            sentence = f"{lines.pop().text} {sentence}"
        lines.append(Line(sentence, gap or " "))
    return lines


def _runs_on(line: Line) -> bool:
    return "\n" not in line.gap and (
        len(line.text.split()) < _FEWEST_WORDS or straight_quotes(line.text).count('"') % 2 == 1
    )


class Retelling:
    """Takes in a reply as it arrives. A line that strays from the draft gives way to the draft's own."""

    def __init__(self, scene: Scene, show: Callable[[str], None], *, may_stray: bool) -> None:
        beat, draft = scene.beat, scene.beat.draft
        self._lines = lines_of(beat)
        # Situations name a game's own characters outright, so those are in no cast.
        named = (entry for entry in scene.world.values() if entry.name in draft)
        self._people = [entry for entry in (*beat.cast, *named) if entry.pronouns != "it"]
        self._show = show
        self._may_stray = may_stray
        self._arrived = self._shown = ""

    def preview(self, piece: str) -> None:
        self._arrived += piece
        if "\n" in piece:
            self._reveal(self._vetted(self._arrived.split("\n")[:-1]))

    def finish(self, reply: str) -> str:
        told = reply.split("\n")
        text = self._vetted(told + [""] * (len(self._lines) - len(told)))
        self._reveal(text)
        return text

    def _vetted(self, numbered: list[str]) -> str:
        told = [self._as_the_draft_spells(_NUMBER.sub("", line).strip()) for line in numbered]
        verdicts = strayed([line.text for line in self._lines], told, self._people)
        return "".join(
            (retold if retold and (self._may_stray or not strays) else line.text) + line.gap
            for line, retold, strays in zip(self._lines, told, verdicts, strict=False)
        ).rstrip()

    def _as_the_draft_spells(self, text: str) -> str:
        text = _TITLE.sub(r"\1", straight_quotes(text))
        for person in self._people:
            text = text.replace(_TITLE.sub(r"\1", straight_quotes(person.name)), person.name)
        return text

    def _reveal(self, text: str) -> None:
        if text.startswith(self._shown) and text != self._shown:
            self._show(text.removeprefix(self._shown))
            self._shown = text
