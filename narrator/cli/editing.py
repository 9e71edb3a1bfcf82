"""The commands that change a book without a model: takes and rename."""

from typing import Annotated

import typer

from narrator.cli import options as o
from narrator.cli.output import show
from narrator.folder.library import find_story


def takes(
    story: o.StoryName,
    scene: Annotated[int | None, typer.Argument(metavar="[SCENE]", help="Without it, what an undo set aside.")] = None,
    use: Annotated[int | None, typer.Option(metavar="N", help="Put this take back in the book.")] = None,
) -> None:
    """Show every take of a scene, or go back to one."""
    from narrator import api
    from narrator.folder.markdown import unescape
    from narrator.folder.story import Story

    folder = find_story(story)
    if scene is None:
        kept = Story.open(folder).takes
        undone = [(beat, take) for beat in kept.undone() for take in kept.of(beat)[1:]]
        for beat, take in undone:
            show(f"--- {beat.cue.when}, undone, by {take.by} ---\n{unescape(take.text)}\n")
        if not undone:
            show(f"No prose has been undone. For a scene's takes, give its number: moonlit takes {story} 1")
        return
    if use is not None:
        api.restore(folder, scene, use)
        show(f"Take {use} of scene {scene} is back in the book.")
        return
    opened = Story.open(folder)
    beat, standing = opened.scene(scene).beat, opened.prose().get(scene)
    for number, take in enumerate(opened.takes.of(beat)):
        mark = ", in the book" if standing and standing.body == take.text else ""
        show(f"--- take {number}, by {take.by}{mark} ---\n{unescape(take.text)}\n")


def rename(
    story: o.StoryName,
    old: Annotated[str, typer.Argument(metavar="OLD", help="The name as it stands.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The name that you want.")],
) -> None:
    """Rename someone or something throughout a story."""
    from narrator import api

    api.rename(find_story(story), old, new)
    show(f"{old} is now {new}.")
