"""The commands for before a story: premise, templates, doctor and simulate."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from engine.errors import BadInput
from narrator.cli import options as o
from narrator.cli.output import say, show, show_json

MOST_GAMES = 10_000_000


def premise(
    game: o.GameName = "ill-met",
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write it.")] = Path("premise.toml"),
) -> None:
    """Write an example premise file, to fill in with your own set-up."""
    from engine.games import load_game
    from narrator.premise_file import example_premise

    text = example_premise(load_game(game))
    try:
        with out.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise BadInput(f"Cannot write {out}: {error.strerror}. Name another file with --out.") from None
    show(f"Edit {out}, then run: moonlit tell {game} --premise {out}")


def templates(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that is not there yet.")]) -> None:
    """Copy the prompt templates to a folder, to change as you like."""
    from shutil import copytree, ignore_patterns

    from narrator.writing.templates import BUILT_IN

    try:
        copytree(BUILT_IN, folder, ignore=ignore_patterns("__*"))
    except OSError as error:
        raise BadInput(f"Cannot make {folder}: {error.strerror}. Name a new folder.") from None
    show(f"Change any file in {folder}, delete the rest if you like, and add --templates {folder} to a command.")


def doctor(model: o.Model = None, base_url: o.BaseUrl = None, max_cost: o.MaxCost = None) -> None:
    """Try the configured model, and say what is wrong."""
    import asyncio

    from narrator.config import load_settings
    from narrator.model.choice import choose
    from narrator.model.doctor import diagnose

    show(asyncio.run(diagnose(choose(load_settings(model=model, base_url=base_url, max_cost=max_cost)), say)))


def simulate(
    game: o.GameName = "ill-met",
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, metavar="N", help="How many to play.")] = 2000,
    seed: o.Seed = None,
    elias: o.Elias = None,
    alberich: o.Alberich = None,
    party: o.Party = None,
    as_json: o.AsJson = False,
) -> None:
    """Find the odds of each ending, with no model."""
    from narrator import simulation

    report = simulation.simulate(
        game, games, seed or 0, o.game_options(elias=elias, alberich=alberich, party_size=party)
    )
    if as_json:
        show_json(report)
    else:
        shares = {ending: f"{count:,} ({count / games:.1%})" for ending, count in report["endings"].items()}
        show("\n".join(_outline(report | {"endings": shares})))


def _outline(report: dict[str, Any], indent: str = "") -> Iterator[str]:
    for name, value in report.items():
        label = f"{indent}{name.replace('_', ' ')}:"
        if not isinstance(value, dict):
            yield f"{label} {value}"
        elif any(isinstance(part, dict) for part in value.values()) or name == "endings":
            yield label
            yield from _outline(value, f"{indent}  ")
        else:
            yield f"{label} {', '.join(f'{key} {part}' for key, part in value.items())}"
