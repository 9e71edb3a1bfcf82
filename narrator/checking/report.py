"""The whole report on a story, as `moonlit check` gives it."""

from collections import Counter
from dataclasses import dataclass

from narrator.checking.continuity import Continuity, Finding
from narrator.checking.repetition import repetition
from narrator.folder.markdown import unescape
from narrator.folder.store import PLAYER
from narrator.folder.story import Story
from narrator.text import counted

# A continuity fault outweighs this many repeats.
_FAULT_WEIGHT = 5
MOST_FIXED = 12


@dataclass(frozen=True)
class Report:
    continuity: list[Finding]
    repetition: list[Finding]
    # The scenes most in need of another take, leaving out those that the user has edited.
    worst: list[int]

    def __str__(self) -> str:
        return f"{counted(len(self.continuity), 'continuity fault')}, {counted(len(self.repetition), 'repetition')}"


def check_story(story: Story) -> Report:
    blocks = story.prose()
    prose = {number: unescape(block.body) for number, block in blocks.items()}
    continuity = Continuity(story.record)
    faults = [fault for number, text in prose.items() for fault in continuity.all(story.scene(number), text)]
    repeats = list(repetition(story.record, prose))
    scores = Counter(finding.scene for finding in faults * _FAULT_WEIGHT + repeats)
    ours = [n for n, _ in scores.most_common() if blocks[n].fields["by"] != PLAYER and not story.scene(n).beat.veiled]
    return Report(faults, repeats, ours[:MOST_FIXED])
