"""The command that publishes a story."""

from pathlib import Path
from typing import Annotated

import typer

from narrator.cli.options import StoryName
from narrator.cli.output import say, show
from narrator.publish.formats import Format, Mechanics, Options, Paper


def export(
    folder: StoryName,
    format: Annotated[Format, typer.Option(case_sensitive=False, help="A booklet is a PDF to fold.")] = Format.PDF,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Otherwise a file in the story's folder.")] = None,
    paper: Annotated[
        Paper, typer.Option(case_sensitive=False, help="A5 pages on A4 sheets, or half-letter on letter.")
    ] = Paper.A5,
    mechanics: Annotated[
        Mechanics, typer.Option(case_sensitive=False, help="Where the dice, cards and rules' lines go.")
    ] = Mechanics.SHOWN,
    chapters: Annotated[str, typer.Option(metavar="LIST", help="Only these, such as 0-2. A prologue is 0.")] = "",
    title: Annotated[str, typer.Option(metavar="TEXT", help="Otherwise the title in story.md.")] = "",
    byline: Annotated[str, typer.Option(metavar="TEXT", help="Printed under the title.")] = "",
    dedication: Annotated[str, typer.Option(metavar="TEXT", help="Printed inside the cover.")] = "",
    cover: Annotated[Path | None, typer.Option(metavar="FILE", help="Your own cover picture: PNG or JPEG.")] = None,
) -> None:
    """Publish a story as a zine, e-book, web page or text."""
    from narrator import api
    from narrator.folder.library import find_story
    from narrator.publish.typeset import printing_advice

    options = Options(paper, mechanics, chapters, title, byline, dedication, cover)
    show(str(api.export(find_story(folder), format, out, options)))
    if format == Format.BOOKLET:
        say(printing_advice(paper))
