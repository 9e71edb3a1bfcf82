"""Lists and downloads a Hugging Face repository's files.

huggingface_hub supplies the address and the user's token. Its own downloads start afresh after an interruption,
which is too much to ask of someone who has fetched three gigabytes.
"""

import asyncio
import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import httpx2
from huggingface_hub import constants, get_token, hf_hub_url
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential


class HubError(Exception):
    """The hub answered, but not with what is needed."""


@dataclass(frozen=True)
class HubFile:
    repo: str
    name: str
    size: int
    # Known for large files only.
    sha256: str | None


def open_hub() -> httpx2.AsyncClient:
    if constants.HF_HUB_OFFLINE:
        raise HubError("HF_HUB_OFFLINE is set")
    timeout = httpx2.Timeout(max(60, constants.HF_HUB_DOWNLOAD_TIMEOUT), connect=10)
    headers = {"Accept-Encoding": "identity"}
    if not constants.HF_HUB_DISABLE_IMPLICIT_TOKEN and (token := get_token()):
        headers["Authorization"] = f"Bearer {token}"
    try:
        return httpx2.AsyncClient(headers=headers, timeout=timeout, follow_redirects=True)
    except (ImportError, ValueError):
        raise HubError("the proxy in HTTPS_PROXY or ALL_PROXY cannot be used") from None


async def list_files(hub: httpx2.AsyncClient, repo: str) -> list[HubFile]:
    response = await hub.get(f"{constants.ENDPOINT}/api/models/{repo}/tree/main")
    _check(response)
    try:
        files = [entry for entry in response.json() if entry["type"] == "file"]
        return [HubFile(repo, file["path"], file["size"], file.get("lfs", {}).get("oid")) for file in files]
    except (ValueError, LookupError, TypeError):
        raise HubError(f"{constants.ENDPOINT} did not send a list of files") from None


def bytes_held(file: HubFile, path: Path) -> int:
    """How much of an earlier download can be kept. Without a checksum to prove it by, none."""
    size = path.stat().st_size if file.sha256 and path.exists() else 0
    return size if size <= file.size else 0


async def download(hub: httpx2.AsyncClient, file: HubFile, path: Path, on_size: Callable[[int], None]) -> None:
    if bytes_held(file, path) < file.size:
        await _download_rest(hub, file, path, on_size)
    if path.stat().st_size != file.size or (file.sha256 and await _sha256(path) != file.sha256):
        path.unlink()
        raise HubError(f"{file.name} arrived damaged")


@retry(
    retry=retry_if_exception_type((httpx2.ReadError, httpx2.ReadTimeout, httpx2.RemoteProtocolError)),
    stop=stop_after_attempt(5),
    wait=wait_exponential(0.1),
    reraise=True,
)
async def _download_rest(hub: httpx2.AsyncClient, file: HubFile, path: Path, on_size: Callable[[int], None]) -> None:
    held = bytes_held(file, path)
    headers = {"Range": f"bytes={held}-"} if held else {}
    async with hub.stream("GET", hf_hub_url(file.repo, file.name), headers=headers) as response:
        _check(response)
        with path.open("ab" if held and response.status_code == 206 else "wb") as output:
            async for piece in response.aiter_bytes():
                output.write(piece)
                on_size(output.tell())
                if output.tell() > file.size:
                    break


async def _sha256(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := await asyncio.to_thread(file.read, 16 * 2**20):
            digest.update(block)
    return digest.hexdigest()


def _check(response: httpx2.Response) -> None:
    if response.status_code in (401, 403, 404):
        raise HubError(f"it does not exist, or needs a login (HTTP {response.status_code}). Check its name or HF_TOKEN")
    if not response.is_success:
        raise HubError(f"{response.url.host} answered HTTP {response.status_code}")
