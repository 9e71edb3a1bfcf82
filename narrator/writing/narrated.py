"""What came of one run of narration."""

from dataclasses import dataclass, field


@dataclass
class Narrated:
    written: list[int] = field(default_factory=list)
    # Why each scene that got no take got none.
    failed: dict[int, str] = field(default_factory=dict)
    retakes: int = 0
    seconds: float = 0
    spent: str = ""

    @property
    def fell_short(self) -> bool:
        """A few scenes left as drafts are to be expected. More than that is work still to do."""
        return len(self.failed) > max(3, len(self.written) / 9) or bool(self.failed and not self.written)
