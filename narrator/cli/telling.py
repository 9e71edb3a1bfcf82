"""The commands that have a model write: tell, resume and rewrite."""

from typing import Annotated

import typer

from engine.errors import BadInput, Stopped
from narrator.cli import options as o
from narrator.cli.output import resumable, say, show
from narrator.cli.playing import carry_on
from narrator.folder.library import command_for, find_story
from narrator.publish.formats import Format

LONGEST_NOTE = 1000


def tell(
    game: o.GameName = "ill-met",
    seed: o.Seed = None,
    out: o.Out = None,
    premise: o.PremiseFile = None,
    limit: o.Limit = None,
    export: Annotated[Format | None, typer.Option(case_sensitive=False, help="Publish it too.")] = None,
    mechanics: Annotated[bool, typer.Option(help="A line of dice and cards above each scene.")] = True,
    elias: o.Elias = None,
    alberich: o.Alberich = None,
    party: o.Party = None,
    model: o.Model = None,
    base_url: o.BaseUrl = None,
    concurrency: o.Concurrency = None,
    max_cost: o.MaxCost = None,
    length: o.Length = None,
    templates: o.Templates = None,
    dry_run: o.DryRun = False,
) -> None:
    """Play a whole game and write the book."""
    from narrator import api
    from narrator.cli.summary import summarise
    from narrator.config import load_settings
    from narrator.folder.story import refuse_if_taken
    from narrator.premise_file import settle_premise
    from narrator.writing.narration import Plan, narrate, unwritten

    settings = load_settings(
        model=model, base_url=base_url, concurrency=concurrency, max_cost=max_cost, length=length, templates=templates
    )
    chosen = settle_premise(game, premise, o.game_options(elias=elias, alberich=alberich, party_size=party))
    if out:
        refuse_if_taken(out)
    record = api.play(game, seed, chosen)
    plan = Plan.make(settings, record)
    if dry_run:
        show(plan.estimate(plan.briefs(record), [scene for scene in record.scenes[:limit] if not scene.beat.veiled]))
        return
    with api.create(record, out, mechanics=mechanics, **plan.remembered) as story, resumable(story.path):
        if not plan.choice.is_draft:
            say(f"The whole book is in draft at {story.book_path}, and fills in as scenes arrive.")
        scenes = [scene for scene in unwritten(story) if limit is None or scene.number <= limit]
        summarise(story, narrate(story, plan, scenes, say))
    if export:
        show(str(api.export(story.path, export)))


def resume(
    story: o.StoryName,
    limit: o.Limit = None,
    model: o.Model = None,
    base_url: o.BaseUrl = None,
    concurrency: o.Concurrency = None,
    max_cost: o.MaxCost = None,
    length: o.Length = None,
    templates: o.Templates = None,
    dry_run: o.DryRun = False,
) -> None:
    """Narrate the remaining drafts, or carry on a live game."""
    from narrator.cli.summary import summarise
    from narrator.config import load_settings
    from narrator.folder.story import Story
    from narrator.writing.narration import Plan, narrate, unwritten

    settings = load_settings(
        model=model, base_url=base_url, concurrency=concurrency, max_cost=max_cost, length=length, templates=templates
    )
    folder = find_story(story)
    if dry_run:
        opened = Story.open(folder)
        plan = Plan.make(settings, opened.record, opened.telling)
        show(plan.estimate(plan.briefs(opened.record), unwritten(opened)[:limit]))
        return
    with resumable(folder), Story.edit(folder) as held:
        if held.record.keeps_secrets:
            carry_on(held, Plan.make(settings, held.record, held.telling))
        elif scenes := unwritten(held)[:limit]:
            plan = Plan.make(settings, held.record, held.telling)
            if plan.choice.is_draft:
                say("This story's narrator is the draft. To have a model tell it, add --model local or another.")
            summarise(held, narrate(held, plan, scenes, say))
        else:
            summarise(held)


def rewrite(
    story: o.StoryName,
    scenes: Annotated[list[int], typer.Argument(metavar="SCENE...", help="Their numbers, as in story.md.")],
    note: Annotated[str, typer.Option(metavar="TEXT", help="What you would like done differently.")] = "",
    model: o.Model = None,
    base_url: o.BaseUrl = None,
    concurrency: o.Concurrency = None,
    max_cost: o.MaxCost = None,
    length: o.Length = None,
    templates: o.Templates = None,
) -> None:
    """Get a new take of some scenes. What happens stays, and so do the old takes."""
    from narrator import api
    from narrator.cli.summary import report_failures
    from narrator.config import load_settings

    if len(note) > LONGEST_NOTE:
        raise BadInput(f"Keep the note to {LONGEST_NOTE:,} characters.")
    settings = load_settings(
        model=model, base_url=base_url, concurrency=concurrency, max_cost=max_cost, length=length, templates=templates
    )
    with resumable(folder := find_story(story), "rewrite", *scenes):
        narrated = api.rewrite(folder, scenes, note, settings, say=say)
        report_failures(narrated)
        for number in sorted(narrated.written):
            show(f"Scene {number} has a new take. To compare them or go back: {command_for(folder, 'takes')} {number}")
        if narrated.spent:
            show(f"Spent: {narrated.spent}")
        if narrated.fell_short:
            raise Stopped("Those scenes stand as they were.")
