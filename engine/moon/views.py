"""What a live table is shown: the players' sheet, the GM's screen, and each choice in words."""

from engine.moon.mechanics import (
    DEEDS,
    KNOWLEDGE,
    MANORS,
    PENALTIES,
    PEOPLES,
    TRAITS,
    TRUTHS,
    UNDOINGS,
    WOUNDS,
    name_of,
    spaced,
)
from engine.moon.rules.needs import DAYS_WITHOUT_FOOD, DAYS_WITHOUT_WATER
from engine.moon.rules.rolls import ATTEMPTS
from engine.moon.rules.state import BIG, Member, World
from engine.play.requests import Choose
from engine.story.grammar import capital, listed
from engine.story.ledger import Ledger

_ASSETS = {"sword": "the sword", "marbles": "marbles", "friend": "a small friend", "gm": "the GM's favour"}
_QUESTIONS = {
    "action": "What does the party do? Actions left after this one: {actions}.",
    "actor": "Who tries to {doing}?",
    "aim": "What does the party want to find out?",
    "obstacle": "Something stopped {who} trying to {doing}. Deal with it, for a new roll?",
    "rations": "Supper. Meals in store: {meals}. How much is eaten?",
    "rest": "{who} has slept on three meals. What are they spent on?",
    "stranger": "{other} is here. What does the party do?",
    "beast": "{other} has picked on {who}. What now?",
    "lonely": "{other} needs something, and is very close. What does the party do?",
    "standoff": "{other} will not let the party by. What now?",
    "manor": "The manor stands open. Does anyone go in?",
    "light": "{who} is in the moonlight, and a Moon Person has noticed. What now?",
    "delight": "{other} is delighted with {who}. What now?",
    "moon-meal": "{other} is dead. Does {who} eat?",
    "move": "{who}, {part}: what does it do?",
    "medicine": "{other} will die without medicine. Doses in store: {doses}.",
    "body": "What is done with the body of {other}?",
    "newcomer": "{who} is gone. Does their player come back as someone new?",
    "gm": "GM: anything before the next action?",
    "encounter": "GM: who comes?",
    "prediction": "GM: which prediction comes true?",
}
_OPTIONS = {
    "travel": "Travel on",
    "food": "Search for food",
    "water": "Search for water",
    "hunt": "Catch three Small Beasts, for one meal",
    "shelter": "Find shelter (+2 to sleep)",
    "fire": "Make a fire (+2 to sleep, +1 in a fight)",
    "seek": "Follow the lead, to learn {aim}",
    "medicine": "Fetch a dose of medicine",
    "approach": "Go to the Big People nearby",
    "visit": "Find the lonely person at home",
    "call": "Call the Moon Person by name",
    "hide": "Hide until morning, from moonlight and from callers",
    "improvise-world": "Something else, with a World Roll",
    "improvise-character": "Something else, with a Character Roll",
    "rest": "Do nothing",
    "coax": "Coax the Small Beast out of the way",
    "rinse": "Rinse off the witching, with a day's pure water",
    "give-up": "Let it go",
    "one": "One meal each",
    "nurse": "One each, and up to three for the injured",
    "feast": "Up to three each",
    "fast": "Nothing",
    "heal": "Heal an injury",
    "strength": "Keep +1 a meal for fights",
    "talk": "Talk",
    "steal": "Steal their food",
    "fight": "Fight",
    "avoid": "Keep clear",
    "humour": "Humour it",
    "catch": "Catch it, to eat",
    "drive-off": "Drive it off",
    "help": "Help",
    "pay": "Pay a meal",
    "run": "Run",
    "explore": "Explore it",
    "keep-out": "Keep to the porch",
    "name": "Say the name (it works once)",
    "dodge": "Run for the dark",
    "bow": "Bow, and take what is given",
    "slay": "Try to kill them (a failure is death)",
    "eat": "Eat, and become a Moon Person",
    "leave": "Leave the body",
    "strike": "Strike (d12 against d12)",
    "throw": "Throw something (16 or more hits)",
    "drag": "Drag a fallen friend clear (+1 to their roll)",
    "cover": "Take cover",
    "flee": "Flee",
    "shout": "Shout (+1 to the party)",
    "wait": "Nothing",
    "give": "Give a dose",
    "keep": "Keep it",
    "bury": "Bury it",
    "butcher": "Keep it for food",
    "join": "Bring in a newcomer",
    "watch": "Sit out",
    "carry-on": "Carry on",
    "death": "Add a death, far off",
    "advantage": "Grant an advantage in the next fight",
    "encounter": "Add an encounter",
}


