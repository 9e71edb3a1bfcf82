"""The rules' events in players' words: the line above each scene, and the log."""

from engine.moon.rules.rolls import ATTEMPTS
from engine.play.requests import Event
from engine.story.grammar import capital, in_words, listed
from engine.story.ledger import Ledger

PEOPLES = {"big": "a Big Person", "small": "a Small Beast", "lonely": "a lonely person", "moon": "a Moon Person"}
KNOWLEDGE = {
    "sword": "where the only sword is",
    "medicine": "where medicine is",
    "clean-water": "where water is never witched",
    "quiet-food": "where food keeps quiet",
    "home": "where a lonely person lives",
    "name": "a Moon Person's name",
}
UNDOINGS = {
    "kiss": "true love's kiss",
    "pure-water": "pure water",
    "big-death": "a Big Person's death",
    "moonlight": "moonlight",
    "manor-night": "a night in a manor",
    "lonely-help": "a lonely person's help",
}
TRAITS = {
    "big": {
        "arm": "is missing an arm",
        "leg": "is missing a leg",
        "teeth": "has no teeth",
        "tongue": "has no tongue",
        "nose": "has no nose",
        "friends": "misses dead friends",
    },
    "small": {
        "inside": "wants to get inside someone",
        "song": "wants to sing, very loudly",
        "bite": "wants to bite",
        "steal": "wants the food",
        "trip": "wants to trip someone",
        "friend": "wants to be friends",
    },
    "lonely": {
        "sleep": "needs help to sleep",
        "bathe": "needs help to bathe",
        "grieve": "needs help to grieve",
        "eat": "needs help to eat",
        "lure": "needs help to lure prey",
        "witch": "needs help to witch something",
    },
}
TRUTHS = {
    "vain": "is vain (+4 to help)",
    "counts": "must stop and count things (+4 to run)",
    "bargains": "must take a meal and go",
    "brittle": "has a weak spot (+1 in a fight)",
}
MANORS = {
    "fog": "fog that burns",
    "doves": "doves",
    "aunt": "a leprous aunt",
    "marbles": "poisonous marbles",
    "city": "a city of Small Beasts",
    "staircase": "stairs to a thunderhead",
}
DEEDS = {
    "travel": "travel",
    "food": "gathering food",
    "water": "drawing water",
    "fire": "fire",
    "seek": "prying",
    "hunt": "hunting",
}
PENALTIES = {"injury": "an injury", "witchery": "a witchery", "forfeit": "all supplies", "delay": "the rest of the day"}
WOUNDS = {"gash": "a gash", "break": "a break", "deep": "a deep wound", "lost": "lost for good"}

