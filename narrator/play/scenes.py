"""What the players can do with each scene before they move on."""

from functools import partial

from engine.errors import BadInput, Stopped
from engine.play.record import Scene
from narrator.folder.markdown import unescape
from narrator.folder.store import DRAFT
from narrator.model.base import Unusable
from narrator.play.commands import Asker, Changed
from narrator.play.table import bounded
from narrator.play.teller import Teller
from narrator.writing.briefs import Briefs
from narrator.writing.review import Rejected

_ACTIONS = {
    "n": "narrate",
    "p": "prompt",
    "w": "write",
    "e": "editor",
    "x": "not this",
    "o": "own",
    "m": "move on",
}
_EXPLAINED = """\
  n   Have it narrated, or narrated again. Steer it so: n more dialogue
  p   Get a few questions, to tell it aloud or write it by
  w   Write it here        e   Write it in your editor
  x   Not this: deal another situation for the same roll
  o   Put a situation of your own in its place
  m   Move on"""


class Scenes:
    def __init__(self, asker: Asker, briefs: Briefs, teller: Teller | None) -> None:
        self.asker, self.table, self.players = asker, asker.table, asker.players
        self.briefs, self.teller = briefs, teller
        self._explained = False
        # Once the model has failed, Enter no longer asks it.
        self._model_works = teller is not None

    def offer(self, scene: Scene) -> None:
        beat, standing = scene.beat, self.table.story.takes.standing(scene.beat)
        self.players.show(f"{beat.heading} (scene {scene.number})", "heading")
        self.players.show(unescape(standing.text))
        if not self._explained:
            self.players.show(f"\n{_EXPLAINED}", "hint")
            self._explained = True
        suggested = "n" if self._model_works and standing.by == DRAFT and not beat.veiled else "m"
        while True:
            self.players.show("\nnarrate, prompt, write, editor, x not this, own, move on", "hint")
            if self.asker.ask(f"[{_ACTIONS[suggested]}] >", partial(self._act, scene, suggested)):
                return self.table.move_on()
            suggested = "m"

    def _act(self, scene: Scene, suggested: str, line: str) -> bool:
        """Whether to move on."""
        typed = line.lower() or suggested
        spelt = next((key for key, name in _ACTIONS.items() if f"{typed} ".startswith(f"{name} ")), "")
        action, text = (spelt, line[len(_ACTIONS[spelt]) :]) if spelt else (typed.split()[0], line[1:])
        text = text.strip()
        match action:
            case "m":
                return True
            case "n":
                self._narrate(scene, bounded(text))
            case "p":
                self.players.show("\n".join(f"- {question}" for question in self.briefs.questions(scene)), "prose")
            case "w":
                self._write(scene, text)
            case "e":
                self.table.story.save()
                before = unescape(self.table.story.takes.standing(scene.beat).text)
                self._keep(scene, after if (after := self.players.edit(before).strip()) != before else "")
            case "x":
                self.table.refuse(scene.beat)
                raise Changed
            case "o":
                if text := text or self.players.read("What happens instead?"):
                    self.table.replace(scene.beat, text)
                    raise Changed
            case _:
                raise BadInput(f"Type one of these letters.\n{_EXPLAINED}")
        return False

    def _write(self, scene: Scene, first: str) -> None:
        if first:
            self._keep(scene, first)
            return
        self.players.show("Each line is a paragraph. An empty line ends the scene.", "hint")
        lines: list[str] = []
        while line := self.players.read("|"):
            # Saved as it grows, so that leaving halfway loses nothing.
            lines.append(line)
            self.table.write(scene, "\n\n".join(lines))
        self.players.show("Kept." if lines else "The scene stands as it was.", "hint")

    def _keep(self, scene: Scene, text: str) -> None:
        if text:
            self.table.write(scene, text)
        self.players.show("Kept." if text else "The scene stands as it was.", "hint")

    def _narrate(self, scene: Scene, steer: str) -> None:
        if not self.teller:
            raise BadInput("This game has no model. Quit, and resume it with --model, to have scenes narrated.")
        if scene.beat.veiled:
            raise BadInput("This scene is kept off the page. You can still write it yourself.")
        if not self.teller.ready:
            self.players.show("The model is still getting ready. Ctrl-C goes on without it.", "hint")
        try:
            with self.teller.narrating(scene, steer) as prose:
                self.players.stream(prose)
            self._model_works = True
        except KeyboardInterrupt:
            self.players.show("Stopped. The scene stands as it was.", "hint")
        except (Rejected, Unusable) as failure:
            self.players.show(f"That take is not kept: {str(failure).rstrip('.')}. Type n to try again.", "problem")
        except Stopped as failure:
            self._model_works = False
            self.players.show(f"{failure}\nThe game goes on with the drafts.", "problem")
