"""The words of the book that are not scenes: title, cast, headings and colophon."""

from collections import Counter
from collections.abc import Sequence, Set
from typing import Any

from engine.play.game import Game
from engine.play.record import Record
from engine.story.grammar import listed
from engine.story.ledger import Beat
from narrator.folder.markdown import escape_line
from narrator.folder.store import DRAFT, PLAYER
from narrator.text import counted

CAST_HEADING = "## The Cast\n\n"
COLOPHON_HEADING = "\n## Colophon\n\n"
IN_PLAY = "The game is still in play."

_RETOLD = (
    " The scenes by {} are the engine's drafts, retold."
    " In those, the last line, any lesser news before the scene and some sentences within it are the engine's own."
)
_NARRATORS = {DRAFT: "the engine's drafts", PLAYER: "the players"}


def title_line(game: Game[Any], record: Record) -> str:
    return f"# {escape_line(record.premise.title or game.storyteller.title(record.ledger))}\n"


def title_page(game: Game[Any], record: Record) -> str:
    return f"{title_line(game, record)}\n*A game of {game.title}*\n\n{CAST_HEADING}"


def cast_list(game: Game[Any], record: Record) -> str:
    return "\n".join(
        f"- **{escape_line(name)}**, {escape_line(about)}" for name, about in game.storyteller.cast(record.ledger)
    )


def chapter_heading(beats: Sequence[Beat]) -> str:
    """A chapter is named for its weightiest scene so far, unless it is too short to need a name."""
    name = max(beats, key=lambda beat: beat.words).title if len(beats) > 3 else ""
    return f"\n## {escape_line(': '.join(filter(None, (beats[0].cue.chapter, name))))}\n"


def scene_heading(beat: Beat, mechanics: bool) -> str:
    line = f"> {escape_line(beat.cue.mechanics)}\n" if mechanics and beat.cue.mechanics else ""
    return f"\n### {escape_line(beat.heading)}\n{line}\n"


def colophon(game: Game[Any], record: Record, narrators: Sequence[str], retellers: Set[str]) -> str:
    counts = [
        f"{_NARRATORS.get(by) or escape_line(by)} ({counted(count, 'scene')})"
        for by, count in Counter(narrators).most_common()
    ]
    small = [escape_line(by) for by in dict.fromkeys(narrators) if by in retellers]
    seed = IN_PLAY if record.keeps_secrets else f"Seed {record.header.seed}."
    return (
        f"Played by the rules of *{game.title}* ({game.address}), which belongs to its author. "
        "Every draw, roll and outcome was kept by Moonlit Narrator.\n\n"
        f"{seed} Told by {listed(counts) or 'nobody yet'}." + (_RETOLD.format(listed(small)) if small else "")
    )
