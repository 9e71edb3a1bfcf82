"""The rules of Ill Met By Moonlight. docs/ill-met.md lists the rulings that fill their gaps."""

from dataclasses import dataclass, field

from engine.play.deck import PACK
from engine.play.requests import Ask, Choose, Draw, Event, Roll, Rules

YEARS = 49
YEARS_BETWEEN_VISITS = 7
MARKS_TO_RUIN = 3
VISIONS = 3

ELIAS, ALBERICH = "elias", "alberich"
# Alberich's choice to spend nothing just now.
WAIT = "wait"

MODIFIERS = {"business": 2, "reputation": 1, "passions": 0, "family": -1}
PICKS = ("repair", "enhance", "fascinate", "blossom")
# The focus that each interaction damages. Ruin Prospects has none of its own.
INTERACTIONS = {
    "do-harm": "family",
    "take-wealth": "business",
    "ruin-prospects": "",
    "break-bonds": "family",
    "wilt-passion": "passions",
    "discredit-name": "reputation",
}
SEASONS = {"S": "summer", "H": "spring", "C": "autumn", "D": "winter"}

QUESTIONS = (
    Ask("guise", "What does Alberich look like among mortals?", "a beggar in three coats and one shoe"),
    Ask("true_form", "What does Alberich look like among the fey?", "a heron-legged monarch crowned with frost"),
    Ask("family", "Who is in Elias's family?", "Thirza, sister, she, 19; Barnaby, cousin, he, 24"),
    Ask("business", "How does Elias make his money?", "selling ice"),
    Ask("passions", "What gives Elias joy?", "beekeeping; astronomy"),
    Ask("place", "Where do the two meet?", "the ford below the old tannery"),
    Ask("insult", "What does Elias say to insult the beggar?", "I pay what I owe, and I owe you nothing."),
    Ask("secrecy", "Why does Alberich not say who they are?", "they had wagered their crown on a night unrecognised"),
    Ask("curse", "What are Alberich's parting words?", "May you be paid in full."),
    Ask("retort", "What are Elias's parting words?", "Send me the bill."),
)


@dataclass(slots=True)
class Life:
    begun: bool = False
    over: bool = False
    year: int = 0
    # After this one, and before the next visit.
    years_left: int = 0
    deck: list[str] = field(default_factory=lambda: list(PACK))
    # The interactions that Alberich has yet to use from this visit.
    hand: list[str] = field(default_factory=list)
    marks: dict[str, int] = field(default_factory=lambda: dict.fromkeys(MODIFIERS, 0))
    # Interactions' damage not yet mended. It is a separate account from the marks, and never ruins.
    damage: dict[str, int] = field(default_factory=lambda: dict.fromkeys(MODIFIERS, 0))
    unruined: list[str] = field(default_factory=lambda: list(MODIFIERS))
    # The last year given to each focus.
    tended: dict[str, int] = field(default_factory=lambda: dict.fromkeys(MODIFIERS, 0))
    # This year's focus, its roll, and the pick that Alberich may now oppose.
    focus: str = ""
    total: int = 0
    pick: str = ""


def turn(life: Life) -> Rules[None]:
    if not life.begun:
        return _set_up(life)
    return _year(life) if life.unruined and life.year < YEARS else _the_end(life)


def picks_for(total: int) -> int:
    return 0 if total <= 6 else 1 if total <= 10 else 2


def _set_up(life: Life) -> Rules[None]:
    answers = {}
    for question in QUESTIONS:
        answers[question.key] = yield question
    life.begun = True
    yield {"type": "setup", "answers": answers}


