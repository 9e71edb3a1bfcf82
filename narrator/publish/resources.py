"""Where the files that ship with the package are."""

from pathlib import Path

FONTS = Path(__file__).with_name("fonts")
TEMPLATES = Path(__file__).with_name("templates")
