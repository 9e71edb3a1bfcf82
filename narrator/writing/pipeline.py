"""Has a model write scenes, all at once, and saves each as it is accepted."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from engine.errors import BadInput, Stopped
from engine.play.record import Scene
from narrator.checking.continuity import Continuity
from narrator.folder.markdown import escape
from narrator.folder.story import Story
from narrator.model.base import Model, Unusable
from narrator.writing.briefs import Briefs
from narrator.writing.narrated import Narrated
from narrator.writing.retelling import Retelling
from narrator.writing.review import Rejected, frame, review

TRIES = 3
_SECONDS_BETWEEN_SAVES = 0.5


@dataclass
class Writer:
    story: Story
    briefs: Briefs
    model: Model
    note: str = ""
    # The user named these scenes, so a take may replace their own edit.
    asked: bool = False
    narrated: Narrated = field(default_factory=Narrated)

    def __post_init__(self) -> None:
        self._continuity = Continuity(self.story.record)

    async def take(self, scene: Scene, fault: str = "", on_text: Callable[[str], None] | None = None) -> str:
        """One try. Raises Rejected or Unusable if it gives nothing fit to keep."""
        prompt = self.briefs.prompt(scene, self.model.small, self.note, fault)
        if not self.model.small:
            return review(await self.model.write(prompt, on_text), scene, self._continuity)
        before, after = frame(scene.beat)
        show = on_text or (lambda _: None)
        # A note or an attempt asks for what the draft does not have, and a toy would have no line left.
        retelling = Retelling(scene, show, may_stray=bool(self.note or scene.beat.attempt or self.model.toy))
        show(before)
        reply = await self.model.write(prompt, retelling.preview if on_text else None)
        text = review(retelling.finish(reply), scene, self._continuity, (before, after))
        show(after)
        return text

    def keep(self, scene: Scene, text: str) -> None:
        self.story.add_take(scene.beat, self.model.name, escape(text), asked=self.asked)
        self.narrated.written.append(scene.number)

    async def write(self, scenes: Sequence[Scene], on_done: Callable[[], None], faults: dict[int, str]) -> None:
        """`faults` are what was wrong with the takes that these replace."""
        stops: list[Stopped] = []

        async def one(scene: Scene) -> None:
            try:
                text = await self._tries(scene, faults.get(scene.number, ""))
            except Stopped as stop:
                # The requests in flight are paid for, so they are left to arrive.
                stops.append(stop)
                return
            if text:
                self.keep(scene, text)
            on_done()

        # A service writes them side by side, and then the book takes as long as the one that ends last.
        order = scenes if self.model.small else sorted(scenes, key=lambda scene: -scene.beat.words)
        tasks = [asyncio.create_task(one(scene)) for scene in order]
        saving = asyncio.create_task(self._keep_saving())
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in (*tasks, saving):
                task.cancel()
            await asyncio.wait([*tasks, saving])
        if stops:
            raise stops[0]

    async def _tries(self, scene: Scene, fault: str) -> str | None:
        for number in range(TRIES):
            self.narrated.retakes += bool(number)
            try:
                return await self.take(scene, fault)
            except Rejected as rejection:
                fault = reason = str(rejection)
            except Unusable as failure:
                reason = str(failure)
                if failure.final:
                    break
        self.narrated.failed[scene.number] = reason
        return None

    async def _keep_saving(self) -> None:
        saved = 0
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_SAVES)
            if len(self.narrated.written) > saved:
                # The user may be halfway through an edit. The takes are safe, and the last save reports any fault.
                with suppress(BadInput, Stopped):
                    self.story.save()
                    saved = len(self.narrated.written)
