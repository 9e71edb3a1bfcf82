"""All that the rules remember. It holds ids and kinds, never a name."""

from dataclasses import dataclass, field

PARTY, GM = "party", "gm"
BIG, SMALL, LONELY, MOON = "big", "small", "lonely", "moon"
ARMS = ("right-arm", "left-arm")
LEGS = ("right-leg", "left-leg")
BODY = (*ARMS, *LEGS, "head")


@dataclass(slots=True)
class Injury:
    part: str
    wound: str
    day: int


@dataclass(slots=True)
class Person:
    """A member of the party, or anyone whom they meet."""

    id: str
    kind: str
    # The row of their people's table: what they are missing, want or need.
    trait: str = ""
    # Empty while they live. Then "dead", or "ascended" for one who has eaten a Moon Person.
    fate: str = ""
    lost: list[str] = field(default_factory=list)
    injuries: list[Injury] = field(default_factory=list)
    armoured: bool = False
    # If critically injured, the day at whose end they die.
    dies_on: int = 0
    # Meals before the last sleep, which count in combat.
    fed: int = 0
    # A lonely person's truths, and those that the party has learned.
    truths: list[str] = field(default_factory=list)
    learned: list[str] = field(default_factory=list)
    # How the party treated them ("well" or "ill"), once word of it has got about.
    word: str = ""


@dataclass(slots=True)
class Member(Person):
    # The knowledge that they long for, what they will not do, and whom they love.
    want: str = ""
    scruple: str = ""
    bond: str = ""
    # Days without, and meals since the last sleep.
    hunger: int = 0
    thirst: int = 0
    eaten: int = 0
    # What would undo the witchery that they are under.
    witchery: str = ""
    replaced: bool = False


@dataclass(slots=True)
class Law:
    deed: str
    penalty: str


@dataclass(slots=True)
class Place:
    id: str = ""
    reached: int = 0
    manor: str = ""
    moonlit: bool = False
    cover: bool = False
    shelter: bool = False
    fire: bool = False
    # Big People are still close by.
    neighbours: bool = False


@dataclass(slots=True)
class Claim:
    """Someone is coming about something that the party did."""

    due: int
    people: str
    reason: str
    about: str


@dataclass(slots=True)
class Fight:
    foe: str
    standing: list[str]
    down: list[str] = field(default_factory=list)
    covered: list[str] = field(default_factory=list)
    dragged: list[str] = field(default_factory=list)
    # What each side has in its favour.
    ours: list[str] = field(default_factory=list)
    theirs: list[str] = field(default_factory=list)
    # The body part whose action is being chosen.
    part: str = ""


@dataclass(slots=True)
class World:
    options: dict[str, str]
    begun: bool = False
    ended: bool = False
    over: bool = False
    day: int = 0
    countdown: int = 0
    predictions: list[str] = field(default_factory=list)
    # The party as it stands, and those whom it has lost.
    party: list[Member] = field(default_factory=list)
    departed: list[Member] = field(default_factory=list)
    others: dict[str, Person] = field(default_factory=dict)
    regions: int = 0
    places: int = 0
    laws: list[Law] = field(default_factory=list)
    place: Place = field(default_factory=Place)
    claims: list[Claim] = field(default_factory=list)

    # Each meal by what it is, the days of water for everyone, and caught beasts too few to make a meal.
    meals: list[str] = field(default_factory=list)
    water: int = 0
    pure: bool = False
    morsels: int = 0
    doses: int = 0
    # What the party will have in its favour in a fight: "sword", "marbles", "friend", "gm".
    assets: list[str] = field(default_factory=list)
    knowledge: list[str] = field(default_factory=list)
    # The knowledge that the party is after, and whether it has a lead to follow.
    aim: str = ""
    lead: bool = False
    # The lonely person whose home is known, and the Moon Person whose name is known and not yet spent.
    home: str = ""
    name: str = ""

    actions: int = 0
    hidden: bool = False
    deafened: bool = False
    last_death: int = 0
    last_memory: int = 0
    # What the choice in hand is about: the action under way, and the id of whoever is being faced.
    doing: str = ""
    facing: str = ""
    fight: Fight | None = None

    @property
    def able(self) -> list[Member]:
        """The critically injured are carried, while there is anyone to carry them."""
        return [member for member in self.party if not member.dies_on] or self.party

    def member(self, id: str) -> Member:
        return next(member for member in (*self.party, *self.departed) if member.id == id)

    def person(self, id: str) -> Person:
        return self.others.get(id) or self.member(id)

    def newcomer(self, kind: str, trait: str = "") -> Person:
        person = Person(f"{kind}-{len(self.others) + 1}", kind, trait)
        self.others[person.id] = person
        return person
