"""One line on a story, from story.md alone, so that a long list is quick."""

import re
from pathlib import Path

from narrator.folder.files import BOOK, read_bytes
from narrator.folder.layout import IN_PLAY
from narrator.folder.manuscript import parse, scenes_in
from narrator.folder.markdown import unescape
from narrator.folder.store import DRAFT


def catalogue_line(folder: Path) -> str:
    text = read_bytes(folder / BOOK).decode("utf-8-sig", "replace")
    title = re.search(r"^# (.*)", text, re.MULTILINE)
    narrators = [scene.fields.get("by") for scene in scenes_in(parse(text))]
    state = "in play" if IN_PLAY in text else f"{narrators.count(DRAFT)} in draft" if DRAFT in narrators else "finished"
    return f"{unescape(title[1]) if title else 'Untitled'} ({len(narrators)} scenes, {state})"
