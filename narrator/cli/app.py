"""The `moonlit` command: its subcommands, and how a failure becomes a message and an exit status."""

import atexit
import gc
import os
import sys
from io import TextIOWrapper

import typer

from engine.errors import BadInput, Stopped
from narrator.cli import editing, export, playing, preparing, reading, telling
from narrator.cli.output import say, show

WELCOME = """\
Moonlit Narrator turns two small tabletop games into books.

  moonlit tell                   Write the chronicle of Ill Met By Moonlight
  moonlit tell moon              Write the journal of before the moon was born
  moonlit tell --model draft     See a whole book at once, with no model
  moonlit play ill-met           Make the choices yourself
  moonlit export last            Print your latest story as a zine

For everything else: moonlit --help"""

app = typer.Typer(name="moonlit", rich_markup_mode=None, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def welcome(context: typer.Context) -> None:
    """Turns two small tabletop games into books. The rules decide what happens, and a model tells it."""
    if context.invoked_subcommand is None:
        show(WELCOME)


for command in (
    telling.tell,
    playing.play,
    telling.resume,
    export.export,
    telling.rewrite,
    editing.takes,
    editing.rename,
    reading.check,
    reading.log,
    reading.prompt,
    playing.screen,
    preparing.premise,
    preparing.templates,
    preparing.simulate,
    preparing.doctor,
):
    app.command()(command)
app.command("list")(reading.list_stories)


def main(arguments: list[str] | None = None) -> None:
    # Starting up makes many lasting objects and no garbage, so the collector's usual pace only slows it.
    gc.set_threshold(100_000)
    # Nor is there anything worth collecting on the way out, and we use no plug-ins that pydantic need look for.
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # A terminal that lacks a character shows another in its place, and does not stop the book.
            stream.reconfigure(errors="replace")
    try:
        app(arguments, prog_name="moonlit")
    except (BadInput, Stopped) as error:
        say(str(error))
        sys.exit(2 if isinstance(error, BadInput) else 1)
