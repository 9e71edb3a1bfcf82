"""The commands that look at stories: list, log, check and prompt."""

from dataclasses import asdict
from typing import Annotated

import typer

from engine.errors import BadInput
from narrator.cli import options as o
from narrator.cli.output import resumable, say, show, show_json
from narrator.folder.library import find_story, stories
from narrator.text import counted, one_line

SceneNumber = Annotated[int, typer.Argument(metavar="SCENE", help="Its number, as in story.md.")]


def list_stories() -> None:
    """List the stories in ./outputs, latest first."""
    from narrator.folder.catalogue import catalogue_line

    folders = stories()
    if not folders:
        say("There are no stories in ./outputs yet. Start one with `moonlit tell`.")
    width = max((len(folder.name) for folder in folders), default=0)
    for folder in folders:
        try:
            line = catalogue_line(folder)
        except BadInput as error:
            line = str(error)
        show(f"{one_line(folder.name):{width}}  {one_line(line)}")


def log(
    story: o.StoryName,
    as_json: o.AsJson = False,
    secrets: Annotated[bool, typer.Option("--secrets", help="Show what a game in play still hides.")] = False,
) -> None:
    """Show every draw, roll and choice."""
    from narrator.folder.story import Story

    opened = Story.open(find_story(story))
    if secrets and not as_json:
        show(f"Seed {opened.record.header.seed}.")
    for event in opened.events(secrets):
        if as_json:
            show_json(event)
        elif line := opened.game.describe(event, opened.record.ledger):
            show(line)


def check(
    story: o.StoryName,
    as_json: o.AsJson = False,
    fix: Annotated[bool, typer.Option("--fix", help="Rewrite the worst scenes that you have not edited.")] = False,
    model: o.Model = None,
    base_url: o.BaseUrl = None,
    concurrency: o.Concurrency = None,
    max_cost: o.MaxCost = None,
    templates: o.Templates = None,
) -> None:
    """Report faults of continuity, and repetition. Exits 1 on a fault of continuity."""
    from narrator import api
    from narrator.cli.summary import report_failures
    from narrator.config import load_settings

    folder = find_story(story)
    if fix:
        settings = load_settings(
            model=model, base_url=base_url, concurrency=concurrency, max_cost=max_cost, templates=templates
        )
        with resumable(folder, "check", "--fix"):
            narrated = api.fix(folder, settings, say=say)
        report_failures(narrated)
        say(f"Rewrote {counted(len(narrated.written), 'scene')}. Spent: {narrated.spent or 'nothing.'}")
    report = api.check(folder)
    if as_json:
        show_json(asdict(report))
    else:
        for heading, findings in (("Continuity", report.continuity), ("Repetition", report.repetition)):
            if findings:
                show("\n".join((heading, *(f"  Scene {finding.scene}: {finding.message}" for finding in findings))))
        show(f"{report}.")
    if report.continuity:
        raise typer.Exit(1)


def prompt(
    story: o.StoryName,
    scene: SceneNumber,
    small: Annotated[bool | None, typer.Option("--small/--capable", help="For which kind of model.")] = None,
    length: o.Length = None,
    templates: o.Templates = None,
    as_json: o.AsJson = False,
) -> None:
    """Show exactly what the model is asked for a scene."""
    from narrator.config import load_settings
    from narrator.folder.story import Story
    from narrator.writing.briefs import Briefs

    opened, settings = Story.open(find_story(story)), load_settings(length=length, templates=templates)
    briefs = Briefs(opened.record, settings.length or opened.telling.length, settings.templates)
    asked = briefs.prompt(opened.scene(scene), opened.telling.small if small is None else small)
    if as_json:
        show_json(asdict(asked))
    else:
        parts = [
            *((message["role"], message["content"]) for message in asked.messages),
            ("max_tokens", asked.max_tokens),
        ]
        show("\n\n".join(f"--- {name} ---\n{part}" for name, part in (*parts, ("grammar", asked.grammar)) if part))
