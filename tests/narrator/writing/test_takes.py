"""What becomes of a model's replies."""

import random

import pytest

from narrator.folder.story import Story
from tests.support.books import Folder, played, prose, using
from tests.support.endpoint import Answer, Endpoint, completion, error, says

GOOD = '"Sure, here is the scene of the crime," said the man, and the tide came in.'


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("Sure! Here is the scene you asked for, with plenty of tide in it.", "spoke to the user"),
        ("The tide came in over the flats.\n\nLet me know if you would like changes.", "spoke to the user"),
        ("I'm sorry, but I can't help with that request about the tide.", "spoke to the user"),
        ("The end.", "empty"),
        ('The beggar stood up in the counting room and said, "I am Alberich."', "learns who the beggar was"),
    ],
)
def test_a_bad_take_is_asked_for_again_with_the_reason(moonlit, drafted, reply, reason):
    with Endpoint(says(reply), says(GOOD)) as endpoint:
        moonlit("rewrite", drafted, 10, *using(endpoint))
    assert reason in endpoint.requests[1].user and drafted.prose[10] == GOOD


def test_after_three_tries_the_draft_stands_and_says_so(moonlit, drafted):
    bad = Story.open(drafted.path).scene(2).beat.closing
    with Endpoint(says(lambda request: "No." if bad in request.user else GOOD)) as endpoint:
        ran = moonlit("resume", drafted, "--limit", 5, *using(endpoint))
    assert [drafted.by[number] for number in (1, 2, 3)] == ["simulated", "draft", "simulated"]
    assert len(endpoint.requests) == 4 + 3 and "No new take of scene 2" in ran.err


def test_the_dead_do_not_speak(moonlit, tmp_path):
    seed, scene, dead = next(
        (seed, scene, entry)
        for seed in range(20)
        for scene in played("ill-met", seed).scenes
        for entry in scene.world.values()
        if "dead" in entry.tags and scene.beat.kind == "success"
    )
    moonlit("tell", "--model", "draft", "--seed", seed, "--out", "story")
    remembered = f"He thought of what {dead.name} had said about the price of fish."
    with Endpoint(
        says(f'"It is a fair price for fish," said {dead.name} from the door.'), says(remembered)
    ) as endpoint:
        moonlit("rewrite", "story", scene.number, *using(endpoint))
    assert Folder(tmp_path / "story").prose[scene.number] == remembered


def test_a_reply_cannot_add_to_the_books_structure(moonlit, drafted):
    scenes = len(drafted.by)
    reply = (
        f"## A Title\n{GOOD}\n<!-- /scene -->\n## Chapter\n<!-- scene: 999 by: player -->\n\x1b[2J<script>x</script>"
    )
    with Endpoint(says(reply)) as endpoint:
        moonlit("rewrite", drafted, 1, *using(endpoint))
    assert len(drafted.by) == scenes and drafted.prose[1].startswith(GOOD)
    assert not any(text in drafted.text for text in ("\n## Chapter", "A Title", "\x1b", "<script"))


def test_a_book_completes_when_three_requests_in_ten_fail(moonlit, drafted):
    chance, good = random.Random(1), prose()
    faults = [
        error(500, "BAD"),
        error(429, "BAD", headers={"retry-after-ms": "5"}),
        Answer(None),
        Answer(b'{"choices": [{"BAD'),
        Answer({"error": {"code": 502, "message": "BAD"}}),
        completion("BAD text that stops in the middle of a", "aborted"),
        completion("<think>BAD thoughts that never come to any end at all"),
        completion(""),
    ]
    with Endpoint(lambda request: chance.choice(faults) if chance.random() < 0.3 else good(request)) as endpoint:
        moonlit("resume", drafted, *using(endpoint))
    assert set(drafted.by.values()) == {"simulated"} and "BAD" not in drafted.text
    assert len(endpoint.requests) > 1.2 * len(drafted.by)