_CAUSES = {
    "unfinished": "It is not fully made yet.",
    "big-people": "Big People have been here.",
    "witched": "It is witched.",
    "small-beast": "A Small Beast is in the way.",
    "moon-people": "It is meant for a Moon Person.",
}
_DEATHS = {
    "far-off": "dies far off",
    "fight": "dies in the fight",
    "wounds": "dies for want of medicine",
    "hunger": "starves",
    "thirst": "dies of thirst",
    "stamped": "is stamped out by a Moon Person",
    "hunted": "is caught for food",
    "caught": "is caught for food",
    "lured": "is lured to a lonely person, and dies",
    "trodden": "is trodden on, and dies",
    "slain": "is killed while delighted",
}
_REASONS = {
    "vanished": "comes asking after {about}",
    "wronged": "comes about the wrong done to {about}",
    "coveted": "comes for the sword",
    "returned": "has come back",
    "obsessed": "is obsessed with {about}",
    "spied-on": "knows that the party knows the way",
    "home": "is found at home",
}
_PARTINGS = {
    "avoided": "The party keeps clear of {other}.",
    "shared": "{other} shares food and a lead with {who}.",
    "refused": "{other} will have nothing to do with {who}.",
    "robbed": "{who} steals food from {other}.",
    "driven-off": "{who} drives {other} off.",
    "humoured": "{who} humours {other}, and gets a lead.",
    "had-its-way": "{who} fails to humour {other}.",
    "paid": "The party pays {other} a meal.",
    "talked": "{who} talks {other} round.",
    "ran": "{who} gets the party away from {other}.",
    "helped": "{who} helps {other}, and gets a lead.",
}
_MOVES = {"drag": "drags a friend clear", "cover": "takes cover", "shout": "shouts", "flee": "gets away"}
_SHOTS = {
    "miss": "a miss",
    "down": "Down",
    "injured": "injured",
    "cover": "stopped by cover",
    "armour": "stopped by armour",
}
_MELEES = {
    "both-down": "Both are injured and Down.",
    "costly": "{victor} wins, but is injured. The other is injured and Down.",
    "clean": "{victor} wins. The other is injured and Down.",
}
_FINDS = {
    "food": "finds {amount} meals",
    "water": "finds water for {amount} days",
    "shelter": "finds shelter",
    "fire": "makes a fire",
    "medicine": "gets a dose of medicine",
    "armour": "finds armour",
    "hide": "hides the party until morning",
}
_PLAIN = {
    "dawn": "Morning.",
    "night": "The day ends.",
    "advantage": "The GM grants an advantage in the next fight.",
    "born": "The Moon is born.",
    "closed": "The game ends on day {day}.",
    "cleared": "{who} deals with the cause, and may try again.",
    "demand": "{other} demands payment.",
    "saved": "Medicine saves {who}.",
    "lit": "{who} is caught in the moonlight.",
    "dodged": "{who} gets clear of the light.",
    "delighted": "{who} says the name, and {other} is delighted.",
    "favoured": "{other} gives {who} {meals} meals.",
    "ascended": "{who} eats {other}, becomes a Moon Person and leaves the party.",
    "butchered": "The body of {who} makes {meals} meals.",
    "critical": "{who} is critically injured, and will die tomorrow night without medicine.",
    "word": "{other} knows {about}, and has heard that the party behaved {treated}.",
    "fought": "The fight with {other} is over: the party {result}.",
    "countdown": "Countdown ({cause}): {change:+}, to {value}.",
}


def name_of(id: str, ledger: Ledger) -> str:
    return ledger[id].name if id in ledger.entries else id


def spaced(name: str) -> str:
    return name.replace("-", " ")


def describe(event: Event, ledger: Ledger) -> str:
    """In full, for the log."""
    line = _filled(_template(event), event, ledger)
    return f"Day {event['day']}. {line}" if event["day"] else line


def mechanics(event: Event, ledger: Ledger) -> str:
    """In brief, for the line above a scene. It is empty where there is nothing to report."""
    return _filled(_brief(event), event, ledger)


def _filled(template: str, event: Event, ledger: Ledger) -> str:
    ids = ("who", "other", "about", "target", "victor", "place", "region")
    names = {field: name_of(event[field], ledger) for field in ids if field in event}
    # Names go in last and once, so that braces in one stay text.
    return capital(template.format_map(event | names | _lists(event, ledger)))


def _sum(roll: Event) -> str:
    return f"{roll['die']}{roll['modifier']:+}".removesuffix("+0").replace("+", " + ").replace("-", " − ")


def _lists(event: Event, ledger: Ledger) -> dict[str, str]:
    def names(ids: list[str]) -> str:
        return listed([name_of(id, ledger) for id in ids]) or "nobody"

    match event["type"]:
        case "setup" | "joined":
            sheets = [f"{name_of(m['who'], ledger)} {TRAITS['big'][m['missing']]}" for m in event["members"]]
            return {"names": listed(sheets)}
        case "supper" | "drank":
            days = event.get("hunger") or event["thirst"]
            return {"names": names([id for id in days if days[id]])}
        case "parted":
            hungry = event["other"] in {entry.id for entry in ledger.tagged("wants-eat")}
            return {"gift": "a lead" if hungry or event["result"] == "humoured" else "food and a lead"}
        case "slept":
            return {"names": names(event["sleepless"])}
        case "predictions":
            return {"names": " / ".join(event["predictions"])}
    return {}


