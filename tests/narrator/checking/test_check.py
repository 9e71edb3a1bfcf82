import json
from pathlib import Path

import pytest

from tests.support.books import GAMES, Folder, played, prose, using
from tests.support.endpoint import Endpoint, says


def findings(moonlit, story, part, expect):
    return {
        (found["scene"], found["kind"])
        for found in json.loads(moonlit("check", story, "--json", expect=expect).out)[part]
    }


@pytest.mark.parametrize("game", GAMES)
def test_a_draft_book_has_no_fault(moonlit, game):
    moonlit("tell", game, "--model", "draft", "--seed", 7, "--out", "story")
    assert findings(moonlit, "story", "continuity", 0) == set()


def test_each_kind_of_fault_is_found_in_its_scene(moonlit):
    def gone(scene, *tags):
        return [
            entry.name for entry in scene.world.values() if entry.tags >= set(tags) and entry not in scene.beat.cast
        ]

    seed, scene = next(
        (seed, scene)
        for seed in range(40)
        for scene in played("ill-met", seed).scenes
        if scene.beat.kind == "success" and gone(scene, "dead", "person") and gone(scene, "gone", "treasure")
    )
    moonlit("tell", "--model", "draft", "--seed", seed, "--out", "story")
    story, dead, lost = Folder(Path("story")), gone(scene, "dead", "person")[0], gone(scene, "gone", "treasure")[0]
    story.write(scene.number, f"{dead} poured the tea. Mrs Jenkins dusted {lost}. The telephone rang. “I am Alberich.”")
    kinds = ("dead", "lost", "name", "period", "secret")
    assert findings(moonlit, story, "continuity", 1) == {(scene.number, kind) for kind in kinds}
    story.write(scene.number, f"{dead} had always poured the tea. He looked at the place where {lost} stood.")
    assert findings(moonlit, story, "continuity", 0) == set()


@pytest.mark.parametrize("leak", ["“I am Old Tom,” said the beggar.", "It dawned on him that the tramp was Old Tom."])
def test_a_secret_is_still_known_under_a_new_name(moonlit, drafted, leak):
    moonlit("rename", drafted, "Alberich", "Old Tom")
    drafted.write(10, leak)
    assert (10, "secret") in findings(moonlit, drafted, "continuity", 1)


def test_repetition_is_reported_but_a_refrain_is_not(moonlit, drafted):
    speeches = " ".join(played("ill-met", 7).ledger["quarrel"].facts.values())
    for number in (5, 6):
        drafted.write(number, "It was a testament to the rain that fell on the harbour all day.")
        drafted.write(number + 2, f"{number} {speeches}")
    found = findings(moonlit, drafted, "repetition", 0)
    assert {(6, "phrase"), (6, "opening"), (6, "stock"), (5, "stock")} <= found and (8, "phrase") not in found


def test_fix_rewrites_the_worst_scene_and_spares_the_players(moonlit, drafted):
    with Endpoint(says("Mrs Jenkins came up the stairs with the coal and the news."), prose()) as endpoint:
        moonlit("rewrite", drafted, 5, *using(endpoint))
        drafted.write(6, "Mr Pumblechook came too.")
        moonlit("check", drafted, "--fix", expect=1)
    assert any("called Jenkins" in request.user for request in endpoint.requests)
    assert findings(moonlit, drafted, "continuity", 1) == {(6, "name")}
