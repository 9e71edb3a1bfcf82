"""The ten set-up answers: suggested from the tables, and entered in the ledger whoever gave them."""

import re
from collections.abc import Mapping

from engine.play.chance import Chance
from engine.story.dealer import Dealer
from engine.story.grammar import capital
from engine.story.ledger import Entry
from engine.story.people import Person, read_people
from engine.story.tables import Row

# The game's own time and place. Another era, or a trade that the tables do not know, gets only timeless situations.
ERA = "candlelit"
MOST_RELATIVES = 12
MOST_PASSIONS = 6

# Answers that name a row of stock, which is also the id of their ledger entry.
_STOCKED = {"guise": "guise", "true_form": "form", "business": "trade", "place": "road", "secrecy": "secrecy"}
_SPOKEN = ("insult", "curse", "retort")


def suggest(dealer: Dealer, key: str, answers: Mapping[str, str], again: int) -> str:
    chance, caster = Chance(dealer.chance.number(f"suggestion/{again}")), dealer.caster
    caster.era = _era(dealer, answers)
    if key == "family":
        return "; ".join(f"{e.name}, {e.facts['tie']}, {e.pronouns}, {e.age(0)}" for e in _household(dealer, again))
    if key == "passions":
        return "; ".join(row.name for row in chance.sample(key, _rows(dealer, "passion"), 2))
    if key in _STOCKED:
        return chance.pick(key, _rows(dealer, _STOCKED[key])).name
    # The curse throws the insult back at him, so one row holds all three speeches.
    quarrels = _rows(dealer, "quarrel")
    if key == "insult":
        return chance.pick(key, quarrels).facts[key]
    answering = [row.facts[key] for row in quarrels if row.facts["insult"] == answers.get("insult")]
    return answering[0] if answering and not again else chance.pick(key, dealer.tables.lists[f"{key}s"])


def enter(dealer: Dealer, answers: Mapping[str, str]) -> None:
    caster = dealer.caster
    caster.era = era = _era(dealer, answers)
    for stock in ("elias", "alberich", "sign", "town"):
        dealer.add(caster.make(stock, dealer.chance.pick(stock, _rows(dealer, stock)), stock))
    dealer.add(dealer.ledger["town"].changed(f"+{era}" if era else ""))
    for key, stock in _STOCKED.items():
        dealer.add(caster.make(stock, _row(dealer, stock, answers[key]), stock))
    dealer.add(Entry(id="quarrel", name="the quarrel", facts={key: _speech(answers[key]) for key in _SPOKEN}))
    for number, passion in enumerate(split_passions(answers["passions"])):
        dealer.add(caster.make("passion", _row(dealer, "passion", passion), f"passion/{number}"))
    for number, person in enumerate(read_people(answers["family"], MOST_RELATIVES)):
        dealer.add(caster.make("person", relative(dealer, person), f"family/{number}").changed("+founding"))


def split_passions(answer: str) -> list[str]:
    return [part.strip() for part in re.split(r"[;\n]", answer) if part.strip()] or [answer]


def _era(dealer: Dealer, answers: Mapping[str, str]) -> str:
    trades = {row.name.casefold() for row in dealer.tables.stock["trade"].rows}
    foreign = "business" in answers and _phrase(answers["business"]).casefold() not in trades
    return "" if dealer.premise.era or foreign else ERA


def _rows(dealer: Dealer, stock: str) -> list[Row]:
    """Something must be suggested, even if the lines are so wide that they cover every row."""
    allowed = dealer.caster.rows(stock)
    return allowed if len(allowed) > 1 else dealer.tables.stock[stock].rows


def _row(dealer: Dealer, stock: str, answer: str) -> Row:
    """The row that an answer names, or else a new one that takes the stock's neutral facts."""
    name = _phrase(answer)
    rows = [row for row in dealer.tables.stock[stock].rows if row.era in ("", dealer.caster.era)]
    return next((row for row in rows if row.name.casefold() == name.casefold()), Row(name=name))


def _household(dealer: Dealer, again: int) -> list[Entry]:
    people: list[Entry] = []
    for number, wanted in enumerate(("sibling", "elder|cousin founder", "friend founder")):
        key = f"family/{number}/{again}"
        row = dealer.chance.pick(key, dealer.caster.rows("person", wanted))
        people.append(dealer.caster.make("person", row, key, others=people))
    return people


def relative(dealer: Dealer, person: Person) -> Row:
    """The tie that a player names ("his elder sister") brings the tags, and the pronouns and age if not given."""
    said = " ".join(person.about)
    rows = [*dealer.tables.stock["person"].rows, *dealer.tables.stock["relation"].rows]
    known = [row for row in rows if "close" in row.tags and re.search(rf"\b{row.facts['tie']}(?![\w'’-])", said, re.I)]
    known.sort(key=lambda row: (-len(row.facts["tie"]), row.pronouns != person.pronouns))
    row = known[0] if known else rows[-1]
    facts = {"tie": re.sub(r"^(his|my|an?|the|elias'?s?) ", "", person.about[0], flags=re.I)} if person.about else {}
    if len(person.about) > 1:
        facts["look"] = ", ".join(person.about[1:])
    update = {"name": person.name, "pronouns": person.pronouns or row.pronouns, "facts": row.facts | facts}
    ages = {} if person.age is None else {"age": (person.age, person.age), "born": None}
    return row.model_copy(update=update | ages)


def _phrase(answer: str) -> str:
    """As it will stand in the middle of a sentence."""
    phrase = " ".join(answer.split()).rstrip(".")
    return re.sub(r"^(A|An|The|They|[A-Z][a-z]+ing)\b(?! [A-Z])", lambda found: found[0].lower(), phrase)


def _speech(answer: str) -> str:
    words = capital(" ".join(answer.split()).strip('"“”'))
    return words if words.endswith((".", "!", "?", "…")) else f"{words}."
