import pytest

from tests.narrator.model.calls import TEXT, ask, book
from tests.support.endpoint import Endpoint, completion, error, says, stream


def second_of_two(*script):
    """Streams a scene from a model whose first reply was plain prose."""
    outcome = ask(Endpoint(stream("First."), *script), book(2), streamed=True, in_turn=True)
    assert outcome.shown[0] == "First."
    return outcome.results[1], outcome.shown[1:]


def test_text_is_shown_as_it_arrives():
    assert second_of_two(stream("\nThe tide", " turned", " at last.\n")) == (TEXT, ["The tide", " turned", " at last."])


@pytest.mark.parametrize(
    "pieces",
    [
        list(f"<think>Hm.</think>\n{TEXT}"),
        [{"choices": [{"delta": {"reasoning": "Hm."}}]}, TEXT],
        ["The tide\x1b", "\x07 turned at last."],
    ],
)
def test_reasoning_and_control_codes_are_never_shown(pieces):
    text, shown = second_of_two(stream(*pieces))
    assert text == "".join(shown) == TEXT


def test_reasoning_with_no_opening_tag_is_never_shown():
    outcome = ask(Endpoint(stream("Hm, so", " then</th", "ink>", TEXT)), book(2), streamed=True, in_turn=True)
    assert outcome.shown == [TEXT, TEXT]


def test_a_broken_stream_is_replaced_without_showing_two_beginnings():
    assert second_of_two(stream("A gull", finish=None), says(TEXT)) == (TEXT, ["A gull"])


def test_a_server_that_will_not_stream_is_asked_plainly():
    endpoint = Endpoint(error(400, "You must be verified to do that.", param="stream"), completion(TEXT))
    assert ask(endpoint, streamed=True).shown == [TEXT]
    assert not {"stream", "stream_options"} & set(endpoint.requests[1].body)
