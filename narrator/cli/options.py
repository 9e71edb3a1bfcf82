"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from narrator.folder.library import stories

LARGEST_SEED = 2**63 - 1


def _story_names(incomplete: str) -> list[str]:
    return [folder.name for folder in stories() if folder.name.startswith(incomplete)]


GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="ill-met or moon.", autocompletion=lambda: ["ill-met", "moon"])
]
StoryName = Annotated[
    str,
    typer.Argument(
        metavar="DIR", help="A story's folder, its name in `moonlit list`, or `last`.", autocompletion=_story_names
    ),
]
Seed = Annotated[
    int | None,
    typer.Option(min=0, max=LARGEST_SEED, metavar="N", help="The same seed gives the same game.", show_default=False),
]
Out = Annotated[Path | None, typer.Option(metavar="DIR", help="The story's folder. Otherwise a new one in ./outputs.")]
PremiseFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own set-up: see `moonlit premise`.")]
Limit = Annotated[int | None, typer.Option(min=0, metavar="N", help="Narrate only the first N drafts, as a preview.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Give the estimate of cost, and stop.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]

Model = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="local, draft, openai:NAME, ollama:NAME and so on, or any NAME with --base-url."),
]
BaseUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="An OpenAI-compatible server. Its key is MOONLIT_API_KEY.")
]
Concurrency = Annotated[int | None, typer.Option(metavar="N", help="The most requests at once.")]
MaxCost = Annotated[float | None, typer.Option(metavar="DOLLARS", help="Stop before spending more. Otherwise 2.")]
Length = Annotated[str | None, typer.Option(metavar="NAME", help="Of scenes: flash, short, standard or full.")]
Templates = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Your own prompt templates: see `moonlit templates`.")
]

Elias = Annotated[str | None, typer.Option(metavar="POLICY", help="In ill-met: in-character, prudent or heedless.")]
Alberich = Annotated[str | None, typer.Option(metavar="POLICY", help="In ill-met: spiteful or idle.")]
Party = Annotated[int | None, typer.Option(metavar="N", help="In moon: the size of the party, from 1 to 6.")]


def game_options(**given: object) -> dict[str, str]:
    return {name: str(value).lower() for name, value in given.items() if value is not None}
