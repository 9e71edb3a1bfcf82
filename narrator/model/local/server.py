"""Runs llama.cpp's server inside this process, on a loopback port that only we hold the key to."""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.errors import Stopped
from narrator.model.address import parse_address
from narrator.model.choice import Service
from narrator.model.local.source import OTHER_WAYS, Source
from narrator.model.presets import EMBEDDED

# On Linux, llama.cpp's threads spin while they wait for each other. When another program wants the same cores, long
# spins make it many times slower. OpenMP reads this once, as the library loads.
os.environ.setdefault("GOMP_SPINCOUNT", "1000")

import xllamacpp  # type: ignore[import-untyped]

# Sent with every request to the embedded model. Any of llama.cpp's sampling options may stand here.
SAMPLING = {"temperature": 0.8, "min_p": 0.05}
# A small model keeps to the facts only when it is cool.
SMALL_SAMPLING = {"temperature": 0.3, "min_p": 0.1}
# A smaller one still copies its prompt, unless long repeats are penalised.
TOY_SAMPLING = SMALL_SAMPLING | {"dry_multiplier": 0.8, "dry_allowed_length": 3, "dry_penalty_last_n": 1280}

# Slots, and tokens in each. Memory grows with their product. A larger model is given longer prompts.
SMALL_SLOTS = (16, 1280)
LARGE_SLOTS = (2, 4096)
# With more, the default model would be hardly any faster.
MAX_SLOTS = 24
# Cancellation is noticed between batches, so this many tokens of prompt bound the wait after Ctrl-C.
BATCH_TOKENS = 128


def sampling(source: Source) -> dict[str, float]:
    return TOY_SAMPLING if source.toy else SMALL_SAMPLING if source.small else SAMPLING


@asynccontextmanager
async def serve(source: Source, slots: int | None, folder: Path) -> AsyncIterator[Service]:
    """It may save a slot's memory in `folder`."""
    usual, tokens = SMALL_SLOTS if source.small else LARGE_SLOTS
    slots = min(slots or usual, MAX_SLOTS)
    key = secrets.token_urlsafe()
    try:
        await _read_ahead(source.path)
        server = xllamacpp.Server(_parameters(source, slots, tokens, key, folder))
    except (RuntimeError, OSError):
        again = " Delete it to fetch it again." if source.repo else ""
        raise Stopped(
            f"Cannot load {source.path}: it is damaged, of an unknown kind, or too large for this computer's memory."
            f"{again} {OTHER_WAYS}"
        ) from None
    try:
        # A server that is stopped before its loop has begun never stops. This returns once the loop is running.
        server.handle_metrics()
        address = parse_address(f"{server.listening_address}/v1", "The embedded server's address")
        yield Service(source.name, address, replace(EMBEDDED, concurrency=slots), key)
    finally:
        # It has no method to stop it: the last reference does.
        del server


async def _read_ahead(path: Path) -> None:
    """xllamacpp holds Python's lock while it loads, so the slow part, reading the disk, is done first."""
    buffer = bytearray(16 * 2**20)
    with path.open("rb") as file:
        while await asyncio.to_thread(file.readinto, buffer):
            pass


def _parameters(source: Source, slots: int, tokens: int, key: str, folder: Path) -> Any:
    parameters = xllamacpp.CommonParams()
    parameters.model.path = str(source.path)
    parameters.model_alias = {source.name}
    parameters.hostnames = ["127.0.0.1"]
    parameters.api_keys = [key]
    parameters.ui = False
    parameters.endpoint_metrics = True
    parameters.verbosity = -1
    parameters.warmup = False
    parameters.n_parallel = slots
    parameters.n_ctx = slots * tokens
    parameters.n_batch = parameters.n_ubatch = BATCH_TOKENS
    parameters.slot_save_path = f"{folder}{os.sep}"
    if source.small:
        parameters.enable_reasoning = 0
        # On a CPU, with many slots, these two together are the quickest, and the first saves memory.
        parameters.cache_type_k = xllamacpp.ggml_type.GGML_TYPE_Q8_0
        parameters.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    # Each slot keeps the prefix that it last read. The further cache of old prompts would grow to 8 GB.
    parameters.cache_prompt = True
    parameters.cache_ram_mib = 0
    return parameters
