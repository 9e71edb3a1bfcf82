"""Shows how far a book has come, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta


@contextmanager
def scene_progress(total: int, quiet: bool = False) -> Iterator[Callable[[], None]]:
    """Gives the function to call for each finished scene."""
    if quiet:
        yield lambda: None
    elif sys.stderr.isatty():
        with _bar(total) as advance:
            yield advance
    else:
        yield _lines(total)


@contextmanager
def _bar(total: int) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn

    columns = (SpinnerColumn("line"), "Writing", BarColumn(), MofNCompleteColumn(), "{task.fields[left]}")
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=2, transient=True) as progress:
        task, clock = progress.add_task("", total=total, left=""), _Clock(total)
        yield lambda: progress.update(task, advance=1, left=clock.tick())


def _lines(total: int) -> Callable[[], None]:
    clock = _Clock(total)

    def advance() -> None:
        left = clock.tick()
        if clock.done % max(1, total // 8) == 0 and clock.done < total:
            print(f"{clock.done} of {total} scenes, {left}", file=sys.stderr)

    return advance


class _Clock:
    def __init__(self, total: int) -> None:
        self.total, self.done, self._start = total, 0, time.monotonic()

    def tick(self) -> str:
        """Scenes arrive in bursts, so the time left goes by the whole run's pace and not the last minute's."""
        self.done += 1
        seconds = (time.monotonic() - self._start) / self.done * (self.total - self.done)
        return f"about {str(timedelta(seconds=round(seconds))).removeprefix('0:')} left"
