"""A live game and its story folder, kept in step. Every change is saved before it returns."""

from contextlib import suppress
from typing import Any

from engine.errors import BadInput
from engine.play.record import Answer, Fact, Revision, Scene, Step
from engine.play.requests import Choose, Request
from engine.play.session import LONGEST_ANSWER, Session
from engine.story.ledger import REMEMBERED, Beat, Entry
from engine.story.premise import Wish
from engine.story.subjects import Limit
from narrator.folder.markdown import escape
from narrator.folder.store import PLAYER
from narrator.folder.story import Story

MOST_LIMITS = 60


class Table:
    def __init__(self, story: Story) -> None:
        self.story, self.record, self.hosting = story, story.record, story.game.hosting
        self.session: Session[Any] = Session(story.game, story.record)
        story.save_record()

    @property
    def waiting_scene(self) -> Scene | None:
        """The first scene that the players have not moved on from."""
        return next(iter(self.record.scenes[self.story.seating.scenes :]), None)

    def is_automatic(self, request: Request) -> bool:
        seating = self.story.seating
        if isinstance(request, Choose):
            return request.who in (seating.automatic or ()) or len(request.options) == 1
        return self.session.settled

    def answer(self, answer: Answer, *, by_player: bool, **wish: Any) -> Step:
        step = self.session.answer(answer, by_player=by_player, wish=self.session.wish.model_copy(update=wish))
        self.story.save_record()
        return step

    def move_on(self, scenes: int = 1) -> None:
        self.story.seat(scenes=min(self.story.seating.scenes + scenes, len(self.record.scenes)))

    def write(self, scene: Scene, text: str) -> None:
        # Only reading story.md takes in any edit there, which must be stored before this replaces it.
        with suppress(BadInput):
            self.story.prose()
        self.story.add_take(scene.beat, PLAYER, escape(text), asked=True)

    def undo(self) -> None:
        # Edits in story.md are taken in first, so that they are kept with what is undone.
        self.story.save()
        self.session.undo()
        self.story.save()
        self.story.seat(scenes=len(self.record.scenes), chosen=("", ""))

    def refuse(self, beat: Beat) -> None:
        wish = self.record.steps[-1].wish
        own = {key: text for key, text in wish.own.items() if key != beat.cue.key}
        self._deal_again(wish.model_copy(update={"refused": (*wish.refused, *beat.situations), "own": own}))

    def replace(self, beat: Beat, text: str) -> None:
        wish = self.record.steps[-1].wish
        self._deal_again(wish.model_copy(update={"own": wish.own | {beat.cue.key: bounded(text)}}))

    def limit(self, kind: str, text: str) -> None:
        """Adds "lines" or "veils". The scenes in hand are dealt again, unless that would only disturb finished ones."""
        premise = self.record.premise
        phrases = (*getattr(premise, kind), *filter(None, map(str.strip, bounded(text).replace(";", ",").split(","))))
        if len(phrases) > MOST_LIMITS:
            raise BadInput(f"A game can have {MOST_LIMITS} {kind} at most.")
        self.record.append(Revision(item="premise", premise=premise.model_copy(update={kind: phrases})))
        self.story.save_record()
        last, waiting = self.record.steps[-1], self.record.beats[self.story.seating.scenes :]
        rows = self.session.tables.by_id
        subjects = [
            subject for beat in waiting for id in beat.situations if id in rows for subject in rows[id].subjects
        ]
        if waiting and (waiting == last.beats or Limit(phrases).covers(" ".join(b.draft for b in waiting), subjects)):
            self._deal_again(last.wish)

    def add_fact(self, text: str, *, person: bool = False) -> None:
        if not self.record.scenes:
            raise BadInput("Finish the set-up first.")
        id, time = f"fact/{len(self.record.items)}", self.record.beats[-1].cue.time
        entry = self.hosting.person(self.session.dealer(), bounded(text), id, time) if person else None
        remembered = Entry(id=id, name=bounded(text), tags=frozenset({REMEMBERED}))
        self.record.append(Fact(item="fact", entry=entry or remembered))
        self.story.save_record()

    def _deal_again(self, wish: Wish) -> None:
        self.story.save()
        before = [beat.id for beat in self.record.beats]
        self.session.deal_again(wish, between=self.story.save)
        self.story.save()
        same = (
            number for number, (old, new) in enumerate(zip(before, self.record.beats, strict=False)) if old != new.id
        )
        self.story.seat(scenes=min(self.story.seating.scenes, next(same, len(self.record.beats))))


def bounded(text: str) -> str:
    if len(text) > LONGEST_ANSWER:
        raise BadInput(f"Keep it to {LONGEST_ANSWER:,} characters.")
    return text
