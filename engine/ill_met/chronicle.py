"""Turns the rules' events into the scenes of Elias's chronicle."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from string import capwords

from engine.errors import BadInput
from engine.ill_met import setting
from engine.ill_met.mechanics import VISION_KINDS, mechanics
from engine.ill_met.rules import MARKS_TO_RUIN, YEARS, YEARS_BETWEEN_VISITS
from engine.ill_met.troubles import FRESH_YEARS, sorest
from engine.play.deck import suit_of
from engine.play.requests import Event
from engine.story.dealer import Dealer
from engine.story.grammar import bare, in_words, listed
from engine.story.ledger import MET, Cue, Entry, Ledger
from engine.story.people import read_people
from engine.story.staging import Dealt

_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh")
# Alberich strikes Elias's people far oftener than he gives them a year, so the household grows by itself.
_GROWING_YEARS = (3, 9)
_LIFESPAN = 82
_PET_YEARS = 16
_CROWD = 3
_LAST_YEARS = 3


class Chronicle:
    suggest = staticmethod(setting.suggest)

    def check(self, key: str, answer: str) -> None:
        if key == "family":
            read_people(answer, setting.MOST_RELATIVES)
        if key == "passions" and len(setting.split_passions(answer)) > setting.MOST_PASSIONS:
            raise BadInput(f"Give Elias at most {setting.MOST_PASSIONS} passions. He will find more as he lives.")

    def tell(self, dealer: Dealer, events: Sequence[Event], start: int) -> None:
        for index in range(start, len(events)):
            event = events[index]
            if event["type"] == "setup":
                setting.enter(dealer, event["answers"])
            dealer.caster.era = setting.ERA if setting.ERA in dealer.ledger["town"].tags else ""
            _Moment(dealer, event, events[:index]).tell(events[index + 1 :])

    def title(self, ledger: Ledger) -> str:
        """Named for the thing that the story comes back to most."""
        things = [e for beat in ledger.beats for e in beat.cast if e.tags & {"prop", "treasure"}]
        named = Counter(e.name for e in things if e.name.startswith("the ") and len(e.name.split()) <= 5)
        for name, scenes in named.most_common(1):
            if scenes > 1:
                return f"{ledger['elias'].name} Constant and the {capwords(bare(name)).replace(' Of ', ' of ')}"
        return "The Chronicle of Elias Constant"

    def cast(self, ledger: Ledger) -> list[tuple[str, str]]:
        if "elias" not in ledger.entries:
            return []
        people = [e for e in ledger.tagged("person") if MET in e.tags or "founding" in e.tags]
        return [
            (f"{ledger['elias'].name} Constant", f"of {ledger['town'].name}, who lives by {ledger['trade'].name}"),
            (ledger["alberich"].name, f"monarch of the fey, abroad as {ledger['guise'].name}"),
            *((e.name, f"his {e.facts['tie']}") for e in people),
        ]


class _Moment:
    """One event, and what is so when it falls."""

    def __init__(self, dealer: Dealer, event: Event, past: Sequence[Event]) -> None:
        self.dealer, self.event = dealer, event
        self.ruined = [e["focus"] for e in past if e["type"] == "focus" and e["marks"] == MARKS_TO_RUIN]
        self.ending = next((e["ending"] for e in (*past, event) if e["type"] == "reveal"), "")
        # However early he is ruined, the End falls on the last night of his life.
        self.year: int = YEARS + 1 if self.ending else event.get("year", 0)

    def tell(self, later: Sequence[Event]) -> None:
        dealer, event = self.dealer, self.event
        self._lapse()
        match event["type"]:
            case "setup":
                dealer.deal(self._cue("prologue"), "prologue")
                dealer.deal(self._cue("household"), "household")
            case "visit":
                nth = {1: "first-visit", YEARS - 6: "last-visit"}.get(self.year, "return")
                cue = self._cue("visit", event, event["season"], nth)
                watcher = [dealer.choose(self._cue("sign"), "also/sign")] if self.year == 1 else []
                self._stage(cue, dealer.choose(cue, "visit"), *watcher)
            case "focus":
                self._time_passes()
                self._focus({e["opposes"]: e for e in later if e["type"] == "interaction" and e["opposes"]})
            case "interaction" if not event["opposes"]:
                self._blow()
            case "reveal":
                self._reveal()
            case "vision":
                kind = VISION_KINDS[suit_of(event["card"])]
                dealer.deal(self._cue(f"vision/{event['number']}", event), f"vision/{kind}")
            case "end":
                dealer.deal(self._cue("farewell", event), "farewell")

    def _lapse(self) -> None:
        """A plan or a pleasure does not outlast the person or passion that it was about."""
        dealer = self.dealer
        for gain in dealer.caster.find("gain family|passions|prospect", self.year):
            if gain.of and dealer.ledger[gain.of].tags & {"dead", "gone", "estranged"}:
                dealer.add(gain.changed("+gone"))

    def _time_passes(self) -> None:
        dealer = self.dealer
        for person in dealer.caster.find("person old ?estranged", self.year):
            if (person.age(self.year) or 0) < _LIFESPAN:
                continue
            if {"close", MET} <= person.tags:
                dealer.deal(self._cue(f"passing/{person.id}"), "passing", given={"elder": person})
            else:
                dealer.add(person.changed("+gone"))
        for ward in dealer.caster.find("ward adult ?estranged", self.year):
            if ward.facts["tie"] == "ward":
                dealer.add(ward.model_copy(update={"facts": ward.facts | {"tie": "former ward"}}))
        for pet in dealer.caster.find("fancy pet", self.year):
            seen = [beat.cue.time for beat in dealer.ledger.beats if any(e.id == pet.id for e in beat.cast)]
            if seen and self.year - seen[0] > _PET_YEARS:
                dealer.add(pet.changed("+gone +forgotten"))
        if self.year in _GROWING_YEARS and "family" not in self.ruined:
            dealer.deal(self._cue("newcomer"), "arrival/person")

    def _focus(self, opposed: Mapping[str, Event]) -> None:
        dealer, event = self.dealer, self.event
        focus, cue = event["focus"], self._cue("focus", event)
        # One pick makes the scene, and a second is told in passing.
        picks = sorted(event["picks"], key=lambda pick: (pick != "repair", pick not in opposed))
        if not picks:
            result = "ruin" if event["marks"] == MARKS_TO_RUIN else f"mark-{event['marks']}"
        else:
            result = "mend" if event["repairs"] == "damage" else picks[0]
        undoings = {pick: f"undo/{blow['interaction']}" for pick, blow in opposed.items()}
        for outcome in (f"{focus}/{result}", *undoings.values()):
            dealer.provide(cue, outcome)
        # The ruin of a family is the end of his marriage before anything else.
        spouses = [e.id for e in dealer.caster.find("spouse", self.year) if (focus, result) == ("family", "ruin")]
        leading_to = undoings.get(picks[0], "") if picks else ""
        chooser = self._aimed_at_the_sorest() if "repair" in picks else dealer
        main = chooser.choose(cue, f"{focus}/{result}", favoured=spouses, leading_to=leading_to)
        aside = self._cue("aside", None, *(["amends"] if "repair" in picks else []))
        asides = [dealer.choose(aside, f"also/{focus}/{pick}") for pick in picks[1:]]
        if "repair" in picks:
            asides += self._reminder(main)
        elif (focus, result) == ("family", "ruin"):
            asides += self._those_left(main) + self._children_leave(main)
        mourning = self._mourning(main)
        staged = self._stage(cue, main, *mourning, *asides, attempt=dealer.wish.attempt)
        del staged[1 : 1 + len(mourning)]
        for pick, blow in opposed.items():
            self._undo(blow, undoings[pick], staged[picks.index(pick)])
        if "repair" in opposed:
            # Whoever or whatever the repair brought back is lost again with it.
            for entry in main.cast.values():
                if "gone" in entry.tags:
                    dealer.add(dealer.ledger[entry.id].changed("+gone"))
                elif "estranged" in entry.tags:
                    dealer.add(dealer.ledger[entry.id].changed("+estranged -home"))
        if (focus, result) == ("business", "ruin"):
            self._pay_off_clerks()

    def _aimed_at_the_sorest(self) -> Dealer:
        """A dealer that makes amends for the newest trouble, unless the player has chosen one."""
        dealer, account = copy(self.dealer), "mark" if self.event["repairs"] == "mark" else "blow"
        if not dealer.wish.target and (trouble := sorest(dealer, self.event["focus"], account, self.year)):
            dealer.wish = dealer.wish.model_copy(update={"target": trouble.id})
        return dealer

    def _reveal(self) -> None:
        """The last night, after a word on the years since his ruin or on something left open."""
        cue = self._cue("reveal", self.event)
        early = ["long-destitute"] if self.event["year"] <= YEARS - _LAST_YEARS else []
        gathering = self.dealer.choose(self._cue("last-night", None, *early), "also/last-night")
        self.dealer.stage(cue, self.dealer.choose(cue, "reveal"), *([gathering] if gathering.situation.id else []))

    def _pay_off_clerks(self) -> None:
        for clerk in self.dealer.caster.find("clerk ?estranged", self.year):
            facts = clerk.facts | {"tie": f"former {clerk.facts['tie']}"}
            self.dealer.add(clerk.changed("-clerk +friend").model_copy(update={"facts": facts}))

    def _stage(self, cue: Cue, main: Dealt, *asides: Dealt, attempt: str = "") -> list[Dealt]:
        """Stages a scene, with a word first on any passion from the set-up that the reader has not heard of."""
        first = self._introductions(asides, ())
        before = [*first, *asides, *self._introductions([main], first)]
        staged = self.dealer.stage(cue, main, *before[:1], *map(Dealt.in_new_paragraph, before[1:]), attempt=attempt)
        return [staged[0], *staged[1 + len(first) :]]

    def _introductions(self, parts: Sequence[Dealt], made: Sequence[Dealt]) -> list[Dealt]:
        wanted = {e.id for dealt in parts for e in dealt.cast.values()} - {dealt.cast["passion"].id for dealt in made}
        return [
            self.dealer.choose(self._cue(passion.id), "also/passion", given={"passion": passion})
            for passion in self.dealer.caster.find(f"passion -{MET}", self.year)
            if passion.id in wanted
        ]

    def _mourning(self, main: Dealt) -> list[Dealt]:
        """Last year's death is not passed over, whatever this year's scene is about."""
        named = [main.cast.get(slot) for slot in main.situation.mentions]
        lost = [person for person in self._lately_dead("1-1") if person not in named]
        amends = any("grief" in entry.tags for entry in main.cast.values())
        if not lost or amends:
            return []
        return [self.dealer.choose(self._cue("mourning"), "also/mourning", given={"lost": lost[0]})]

    def _lately_dead(self, years: str) -> list[Entry]:
        griefs = self.dealer.caster.find(f"trouble grief -reopened ago:{years}", self.year)
        return [person for grief in griefs if grief.of and "dead" in (person := self.dealer.ledger[grief.of]).tags]

    def _reminder(self, main: Dealt) -> list[Dealt]:
        """Tells an old trouble again as it is put right."""
        trouble = main.cast[next(iter(main.situation.slots))]
        if trouble not in self.dealer.caster.find(f"trouble -reopened ago:{FRESH_YEARS + 1}-", self.year):
            return []
        origin = next(beat for beat in self.dealer.ledger.beats if any(e.id == trouble.id for e in beat.changes))
        if origin.veiled or not origin.situations:
            return []
        facts = {"story": origin.memory.replace('"', "'"), "years": in_words(self.year - origin.cue.time)}
        given = {"trouble": trouble.model_copy(update={"facts": facts})}
        return [self.dealer.choose(self._cue("reminder"), "also/old-trouble", given=given)]

    def _those_left(self, ruin: Dealt) -> list[Dealt]:
        """Names everyone who is about to go, if the scene itself does not."""
        named = [ruin.cast.get(slot) for slot in ruin.situation.mentions]
        people = self.dealer.caster.find("person close -clerk", self.year)
        others = [person for person in people if person not in named and "adult" in person.tags_at(self.year)]
        if not others:
            return []
        names = listed([f"his {person.facts['tie']} {person.name}" for person in people])
        dear = others[0].model_copy(update={"facts": others[0].facts | {"names": names}})
        return [self.dealer.choose(self._cue("those-left"), "also/those-left", given={"dear": dear})]

    def _children_leave(self, ruin: Dealt) -> list[Dealt]:
        """A child cannot walk out with the rest of the family, so a word first on who takes them in."""
        named = [ruin.cast.get(slot) for slot in ruin.situation.mentions]
        children = self.dealer.caster.find("kin -adult", self.year)
        if all(child in named for child in children):
            return []
        cue = self._cue("children", None, *(["several"] if children[1:] else []))
        return [self.dealer.choose(cue, "also/children", given={"child": children[0]})]

    def _undo(self, blow: Event, outcome: str, success: Dealt) -> None:
        dealer, cue = self.dealer, self._cue(blow["interaction"], blow)
        dealer.provide(cue, outcome)
        given, favoured = {"gain": success.cast["leaves"]}, [entry.id for entry in success.cast.values()]
        (undoing,) = self._stage(cue, dealer.choose(cue, outcome, given=given, favoured=favoured, after=success))
        new = undoing.cast["leaves"].changed(f"+{blow['focus']}")
        if blow["opposes"] == "repair":
            old = dealer.ledger[success.cast[next(iter(success.situation.slots))].id]
            dealer.add(old.changed("-resolved +reopened"))
        dealer.add(new)

    def _blow(self) -> None:
        dealer, name = self.dealer, self.event["interaction"]
        cue = self._cue(name, self.event)
        if not self._after_ruin(name):
            dealer.provide(cue, name)
        # What has just been brought in may be all that a ruined man has to lose.
        self._stage(cue, dealer.choose(cue, *self._after_ruin(name), name))

    def _after_ruin(self, blow: str) -> tuple[str, ...]:
        """The outcome for a blow on what is already ruined, if that has anything to fall on."""
        if self.event["focus"] not in self.ruined:
            return ()
        outcome = self.dealer.tables.outcomes[f"ruined/{blow}"]
        return (f"ruined/{blow}",) if not outcome.needs or self.dealer.caster.targets(outcome, self.year) else ()

    def _standing(self) -> list[str]:
        """The flags for how he stands, which the vocabulary explains."""

        def count(text: str) -> int:
            return len(self.dealer.caster.find(text, self.year))

        people = count("person close")
        holds = {
            "few-left": people < _CROWD,
            "alone": not people,
            "last-years": self.year > YEARS - _LAST_YEARS,
            "thriving": "business" not in self.ruined and not count("trouble business ago:0-5"),
            "in-disgrace": "reputation" in self.ruined or count("trouble reputation ago:0-3"),
            "mourning": self._lately_dead("0-1"),
            "much-promised": count("prospect reputation") > 1,
        }
        return [*(flag for flag, so in holds.items() if so), *(f"{focus}-ruined" for focus in self.ruined)]

    def _cue(self, what: str, event: Event | None = None, *flags: str) -> Cue:
        year = self.year
        if self.ending or not year:
            when, chapter = ("The last night", "The End") if self.ending else ("The beginning", "Prologue")
        else:
            when, chapter = f"Year {year}", f"The {_ORDINALS[(year - 1) // YEARS_BETWEEN_VISITS]} Visit"
        age = "young" if year <= 14 else "middle" if year <= 35 else "late"
        return Cue(
            key=f"{year}/{what}",
            time=year,
            when=when,
            chapter=chapter,
            mechanics=mechanics(event) if event else "",
            dice=event.get("dice", ()) if event else (),
            card=event.get("card", "") if event else "",
            flags=(age, *self._standing(), *flags, *self.ending.split()),
        )
