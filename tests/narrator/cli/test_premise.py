import re
import unicodedata
from pathlib import Path

import pytest

from narrator.folder.store import read_header
from tests.support.books import GAMES, Folder

CLEAN = (
    'family = ["Zoë, sister, she, 19"]\ntrue_form = "a tall café umbrella"\nvoice = "spare"\nlines = ["fire", "dogs"]\n'
)


def tell(moonlit, data, name, game="ill-met", expect=0):
    Path(f"{name}.toml").write_bytes(data)
    return moonlit(
        "tell", game, "--seed", 1, "--model", "draft", "--premise", f"{name}.toml", "--out", name, expect=expect
    )


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("= ", "=\xa0").encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
        CLEAN.replace("true_form", "True-Form").replace("spare", "Spare").encode(),
        CLEAN.replace('["fire", "dogs"]', '"fire, dogs"').encode(),
        (CLEAN + 'era = ""\n').encode(),
    ],
)
def test_a_premise_reads_the_same_however_it_is_saved(moonlit, saved):
    tell(moonlit, CLEAN.encode(), "clean")
    tell(moonlit, saved, "saved")
    assert Folder(Path("saved")).files == Folder(Path("clean")).files
    assert "**Zoë**, his sister" in Folder(Path("clean")).text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('bussiness = "ice"', "Did you mean business?"),
        ('voice = "sparse"', "Did you mean spare?"),
        ("business = ice", "line 1"),
        ('family = "Ann, she, Bob, he"', "semicolon"),
        ("[family]\nname = 1", "text in quotes"),
        (f'style = "{"x" * 1001}"', "1,000 characters"),
        ("#" * 300_000, "larger than 256 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_premise_is_explained(moonlit, text, message):
    assert message in tell(moonlit, text.encode(), "bad", expect=2).err
    assert not Path("bad").exists()


@pytest.mark.parametrize("game", GAMES)
def test_the_example_works_as_it_is_and_with_every_line_in_force(moonlit, game):
    moonlit("premise", game)
    example = Path("premise.toml").read_text("utf-8")
    tell(moonlit, example.encode(), "untouched", game)
    tell(moonlit, re.sub(r"(?m)^# ", "", example).encode(), "filled", game)
    assert not read_header(Path("untouched")).premise.answers
    assert read_header(Path("filled")).premise.answers and Folder(Path("filled")).text.startswith("# A Title of My Own")
    assert "Name another file" in moonlit("premise", game, expect=2).err
