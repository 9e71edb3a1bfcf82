"""Each game's look: its pictures, and the name of its templates. A game without one gets the plain look."""

from narrator.folder.story import Story
from narrator.publish.looks.ill_met import IllMetLook
from narrator.publish.looks.moon import MoonLook
from narrator.publish.looks.plain import Look

_LOOKS = {look.name: look for look in (IllMetLook, MoonLook)}


def look_of(story: Story) -> Look:
    return _LOOKS.get(story.game.key, Look)(story)
