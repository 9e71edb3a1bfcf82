"""Keeps text from models and players plain inside story.md. Only emphasis stays live."""

import html
import re

from narrator.text import one_line, printable

# Links, code and entities, and whatever could be taken for a piece of a marker.
_INLINE = re.compile(r"[\\`\[\]>]|&(?=#?\w+;)|(?i:(?<=scene):)")
# What would open a heading, quotation, list, rule or fence.
_BLOCK = re.compile(r"^(?=[#~=]|[-+*](?: |$)|[-*_][-*_ ]+$)|^\d+(?=[.)](?: |$))", re.MULTILINE)
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])|&#?\w+;")


def escape(text: str) -> str:
    lines = "\n".join(line.strip() for line in printable(text).strip().splitlines())
    return _BLOCK.sub(r"\g<0>\\", _inline(re.sub(r"\n{3,}", "\n\n", lines)))


def escape_line(text: str) -> str:
    """For a heading or a name, where even emphasis is text."""
    return re.sub(r"[*_#]", r"\\\g<0>", _inline(one_line(text)))


def unescape(markdown: str) -> str:
    """As it reads, for the terminal and for checks."""
    return printable(_ESCAPED.sub(lambda found: found[1] or html.unescape(found[0]), markdown))


def _inline(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", text).replace("<", "&lt;")
