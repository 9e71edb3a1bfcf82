import re
from pathlib import Path

import pytest

from engine.story.premise import Premise
from narrator import api
from narrator.writing.briefs import Briefs
from narrator.writing.templates import BUILT_IN, voices
from tests.support.books import GAMES, played, prose, using
from tests.support.endpoint import Endpoint


@pytest.mark.parametrize("game", GAMES)
def test_every_template_is_used(game):
    kinds = set()
    for record in (played(game, seed) for seed in (*range(8), 14, 21)):
        briefs = Briefs(record)
        for scene in record.scenes:
            capable, small = briefs.prompt(scene, small=False), briefs.prompt(scene, small=True)
            assert scene.beat.happens in capable.user and scene.beat.closing in capable.user
            assert (
                re.sub(r"(?m)^\d+\. ", "", small.user).split() == f"{scene.beat.opening} {scene.beat.happens}".split()
            )
            assert 2 <= len(briefs.questions(scene)) <= 3
            kinds.add(scene.beat.kind)
    assert kinds == {path.stem for path in (BUILT_IN / game).glob("*.j2")} - {
        "system",
        "small-system",
        "small-examples",
        "scene",
    }


@pytest.mark.parametrize("voice", voices())
def test_the_premise_reaches_the_prefix(voice):
    record = api.play("moon", 1, Premise(voice=voice, style="no {{ commas }}", lines=("clowns",), veils=("teeth",)))
    system = Briefs(record).prompt(record.scenes[0], small=False).system
    assert all(
        text in system
        for text in ((BUILT_IN / f"voices/{voice}.j2").read_text().strip(), "{{ commas }}", "clowns", "teeth")
    )


def test_no_prompt_has_a_prediction_before_the_birth():
    answers = {f"prediction_{number}": f"Every xylophone will sing {number}." for number in (1, 2, 3)}
    for seed in range(10):
        record = api.play("moon", seed, Premise(answers=answers))
        briefs, told = Briefs(record), []
        for scene in record.scenes:
            prompts = f"{briefs.prompt(scene, small=False)} {briefs.prompt(scene, small=True)} {scene.beat.draft}"
            assert "countdown" not in prompts.lower()
            told += [scene.beat.kind] * ("xylophone" in prompts)
        assert told and set(told) <= {"birth", "epilogue"}


def test_the_prompt_command_shows_what_is_sent(moonlit, drafted):
    with Endpoint(prose()) as endpoint:
        moonlit("rewrite", drafted, 30, "--length", "flash", *using(endpoint))
    shown = moonlit("prompt", drafted, 30).out
    assert all(message["content"] in shown for message in endpoint.requests[0].body["messages"])
    assert shown != moonlit("prompt", drafted, 30, "--length", "full").out


def test_a_users_own_templates(moonlit, drafted):
    moonlit("templates", "mine")
    template = Path("mine/ill-met/prologue.j2")
    template.write_text("Tell {{ beat.title }} as a sonnet.", "utf-8-sig")
    assert "\nTell " in moonlit("prompt", drafted, 1, "--templates", "mine").out
    for text, message in (
        ("{{ beat.colour }}", "colour"),
        ("\n{% if %}", "line 2"),
        ("{{ beat.__class__.mro() }}", "unsafe"),
    ):
        template.write_text(text)
        assert message in moonlit("prompt", drafted, 1, "--templates", "mine", expect=2).err
