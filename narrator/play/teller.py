"""The model in live play. It loads and writes on a thread of its own, so the game never waits for it."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from threading import Thread

from engine.errors import BadInput, Stopped
from engine.play.record import Scene
from narrator.folder.story import Story
from narrator.model.base import Model
from narrator.model.connect import connect
from narrator.writing.briefs import Briefs
from narrator.writing.narration import Plan
from narrator.writing.pipeline import Writer

_SECONDS_TO_CLOSE = 5
# Waiting in short spells lets Ctrl-C through on every system.
_SPELL = 0.05


class Teller:
    def __init__(self, story: Story, plan: Plan, briefs: Briefs) -> None:
        self._story, self._plan, self._briefs = story, plan, briefs
        # What the model has had to say of itself, for the table to show between prompts.
        self.notices: SimpleQueue[str] = SimpleQueue()
        self._model: Future[Model] = Future()
        self._loop = asyncio.new_event_loop()
        self._serving = self._loop.create_task(self._serve())
        self._thread = Thread(target=self._loop.run_until_complete, args=[asyncio.wait([self._serving])], daemon=True)
        self._thread.start()

    @property
    def ready(self) -> bool:
        return self._model.done()

    @contextmanager
    def narrating(self, scene: Scene, steer: str) -> Iterator[Iterator[str]]:
        """Gives the prose as it comes, and keeps it if it is whole. Raises Rejected, Unusable or Stopped if not."""
        while not self.ready:
            wait([self._model], _SPELL)
        writer = Writer(self._story, self._briefs, self._model.result(), steer, asked=True)
        pieces: SimpleQueue[str] = SimpleQueue()
        take = asyncio.run_coroutine_threadsafe(writer.take(scene, on_text=pieces.put), self._loop)

        def arriving() -> Iterator[str]:
            while not (take.done() and pieces.empty()):
                try:
                    yield pieces.get(timeout=_SPELL)
                except Empty:
                    continue

        try:
            yield arriving()
            writer.keep(scene, take.result())
        finally:
            take.cancel()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._serving.cancel)
        self._thread.join(_SECONDS_TO_CLOSE)

    async def _serve(self) -> None:
        try:
            async with connect(self._plan.choice, self.notices.put, quiet=True) as model:
                self._model.set_result(model)
                await asyncio.Event().wait()
        except (Stopped, BadInput) as failure:
            self._model.set_exception(Stopped(str(failure)))
        finally:
            if not self.ready:
                self._model.set_exception(Stopped("The model could not be started. Try `moonlit doctor`."))
