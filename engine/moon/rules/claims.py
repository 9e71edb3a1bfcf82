"""How deeds come back: who overhears, who follows up a wrong, and when a disappearance is noticed."""

from engine.moon.rules.screen import chance, hidden_die
from engine.moon.rules.state import BIG, LONELY, SMALL, Claim, Person, World
from engine.play.requests import Rules

# The dice for the days until a disappearance is noticed. For Big People, 1 is half a day and 2 a whole one.
_NOTICED = {BIG: (2, 1), SMALL: (6, 1), LONELY: (6, 2)}


def expect(state: World, days: int, people: str, reason: str, about: str) -> Rules[None]:
    state.claims.append(Claim(state.day + days, people, reason, about))
    yield {"type": "claim", "day": state.day, "days": days, "people": people, "reason": reason, "about": about}


def gossip(state: World, key: str, person: Person, treated: str) -> Rules[None]:
    """What is overheard colours every later meeting with someone who knows them."""
    if person.kind != LONELY and (yield from chance(state, key, f"{person.kind}-overhears")):
        person.word = treated


def wrong(state: World, key: str, victim: Person) -> Rules[None]:
    """The party has wronged someone, and left them alive."""
    yield from gossip(state, key, victim, "ill")
    if victim.kind == LONELY:
        obsessed = yield from chance(state, key, "obsessed-follows-wrong")
        reason = "obsessed" if obsessed else "returned"
    elif (yield from chance(state, key, f"{victim.kind}-follows-up")):
        reason = "wronged"
    else:
        return
    yield from expect(state, (yield from hidden_die(key, "delay", 4)), victim.kind, reason, victim.id)


def vanish(state: World, key: str, victim: Person) -> Rules[None]:
    """Someone has died at the party's hands."""
    yield from gossip(state, key, victim, "ill")
    days = yield from hidden_die(key, "noticed", *_NOTICED[victim.kind])
    if victim.kind != LONELY:
        yield from expect(state, days - (victim.kind == BIG), victim.kind, "vanished", victim.id)
    elif (yield from chance(state, key, "obsessed-follows-disappearance")):
        yield from expect(state, days, LONELY, "obsessed", victim.id)


def repute(state: World, key: str, stranger: Person) -> Rules[int]:
    """The bonus or penalty for what a stranger has heard of the party."""
    talked_of = [other for other in state.others.values() if other.word and other.kind == stranger.kind]
    if not talked_of or not (yield from chance(state, key, f"{stranger.kind}-knows")):
        return 0
    known = talked_of[-1]
    yield {"type": "word", "day": state.day, "other": stranger.id, "about": known.id, "treated": known.word}
    return 3 if known.word == "well" else -3
