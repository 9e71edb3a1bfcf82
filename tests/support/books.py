"""Games and story folders for tests."""

import re
import sys
from functools import cache
from itertools import count

from narrator import api
from tests.support.endpoint import says

GAMES = ("ill-met", "moon")
COMMAND = (sys.executable, "-m", "narrator")

_SCENE = re.compile(r"^<!-- scene: (\d+) by: (\S+) -->\n(.*?)\n<!-- /scene -->$", re.DOTALL | re.MULTILINE)


@cache
def played(game, seed):
    """Shared between tests, so never to be changed."""
    return api.play(game, seed)


def prose(delay=0):
    """A simulated model whose every reply is different."""
    numbers = count()
    return says(lambda _: f"The tide came in over the flats, and wave {next(numbers)} reached the wall.", delay=delay)


def using(endpoint, model="simulated"):
    return ("--model", model, "--base-url", endpoint.url)


class Folder:
    """Reads story.md as an outside script would, by the documented markers."""

    def __init__(self, path):
        self.path, self.book = path, path / "story.md"

    def __str__(self):
        return str(self.path)

    @property
    def text(self):
        return self.book.read_text("utf-8")

    @property
    def prose(self):
        return {int(number): text for number, _, text in _SCENE.findall(self.text)}

    @property
    def by(self):
        return {int(number): by for number, by, _ in _SCENE.findall(self.text)}

    @property
    def files(self):
        return {file.name: file.read_bytes() for file in self.path.iterdir() if file.name != ".lock"}

    def replace(self, old, new):
        assert old in self.text
        self.book.write_text(self.text.replace(old, new, 1), "utf-8")

    def write(self, number, text):
        marker = f"<!-- scene: {number} by: {self.by[number]} -->\n"
        self.replace(marker + self.prose[number], marker + text)
