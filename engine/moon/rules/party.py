"""The set-up: the party, the predictions and the countdown. Newcomers join in the same way."""

import re

from engine.moon.rules.deaths import count
from engine.moon.rules.knowledge import KNOWLEDGE
from engine.moon.rules.meetings import MISSING, lack
from engine.moon.rules.screen import decide, hidden_die, row
from engine.moon.rules.state import BIG, Member, World
from engine.play.requests import Ask, Rules
from engine.story.people import read_people

LARGEST_PARTY = 6
# What each will not do: kill a Small Beast, eat a person, steal, or leave a fallen friend.
SCRUPLES = ("beasts", "flesh", "theft", "leaving")
MISSING_WORDS = re.compile(rf"\b(?:missing|no|without|lost|one)\b[\w ]*?[ -]({'|'.join(MISSING)})", re.IGNORECASE)

_EXAMPLE_PARTY = ("Tuva, she", "Okk, he", "Brindle, they", "Senna, she", "Halm, he", "Ibby, she")
_EXAMPLE_PREDICTIONS = (
    "Everything that is unfinished will stay that way.",
    "The Moon People will go up with it and leave their doors open.",
    "The dead will be able to see where they are going.",
    "The sea will get up and follow it.",
    "The Small Beasts will forget how to talk.",
    "It will be lonely, and will need us for something.",
)


def party_question(size: int) -> Ask:
    question = "Who is in the party? Give each a name, pronouns and, if you like, a look or what they are missing."
    return Ask("party", question, "; ".join(_EXAMPLE_PARTY[:size]))


def prediction_question(number: int) -> Ask:
    question = f"Player {number}, in secret: what will happen when the Moon is born?"
    return Ask(f"prediction_{number}", question, _EXAMPLE_PREDICTIONS[number - 1], secret=True)


def set_up(state: World) -> Rules[None]:
    answer = yield party_question(int(state.options["party_size"]))
    people = read_people(answer, LARGEST_PARTY)
    for number in range(1, len(people) + 1):
        state.predictions.append((yield prediction_question(number)))
    yield {"type": "predictions", "day": 0, "predictions": list(state.predictions)}
    yield from count(state, "start", 10 + (yield from hidden_die("0", "countdown", 20)))
    for person in people:
        yield from _enlist(state, person.about)
    for member in state.party:
        yield from _bind(state, member)
    yield {"type": "setup", "day": 0, "party": answer, "members": [_sheet(member) for member in state.party]}


def welcome_newcomers(state: World) -> Rules[None]:
    for lost in [member for member in state.departed if not member.replaced]:
        lost.replaced = True
        if (yield from decide(f"{state.day}/{lost.id}", lost.id, "newcomer", ("join", "watch"))) == "join":
            answer = yield Ask(f"newcomer/{lost.id}", "Who joins the party? Give a name and pronouns.", "Wren, they")
            member = yield from _enlist(state, read_people(answer, 1)[0].about)
            yield from _bind(state, member)
            yield {"type": "joined", "day": state.day, "party": answer, "members": [_sheet(member)]}


def _enlist(state: World, about: tuple[str, ...]) -> Rules[Member]:
    member = Member(f"member-{len(state.party) + len(state.departed) + 1}", BIG)
    said = MISSING_WORDS.search(", ".join(about))
    lack(member, said[1].lower() if said else (yield from row(member.id, "missing", MISSING)))
    wanted = [other.want for other in state.party]
    member.want = yield from row(member.id, "want", [piece for piece in KNOWLEDGE if piece not in wanted])
    member.scruple = yield from row(member.id, "scruple", SCRUPLES)
    state.party.append(member)
    return member


def _bind(state: World, member: Member) -> Rules[None]:
    if others := [other.id for other in state.party if other is not member]:
        member.bond = yield from row(member.id, "bond", others)


def _sheet(member: Member) -> dict[str, str]:
    sheet = {"who": member.id, "missing": member.trait, "want": member.want}
    return sheet | {"scruple": member.scruple, "bond": member.bond}
