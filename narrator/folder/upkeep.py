"""Brings story.md up to date without disturbing anything that the user has done to it."""

import re
from hashlib import blake2s
from typing import Any

from engine.errors import BadInput
from engine.play.game import Game
from engine.play.record import Record, Rename
from engine.story.ledger import Beat
from narrator.folder import layout
from narrator.folder.manuscript import CAST, COLOPHON, SCENE, Block, Part, scenes_in
from narrator.folder.markdown import escape_line
from narrator.folder.store import Telling
from narrator.folder.takes import Takes, same_words


class Upkeep:
    def __init__(self, parts: list[Part] | None, game: Game[Any], record: Record, takes: Takes, laid: int) -> None:
        """`parts` is story.md as it was read, or None for a new one. `laid` is how many scenes it was last given."""
        self.game, self.record, self.takes = game, record, takes
        self.parts = parts or [
            layout.title_page(game, record),
            Block(CAST, "", {"check": _check("")}),
            layout.COLOPHON_HEADING,
            Block(COLOPHON, "", {"scenes": "0", "check": _check("")}),
            "",
        ]
        self._laid = self._count_laid(laid)
        self._drop_undone()

    def edits(self) -> list[tuple[Beat, str]]:
        found = ((self.record.beats[block.number - 1], block.body) for block in scenes_in(self.parts))
        return [(beat, text) for beat, text in found if self.takes.is_edit(beat, text)]

    def update(self, telling: Telling) -> None:
        """Call once the edits are among the takes."""
        self._lay_new(telling.mechanics)
        for block in scenes_in(self.parts):
            take = self.takes.standing(self.record.beats[block.number - 1])
            block.fields = {SCENE: str(block.number), "by": take.by}
            # The user's own line breaks and quotation marks stay, though they make no new take.
            if block.body != take.text and same_words(block.body) != same_words(take.text):
                block.body = take.text
        narrators = [block.fields["by"] for block in scenes_in(self.parts)]
        self._renew(CAST, layout.cast_list(self.game, self.record))
        self._renew(COLOPHON, layout.colophon(self.game, self.record, narrators, self.takes.retellers))
        if colophon := self._block(COLOPHON):
            colophon.fields["scenes"] = str(self._laid)
        if self.record.header.live and self.record.over:
            untitled = layout.title_line(self.game, Record(self.record.header))
            self.parts[0] = str(self.parts[0]).replace(untitled, layout.title_line(self.game, self.record), 1)

    def rename(self, rename: Rename) -> None:
        """In the headings and the user's own text. What the program keeps up has the new name already."""
        escaped = rename.model_copy(update={"old": escape_line(rename.old), "new": escape_line(rename.new)})
        for index, part in enumerate(self.parts):
            if isinstance(part, str):
                self.parts[index] = escaped.apply(part)
            elif part.name != SCENE and not _untouched(part):
                part.body = escaped.apply(part.body)

    def _block(self, name: str) -> Block | None:
        return next((part for part in self.parts if isinstance(part, Block) and part.name == name), None)

    def _count_laid(self, otherwise: int) -> int:
        """How many scenes this copy was given. One of those that is missing was deleted, and stays so."""
        colophon = self._block(COLOPHON)
        stated = colophon.fields.get("scenes", "") if colophon else ""
        present = max((block.number for block in scenes_in(self.parts)), default=0)
        return max(int(stated) if re.fullmatch(r"[0-9]{1,9}", stated) else otherwise, present)

    def _drop_undone(self) -> None:
        beats = self.record.beats
        for block in reversed(scenes_in(self.parts)):
            beyond = block.number > len(beats)
            if not beyond and not self.takes.is_edit(beats[block.number - 1], block.body):
                continue
            if undone := self.takes.undone_beat(block.body):
                self._remove(block, undone)
            elif beyond:
                raise BadInput(
                    f"story.md, line {block.line}: this story has no scene {block.number}. Nothing was changed. "
                    "Text of your own needs no markers: take them away, and it is kept where it stands."
                )
        self._laid = min(self._laid, len(beats))

    def _remove(self, block: Block, beat: Beat) -> None:
        index = self.parts.index(block)
        before = str(self.parts[index - 1])
        for mechanics in (True, False):
            before = before.replace(self.record.renamed(layout.scene_heading(beat, mechanics), 0), "")
        chapter = re.escape(layout.chapter_heading([beat]).strip())
        before = re.sub(rf"\n{chapter}(: .*)?\n$", "", before)
        self.parts[index - 1 : index + 2] = [before + str(self.parts[index + 1])]
        self._laid = min(self._laid, block.number - 1)

    def _lay_new(self, mechanics: bool) -> None:
        beats = self.record.beats
        numbers = range(self._laid + 1, len(beats) + 1)
        self._laid = len(beats)
        if not numbers:
            return
        colophon = self._block(COLOPHON)
        index = self.parts.index(colophon) - 1 if colophon else len(self.parts) - 1
        # The new scenes go after whatever the user has written, and before the colophon's heading.
        text = str(self.parts[index])
        cut = max(0, text.rfind("\n## ")) if colophon and "\n## " in text else len(text)
        new: list[Part] = []
        lead = text[:cut]
        for number in numbers:
            beat = beats[number - 1]
            if number == 1 or beats[number - 2].cue.chapter != beat.cue.chapter:
                lead += layout.chapter_heading([b for b in beats[number - 1 :] if b.cue.chapter == beat.cue.chapter])
            new += [lead + layout.scene_heading(beat, mechanics), Block(SCENE, "", {SCENE: str(number)})]
            lead = ""
        self.parts[index : index + 1] = [*new, text[cut:]]

    def _renew(self, name: str, text: str) -> None:
        block = self._block(name)
        if block and _untouched(block):
            block.body, block.fields["check"] = text, _check(text)


def _untouched(block: Block) -> bool:
    return block.fields.get("check") == _check(block.body)


def _check(text: str) -> str:
    return blake2s(same_words(text).encode(), digest_size=3).hexdigest()