def _brief(event: Event) -> str:
    match event:
        case {"type": "roll", "action": action, "success": success}:
            result = "success" if success else "failure"
            return f"{{who}} rolls {_sum(event)} against {{difficulty}} to {ATTEMPTS[action]}: {result}."
        case {"type": "setup", "members": members}:
            return f"A party of {in_words(len(members))} sets out."
        case {"type": "region", "laws": laws}:
            costs = [f"{DEEDS[law['deed']]} (costs {PENALTIES[law['penalty']]})" for law in laws]
            return f"New laws, on {listed(costs)}."
        case {"type": "lawbreak", "penalty": penalty}:
            return f"A broken law costs {PENALTIES[penalty]}."
        case {"type": "explored", "holds": holds}:
            return f"It holds {MANORS[holds]}."
        case {"type": "learned", "knowledge": piece}:
            return f"Learned: {KNOWLEDGE[piece]}."
        case {"type": "parted", "result": "had-its-way" | "talked" | "ran" | "refused" | "robbed"}:
            return ""
        case {"type": "parted", "result": "humoured" | "helped" | "shared"}:
            return "{other} gives {gift}."
        case {"type": "melee", "blow": blow, "answer": answer}:
            won = "Both go Down." if event["result"] == "both-down" else "The exchange goes to {victor}."
            return f"{{who}} strikes at {{target}}: {_sum(blow)} against {_sum(answer)}. {won}"
        case {"type": "fought"}:
            return "A fight with {other}: the party {result}."
        case {"type": "supper", "hunger": hunger, "meals": meals}:
            seconds = len(meals) > sum(not days for days in hunger.values())
            eaten = f"Meals eaten, with seconds: {len(meals)}. " * seconds
            return f"{eaten}Meals left: {{left}}. {_wanting('Hungry', hunger)}".strip()
        case {"type": "drank", "thirst": thirst, "had_water": had_water}:
            return _wanting("Failed to drink", thirst) if had_water else "No water."
        case {"type": "end", "ending": ending}:
            start = "The Moon is born. " if ending == "all-dead" else ""
            return start + "The prediction of {who} comes true."
    return _template(event)


def _wanting(label: str, days: dict[str, int]) -> str:
    count = sum(map(bool, days.values()))
    who = "all" if count == len(days) > 1 else "{names}" if count == 1 else f"{count} of {len(days)}"
    return f"{label}: {who}." if count else ""


