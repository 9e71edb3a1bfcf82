"""story.md as parts: marked blocks, which the program keeps up, and the user's own text between them."""

import re
from dataclasses import dataclass, field

from engine.errors import BadInput

SCENE, CAST, COLOPHON = "scene", "cast", "colophon"

_NAMES = f"(?P<closes>/?)\\s*(?P<name>{SCENE}|{CAST}|{COLOPHON})"
_MARKER = re.compile(
    rf"<!--\s*{_NAMES}(?P<fields>(?:\s*:\s*\d{{1,9}})?(?:\s+\w+\s*:\s*[^\s<>]+?)*)\s*-->", re.IGNORECASE
)
# What is left of a marker that has lost a piece, or whose dashes an editor has prettified.
_REMNANT = re.compile(
    r"<!?[-–—]+\s*(/\s*(scene|cast|colophon)\b|scene\s*:?\s*(\d|by\b|-)|(cast|colophon) +(check|scenes):)"
    r"|^\W{0,6}(/\s*scene\s*[-–—]*>|scene:\s*\d+\s+by:)",
    re.IGNORECASE,
)
_LONGEST_MARKER = 1200


@dataclass
class Block:
    name: str
    body: str
    # What its opening marker says. A scene's number is under "scene".
    fields: dict[str, str] = field(default_factory=dict)
    line: int = 0

    @property
    def number(self) -> int:
        return int(self.fields.get(SCENE, 0))

    def __str__(self) -> str:
        words = [f"{key}: {value}" for key, value in self.fields.items()]
        opening = " ".join(words if self.name == SCENE else [self.name, *words])
        return f"<!-- {opening} -->\n{self.body}\n<!-- /{self.name} -->\n"


Part = Block | str


def parse(text: str, name: str = "story.md") -> list[Part]:
    """Text and blocks by turns, starting and ending with text. A damaged marker is an error that gives its line."""
    parts: list[Part] = []
    pending: list[str] = []
    opened: Block | None = None
    numbers: set[int] = set()

    def damaged(line: int, fault: str) -> BadInput:
        return BadInput(
            f"{name}, line {line}: {fault}. Nothing was changed. Each scene stands between two lines such as "
            "<!-- scene: 21 by: draft --> and <!-- /scene -->: mend the marker, and try again."
        )

    for line, content in enumerate(re.findall(r"[^\n]*\n|[^\n]+", text), 1):
        marker = _MARKER.fullmatch(content.strip()) if len(content) < _LONGEST_MARKER else None
        if not marker:
            if _REMNANT.search(content):
                raise damaged(line, "this marker is damaged, or shares its line with other text")
            pending.append(content)
            continue
        kind = marker["name"].lower()
        if not marker["closes"]:
            if opened:
                raise damaged(line, f"the {opened.name} that opens at line {opened.line} has not been closed")
            fields = re.findall(r"(\w+)\s*:\s*(\S+)", kind + marker["fields"])
            opened = Block(kind, "", {key.lower(): value for key, value in fields}, line)
            if kind == SCENE and not re.fullmatch(r"0*[1-9]\d*", opened.fields.get(SCENE, "")):
                raise damaged(line, "this scene has no number")
            if kind == SCENE and opened.number in numbers:
                raise damaged(line, f"scene {opened.number} is here twice")
            numbers.add(opened.number)
            parts.append("".join(pending))
        elif opened and opened.name == kind:
            opened.body = "".join(pending).strip("\n")
            parts.append(opened)
            opened = None
        else:
            raise damaged(line, f"this closes a {kind} that was not opened")
        pending = []
    if opened:
        raise damaged(opened.line, f"this {opened.name} is never closed")
    return [*parts, "".join(pending)]


def render(parts: list[Part]) -> str:
    return "".join(map(str, parts))


def scenes_in(parts: list[Part]) -> list[Block]:
    return [part for part in parts if isinstance(part, Block) and part.name == SCENE]
