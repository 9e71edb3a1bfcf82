import asyncio

import pytest

from engine.errors import Stopped
from narrator.config import Settings
from narrator.model.choice import choose
from narrator.model.doctor import diagnose
from tests.narrator.model.calls import TEXT, choice_for
from tests.support.endpoint import Answer, Endpoint, completion, error, says

MODELS = Answer({"data": [{"id": "quill-1", "shutdown_date": "2027-04-01"}, {"id": "other"}]})


def examine(endpoint, model):
    with endpoint:
        return asyncio.run(diagnose(choice_for(endpoint, model), print))


def test_a_working_model_is_reported_with_its_retirement(monkeypatch):
    monkeypatch.setenv("MOONLIT_API_KEY", "secret")
    report = examine(Endpoint(says(TEXT), get=MODELS), "quill-1")
    assert all(part in report for part in ("quill-1 works", TEXT, "MOONLIT_API_KEY", "2027-04-01"))
    assert "secret" not in report


def test_a_server_need_not_list_its_models():
    assert "works" in examine(Endpoint(says(TEXT)), "quill-1")


def test_a_misspelt_model_is_shown_the_nearest():
    with pytest.raises(Stopped, match="nearest that it has: quill-1"):
        examine(Endpoint(error(404, code="model_not_found"), get=MODELS), "quil-1")


def test_an_unusable_answer_is_a_failure():
    with pytest.raises(Stopped, match="refused"):
        examine(Endpoint(completion(None, refusal="No.")), "quill-1")


def test_the_drafts_need_no_model():
    assert "need no model" in asyncio.run(diagnose(choose(Settings("draft")), print))