def _template(event: Event) -> str:
    match event:
        case {"type": "roll", "roll": roll, "action": action, "success": success}:
            result = "Success." if success else "Failure."
            line = f"{{who}}, {capital(roll)} Roll to {ATTEMPTS[action]}: {_sum(event)} against {{difficulty}}."
            return " ".join(filter(None, (line, _CAUSES.get(event.get("cause", "")), result)))
        case {"type": "glimpse", "of": "big-people"}:
            return "The Big People are still nearby."
        case {"type": "glimpse", "action": action}:
            return f"{{who}} tries to {ATTEMPTS[action]}. A Moon Person does it effortlessly, and never notices."
        case {"type": "memory", "images": images}:
            return "{who} remembers " + ("a friend who showed them how." if images == 1 else "how a friend died.")
        case {"type": "witched", "undoing": undoing}:
            return f"{{who}} is witched (−1 to World Rolls) until {UNDOINGS[undoing]}."
        case {"type": "unwitched", "undoing": undoing}:
            return f"The witchery on {{who}} is undone by {UNDOINGS[undoing]}."
        case {"type": "death", "cause": cause}:
            return f"{{who}} {_DEATHS[cause]}."
        case {"type": "injury" | "healed", "part": part, "wound": wound}:
            verb = "is injured" if event["type"] == "injury" else "spends three meals to heal an injury"
            return f"{{who}} {verb}: {spaced(part)}, {WOUNDS[wound]}."
        case {"type": "region", "laws": laws}:
            costs = [f"a law on {DEEDS[law['deed']]} costs {PENALTIES[law['penalty']]}" for law in laws]
            return f"The party enters {{region}}. If broken, {listed(costs)}."
        case {"type": "lawbreak", "deed": deed, "penalty": penalty}:
            return f"{{who}} breaks the law on {DEEDS[deed]}. It costs {PENALTIES[penalty]}."
        case {"type": "arrive", "manor": manor, "moonlit": moonlit}:
            return f"The party reaches {{place}}{', a Moon Manor' * bool(manor)}{', in moonlight' * moonlit}."
        case {"type": "explored", "holds": holds, "success": success}:
            return f"{{who}} finds {MANORS[holds]}, and comes off {'well' if success else 'badly'}."
        case {"type": "meet", "kind": kind, "trait": trait, "reason": reason, "truths": truths}:
            facts = [_REASONS.get(reason, ""), TRAITS[kind][trait], *(TRUTHS[truth] for truth in truths)]
            return f"{{other}}, {PEOPLES[kind]}, {listed([fact for fact in facts if fact])}."
        case {"type": "parted", "result": result}:
            return _PARTINGS[result]
        case {"type": "aim", "knowledge": piece}:
            return f"The party means to learn {KNOWLEDGE[piece]}."
        case {"type": "learned", "knowledge": piece, "unhurt": unhurt}:
            return f"{{who}} learns {KNOWLEDGE[piece]}, {'and comes away unhurt' if unhurt else 'at a cost'}."
        case {"type": "found", "what": what}:
            return f"{{who}} {_FINDS[what]}."
        case {"type": "failed", "action": action}:
            return f"{{who}} fails to {ATTEMPTS[action]}."
        case {"type": "improvised", "success": success}:
            return "{who} manages it." if success else "{who} does not manage it."
        case {"type": "supper", "meals": meals}:
            return f"Meals eaten: {len(meals)}, with {{left}} left. Went hungry: {{names}}."
        case {"type": "drank"}:
            return "Went thirsty: {names}."
        case {"type": "slept"}:
            return "Lay awake: {names}."
        case {"type": "setup" | "joined"}:
            return "The party: {names}." if event["type"] == "setup" else "A newcomer joins: {names}."
        case {"type": "predictions"}:
            return "The predictions: {names}"
        case {"type": "chance", "what": what, "hit": hit}:
            return f"Behind the screen, {spaced(what)}: {'yes' if hit else 'no'}."
        case {"type": "claim", "people": people}:
            return f"Behind the screen: {PEOPLES[people]} will come ({{reason}}). Days to go: {{days}}."
        case {"type": "end", "ending": ending}:
            start = "The party is gone, and the Moon is born without it. " if ending == "all-dead" else ""
            return start + "The prediction of {who} comes true: {prediction}"
    return _PLAIN.get(event["type"]) or _violence(event)


def _violence(event: Event) -> str:
    match event:
        case {"type": "fight", "ambushed": ambushed, "first": first, "our_fears": ours, "their_fears": theirs}:
            fears = f"The party fears {listed(ours) or 'nothing'}, and {{other}} fears {listed(theirs) or 'nothing'}."
            order = "{other} goes first." if first == "foe" else "The party goes first."
            return f"A fight with {{other}}. {'It is an ambush.' if ambushed else fears} {order}"
        case {"type": "move", "move": move}:
            return f"{{who}} {_MOVES[move]}."
        case {"type": "ranged", "shot": shot, "result": result}:
            hit = f", then {_sum(event['hit'])}" if "hit" in event else ""
            return f"{{who}} throws at {{target}}: {_sum(shot)}{hit}, {_SHOTS[result]}."
        case {"type": "melee", "blow": blow, "answer": answer, "result": result}:
            return f"{{who}} strikes at {{target}}: {_sum(blow)} against {_sum(answer)}. {_MELEES[result]}"
    fate = "critically injured" if event["result"] == "critical" else "dead"
    return f"{{who}} is Down, and rolls {_sum(event['fate'])}: {fate}."
