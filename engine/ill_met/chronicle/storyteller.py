"""Elias's chronicle, as the shared engine asks for it: its set-up, its scenes, its title and its cast."""

from collections import Counter
from collections.abc import Sequence

from engine.errors import BadInput
from engine.ill_met.chronicle import scenes, setting
from engine.ill_met.chronicle.moment import Moment
from engine.play.requests import Event
from engine.story.dealer import Dealer
from engine.story.grammar import bare, title_case
from engine.story.ledger import MET, Ledger
from engine.story.people import read_people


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
            scenes.tell(Moment(dealer, event, events[:index]), events[index + 1 :])

    def title(self, ledger: Ledger) -> str:
        """Named for the thing that the story comes back to most."""
        things = [e for beat in ledger.beats for e in beat.cast if e.tags & {"prop", "treasure"}]
        named = Counter(e.name for e in things if e.name.startswith("the ") and len(e.name.split()) <= 5)
        for name, times in named.most_common(1):
            if times > 1:
                return f"{ledger['elias'].name} Constant and the {title_case(bare(name))}"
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
