"""The premise file: reading one as people type it, and writing a commented example."""

import json
import textwrap
import unicodedata
from pathlib import Path
from typing import Any

from engine.errors import BadInput, suggest
from engine.games import load_game
from engine.play.game import Game
from engine.story.premise import Premise
from engine.story.subjects import SUBJECTS
from narrator.text import one_line
from narrator.toml_file import read_toml
from narrator.writing.templates import voices

LONGEST_TEXT = 1000
LONGEST_LIST = 30

_TEXTS = ("title", "era", "voice", "style")
_LISTS = ("lines", "veils")
# One list in the file answers all the questions prediction_1, prediction_2 and so on.
_NUMBERED = {"predictions": "prediction_"}


def settle_premise(game: str, path: Path | None, options: dict[str, str], live: bool = False) -> Premise:
    """The file's premise, if there is one, with options from the command line laid over it."""
    rules = load_game(game)
    premise = read_premise(path, rules) if path else Premise()
    usual = dict(rules.hosting.options) if live else {}
    return premise.model_copy(update={"options": rules.settle(usual | premise.options | options)})


def read_premise(path: Path, game: Game[Any]) -> Premise:
    questions = [question.key for question in game.questions]
    known = [*_TEXTS, *_LISTS, *_question_names(game), *game.options]
    fields: dict[str, Any] = {"answers": {}, "options": {}}
    seen = set()
    for typed, value in read_toml(path).items():
        key = "_".join(typed.replace("-", " ").split())
        try:
            if key not in (*known, *questions):
                raise BadInput(f"{game.title} has no such setting. {suggest(key, known)}")
            if key in seen:
                raise BadInput("it is set twice. Keep one.")
            seen.add(key)
            if items := _items(value):
                _enter(fields, key, items, game)
        except BadInput as error:
            raise BadInput(f"{path}, {one_line(typed)}: {error}") from None
    return Premise(**fields)


def _enter(fields: dict[str, Any], key: str, items: list[str], game: Game[Any]) -> None:
    text = "; ".join(items)
    if key in _LISTS:
        fields[key] = [part.strip() for part in text.replace(",", ";").split(";") if part.strip()]
    elif key in _TEXTS:
        fields[key] = text.lower() if key == "voice" else text
    elif key in game.options:
        game.settle({key: text.lower()})
        fields["options"][key] = text.lower()
    else:
        answers = {f"{_NUMBERED[key]}{n}": item for n, item in enumerate(items, 1)} if key in _NUMBERED else {key: text}
        for question, answer in answers.items():
            if question not in (asked.key for asked in game.questions):
                raise BadInput("there are more of them than there can be players.")
            game.storyteller.check(question, answer)
        fields["answers"] |= answers


def _items(value: object) -> list[str]:
    values = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str | int) for item in values):
        raise BadInput('write it as text in quotes, or as a list: ["one", "another"].')
    texts = [("on" if item else "off") if isinstance(item, bool) else str(item) for item in values]
    items = [line for text in texts if (line := one_line(unicodedata.normalize("NFC", text)))]
    if len(items) > LONGEST_LIST or len("; ".join(items)) > LONGEST_TEXT:
        raise BadInput(f"keep it to {LONGEST_TEXT:,} characters and {LONGEST_LIST} items.")
    return items


def _question_names(game: Game[Any]) -> dict[str, list[Any]]:
    """Each name that the file may use, with the questions that it answers."""
    names: dict[str, list[Any]] = {}
    for question in game.questions:
        name = next((name for name, stem in _NUMBERED.items() if question.key.startswith(stem)), question.key)
        names.setdefault(name, []).append(question)
    return names


def example_premise(game: Game[Any]) -> str:
    settings: list[tuple[str, str, object]] = []
    for name, (question, *_) in _question_names(game).items():
        parts = question.default.split("; ")
        settings.append((question.question, name, parts if len(parts) > 1 or name in _NUMBERED else parts[0]))
    settings += [
        ("The book's title. Without one, it is named from its own events.", "title", "A Title of My Own"),
        ("Another time and place than the game's own.", "era", "Lisbon in the 1970s"),
        (f"The narrator's voice: {', '.join(voices())}.", "voice", "spare"),
        ("Anything else about the style, in your own words.", "style", "Plenty of weather, and no semicolons"),
        (
            f"Lines keep a subject out of the story. Any words will do, and these are tagged: {', '.join(SUBJECTS)}.",
            "lines",
            ["drowning", "spiders"],
        ),
        ("Veils let it happen, but off the page.", "veils", ["illness"]),
        *((f"One of: {', '.join(values)}.", name, values[0]) for name, values in game.options.items()),
    ]
    intro = (
        f"A premise for {game.title}. Take the # off the start of any setting that you want, and change its text. "
        f"The tables fill in the rest. Then run: moonlit tell {game.key} --premise THIS-FILE"
    )
    blocks = (
        f"{_comment(about)}\n# {name} = {json.dumps(value, ensure_ascii=False)}" for about, name, value in settings
    )
    return "\n\n".join((_comment(intro), *blocks)) + "\n"


def _comment(text: str) -> str:
    return textwrap.fill(text, 100, initial_indent="## ", subsequent_indent="## ", break_on_hyphens=False)
