"""One run of narration, from choosing the model to the summary."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from engine.errors import Stopped
from engine.play.record import Record, Scene
from narrator.config import Settings
from narrator.folder.store import DRAFT, Telling
from narrator.folder.story import Story
from narrator.model.choice import Choice, choose
from narrator.writing.lengths import scale_of
from narrator.writing.narrated import Narrated
from narrator.writing.templates import check_voice

if TYPE_CHECKING:
    from narrator.writing.briefs import Briefs

Say = Callable[[str], None]


@dataclass(frozen=True)
class Plan:
    """The user's settings, with the gaps filled from what the story remembers."""

    choice: Choice
    length: str
    settings: Settings

    @classmethod
    def make(cls, settings: Settings, record: Record, telling: Telling | None = None) -> "Plan":
        remembered = (telling.model, telling.base_url) if telling and telling.model else None
        length = settings.length or (telling.length if telling else "standard")
        scale_of(length)
        check_voice(record.premise.voice, settings.templates)
        return cls(choose(settings, remembered), length, settings)

    @property
    def remembered(self) -> dict[str, Any]:
        choice = self.choice
        return {"model": choice.spec, "base_url": choice.base_url, "small": choice.small, "length": self.length}

    def briefs(self, record: Record) -> "Briefs":
        from narrator.writing.briefs import Briefs

        return Briefs(record, self.length, self.settings.templates)

    def estimate(self, briefs: "Briefs", scenes: Sequence[Scene]) -> str:
        from narrator.model.cost import estimate

        if self.choice.is_draft:
            return "The drafts need no model, and cost nothing."
        return f"{self.choice.name}: {estimate(self.choice, [briefs.prompt(s, self.choice.small) for s in scenes])}"


def unwritten(story: Story) -> list[Scene]:
    """The scenes that are still unedited drafts."""
    drafts = (story.scene(number) for number, block in sorted(story.prose().items()) if block.fields["by"] == DRAFT)
    return [scene for scene in drafts if not scene.beat.veiled]


def narrate(
    story: Story,
    plan: Plan,
    scenes: Sequence[Scene],
    say: Say | None = None,
    *,
    note: str = "",
    asked: bool = False,
    faults: dict[int, str] | None = None,
) -> Narrated:
    """Writes these scenes of a story that is held. Without `say` it is silent."""
    narrated = Narrated()
    if plan.choice.is_draft or not scenes:
        return narrated
    # Slow to import, and a book of drafts needs none of them.
    import asyncio

    from narrator.model.connect import connect
    from narrator.writing.pipeline import Writer
    from narrator.writing.progress import scene_progress

    tell = say or (lambda _: None)
    briefs = plan.briefs(story.record)
    tell(plan.estimate(briefs, scenes))
    story.remember(**plan.remembered)

    async def run() -> None:
        async with connect(plan.choice, tell, quiet=not say) as model:
            writer = Writer(story, briefs, model, note, asked, narrated)
            try:
                with scene_progress(len(scenes), quiet=not say) as advance:
                    await writer.write(scenes, advance, faults or {})
            except (Stopped, asyncio.CancelledError):
                if narrated.written:
                    tell(f"Saved {len(narrated.written)} of {len(scenes)} scenes. Spent: {model.spent}")
                raise
            narrated.spent = str(model.spent)

    start = time.monotonic()
    try:
        asyncio.run(run())
    finally:
        story.save()
    narrated.seconds = time.monotonic() - start
    return narrated
