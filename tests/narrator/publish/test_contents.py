"""Every format prints what story.md says, and prose is only ever text."""

import re
from zipfile import ZipFile

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from engine.errors import BadInput
from engine.games import GAMES
from narrator.folder.markdown import escape
from narrator.publish.formats import Format, Mechanics

# A booklet's pages are the PDF's, out of order: test_print.py folds them.
IN_ORDER = [format for format in Format if format != "booklet"]


def assert_in_order(pieces, whole):
    at = 0
    for piece in pieces:
        assert piece in whole[at:]
        at = whole.index(piece, at) + len(piece)


@pytest.mark.parametrize("format", IN_ORDER)
@pytest.mark.parametrize("game", GAMES)
def test_all_the_prose_is_there_in_order(told, game, format):
    shelf = told(game)
    assert len(shelf.prose()) == len(shelf.story.record.beats) > 5
    assert_in_order(map(shelf.letters, shelf.prose()), shelf.letters(shelf.read(format)))


ADDED = """
## An Afterword of *Mine*

    Indented, as on a typewriter. <!-- a note to myself -->

### A Digression

#### A Lesser One

> Quoted words

3. Third thing
   - Inner thing
4. Fourth thing

* * *

```
fenced words
```

"""


@pytest.mark.parametrize("format", IN_ORDER)
def test_edits_come_through(short, format):
    deleted = short.prose()[1]
    short.write_scene(1, "My own opening.\n\n#### Within a scene\n\nAnd its close.")
    short.edit(lambda text: re.sub(r"(?s)<!-- scene: 2 .*?<!-- /scene -->", "Between the scenes.", text))
    short.edit(lambda text: re.sub(r"^# .*", "# A Title I Chose", text).replace("## Colophon", f"{ADDED}## Colophon"))
    read = short.letters(short.read(format))
    expected = [
        *("A Title I Chose", "My own opening.", "Within a scene", "And its close.", "Between the scenes."),
        *("An Afterword of Mine", "Indented, as on a typewriter.", "A Digression", "A Lesser One", "Quoted words"),
        *("Third thing", "Inner thing", "Fourth thing", "fenced words", "ursidice.com"),
    ]
    assert_in_order(map(short.letters, expected), read)
    assert short.letters(deleted) not in read
    assert "notetomyself" not in read


def test_emphasis_is_emphasis(short):
    short.write_scene(2, "Upright, *leaning*, **heavy** and ***both***.")
    with ZipFile(short.export("epub")) as book:
        epub = "".join(book.read(name).decode() for name in book.namelist() if name.endswith("xhtml"))
    lonelog = MarkdownIt().render(short.export("lonelog").read_text(encoding="utf-8"))
    for html in (short.export("html").read_text(encoding="utf-8"), epub, lonelog):
        assert "Upright, <em>leaning</em>, <strong>heavy</strong> and <" in html
    assert "Upright, leaning, heavy and both." in short.read("text")

    fonts = {}
    for page in PdfReader(short.export("pdf")).pages[5:8]:
        page.extract_text(
            visitor_text=lambda text, _, __, font, ___: font and fonts.update({text.strip(): font["/BaseFont"]})
        )
    assert "Italic" in fonts["leaning"] and "Bold" in fonts["heavy"] and "BoldItalic" in fonts["both"]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("\"It's 'ours',\" she said.", "“It’s ‘ours’,” she said."),
        ('"*Never*," he said, "\'tis *mine*".', "“Never,” he said, “’tis mine”."),
        ('"I was going--" He stopped.', "“I was going—” He stopped."),
        ('"One speech.\n\n"Two paragraphs."', "“One speech.\n\n“Two paragraphs.”"),
        ("The cutters' saws, in '49.", "The cutters’ saws, in ’49."),
        ("Ruled off.\n---\nAfter.", "Ruled off.\n\n* * *\n\nAfter."),
        ("Yours ever,\nThirza", "Yours ever,\nThirza"),
        (f"{'wrapped ' * 9}by an\neditor", "wrapped by an editor"),
    ],
)
def test_typing_becomes_typography(short, typed, printed):
    short.write_scene(2, typed)
    assert printed in short.read("text")


LOOKS_LIKE_CODE = [
    '#read("story.md")',
    "$x^2$",
    "@someone",
    "{{ 7*7 }}",
    "{% include 'story.md' %}",
    "<script>alert(1)</script>",
    "![moon](https://example.invalid/moon.png)",
    '<img src="https://example.invalid/moon.png">',
    "[link](https://example.invalid)",
    "// slashes ]]> & more",
]


