"""Moonlit Narrator from Python. docs/python.md has an example. The command line is built on these."""

import re
import secrets
from collections.abc import Sequence
from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path
from typing import Any

from engine.errors import BadInput, Stopped, suggest
from engine.games import load_game
from engine.play.record import Record, Rename
from engine.play.session import play_through
from engine.story.people import LONGEST_NAME
from engine.story.premise import Premise
from narrator.checking.report import Report, check_story
from narrator.config import Settings, load_settings
from narrator.folder.library import new_folder
from narrator.folder.store import Telling
from narrator.folder.story import Story
from narrator.publish.formats import Format, Options
from narrator.text import one_line
from narrator.writing import narration
from narrator.writing.narrated import Narrated
from narrator.writing.narration import Plan, Say

__all__ = [
    "BadInput",
    "Options",
    "Premise",
    "Settings",
    "Stopped",
    "check",
    "export",
    "fix",
    "narrate",
    "play",
    "rename",
    "restore",
    "rewrite",
    "save",
]


def new_seed(live: bool = False) -> int:
    """Short enough to pass on, unless it guards a live game's secrets, when it must not be guessable."""
    return secrets.randbelow(10**18 if live else 10**9)


def play(game: str = "ill-met", seed: int | None = None, premise: Premise | None = None) -> Record:
    """Plays a whole game automatically and deals its scenes. Nothing is written, and no model is used."""
    return play_through(load_game(game), new_seed() if seed is None else seed, premise)


def create(record: Record, out: Path | None = None, **telling: Any) -> AbstractContextManager[Story]:
    """Makes a new story folder and holds it. A live game's is named by the date, to keep its seed secret."""
    header = record.header
    folder = out or new_folder(f"{header.game}-{date.today() if header.live else header.seed}")
    return Story.create(folder, record, Telling(item="telling", **telling))


def save(record: Record, out: Path | None = None, *, mechanics: bool = True) -> Path:
    """Makes a new story folder, with the book in draft."""
    with create(record, out, mechanics=mechanics) as story:
        return story.path


def narrate(
    folder: Path, settings: Settings | None = None, *, limit: int | None = None, say: Say | None = None
) -> Narrated:
    """Has a model write the scenes that are still drafts, or the first `limit` of them."""
    with Story.edit(folder) as story:
        return narration.narrate(story, _plan(story, settings), narration.unwritten(story)[:limit], say)


def rewrite(
    folder: Path, scenes: Sequence[int], note: str = "", settings: Settings | None = None, *, say: Say | None = None
) -> Narrated:
    """A new take of each scene, even one that the user has edited. The earlier takes are kept."""
    with Story.edit(folder) as story:
        chosen, present = [story.scene(number) for number in dict.fromkeys(scenes)], story.prose()
        for scene in chosen:
            if scene.beat.veiled:
                raise BadInput(
                    f"Scene {scene.number} is kept off the page by a line or veil. Edit story.md to tell it."
                )
            if scene.number not in present:
                raise BadInput(_deleted(scene.number))
        plan = _plan(story, settings)
        if plan.choice.is_draft:
            for scene in chosen:
                _restore(story, scene.number, 0)
            return Narrated(written=[scene.number for scene in chosen])
        return narration.narrate(story, plan, chosen, say, note=note, asked=True)


def fix(folder: Path, settings: Settings | None = None, *, say: Say | None = None) -> Narrated:
    """New takes of the worst scenes that the user has not edited, each told what was wrong."""
    with Story.edit(folder) as story:
        report = check_story(story)
        findings = report.continuity + report.repetition
        faults = {n: "; ".join([f.message for f in findings if f.scene == n][:4]) for n in report.worst}
        return narration.narrate(story, _plan(story, settings), list(map(story.scene, faults)), say, faults=faults)


def restore(folder: Path, scene: int, take: int) -> None:
    """Puts an earlier take back. Take 0 is the draft."""
    with Story.edit(folder) as story:
        if story.scene(scene).number not in story.prose():
            raise BadInput(_deleted(scene))
        _restore(story, scene, take)


def rename(folder: Path, old: str, new: str) -> None:
    """Gives someone or something another name, in the book, the takes and all later prompts."""
    old, new = one_line(old), one_line(new)
    with Story.edit(folder) as story:
        names = {entry.name.casefold(): entry.name for entry in story.record.ledger.entries.values()}
        if old.casefold() not in names:
            people = [name for name, _ in story.game.storyteller.cast(story.record.ledger)]
            raise BadInput(f"Nothing in this story is called {old!r}. {suggest(old, people)}")
        if names.get(new.casefold(), names[old.casefold()]) != names[old.casefold()]:
            raise BadInput(f"The name {new} is taken already, and the two could not be told apart again.")
        if not re.fullmatch(rf"\w[\w .,'’-]{{0,{LONGEST_NAME - 1}}}", new):
            raise BadInput(f"A name is up to {LONGEST_NAME} letters, with spaces, hyphens or apostrophes between.")
        if story.record.keeps_secrets and old.casefold() in story.record.ledger.entries:
            raise BadInput(f"The game's own tables say {old}, so rename them once the game is over.")
        item = Rename(item="rename", old=names[old.casefold()], new=new)
        story.record.append(item)
        story.save(item)


def check(folder: Path) -> Report:
    return check_story(Story.open(folder))


def export(folder: Path, format: str = "pdf", out: Path | None = None, options: Options | None = None) -> Path:
    from narrator.publish import export as publishing

    if format not in list(Format):
        raise BadInput(f"There is no format called {format!r}. {suggest(format, Format)}")
    return publishing.export(Story.open(folder), Format(format), out, options or Options())


def _plan(story: Story, settings: Settings | None) -> Plan:
    return Plan.make(settings or load_settings(), story.record, story.telling)


def _restore(story: Story, scene: int, number: int) -> None:
    beat = story.scene(scene).beat
    takes = story.takes.of(beat)
    if not 0 <= number < len(takes):
        raise BadInput(f"Scene {scene} has takes 0 to {len(takes) - 1}.")
    story.add_take(beat, takes[number].by, takes[number].text, asked=True)
    story.save()


def _deleted(scene: int) -> str:
    return (
        f"Scene {scene} was deleted from story.md. To bring it back, put the line <!-- scene: {scene} --> "
        "where it belongs, and the line <!-- /scene --> after it. Then try again."
    )
