"""The services that `--model SERVICE:NAME` knows."""

from dataclasses import dataclass

DEFAULT_HOSTED_MODEL = "openai:gpt-6-luna"
# Enough for every scene of a book to go out at once. A service that objects says so, and we narrow.
WIDE = 128


@dataclass(frozen=True)
class Preset:
    url: str
    key_variable: str | None = None
    concurrency: int = WIDE
    # Seconds without any answer before a request is given up.
    deadline: float = 180
    # The provider's id in genai-prices.
    provider: str | None = None
    # A variable that moves the service, key and all, to another address.
    url_variable: str | None = None
    limit_field: str = "max_tokens"


PRESETS = {
    "openai": Preset(
        "https://api.openai.com/v1",
        "OPENAI_API_KEY",
        provider="openai",
        url_variable="OPENAI_BASE_URL",
        limit_field="max_completion_tokens",
    ),
    "openrouter": Preset("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY", provider="openrouter"),
    "anthropic": Preset("https://api.anthropic.com/v1", "ANTHROPIC_API_KEY", provider="anthropic"),
    "gemini": Preset("https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY", provider="google"),
    "ollama": Preset("http://localhost:11434/v1", concurrency=2, deadline=600),
    "lmstudio": Preset("http://localhost:1234/v1", concurrency=2, deadline=600),
}
# Any other server: it may be a cluster or a laptop, so it is asked widely and waited for patiently.
COMPATIBLE = Preset("", "MOONLIT_API_KEY", deadline=300)


def has_own_address(spec: str) -> bool:
    return spec.partition(":")[0].lower() in PRESETS
