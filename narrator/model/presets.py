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
    # A variable that moves the service, key and all, to another address.
    url_variable: str | None = None
    limit_field: str = "max_tokens"
    # Tokens added to every limit, where models commonly think before they write.
    thinking_room: int = 0
    # Whether reasoning never arrives mixed into the text.
    separates_reasoning: bool = False
    # Whether it runs on the user's own computer, where a request costs nothing and a second copy only slows it.
    free: bool = False
    takes_grammar: bool = False


PRESETS = {
    "openai": Preset(
        "https://api.openai.com/v1",
        "OPENAI_API_KEY",
        url_variable="OPENAI_BASE_URL",
        limit_field="max_completion_tokens",
        thinking_room=2048,
        separates_reasoning=True,
    ),
    "openrouter": Preset("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY", thinking_room=2048),
    "anthropic": Preset("https://api.anthropic.com/v1", "ANTHROPIC_API_KEY", separates_reasoning=True),
    "gemini": Preset(
        "https://generativelanguage.googleapis.com/v1beta/openai",
        "GEMINI_API_KEY",
        thinking_room=2048,
        separates_reasoning=True,
    ),
    "ollama": Preset("http://localhost:11434/v1", concurrency=2, deadline=600, free=True),
    "lmstudio": Preset("http://localhost:1234/v1", concurrency=2, deadline=600, free=True),
}
# Any other server: it may be a cluster or a laptop, so it is asked widely and waited for patiently.
COMPATIBLE = Preset("", "MOONLIT_API_KEY", deadline=300)
EMBEDDED = Preset("", deadline=900, separates_reasoning=True, free=True, takes_grammar=True)


def has_own_address(spec: str) -> bool:
    return spec.partition(":")[0].lower() in PRESETS
