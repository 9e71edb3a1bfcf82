"""Makes up one edition of a story: the text as the user has it, their options, and the game's pictures."""

from dataclasses import replace
from pathlib import Path

from engine.errors import BadInput
from narrator.folder.files import read_bytes
from narrator.folder.story import Story
from narrator.publish.art.svg import Hand, Picture
from narrator.publish.art.tokens import playing_card
from narrator.publish.book import Book, Section, Span
from narrator.publish.chapters import keep_chapters
from narrator.publish.formats import Mechanics, Options
from narrator.publish.looks import look_of
from narrator.publish.looks.plain import Look
from narrator.publish.markup import curled
from narrator.publish.reading import read_book
from narrator.publish.typeset import is_damaged
from narrator.text import one_line

MOST_WORDS = 400_000
MOST_SECTIONS = 1000
LONGEST = {"title": 200, "byline": 200, "dedication": 1000}

_SIGNATURES = {b"\x89PNG\r\n\x1a\n": "image/png", b"\xff\xd8\xff": "image/jpeg"}


def make_edition(story: Story, options: Options) -> Book:
    text, look = story.text(), look_of(story)
    if len(text) > 8 * MOST_WORDS or len(text.split()) > MOST_WORDS:
        raise BadInput(f"story.md is longer than a book can be ({MOST_WORDS:,} words). Take some text out of it.")
    book = read_book(text, story.record.beats)
    if len(book.sections) > MOST_SECTIONS:
        raise BadInput(f"story.md has more than {MOST_SECTIONS:,} sections. Turn some ## headings into ### ones.")
    book.title = _line("title", options.title or book.title or story.game.storyteller.title(story.record.ledger))
    book.byline, book.dedication = _line("byline", options.byline), _line("dedication", options.dedication)
    if options.chapters:
        keep_chapters(book, options.chapters, story.record.beats)
    _illustrate(book, story, look, whole=not options.chapters)
    if options.cover:
        book.cover = _own_picture(options.cover)
    if options.mechanics != Mechanics.SHOWN:
        _move_mechanics(book, to_appendix=options.mechanics == Mechanics.APPENDIX)
    return book


def _line(name: str, text: str) -> str:
    if len(text) > LONGEST[name]:
        raise BadInput(f"The {name} is longer than {LONGEST[name]:,} characters. Give a shorter one with --{name}.")
    return curled(one_line(text))


def _illustrate(book: Book, story: Story, look: Look, whole: bool) -> None:
    record = story.record
    beats = record.beats
    # While the seed is a secret, the pictures vary with what the players have read instead.
    key = "".join(beat.draft for beat in beats[:1]) if record.keeps_secrets else str(record.header.seed)
    book.look, book.cover, book.emblem = look.name, look.cover(Hand(key)), look.emblem(Hand(key))
    when = ""
    for block in book.blocks():
        if block.kind == "scene" and block.number:
            beat = beats[block.number - 1]
            if block.label and block.label != when:
                block.sign, when = look.sign(beat), block.label
            if block.mechanics:
                block.tokens = [*map(look.die, beat.cue.dice), *map(playing_card, beat.cue.card.split())]
    for section in book.sections:
        if section.scenes:
            told = [beats[number - 1] for number in section.scenes]
            section.picture = look.headpiece(Hand(f"{key}/{section.scenes[0]}"), told)
    if last := max((number for section in book.sections for number in section.scenes), default=0):
        # An issue's plates stop before the year or day of the next scene, so as to give nothing away.
        until = None if whole or last == len(beats) else beats[last].cue.time - 1
        _add_before_colophon(book, look.plates(until))


def _move_mechanics(book: Book, to_appendix: bool) -> None:
    scenes = [block for block in book.blocks() if block.mechanics]
    if to_appendix and scenes:
        entries = [replace(scene, kind="entry", sign=None) for scene in scenes]
        _add_before_colophon(book, [Section("appendix", [Span("How It Was Played")], blocks=entries)])
    for scene in scenes:
        scene.mechanics, scene.tokens = "", []


def _add_before_colophon(book: Book, sections: list[Section]) -> None:
    end = len(book.sections) - (book.sections[-1].role == "colophon")
    book.sections[end:end] = sections


def _own_picture(path: Path) -> Picture:
    data = read_bytes(path.expanduser())
    for signature, media_type in _SIGNATURES.items():
        if data.startswith(signature):
            picture = Picture(data, "The cover picture", media_type)
            if is_damaged(picture):
                raise BadInput(
                    f"{path} is damaged, or too large to open. Save it again, at 6,000 pixels a side or less."
                )
            return picture
    raise BadInput(f"{path} is not a PNG or JPEG picture. Save it as one of those, and try again.")
