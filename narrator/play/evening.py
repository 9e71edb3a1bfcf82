"""One sitting of a live game, from the greeting until the players leave or the game ends."""

import re
from contextlib import suppress

from engine.errors import BadInput
from engine.play.deck import card_name
from engine.play.record import Step
from engine.play.requests import Choose, Draw, Request, Roll
from engine.story.grammar import capital
from narrator.folder.story import Story
from narrator.play.commands import Asker, Changed, Handover, Montage
from narrator.play.players import Players
from narrator.play.requests import put, roller
from narrator.play.scenes import Scenes
from narrator.play.table import Table
from narrator.play.teller import Teller
from narrator.writing.narration import Plan

# A montage stops for a scene of this many words.
_BIG_SCENE = 250
_LIMITS = {
    "lines": "Any lines? These subjects stay out of the story, such as: drowning, spiders",
    "veils": "Any veils? These may happen, but off the page, such as: illness",
}


class Evening:
    def __init__(self, story: Story, plan: Plan, players: Players) -> None:
        self.story, self.players = story, players
        briefs = plan.briefs(story.record)
        story.remember(**plan.remembered)
        self.table = Table(story)
        self.asker = Asker(self.table, players)
        self.teller = None if plan.choice.is_draft else Teller(story, plan, briefs)
        self.scenes = Scenes(self.asker, briefs, self.teller)
        self._complaint = self._date = ""
        self._set_aside: set[str] = set()

    def play(self) -> None:
        self.players.show(self.story.game.title, "heading")
        self.players.show("Enter takes the suggestion in brackets. Type /help for more, and /quit to stop.", "hint")
        if self.story.seating.scenes:
            self.asker.recap()
        try:
            with suppress(EOFError):
                while self.table.session.request or self.table.waiting_scene:
                    self._next()
        finally:
            if self.teller:
                self.teller.close()
            self.story.save()

    def _next(self) -> None:
        table, seating = self.table, self.story.seating
        while self.teller and not self.teller.notices.empty():
            self.players.show(self.teller.notices.get(), "hint")
        try:
            if seating.automatic is None:
                ways = table.hosting.seatings
                self.story.seat(automatic=list(ways.values())[self.asker.choose("Who plays?", list(ways))])
            elif seating.own_dice is None:
                whose = ["The program rolls and draws", "You do, and type what comes up"]
                self.story.seat(own_dice=bool(self.asker.choose("Whose dice?", whose)))
            elif table.waiting_scene and (unasked := [kind for kind in _LIMITS if kind not in seating.asked]):
                self._ask_limits(unasked[0])
            elif scene := table.waiting_scene:
                self._update_book()
                self.scenes.offer(scene)
                self._update_book()
            elif request := table.session.request:
                self._pause_before(request)
                self._report(request, put(request, self.asker))
        except Montage:
            self._montage()
        except Handover:
            self._montage(to_the_end=True)
        except Changed:
            takes, before = self.story.takes, self._set_aside
            self._set_aside = {beat.id for beat in takes.undone() if takes.of(beat)[1:]}
            if self._set_aside - before:
                self.players.show("Some prose has left the book with its scene. `moonlit takes` still has it.", "hint")

    def _ask_limits(self, kind: str) -> None:
        self.players.show(_LIMITS[kind], "question")
        if standing := getattr(self.story.record.premise, kind):
            self.players.show(f"  So far: {', '.join(standing)}")

        def use(line: str) -> None:
            if line.lower() not in ("", "no", "none"):
                self.table.limit(kind, line)

        self.asker.ask("[none] >", use)
        self.story.seat(asked=(*self.story.seating.asked, kind))

    def _pause_before(self, request: Request) -> None:
        words = self.table.hosting.interlude(request, self.table.session.state)
        if not words or self.story.seating.paused == request.key:
            return
        answer = self.asker.choose(words, ["Play on", "Let the quiet years go by in montage", "Stop here for now"])
        if answer == 2:
            raise EOFError
        self.story.seat(paused=request.key)
        if answer == 1:
            raise Montage

    def _report(self, request: Request, step: Step) -> None:
        game, ledger = self.story.game, self.story.record.ledger
        lines = [game.describe(event, ledger) for event in step.events if event["type"] in game.public]
        # A choice may hang on a die or card that the program turned up, before any event has told it.
        if not lines and not step.by_player:
            if isinstance(request, Draw):
                lines = [f"{capital(request.why)}: the {card_name(str(step.answer[-1]))}."]
            elif isinstance(request, Roll) and not request.secret and isinstance(self.table.session.request, Choose):
                lines = [f"{roller(request, self.asker)}: rolled {' and '.join(map(str, step.answer))}."]
        for line in filter(None, lines):
            # A log dates every line. At the table, once is enough.
            date = "".join(re.findall(r"^\w+ \d+\. ", line))
            self.players.show(line.removeprefix(self._date), "rules")
            self._date = date or self._date

    def _montage(self, to_the_end: bool = False) -> None:
        """The automatic players take every seat, and each scene goes by in a line."""
        table = self.table
        table.move_on(len(table.record.scenes))
        while table.session.request:
            for beat in table.answer(table.session.suggestion(), by_player=False).beats:
                if beat.words >= _BIG_SCENE and not to_the_end:
                    return
                self.players.show(f"{beat.cue.when}: {beat.memory}")
                table.move_on()

    def _update_book(self) -> None:
        """A slip in story.md must not stop the game. It is said once, and the book catches up when it is mended."""
        try:
            self.story.save()
        except BadInput as error:
            if str(error) != self._complaint:
                self.players.show(str(error), "problem")
            self._complaint = str(error)
