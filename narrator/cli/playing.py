"""The commands for live play: play and screen."""

from typing import TYPE_CHECKING

from engine.errors import BadInput
from narrator.cli import options as o
from narrator.cli.output import resumable, show
from narrator.folder.library import command_for, find_story

if TYPE_CHECKING:
    from narrator.folder.story import Story
    from narrator.writing.narration import Plan


def play(
    game: o.GameName = "ill-met",
    seed: o.Seed = None,
    out: o.Out = None,
    premise: o.PremiseFile = None,
    party: o.Party = None,
    model: o.Model = None,
    base_url: o.BaseUrl = None,
    concurrency: o.Concurrency = None,
    max_cost: o.MaxCost = None,
    length: o.Length = None,
    templates: o.Templates = None,
) -> None:
    """Play live, making the choices yourself."""
    from engine.play.record import FORMAT, Header, Record
    from narrator import api
    from narrator.config import load_settings
    from narrator.premise_file import settle_premise
    from narrator.writing.narration import Plan

    settings = load_settings(
        model=model, base_url=base_url, concurrency=concurrency, max_cost=max_cost, length=length, templates=templates
    )
    chosen = settle_premise(game, premise, o.game_options(party_size=party), live=True)
    seed = api.new_seed(live=True) if seed is None else seed
    record = Record(Header(format=FORMAT, game=game.lower(), seed=seed, live=True, premise=chosen))
    plan = Plan.make(settings, record)
    with api.create(record, out, **plan.remembered) as story, resumable(story.path):
        carry_on(story, plan)


def carry_on(story: "Story", plan: "Plan") -> None:
    from narrator.play.evening import Evening
    from narrator.play.terminal import Terminal

    Evening(story, plan, Terminal()).play()
    if story.record.over:
        show(f"\nThe end. The book is {story.book_path}")
        model = " --model local" * plan.choice.is_draft
        show(f"To have the scenes that are still drafts narrated: {command_for(story.path)}{model}")
    else:
        show(f"\nSaved. To carry on: {command_for(story.path)}")


def screen(story: o.StoryName) -> None:
    """Show the GM's secrets, for a second terminal."""
    from engine.play.session import Session
    from narrator.folder.story import Story

    opened = Story.open(find_story(story))
    lines = opened.game.hosting.screen(Session(opened.game, opened.record).state, opened.record.ledger)
    if not lines:
        raise BadInput(f"{opened.game.title} has no GM, and keeps nothing behind a screen.")
    show("\n".join(lines))
