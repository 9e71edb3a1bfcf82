"""Renders the templates in prompts/. A prompt depends on the record alone, never on other scenes' prose."""

import re
from collections.abc import Callable, Set
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from engine.errors import BadInput
from engine.games import load_vocabulary
from engine.play.record import Record, Scene
from engine.story.ledger import REMEMBERED
from narrator.model.base import Prompt
from narrator.writing.lengths import scale_of
from narrator.writing.retelling import lines_of
from narrator.writing.templates import check_voice, template_folders

# Twice what a reply should need, at about four tokens to three words.
_TOKENS_A_WORD = 2.7
_MOST_REMEMBERED = 12
# Writers who cannot see each other all use the same mannerism, so after a scene it is rested for this many.
_LATELY = 3
_MOST_SMALL_TOKENS = 480


class _RenamingLoader(FileSystemLoader):
    """Templates call a game's own characters by name, and the user may have renamed those too."""

    def __init__(self, record: Record, own: Path | None) -> None:
        super().__init__(template_folders(own), encoding="utf-8-sig")
        self._record = record

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        source, name, is_fresh = super().get_source(environment, template)
        # A straight apostrophe in a name could end a string in the template.
        for rename in self._record.renames if template.startswith(f"{self._record.header.game}/") else ():
            source = rename.model_copy(update={"new": re.sub(r"[^\w .,-]", "’", rename.new)}).apply(source)
        return source, name, is_fresh


class Briefs:
    def __init__(self, record: Record, length: str = "standard", templates: Path | None = None) -> None:
        check_voice(record.premise.voice, templates)
        self._record = record
        self._fixtures = load_vocabulary(record.header.game).fixtures
        self._scale = scale_of(length)
        self._jinja = ImmutableSandboxedEnvironment(
            loader=_RenamingLoader(record, templates),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self._jinja.tests["having"] = _having
        self._shared = cache(self._render_shared)

    def prompt(self, scene: Scene, small: bool, note: str = "", fault: str = "") -> Prompt:
        """`note` is the user's steer, and `fault` is what was wrong with the last try."""
        words = int(round(scene.beat.words * self._scale, -1))
        context = {"words": words, "note": note, "fault": fault}
        if not small:
            brief = self._scene(scene, "capable", **context)
            return Prompt(self._shared("system"), brief, int(words * _TOKENS_A_WORD) + 100)
        lines = [line.text for line in lines_of(scene.beat)]
        return Prompt(
            self._shared("small-system"),
            self._scene(scene, "small", lines=lines, **context),
            min(round(len(" ".join(lines).split()) * _TOKENS_A_WORD) + 60, _MOST_SMALL_TOKENS),
            tuple(re.split(r"\n\s*\n", self._shared("small-examples"))),
            self._render(["base/retelling.gbnf"], lines=lines),
        )

    def questions(self, scene: Scene) -> list[str]:
        """For a player who tells the scene themself."""
        return self._scene(scene, "table").splitlines()

    def _render_shared(self, name: str) -> str:
        # The world as the book opens, so that it is the same for every scene.
        names = [f"{self._record.header.game}/{name}.j2", f"base/{name}.j2"]
        return self._render(names, world=self._record.scenes[0].world)

    def _scene(self, scene: Scene, layout: str, **context: Any) -> str:
        game, beat = self._record.header.game, scene.beat
        return self._render(
            [f"{game}/{beat.kind}.j2", f"{game}/scene.j2", "base/scene.j2"],
            layout=f"base/{layout}.j2",
            beat=beat,
            world=scene.world,
            cast=[entry for entry in beat.cast if entry.id not in self._fixtures],
            previous=self._record.beats[scene.number - 2] if scene.number > 1 else None,
            lately={e.id for before in self._record.beats[: scene.number - 1][-_LATELY:] for e in before.cast},
            remembered=[entry for entry in scene.world.values() if REMEMBERED in entry.tags][-_MOST_REMEMBERED:],
            **context,
        )

    def _render(self, names: list[str], **context: Any) -> str:
        try:
            return self._jinja.select_template(names).render(premise=self._record.premise, **context).strip()
        except TemplateSyntaxError as error:
            raise BadInput(f"The template {error.filename}, line {error.lineno}: {error.message}") from None
        except (TemplateError, UnicodeDecodeError, RecursionError, TypeError, ArithmeticError) as error:
            raise BadInput(f"The template {names[0]}, or one that it uses, cannot be filled: {error}.") from None


def _having(tags: Set[str], *wanted: str) -> bool:
    return all(tag in tags for tag in wanted)
