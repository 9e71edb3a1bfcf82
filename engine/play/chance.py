"""Seeded chance with no memory: a result hangs on the seed and a key, never on what was rolled before."""

from collections.abc import Sequence
from hashlib import blake2s
from typing import TypeVar

T = TypeVar("T")


class Chance:
    __slots__ = ("_prefix",)

    def __init__(self, seed: int | str) -> None:
        self._prefix = f"{seed}/"

    def number(self, key: str) -> int:
        """256 even bits. A hash, unlike `random`, gives the same in every version of Python."""
        return int.from_bytes(blake2s((self._prefix + key).encode()).digest())

    def fraction(self, key: str) -> float:
        """Above 0 and below 1."""
        return ((self.number(key) & 0xFFFFFFFF) + 0.5) / 2**32

    def roll(self, key: str, sides: int, count: int = 1) -> list[int]:
        number = self.number(key)
        faces = []
        for _ in range(count):
            faces.append(number % sides + 1)
            number //= sides
        return faces

    def pick(self, key: str, items: Sequence[T]) -> T:
        return items[self.number(key) % len(items)]

    def sample(self, key: str, items: Sequence[T], count: int) -> list[T]:
        """A few different items, in the order drawn."""
        number = self.number(key)
        left = list(items)
        drawn = []
        for _ in range(count):
            number, index = divmod(number, len(left))
            drawn.append(left.pop(index))
        return drawn

    def weighted(self, key: str, items: Sequence[T], weights: Sequence[float]) -> T:
        point = self.fraction(key) * sum(weights)
        for item, weight in zip(items, weights):  # noqa: B905 (the keyword slows simulations)
            point -= weight
            if point < 0:
                return item
        return items[-1]
