"""Decides who narrates, at which address, and with which key. Light to import: no SDK is loaded here."""

import os
import re
from dataclasses import dataclass, field

from engine.errors import BadInput, suggest
from narrator.config import Settings
from narrator.model.address import Address, parse_address
from narrator.model.local.source import TESTED_REPOS, Source, find_source, names_a_file
from narrator.model.presets import COMPATIBLE, DEFAULT_HOSTED_MODEL, PRESETS, Preset

DEFAULT_MAX_COST = 2.0
MAX_SPEC_LENGTH = 1000


@dataclass(frozen=True)
class Service:
    """A model behind an OpenAI-compatible server."""

    model: str
    address: Address
    preset: Preset
    key: str | None = field(default=None, repr=False)
    # Where the key was looked for. None if this server is allowed no key.
    key_variable: str | None = None

    @property
    def dialect(self) -> Preset:
        """Whose habits to expect. A hosted preset that was pointed elsewhere may have reached any kind of server."""
        if self.preset.free:
            return self.preset
        return next((preset for preset in PRESETS.values() if preset.url == self.address.url), COMPATIBLE)

    def redact(self, text: str) -> str:
        """Servers quote a wrong key back, whole or with its middle starred out."""
        for secret in filter(None, (self.key, self.address.login and self.address.login[1])):
            text = re.sub(rf"(?<![^\W_]){re.escape(secret)}(?![^\W_])", "[key]", text)
        return re.sub(r"[\w-]{0,16}\*{4,}[\w-]*", "[key]", text)


@dataclass(frozen=True)
class Choice:
    # What a story remembers: never a key, a login or a folder of this machine.
    spec: str
    base_url: str | None = None
    # One of these two is set, or neither for the engine's drafts.
    service: Service | None = None
    source: Source | None = None
    concurrency: int | None = None
    max_cost: float = DEFAULT_MAX_COST

    @property
    def is_draft(self) -> bool:
        return self.service is None and self.source is None

    @property
    def small(self) -> bool:
        return self.source is not None and self.source.small

    @property
    def name(self) -> str:
        """What stands after `by:` in a scene's marker."""
        if self.service:
            # Some servers call a model by the path of its file.
            name = re.sub(r"^([/~.]|\w:[/\\]).*[/\\]", "", self.service.model)
        elif self.source:
            name = self.source.name
        else:
            return "draft"
        name = re.sub(r"(?:[^\w.:/@+]|-)+", "-", name).strip("-") or "model"
        return f"model:{name}" if name.lower() in ("draft", "player") else name


def choose(settings: Settings, remembered: tuple[str, str | None] | None = None) -> Choice:
    """The narrator that the user named, or else the one that the story remembers, or else the default.

    `remembered` comes from a folder that anyone may have written, and is trusted accordingly.
    """
    old_spec, old_url = remembered or (None, None)
    spec = settings.model or old_spec or _default_spec(settings)
    if len(spec) > MAX_SPEC_LENGTH or not spec.isprintable():
        raise BadInput("The model's name is too long, or holds control codes. Name another with --model.")
    kind, _, rest = spec.partition(":")
    kind, rest = kind.lower(), rest.strip()
    cap = DEFAULT_MAX_COST if settings.max_cost is None else settings.max_cost

    if spec.lower() == "draft":
        return Choice("draft")
    if kind == "local":
        source = find_source(rest) if settings.model else _remembered_source(rest)
        spec = f"local:{rest if source.repo else source.path.name}" if rest else "local"
        return Choice(spec, source=source, concurrency=settings.concurrency, max_cost=cap)

    preset = PRESETS.get(kind)
    if preset:
        if not rest:
            raise BadInput(f"Name one of that service's models: --model {kind}:NAME")
        spec = f"{kind}:{rest}"
        if settings.model:
            old_url = None
    service = _service(rest if preset else spec, preset, settings.base_url, old_url)
    at_home = preset and service.address.url == preset.url
    return Choice(spec, None if at_home else service.address.url, service, None, settings.concurrency, cap)


def _default_spec(settings: Settings) -> str:
    if settings.base_url:
        raise BadInput("A base URL needs the name of one of that server's models: add --model NAME.")
    return DEFAULT_HOSTED_MODEL if _variable(PRESETS["openai"].key_variable) else "local"


def _remembered_source(text: str) -> Source:
    """A folder may not make us download a stranger's weights, or load a file that came with it."""
    if names_a_file(text):
        raise BadInput(f"This story was narrated from the file {text}. Say where it is: --model local:PATH.gguf")
    source = find_source(text)
    if source.repo not in TESTED_REPOS and not source.path.exists():
        raise BadInput(
            f"This story names the model {text}, which is not on this computer. "
            f"To download it, add --model local:{text}, or else name another model."
        )
    return source


def _service(model: str, preset: Preset | None, named_url: str | None, old_url: str | None) -> Service:
    if named_url:
        address = parse_address(named_url, "The base URL")
        if preset and address == _home(preset):
            return _at_home(model, preset)
        return _keyed(model, address, preset or COMPATIBLE, COMPATIBLE.key_variable)
    if old_url:
        return _remembered_service(model, preset, old_url)
    if preset:
        return _at_home(model, preset)
    hint = suggest(model.partition(":")[0], ["local", "draft", *(f"{name}:NAME" for name in PRESETS)])
    raise BadInput(f"Nothing says where the model {model} runs. {hint} For any other server, add --base-url URL.")


def _remembered_service(model: str, preset: Preset | None, old_url: str) -> Service:
    parsed = parse_address(old_url, "The address that this story remembers")
    address = Address(parsed.url, parsed.is_loopback)
    for owner in PRESETS.values():
        if address == _home(owner):
            return _at_home(model, owner)
    if address.is_loopback:
        return Service(model, address, preset or COMPATIBLE)
    raise BadInput(
        f"This story names the server {address.url}, and nothing is sent to a server that you have not named. "
        f"If you trust it, add --base-url {address.url}, or else name another narrator with --model."
    )


def _home(preset: Preset) -> Address:
    return parse_address(_variable(preset.url_variable) or preset.url, preset.url_variable or preset.url)


def _at_home(model: str, preset: Preset) -> Service:
    service = _keyed(model, _home(preset), preset, preset.key_variable)
    if preset.key_variable and not service.key and service.address.url == preset.url:
        raise BadInput(f"{preset.url} needs a key. Set {preset.key_variable}, or use --model local, which needs none.")
    return service


def _keyed(model: str, address: Address, preset: Preset, variable: str | None) -> Service:
    key = _variable(variable)
    if key and not re.fullmatch("[!-~]+", key):
        raise BadInput(f"{variable} holds a space or another character that no key has. Copy the key again.")
    return Service(model, address, preset, key, variable)


def _variable(name: str | None) -> str | None:
    return os.environ.get(name or "", "").strip() or None
