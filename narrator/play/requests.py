"""Puts the rules' requests to the players: questions, choices, dice and cards."""

from itertools import count, islice

from engine.play.record import Step
from engine.play.requests import Ask, Choose, Draw, Request, Roll
from engine.story.grammar import capital
from narrator.play.commands import Asker
from narrator.play.table import bounded
from narrator.play.typed import read_card, read_dice

_ANOTHER = ("a", "again", "another")
_DRAWS_FOR_ANOTHER = 10


def put(request: Request, asker: Asker) -> Step:
    table = asker.table
    if table.is_automatic(request) or (isinstance(request, Roll | Draw) and not table.story.seating.own_dice):
        return table.answer(table.session.suggestion(), by_player=False)
    if isinstance(request, Ask):
        return _question(request, asker)
    return _choice(request, asker) if isinstance(request, Choose) else _chance(request, asker)


def roller(roll: Roll, asker: Asker) -> str:
    who = asker.table.record.ledger.entries.get(roll.who)
    return f"{who.name}, {roll.why}" if who else capital(roll.why)


def _question(ask: Ask, asker: Asker) -> Step:
    table, players = asker.table, asker.players
    players.show(ask.question, "question")
    tries, suggestion = count(), None
    while True:
        fresh = (table.session.suggestion(again) for again in islice(tries, _DRAWS_FOR_ANOTHER))
        suggestion = next((other for other in fresh if other != suggestion), suggestion)
        players.show("Nobody will see what you type. Enter draws one unseen." if ask.secret else f"  {suggestion}")

        def use(line: str, suggestion: str = str(suggestion)) -> Step | None:
            return None if line.lower() in _ANOTHER else table.answer(line or suggestion, by_player=True)

        if step := asker.ask(">" if ask.secret else "[Enter takes it, a for another] >", use, secret=ask.secret):
            return step


def _choice(choice: Choose, asker: Asker) -> Step:
    table, players = asker.table, asker.players
    session, hosting, ledger = table.session, table.hosting, table.record.ledger
    key, option = table.story.seating.chosen
    if key != choice.key or option not in choice.options:
        if hosting.opens_turn(choice, session.state):
            players.show("")
            asker.sheet()
        labels = [hosting.option(choice, option, session.state, ledger) for option in choice.options]
        suggested = choice.options.index(str(session.suggestion()))
        option = choice.options[asker.choose(hosting.question(choice, session.state, ledger), labels, suggested)]
    wish = {}
    question = hosting.attempt(choice, option)
    targets = hosting.targets(choice, option, session.state, session.dealer())
    if question or len(targets) > 1:
        table.story.seat(chosen=(choice.key, option))
    if question:
        wish["attempt"] = asker.ask(f"{question} [Enter leaves it to the tables] >", bounded)
    if len(targets) > 1:
        names = [f"{t.name}, {t.facts['tie']}" if "tie" in t.facts else capital(t.name) for t in targets]
        if number := asker.choose("Where does it fall?", ["Wherever it will", *names]):
            wish["target"] = targets[number - 1].id
    return table.answer(option, by_player=True, **wish)


def _chance(request: Roll | Draw, asker: Asker) -> Step:
    table = asker.table
    if isinstance(request, Roll):
        dice = f"{request.count if request.count > 1 else 'a '}d{request.sides}"
        asker.players.show(f"{roller(request, asker)}. Roll {dice}.", "question")
    else:
        burn = f"discard {request.burn} cards unseen, and " * bool(request.burn)
        shuffle = "shuffle the whole pack, " * request.shuffled
        asker.players.show(f"{capital(request.why)}: {shuffle}{burn}turn up the next card.", "question")

    def use(line: str) -> Step:
        if not line:
            return table.answer(table.session.suggestion(), by_player=False)
        return table.answer(
            read_dice(line, request) if isinstance(request, Roll) else [read_card(line)], by_player=True
        )

    return asker.ask("[Enter leaves it to the program] >", use)