def squeezed(text):
    return re.sub(r"[\s\u00ad\u200b\"“”'‘’-]", "", text).lower()


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("stored", [str, escape], ids=["typed", "from a model"])
def test_prose_that_looks_like_code_is_text(short, format, stored):
    short.write_scene(2, stored("\n\n".join(f"See {line} here." for line in LOOKS_LIKE_CODE)))
    read = squeezed(short.read(format))
    assert [line for line in LOOKS_LIKE_CODE if squeezed(line) not in read] == []


@pytest.mark.parametrize("format", ["pdf", "epub", "html", "lonelog"])
def test_so_are_titles_and_headings(short, format):
    words = '<script>#read("x") {{ 7*7 }} ![a](https://example.invalid/a.png)'
    short.edit(lambda text: text.replace("## Prologue", f"## {words}"))
    assert squeezed(short.read(format, title=words, byline=words, dedication=words)).count(squeezed(words)) >= 4


def test_a_page_fetches_and_runs_nothing(short):
    short.write_scene(2, "\n\n".join(LOOKS_LIKE_CODE))
    page = short.export("html").read_text(encoding="utf-8")
    assert "<script" not in page
    addresses = re.findall(r'<[^>]*(?:src|href)="([^"]*)|url\("([^"]*)', page)
    assert {"".join(address)[:5] for address in addresses} == {"data:", "#sect", "#cont"}


@pytest.mark.parametrize("format", ["pdf", "html", "text"])
def test_mechanics_are_shown_moved_or_left_out(short, format):
    line = short.letters(next(beat.cue.mechanics for beat in short.story.record.beats if beat.cue.dice))
    last = short.letters(short.prose()[-1])
    shown, moved, none = (short.letters(short.read(format, mechanics=where)) for where in Mechanics)
    assert shown.index(line) < shown.index(last)
    assert moved.index(line) > moved.index(last)
    assert line not in none


def test_an_epigraph_under_a_heading_is_not_taken_for_mechanics(short):
    short.edit(lambda text: re.sub(r"(?m)^> .*", "> Ill met by moonlight, proud Titania.", text, count=1))
    assert "proud Titania" in short.read("text", mechanics=Mechanics.NONE)


def test_an_issue_holds_only_its_chapters(told):
    shelf = told("ill-met")
    read = shelf.read("text", chapters="0, 2-3")
    assert re.findall(r"(?m)^The (\w+) Visit", read) == ["Second", "Third"]
    assert {int(year) for year in re.findall(r"(?m)^Year (\d+)", read)} == set(range(8, 22))
    assert "\nPrologue" in read and "\nThe Cast" in read and "\nColophon" in read


@pytest.mark.parametrize("wanted", ["99", "3-1", "two", "1,,2", "-1"])
def test_chapters_that_are_not_there_are_answered_with_those_that_are(short, wanted):
    with pytest.raises(BadInput, match=r"0  Prologue.*\n  1  The First Visit"):
        short.export("text", chapters=wanted)


def test_nesting_has_a_limit_and_loses_nothing_below_it(short):
    short.write_scene(2, "> " * 6 + "Six deep.")
    assert "sixdeep" in short.letters(short.read("pdf"))
    short.write_scene(2, "> " * 500 + "Too deep.")
    with pytest.raises(BadInput, match="more than 6 deep"):
        short.export("pdf")


@pytest.mark.parametrize(
    ("piece", "times", "limit"),
    [
        ("word ", 30_000, "100,000 characters"),
        ("## More\n", 1001, "1,000 sections"),
        ("so\n\n", 400_001, "400,000 words"),
    ],
)
def test_size_has_limits(short, piece, times, limit):
    short.edit(lambda text: f"{text}\n{piece * times}")
    with pytest.raises(BadInput, match=limit):
        short.export("pdf")


@pytest.mark.parametrize("format", IN_ORDER)
def test_a_book_stripped_of_every_heading_and_marker_still_prints(short, format):
    short.edit(lambda _: "Only this is left.\n")
    assert "onlythisisleft" in short.letters(short.read(format))


def test_lonelog_has_moons_rolls(told):
    shelf = told("moon")
    log = shelf.export("lonelog").read_text(encoding="utf-8")
    rolled = [beat.cue.dice[0] for beat in shelf.story.record.beats if beat.cue.dice]
    assert rolled
    assert_in_order([f" vs {difficulty} -> " for difficulty in rolled], log)


def test_lonelog_has_each_years_roll(told):
    shelf = told("ill-met")
    log = shelf.export("lonelog").read_text(encoding="utf-8")
    totals = [event["total"] for event in shelf.story.events() if event["type"] == "focus"]
    assert [int(total) for total in re.findall(r"(?m)^@ .*\nd: 2d6\S*=(\d+) .* -> \w", log)] == totals
    assert re.findall(r"(?m)^### S(\d+)", log) == [str(scene.number) for scene in shelf.story.record.scenes]