def _visit(life: Life) -> Rules[None]:
    year = life.year
    *discarded, card = cards = yield Draw(
        f"{year}/season", "the season of Alberich's visit", life.deck, burn=6, shuffled=year == 1
    )
    life.deck = [left for left in life.deck if left not in cards]
    season = SEASONS[card[-1]]
    die = None
    if season == "summer":
        life.hand = list(INTERACTIONS)
    else:
        (die,) = yield Roll(f"{year}/power", f"Alberich's power in {season}", 6)
        for number in range((die + 1) // 2 if season == "winter" else die):
            unpicked = [name for name in INTERACTIONS if name not in life.hand]
            life.hand.append((yield Choose(f"{year}/interaction/{number}", ALBERICH, "interaction", unpicked)))
    yield {
        "type": "visit",
        "year": year,
        "discarded": discarded or None,
        "card": card,
        "season": season,
        "die": die,
        "interactions": len(life.hand),
        "hand": list(life.hand),
    }


def _year(life: Life) -> Rules[None]:
    life.year = year = life.year + 1
    life.years_left = -year % YEARS_BETWEEN_VISITS
    if year % YEARS_BETWEEN_VISITS == 1:
        yield from _visit(life)

    life.focus = focus = yield Choose(f"{year}/focus", ELIAS, "focus", life.unruined)
    life.tended[focus] = year
    dice = yield Roll(f"{year}/dice", "the year's fortune", 6, 2)
    life.total = total = dice[0] + dice[1] + MODIFIERS[focus]

    # Repair takes a mark if there is one, or else an interaction's damage.
    repairs = "mark" if life.marks[focus] else "damage" if life.damage[focus] else None
    options = PICKS if repairs else PICKS[1:]
    picks: list[str] = []
    for number in range(picks_for(total)):
        unpicked = [pick for pick in options if pick not in picks] if picks else options
        picks.append((yield Choose(f"{year}/pick/{number}", ELIAS, "pick", unpicked)))

    oppositions = []
    for pick in picks:
        life.pick = pick
        answer = (yield Choose(f"{year}/oppose/{pick}", ALBERICH, "oppose", [WAIT, *life.hand])) if life.hand else WAIT
        if answer != WAIT:
            oppositions.append(_spend(life, answer, pick))
        elif pick == "repair":
            (life.marks if repairs == "mark" else life.damage)[focus] -= 1

    if not picks:
        life.marks[focus] += 1
        if life.marks[focus] == MARKS_TO_RUIN:
            life.unruined = [other for other in life.unruined if other != focus]
    yield {
        "type": "focus",
        "year": year,
        "focus": focus,
        "dice": dice,
        "total": total,
        "picks": picks,
        "repairs": repairs if "repair" in picks else None,
        "marks": life.marks[focus],
    }
    yield from oppositions

    # All must be used before the next visit, unless Elias is destitute, and then they lapse.
    while life.hand and life.unruined:
        choices = [WAIT, *life.hand] if life.years_left else list(life.hand)
        answer = yield Choose(f"{year}/strike/{len(life.hand)}", ALBERICH, "strike", choices)
        if answer == WAIT:
            break
        yield _spend(life, answer, None)


def _spend(life: Life, interaction: str, opposes: str | None) -> Event:
    life.hand.remove(interaction)
    struck = INTERACTIONS[interaction] or (life.focus if opposes else None)
    if struck:
        life.damage[struck] += 1
    return {"type": "interaction", "year": life.year, "interaction": interaction, "opposes": opposes, "focus": struck}


def _the_end(life: Life) -> Rules[None]:
    ending = "survived" if life.unruined else "destitute"
    if not life.unruined:
        life.hand, life.deck = [], list(PACK)
    yield {"type": "reveal", "year": life.year, "ending": ending}
    for number in range(1, VISIONS + 1):
        (card,) = yield Draw(
            f"vision/{number}", f"vision {number} of {VISIONS}", life.deck, shuffled=len(life.deck) == len(PACK)
        )
        life.deck = [left for left in life.deck if left != card]
        yield {"type": "vision", "number": number, "card": card}
    life.over = True
    yield {"type": "end", "year": life.year, "ending": ending, "marks": dict(life.marks)}