def sheet(state: World, ledger: Ledger) -> list[str]:
    place = state.place
    if not place.id:
        return ["The journey has not begun."]
    has = {"a manor": place.manor, "moonlight": place.moonlit, "cover": place.cover}
    has |= {"shelter": place.shelter, "a fire": place.fire, "Big People nearby": place.neighbours}
    region = f"region-{state.regions}"
    lines = [
        f"Day {state.day}, at {name_of(place.id, ledger)} in {name_of(region, ledger)}.",
        f"Here: {listed([thing for thing in has if has[thing]]) or 'nothing of use'}.",
    ]
    for law in state.laws:
        rule = ledger[f"{region}/{law.deed}"].facts["rule"]
        lines.append(f"Law on {DEEDS[law.deed]}: {rule}. Breaking it costs {PENALTIES[law.penalty]}.")
    lines += [_member(member, ledger) for member in state.party]
    lines.append(
        f"Meals: {len(state.meals)}. Days of {'pure ' * state.pure}water: {state.water}. Medicine: {state.doses}."
        + f" Beasts towards a meal: {state.morsels}." * bool(state.morsels)
    )
    extras = {
        "For a fight": [_ASSETS[asset] for asset in state.assets],
        "Known": [KNOWLEDGE[piece] for piece in state.knowledge],
        "Seeking": [f"{KNOWLEDGE[state.aim]}, with {'a' if state.lead else 'no'} lead"] if state.aim else [],
        "Gone": [name_of(member.id, ledger) for member in state.departed],
        "Down": [name_of(id, ledger) for id in state.fight.down] if state.fight else [],
    }
    return lines + [f"{heading}: {listed(items)}." for heading, items in extras.items() if items]


def _member(member: Member, ledger: Ledger) -> str:
    parts = [TRAITS[BIG][member.trait], f"wants to learn {KNOWLEDGE[member.want]}"]
    parts += [f"{spaced(injury.part)}: {WOUNDS[injury.wound]}" for injury in member.injuries]
    states = {
        f"has lost {listed([spaced(part) for part in member.lost])}": len(member.lost) > (member.trait != "friends"),
        f"dies on the night of day {member.dies_on} without medicine": member.dies_on,
        f"hunger {member.hunger} of {DAYS_WITHOUT_FOOD}": member.hunger,
        f"thirst {member.thirst} of {DAYS_WITHOUT_WATER}": member.thirst,
        f"+{member.fed} from meals": member.fed,
        "armoured": member.armoured,
        f"witched until {UNDOINGS.get(member.witchery)}": member.witchery,
    }
    return f"{name_of(member.id, ledger)} {'; '.join([*parts, *(state for state in states if states[state])])}."


def screen(state: World, ledger: Ledger) -> list[str]:
    lines = [f"Deaths until the Moon is born: {state.countdown}."]
    lines += [f"Prediction {number}: {text}" for number, text in enumerate(state.predictions, 1)]
    if state.place.manor:
        lines.append(f"This manor holds {MANORS[state.place.manor]}.")
    for claim in state.claims:
        about = f", about {name_of(claim.about, ledger)}" * bool(claim.about)
        lines.append(f"Due on day {claim.due}: {PEOPLES[claim.people]} ({spaced(claim.reason)}{about}).")
    for other in state.others.values():
        if other.truths and not other.fate:
            lines.append(f"{capital(name_of(other.id, ledger))} {listed([TRUTHS[truth] for truth in other.truths])}.")
    return lines


def question(choice: Choose, state: World, ledger: Ledger) -> str:
    words = _QUESTIONS[choice.what].format(
        who=name_of(choice.who, ledger),
        other=name_of(state.facing, ledger),
        doing=ATTEMPTS.get(state.doing, "say the name"),
        part=spaced(state.fight.part) if state.fight else "",
        actions=state.actions,
        meals=len(state.meals),
        doses=state.doses,
    )
    return capital(words)


def option(choice: Choose, option: str, state: World, ledger: Ledger) -> str:
    match choice.what:
        case "actor":
            return name_of(option, ledger)
        case "aim":
            return capital(KNOWLEDGE[option])
        case "encounter":
            return capital(PEOPLES[option])
        case "prediction":
            return state.predictions[int(option) - 1]
    return _OPTIONS[option].format(aim=KNOWLEDGE.get(state.aim))
