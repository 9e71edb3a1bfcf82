"""The few lines that end a run of narration."""

from collections import Counter

from engine.errors import Stopped
from engine.story.grammar import listed
from narrator.checking.report import check_story
from narrator.cli.output import say, show
from narrator.folder.store import DRAFT
from narrator.folder.story import Story
from narrator.text import counted
from narrator.writing.narrated import Narrated


def summarise(story: Story, narrated: Narrated | None = None) -> None:
    narrated = narrated or Narrated()
    blocks = story.prose().values()
    words = sum(len(block.body.split()) for block in blocks)
    sources = Counter(_source(story, block.number, block.fields["by"]) for block in blocks)
    shares = listed([f"{count} {source}" for source, count in sources.most_common()])
    show(f"{counted(len(blocks), 'scene')}, {counted(words, 'word')}: {shares}.")
    if narrated.spent:
        minutes, seconds = divmod(round(narrated.seconds), 60)
        show(f"Took {minutes}:{seconds:02}, with {counted(narrated.retakes, 'retake')}. Spent: {narrated.spent}")
    report_failures(narrated)
    show(f"Check: {check_story(story)}.")
    show(str(story.book_path))
    if narrated.fell_short:
        raise Stopped(f"{counted(len(narrated.failed), 'scene')} could not be narrated.")


def report_failures(narrated: Narrated) -> None:
    for reason, _ in Counter(narrated.failed.values()).most_common(3):
        numbers = sorted(number for number, why in narrated.failed.items() if why == reason)
        named = f"scene {listed(list(map(str, numbers)))}" if len(numbers) < 6 else counted(len(numbers), "scene")
        say(f"No new take of {named}: {reason.rstrip('.')}.")


def _source(story: Story, number: int, by: str) -> str:
    if by != DRAFT:
        return f"by {by}"
    return "veiled" if story.scene(number).beat.veiled else "in draft"
