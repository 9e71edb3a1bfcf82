"""Gets a model into the user's cache, once. The finished file appears whole or not at all."""

import asyncio
import os
import re
import shutil
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from functools import partial
from pathlib import Path

import httpx2
from filelock import FileLock, Timeout
from huggingface_hub import try_to_load_from_cache
from rich.console import Console
from rich.progress import Progress

from engine.errors import Stopped
from narrator.model.local.hub import HubError, HubFile, bytes_held, download, list_files, open_hub
from narrator.model.local.source import OTHER_WAYS, Source
from narrator.text import one_line

_DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json")
# The repositories that can be converted, and the files that it takes.
CONVERTIBLE = {
    r"HuggingFaceTB/SmolLM2-[\w.]+-Instruct": (*_DESCRIPTIONS, "model.safetensors"),
    r"HuggingFaceTB/SmolLM3-3B": (
        *_DESCRIPTIONS,
        "chat_template.jinja",
        "model-00001-of-00002.safetensors",
        "model-00002-of-00002.safetensors",
    ),
}
# In order of preference, when the user names none.
QUANTISATIONS = ("Q4_K_M", "Q8_0", "")
# A converted file is a little over half the size of 16-bit weights.
CONVERTED_SHARE = 0.55


async def fetch(source: Source, say: Callable[[str], None], *, quiet: bool) -> None:
    if source.repo is None or source.path.exists():
        return
    work = source.path.with_suffix(".partial")
    try:
        source.path.parent.mkdir(parents=True, exist_ok=True)
        async with _locked(source.path.with_suffix(".lock"), say):
            if source.path.exists():
                return
            work.mkdir(exist_ok=True)
            weights = _already_downloaded(source.repo) or await _download(source, source.repo, work, say, quiet)
            if weights.is_dir():
                say(f"Converting {source.name}, this once, into {source.path.parent}.")
                weights = await _convert(weights, work / "converted.gguf", quiet)
            with weights.open("rb+") as file:
                await asyncio.to_thread(os.fsync, file.fileno())
            weights.replace(source.path)
            shutil.rmtree(work)
    except (HubError, httpx2.HTTPError, OSError) as error:
        cause = one_line(str(error)) or type(error).__name__
        if isinstance(error, httpx2.HTTPError):
            cause = f"the connection to Hugging Face failed ({cause})"
        raise Stopped(f"Cannot fetch {source.repo}: {cause}. What has arrived is kept. {OTHER_WAYS}") from None


@asynccontextmanager
async def _locked(path: Path, say: Callable[[str], None]) -> AsyncIterator[None]:
    lock, told = FileLock(path), False
    while not lock.is_locked:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            if not told:
                say("Another run is fetching this model. Waiting for it.")
            told = True
            await asyncio.sleep(0.2)
    try:
        yield
    finally:
        lock.release()


def _files_to_convert(repo: str) -> tuple[str, ...]:
    return next((files for pattern, files in CONVERTIBLE.items() if re.fullmatch(pattern, repo, re.IGNORECASE)), ())


def _already_downloaded(repo: str) -> Path | None:
    """The weights' folder, if another program has put them in Hugging Face's own cache."""
    found = [try_to_load_from_cache(repo, name) for name in _files_to_convert(repo)]
    return Path(str(found[0])).parent if found and all(isinstance(path, str) for path in found) else None


async def _download(source: Source, repo: str, work: Path, say: Callable[[str], None], quiet: bool) -> Path:
    """Returns a GGUF file, or a folder to convert."""
    converts = _files_to_convert(repo)
    async with open_hub() as hub:
        listed = await list_files(hub, repo)
        if converts:
            files = {work / file.name: file for file in listed if file.name in converts}
            if len(files) < len(converts):
                raise HubError(f"it no longer has all of {', '.join(converts)}")
        else:
            files = {work / "model.gguf": _pick_gguf(listed, source.quantisation)}
        total = sum(file.size for file in files.values())
        left = total - sum(bytes_held(file, path) for path, file in files.items())
        needed = left + (total * CONVERTED_SHARE if converts else 0)
        if shutil.disk_usage(work).free < needed:
            raise HubError(f"it needs {_size(needed)} free in {work.parent}. MOONLIT_CACHE can name another folder")
        rest = f", {_size(left)} to go" if left < total else ""
        say(f"Downloading {repo} from Hugging Face, this once ({_size(total)}{rest}), into {work.parent}.")
        with _progress("Downloading", total, quiet) as show:
            done = 0
            for path, file in files.items():
                await download(hub, file, path, partial(_show_after, show, done))
                done += file.size
    return work if converts else work / "model.gguf"


def _show_after(show: Callable[[float], None], done: int, size: int) -> None:
    show(done + size)


def _pick_gguf(files: list[HubFile], quantisation: str | None) -> HubFile:
    # Projectors for images and files split into parts are not whole models.
    whole = [file for file in files if file.name.endswith(".gguf") and not re.search(r"mmproj|-of-\d", file.name)]
    for wanted in (quantisation,) if quantisation else QUANTISATIONS:
        if matches := [file for file in whole if wanted.lower() in file.name.lower()]:
            return min(matches, key=lambda file: file.size)
    if whole:
        raise HubError(f"it has no {quantisation} file, only {', '.join(file.name for file in whole)}")
    raise HubError("it holds no model as a single GGUF file. Look for a repository whose name ends in GGUF")


async def _convert(folder: Path, target: Path, quiet: bool) -> Path:
    from narrator.model.local.convert import convert  # Loads numpy, which no later run needs.

    with _progress("Converting", 1, quiet) as show, closing(convert(folder, target)) as steps:
        while True:
            step = asyncio.ensure_future(asyncio.to_thread(next, steps, None))
            try:
                share = await asyncio.shield(step)
            finally:
                # After Ctrl-C, the tensor under way must be written before its file is closed and unlocked.
                await asyncio.wait([step])
            if share is None:
                return target
            show(share)


@contextmanager
def _progress(label: str, total: float, quiet: bool) -> Iterator[Callable[[float], None]]:
    with Progress(console=Console(stderr=True, quiet=quiet), disable=quiet, transient=True) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)


def _size(count: float) -> str:
    return f"{count / 1e9:.1f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"
