"""How the game is played at a table."""

from engine.moon import views
from engine.moon.rules.state import World
from engine.play.hosting import GM, Hosting
from engine.play.requests import Choose


class Host(Hosting[World]):
    seatings = {"The program is the GM": (GM,), "One of you is the GM, and the program assists": ()}
    # The GM's seat is always asked, and the automatic player fills it if nobody else does.
    options = {"gm": "human", "newcomers": "on", "memories": "players"}

    sheet = staticmethod(views.sheet)
    screen = staticmethod(views.screen)
    question = staticmethod(views.question)
    option = staticmethod(views.option)

    def opens_turn(self, choice: Choose, state: World) -> bool:
        return choice.what == "action" and state.actions == 2

    def attempt(self, choice: Choose, option: str) -> str:
        return "What do you try?" if option.startswith("improvise") else ""
