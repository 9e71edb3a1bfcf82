"""Writes docs/commands.md from the commands' own help. With --check, fails if that page is out of date."""

import os
import subprocess
import sys
from pathlib import Path

from typer.main import get_group

from narrator.cli.app import app

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
INTRODUCTION = """\
# Commands

This page is made from `--help` by `tools/command_reference.py`. In a clone, put `uv run` before each command.

| Exit status | Means |
|---|---|
| 0 | Done, even with `--limit` or with a few scenes left as drafts |
| 1 | Stopped with work left, and the message says how to carry on. For `check`, a fault of continuity. |
| 2 | Bad usage or input. Nothing was changed. |
| 130 | Interrupted |

Progress goes to standard error, and `--json` output alone to standard output.
"""


def section(*words: str) -> str:
    command = [sys.executable, "-m", "narrator", *words, "--help"]
    help = subprocess.run(
        command, capture_output=True, text=True, check=True, env=os.environ | {"COLUMNS": "80"}
    ).stdout
    return f"\n## {' '.join(('moonlit', *words))}\n\n```text\n{help}```\n"


if __name__ == "__main__":
    page = INTRODUCTION + section() + "".join(map(section, get_group(app).commands))
    if "--check" not in sys.argv:
        PAGE.write_text(page, "utf-8")
    elif PAGE.read_text("utf-8") != page:
        sys.exit("docs/commands.md is out of date. Run: uv run python tools/command_reference.py")
