"""The last pages: the guess that comes true, and an account of whatever came all the way."""

from engine.moon.journal.asides import pending
from engine.moon.journal.page import Aside, Page
from engine.moon.journal.register import DYING
from engine.story.grammar import listed
from engine.story.ledger import MET, Entry
from engine.story.staging import Dealt
from engine.story.tables import Row


def tell_the_birth(page: Page) -> None:
    """The book ends before the dying do, so they are let up for it."""
    dying = [member for member in page.register.living if member.tags & DYING]
    page.scene("birth", {}, [*pending(page), *(Aside(page.index, "also/reprieve", {"who": who}) for who in dying)])


def tell_the_end(page: Page) -> None:
    words, stock = page.event["prediction"], page.dealer.tables.stock["prediction"]
    row = next((row for row in stock.rows if row.name == words), Row(name=words, facts=stock.facts))
    words = " ".join(words.split()).strip('"“”')
    facts = {"words": words if words.endswith((".", "!", "?", "…")) else f"{words}.", "came": row.facts["came"]}
    prophecy = Entry(id="prophecy", name="the guess", tags=frozenset(row.tags), facts=facts)
    given = {"seer": page.ledger[page.event["who"]], "prophecy": prophecy}
    if page.register.writer:
        page.scene("come-true", given, _moonlight_cures(page))
        page.scene(
            "farewell",
            {},
            _inventory(page, "kept", page.preview("farewell", {})),
            lines=[page.event | {"type": "closed"}],
        )
    else:
        page.scene("epilogue", given, _inventory(page, "left", page.preview("epilogue", given)))


def _moonlight_cures(page: Page) -> list[Aside]:
    """The game is over, but a witchery that was waiting for moonlight has it now."""
    return [
        Aside(page.index, "also/moon-cure", {"who": member, "spell": spell})
        for member in page.register.living
        for spell in page.register.belongings(member, f"witchery until-moonlight {MET} -undone")
    ]


def _inventory(page: Page, fate: str, scene: Dealt) -> list[Aside]:
    """Whatever the closing scene does not account for by itself."""

    def named(wanted: str) -> list[str]:
        return [entry.name for entry in page.dealer.caster.find(wanted, page.day) if entry not in scene.cast.values()]

    names = {
        "luggage": ["the only sword in the world"] * page.knows("sword") + named("luggage"),
        "passengers": named("passenger|companion"),
        "friends": named("party -writer"),
    }
    return [
        Aside(page.index, f"also/{fate}/{what}", {"load": Entry(id=what, name=listed(names[what]))})
        for what in names
        if names[what]
    ]
