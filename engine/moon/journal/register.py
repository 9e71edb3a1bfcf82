"""Keeps the ledger true: dresses the rules' ids from stock, and enters what befalls them."""

from collections.abc import Container, Sequence

from engine.moon.mechanics import spaced
from engine.moon.rules.party import LARGEST_PARTY, MISSING_WORDS
from engine.play.requests import Event
from engine.story.dealer import Dealer
from engine.story.ledger import WRITER, Entry
from engine.story.people import Person, read_people
from engine.story.query import query
from engine.story.tables import Row

_FRIENDS_EACH = 2
# Of a wound, or of want.
DYING = frozenset({"critical", "failing"})


class Register:
    def __init__(self, dealer: Dealer) -> None:
        self.dealer, self.ledger = dealer, dealer.ledger

    @property
    def living(self) -> list[Entry]:
        return self.dealer.caster.find("party", 0)

    @property
    def afoot(self) -> list[Entry]:
        return [member for member in self.living if "carried" not in member.tags]

    @property
    def writer(self) -> Entry | None:
        return next(iter(self.ledger.tagged(WRITER)), None)

    def phrase(self, table: str, key: str = "") -> str:
        return self.dealer.chance.pick(f"{key}/{table}", self.dealer.tables.lists[table])

    def draw(self, stock: str, id: str, wanted: str = "", others: Sequence[Entry] = ()) -> Entry:
        """The rules must be served, even when a long game or wide lines have used up the stock."""
        caster = self.dealer.caster
        rows = caster.rows(stock, wanted)
        rows = rows or [row for row in self.dealer.tables.stock[stock].rows if query(wanted).fits(set(row.tags))]
        return caster.make(stock, self.dealer.chance.pick(id, rows), id, others=others)

    def put(self, entry: Entry, change: str = "", note: str = "", of: str = "", **facts: str) -> Entry:
        entry = entry.changed(change, note).model_copy(update={"facts": entry.facts | facts, "of": of or entry.of})
        if self.ledger.entries.get(entry.id) != entry:
            self.dealer.add(entry)
        return entry

    def enter(self, event: Event, index: int) -> None:
        """What an event makes so, before any scene tells of it."""
        ledger, who = self.ledger, self.ledger.entries.get(event.get("who", ""))
        self._note_a_lapse(event)
        match event["type"]:
            case "setup" | "joined":
                for person, sheet in zip(read_people(event["party"], LARGEST_PARTY), event["members"], strict=True):
                    self._enlist(person, sheet)
                self.pass_the_pen()
            case "region":
                self._region(event)
            case "arrive":
                place = self.draw("manor" if event["manor"] else "place", event["place"])
                self.put(place, "+moonlit" * event["moonlit"], land=ledger[event["region"]].name)
            case "meet":
                self._stranger(event["other"], event["kind"], event["trait"], event["truths"])
                if event["kind"] == "small" and event["reason"]:
                    # It has come on an errand, and the reader never sees what else it wants.
                    self.put(ledger[event["other"]], f"-wants-{event['trait']}")
            case "learned" if event["knowledge"] == "home":
                self._stranger(event["other"], "lonely", event["trait"], event["truths"])
            case "learned" if event["knowledge"] == "name":
                name = f"{self.phrase('verse-openings', event['other'])} {self.phrase('verse-endings', event['other'])}"
                self.put(self.draw("moon-person", event["other"]).model_copy(update={"name": name}))
            case "death" if not who:
                far = event["cause"] == "far-off"
                self.put(self.draw(*(("far", event["who"], event["kind"]) if far else ("small", event["who"]))))
            case "lawbreak" if event["penalty"] == "forfeit":
                for titbit in ledger.tagged("eatable"):
                    self.put(titbit, "+gone")
            case _ if who:
                self._befall(who, event, index)

    def pass_the_pen(self) -> None:
        """The writer is whoever can best keep a journal, and "we" is "I" when nobody else is left."""
        living = self.living
        if (writer := self.writer) and writer not in living:
            self.put(writer, f"-{WRITER} +former-writer")
            for prop in self.ledger.tagged("prop"):
                self.put(prop, "+inherited")
        if living and not self.writer:
            unfit = ("critical", "no-tongue", "no-arm")
            self.put(min(living, key=lambda member: [tag in member.tags for tag in unfit]), f"+{WRITER}")
        if len(living) == 1:
            lacks = {tag for tag in living[0].tags if tag.startswith("no-")}
            self.put(Entry(id="we", name=living[0].name, pronouns="I", tags=frozenset({"alone", *lacks})))
        else:
            tags = ["pair"] * (len(living) == 2) + ["lame" for member in living if "no-leg" in member.tags]
            self.put(Entry(id="we", name="the party", pronouns="we", tags=frozenset(tags)))
        self._carry_the_dying()

    def maim(self, event: Event) -> None:
        limb = event["part"].split("-")[1]
        self.put(self.ledger[event["who"]], f"+no-{limb} +maimed", f"has lost the {spaced(event['part'])}")
        for wound in self.belongings(self.ledger[event["who"]], f"wound {event['part']} -lost"):
            self.put(wound, "+gone")
        self.pass_the_pen()

    def lay_down(self, ids: Container[str]) -> None:
        """These will not see the morning."""
        for member in self.living:
            self.put(member, "+failing" * (member.id in ids))
        self._carry_the_dying()

    def _note_a_lapse(self, event: Event) -> None:
        match event:
            case {"type": "death", "kind": "small", "by": id}:
                scruple = "scruple-beasts"
            case {"type": "parted", "result": "robbed", "who": id}:
                scruple = "scruple-theft"
            case _:
                return
        for member in self.ledger.tagged("party", scruple):
            self.put(member, "+lapsed" * (member.id == id))

    def _carry_the_dying(self) -> None:
        """With nobody to carry them, they must shift for themselves."""
        bearers = any(not member.tags & DYING for member in self.living)
        for member in self.living:
            self.put(member, "+carried" if bearers and member.tags & DYING else "-carried")

    def _befall(self, who: Entry, event: Event, index: int) -> None:
        match event["type"]:
            case "injury":
                wound = self.draw("wound", f"wound/{index}", event["wound"])
                part, cause = (self._fitted(f"{table}/{event[table]}", event, wound) for table in ("part", "cause"))
                self.put(wound, f"+{event['part']}", of=who.id, part=part, cause=cause)
                self.put(who, "+hurt")
            case "healed":
                wounds = self.belongings(who, "wound -mended")
                fitting = [wound for wound in wounds if event["part"] in wound.tags]
                self.put(max(fitting, key=lambda wound: event["wound"] in wound.tags), f"+mended +mended-{index}")
                self.put(who, "-hurt" * (len(wounds) == 1))
            case "witched":
                until = self.phrase(f"until/{event['undoing']}")
                self.put(
                    self.draw("witchery", f"witchery/{index}"), f"+until-{event['undoing']}", of=who.id, until=until
                )
                self.put(who, "+witched")
            case "unwitched":
                self.put(self.belongings(who, "witchery -undone")[0], f"+undone +undone-{index}")
                self.put(who, "-witched")
                for id in (who.id, who.of) if event["undoing"] == "kiss" else ():
                    self.put(self.ledger[id], "+kissed")
            case "critical" | "saved":
                self.put(who, "+critical" if event["type"] == "critical" else "-critical")
                self._carry_the_dying()
            case "found" if event["what"] == "armour":
                self.put(self.draw("armour", f"armour/{who.id}"), of=who.id)

    def _fitted(self, table: str, injury: Event, wound: Entry) -> str:
        """Some wounds need words of their own: a bite breaks no bones."""
        special = f"{table}/{injury['wound']}"
        return self.phrase(special if special in self.dealer.tables.lists else table, wound.id)

    def belongings(self, owner: Entry, text: str) -> list[Entry]:
        return [
            entry for entry in self.ledger.entries.values() if entry.of == owner.id and query(text).fits(entry.tags)
        ]

    def _enlist(self, person: Person, sheet: dict[str, str]) -> None:
        id, caster = sheet["who"], self.dealer.caster
        look = ", ".join(part for part in person.about if not MISSING_WORDS.search(part))
        row = Row(name=person.name, pronouns=person.pronouns or "they", facts={"look": look} if look else {})
        member = self.put(
            self._lacking(caster.make("big", row, id), sheet["missing"]),
            f"+party +wants-{sheet['want']} +scruple-{sheet['scruple']} -stranger",
            of=sheet["bond"],
            voice=caster.make("voice", Row(name=id), id).facts["voice"],
            want=self.phrase(f"want/{sheet['want']}", id),
            scruple=self.phrase(f"scruple/{sheet['scruple']}", id),
        )
        self.put(self.draw("keepsake", f"keepsake/{id}"), of=member.id)
        for number in range(_FRIENDS_EACH):
            # Nobody remembers a friend by a sense that they lack.
            self.put(self.draw("friend", f"friend/{id}/{number}", f"-by-{sheet['missing']}"), of=member.id)

    def _lacking(self, person: Entry, missing: str) -> Entry:
        person = person.changed(f"+no-{missing}", self.phrase(f"lacks/{missing}"))
        return person.with_facts(missing=self.phrase(f"missing/{missing}"))

    def _stranger(self, id: str, kind: str, trait: str, truths: list[str]) -> None:
        if id not in self.ledger.entries:
            person = self.draw(kind, id)
            if kind == "big":
                self.put(self._lacking(person, trait))
            else:
                self.put(person, f"+wants-{trait}", want=self.phrase(f"{kind}-wants/{trait}"))
        for truth in truths:
            if truth not in (person := self.ledger[id]).tags:
                words = self.phrase(f"truth/{truth}", id)
                self.put(person, f"+{truth}", words, truth=words)

    def _region(self, event: Event) -> None:
        for law in self.ledger.tagged("law"):
            self.put(law, "+gone")
        self.put(self.draw("land", event["region"]))
        for law in event["laws"]:
            entry = self.draw("law", f"{event['region']}/{law['deed']}", f"on-{law['deed']}")
            self.put(entry, of=event["region"], penalty=self.phrase(f"penalty/{law['penalty']}", entry.id))
