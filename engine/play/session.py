"""The one driver: it puts answers to the rules, has the scenes dealt, and appends all of it to the record."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, Literal

from pydantic import TypeAdapter

from engine.errors import BadInput
from engine.play.automatic import automatic_answer
from engine.play.chance import Chance
from engine.play.deck import card_name
from engine.play.game import Game, S
from engine.play.record import FORMAT, Answer, Header, Record, Step, Undo
from engine.play.requests import Ask, Choose, Draw, Event, Request, Roll
from engine.story.dealer import Dealer
from engine.story.premise import Premise, Wish
from engine.story.subjects import Limit
from engine.story.validation import load_tables

LONGEST_ANSWER = 1000

_KINDS: dict[type, Literal["roll", "draw", "choose", "ask"]] = {
    Roll: "roll",
    Draw: "draw",
    Choose: "choose",
    Ask: "ask",
}


class Session(Generic[S]):
    """A game in play, new or carried on from its record."""

    state: S
    _asked: Request | None

    def __init__(self, game: Game[S], record: Record) -> None:
        self.game, self.record = game, record
        self.tables = load_tables(*game.tables)
        self._chance = Chance(record.header.seed)
        self._options = game.settle(record.header.premise.options)
        self._policy = game.policy(self._options)
        self.state = game.begin(self._options)
        self._schema = TypeAdapter(type(self.state))
        if record.steps:
            self._restore()
        else:
            snapshot = self._snapshot()
            self._rules = game.turn(self.state)
            self._step(Step(item="step", snapshot=snapshot), None)

    @property
    def request(self) -> Request | None:
        """What the rules are waiting for, less any option that crosses a line. None once the game is over."""
        asked, lines = self._asked, self.record.premise.lines
        if not (lines and isinstance(asked, Choose)):
            return asked
        crossed = Limit(lines).tags
        return replace(asked, options=[o for o in asked.options if self.game.subjects.get(o) not in crossed])

    @property
    def settled(self) -> bool:
        """Whether the request is a roll or draw that is not the player's to make: secret, or seen before an undo."""
        request = self.request
        return self._seen() is not None or (isinstance(request, Roll) and request.secret)

    def suggestion(self, again: int = 0) -> Answer:
        """What automatic play would answer. For a question, `again` counts the suggestions turned down."""
        request = self._waiting()
        if not isinstance(request, Ask):
            return self._seen() or automatic_answer(request, self.state, self._policy, self._chance)
        answers = dict(self.record.premise.answers)
        answers |= {step.key: str(step.answer) for step in self.record.steps if step.request == "ask"}
        if request.key in answers and not again:
            return answers[request.key]
        return self.game.storyteller.suggest(self.dealer(), request.key, answers, again)

    def answer(self, answer: Answer, *, by_player: bool = False, wish: Wish | None = None) -> Step:
        """Takes one step. An impossible answer raises BadInput and changes nothing."""
        request = self._waiting()
        if self.settled and answer != self.suggestion():
            raise BadInput("That roll has been made already, and it stands.")
        _check(request, answer)
        if isinstance(request, Ask):
            self.game.storyteller.check(request.key, str(answer))
        step = Step(
            item="step",
            request=_KINDS[type(request)],
            key=request.key,
            answer=answer,
            by_player=by_player,
            wish=wish or self.wish,
        )
        return self._step(step, answer)

    @property
    def wish(self) -> Wish:
        """The player's wish that no scene has yet served."""
        last = self.record.steps[-1]
        return Wish() if last.beats else last.wish

    def finish(self) -> None:
        """The automatic players play the rest."""
        while self.request:
            self.answer(self.suggestion())

    def undo(self) -> None:
        """Takes back the player's last decision and all that followed. Dice and cards that were seen stay seen."""
        for index, step in reversed(list(enumerate(self.record.steps))):
            if any(event["type"] in self.game.revealing for event in step.events):
                raise BadInput("A secret has been revealed since then, so the game cannot go back.")
            if step.by_player and step.request in ("choose", "ask"):
                return self._back_to(index)
        raise BadInput("There is nothing to undo.")

    def deal_again(self, wish: Wish, between: Callable[[], object] = lambda: None) -> Step:
        """Takes the last step back and then again with the same answer, so that only its scenes can differ."""
        last = self.record.steps[-1]
        self._back_to(len(self.record.steps) - 1)
        between()
        return self._step(last.model_copy(update={"wish": wish, "snapshot": None}), last.answer)

    def dealer(self, wish: Wish | None = None) -> Dealer:
        record = self.record
        return Dealer(self.tables, record.ledger.copy(), self._chance, record.premise, wish or Wish())

    def _waiting(self) -> Request:
        if self.request is None:
            raise BadInput("The game is over.")
        return self.request

    def _seen(self) -> Answer | None:
        return self.record.seen.get(self.request.key) if isinstance(self.request, Roll | Draw) else None

    def _step(self, step: Step, answer: Answer | None) -> Step:
        events, snapshot = self._run(answer)
        told = []
        if events:
            dealer = self.dealer(step.wish)
            self.game.storyteller.tell(dealer, [*self.record.events, *events], len(self.record.events))
            told = dealer.told
        step = step.model_copy(
            update={"events": tuple(events), "told": tuple(told), "snapshot": snapshot or step.snapshot}
        )
        self.record.append(step)
        return step

    def _run(self, answer: Answer | None) -> tuple[list[Event], dict[str, Any] | None]:
        """Lets the rules run to their next request."""
        events: list[Event] = []
        snapshot = None
        while True:
            try:
                asked = self._rules.send(answer)
            except StopIteration:
                snapshot = self._snapshot()
                if self.state.over:
                    self._asked = None
                    return events, snapshot
                self._rules = self.game.turn(self.state)
            else:
                if not isinstance(asked, dict):
                    self._asked = asked
                    return events, snapshot
                events.append(asked)
            answer = None

    def _snapshot(self) -> dict[str, Any]:
        snapshot: dict[str, Any] = self._schema.dump_python(self.state, mode="json")
        return snapshot

    def _back_to(self, steps: int) -> None:
        self.record.append(Undo(item="undo", to=steps))
        self._restore()

    def _restore(self) -> None:
        """Replays the answers since the last snapshot. Their scenes are in the record, and are not dealt again."""
        steps = self.record.steps
        try:
            start = max(index for index, step in enumerate(steps) if step.snapshot)
            self.state = self._schema.validate_python(steps[start].snapshot)
        except ValueError:
            raise BadInput("The record is damaged: its last snapshot cannot be read. Restore it from a copy.") from None
        self._asked = None
        if self.state.over:
            return
        self._rules = self.game.turn(self.state)
        self._run(None)
        for step in steps[start + 1 :]:
            if self._asked is None or self._asked.key != step.key:
                raise BadInput(f"The record is damaged: the rules never asked for {step.key!r}.")
            _check(self._asked, step.answer)
            self._run(step.answer)


def play_through(game: Game[S], seed: int, premise: Premise | None = None) -> Record:
    """A whole game, played and dealt automatically."""
    record = Record(Header(format=FORMAT, game=game.key, seed=seed, premise=premise or Premise()))
    Session(game, record).finish()
    return record


def _check(request: Request, answer: Any) -> None:
    match request:
        case Roll(count=count, sides=sides):
            if len(answer) != count or not all(face in range(1, sides + 1) for face in answer):
                dice = "one number" if count == 1 else f"{count} numbers, each"
                raise BadInput(f"That roll needs {dice} from 1 to {sides}.")
        case Draw(deck=deck, burn=burn):
            if len(set(answer)) != len(answer) or len(answer) not in (1, burn + 1):
                raise BadInput("Name the one card that you turned up.")
            if drawn := [card for card in answer if card not in deck]:
                raise BadInput(f"The {card_name(drawn[0])} has been drawn already.")
        case Choose(options=options) if answer not in options:
            raise BadInput(f"Choose from: {', '.join(options)}.")
        case Ask() if not isinstance(answer, str) or not 0 < len(answer.strip()) <= LONGEST_ANSWER:
            raise BadInput(f"The answer for {request.key} must be text, of 1 to {LONGEST_ANSWER:,} characters.")
