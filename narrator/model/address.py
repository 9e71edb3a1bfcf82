"""A server's address, in the one spelling that is compared, shown and remembered."""

import re
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

from engine.errors import BadInput

_HOST = re.compile(r"[\w.:-]+", re.ASCII)
_PATH = re.compile(r"[\w./~%@:+=-]*", re.ASCII)


@dataclass(frozen=True)
class Address:
    url: str
    is_loopback: bool
    login: tuple[str, str] | None = field(default=None, repr=False, compare=False)


def parse_address(text: str, source: str) -> Address:
    """The URL is rebuilt from checked parts, so that no other parser can read another host into it."""
    # The text may hold a password, so no message repeats it.
    problem = BadInput(f"{source} is not a server's address. One looks like http://localhost:8000/v1")
    try:
        parts = urlsplit(text.strip())
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise problem from None
    if parts.scheme not in ("http", "https") or not _HOST.fullmatch(host) or not _PATH.fullmatch(parts.path):
        raise problem
    if parts.query:
        raise BadInput(f"{source} cannot have a part after '?'. If that is a key, put it in MOONLIT_API_KEY.")
    authority = (f"[{host}]" if ":" in host else host) + ("" if port is None else f":{port}")
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    login = (unquote(parts.username), unquote(parts.password or "")) if parts.username else None
    return Address(f"{parts.scheme}://{authority}{path}", _is_loopback(host), login)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
