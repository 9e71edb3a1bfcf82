"""The PDF and the booklet, as a printer and a pair of hands would meet them."""

import re

import pytest
import typst
from pypdf import PdfReader

from engine.errors import BadInput
from narrator.publish.formats import Paper


def millimetres(page):
    return tuple(round(side * 25.4 / 72) for side in (page.mediabox.width, page.mediabox.height))


@pytest.mark.parametrize(
    ("paper", "page", "sheet"), [(Paper.A5, (148, 210), (297, 210)), (Paper.LETTER, (140, 216), (279, 216))]
)
def test_sizes(short, paper, page, sheet):
    assert set(map(millimetres, PdfReader(short.export("pdf", paper=paper)).pages)) == {page}
    assert set(map(millimetres, PdfReader(short.export("booklet", paper=paper)).pages)) == {sheet}


def halves(side):
    """The text of the pages that are drawn on its left and on its right."""
    found, drawn_at = ["", ""], []

    def note(operator, operands, matrix, _):
        if operator == b"Do" and operands[0] in side["/Resources"]["/XObject"]:
            drawn_at.append((matrix[4], operands[0]))

    side.extract_text(visitor_operand_before=note)
    for x, name in drawn_at:
        found[x > side.mediabox.width / 4] = side.extract_xform_text(side["/Resources"]["/XObject"][name])
    return found


def test_the_booklet_folds_into_order(short):
    paddings = set()
    for _ in range(2):
        short.edit(lambda text: text.replace("## Colophon", "## One More\n\nPage.\n\n## And Another\n\n## Colophon"))
        pages = [short.letters(page.extract_text()) for page in PdfReader(short.export("pdf")).pages]
        sides = [halves(side) for side in PdfReader(short.export("booklet")).pages]
        # From the innermost sheet out, each wraps the rest: its front faces outward, and its back inward.
        folded = []
        for front, back in reversed(list(zip(sides[::2], sides[1::2], strict=True))):
            folded = [front[1], back[0], *folded, back[1], front[0]]
        padding = len(folded) - len(pages)
        assert list(map(short.letters, folded)) == [*pages[:-1], *[""] * padding, pages[-1]]
        paddings.add(padding)
    assert paddings == {0, 2}
    assert "short edge" in " ".join(short.read("booklet").split())


def test_contents_give_the_right_pages_and_no_heading_is_stranded(told):
    shelf = told("ill-met")
    pages = [page.extract_text() for page in PdfReader(shelf.export("pdf")).pages]
    listed = re.findall(r"(?m)^(.+?)[ .]+(\d+)$", pages[3])
    assert len(listed) >= 12
    for title, number in listed:
        assert shelf.letters(pages[int(number) - 1]).startswith(shelf.letters(title))
    texts, at = list(map(shelf.letters, pages)), 0
    for beat, prose in zip(shelf.story.record.beats, shelf.prose(), strict=True):
        heading = shelf.letters(beat.cue.when + beat.title + beat.cue.mechanics + beat.cue.card[:-1])
        at = next(index for index in range(at, len(texts)) if heading + shelf.letters(prose)[:20] in texts[index])


def test_running_heads_name_the_book_on_the_left_and_the_chapter_on_the_right(short):
    short.edit(lambda text: re.sub("## The First Visit.*", "## Early Days", text))
    pages = [short.letters(page.extract_text()) for page in PdfReader(short.export("pdf", title="My Book")).pages]
    opening = next(index for index, page in enumerate(pages) if page.startswith("earlydays"))
    assert pages[opening].count("earlydays") == 1 and "mybook" not in pages[opening]
    for number in (opening + 2, opening + 3):
        assert ("earlydays" if number % 2 else "mybook") in pages[number - 1]
        assert pages[number - 1].endswith(str(number))


def test_words_are_hyphenated(short):
    short.write_scene(1, "Notwithstanding incomprehensible responsibilities, " * 12)
    assert re.search(r"[a-z] ?[-\u00ad]\s*\n[a-z]", PdfReader(short.export("pdf")).pages[5].extract_text())


def test_letters_beyond_the_books_own_font_fall_back(short):
    short.write_scene(2, "Привет, καλημέρα, Nguyễn ♠ →.")
    assert "Привет,καλημέρα,Nguyễn♠→." in "".join(short.read("pdf").split())


def test_a_letter_that_no_font_has_is_named(short):
    # Unicode has not given this number to any letter.
    short.write_scene(2, "Café \U0001fbfe.")
    with pytest.raises(BadInput, match=r"can print . \(U\+1FBFE unnamed\)\. Install"):
        short.export("pdf")
    assert "\U0001fbfe" in short.read("epub", title="\U0001fbfe")


@pytest.fixture
def picture(tmp_path):
    path = tmp_path / "mine.png"
    path.write_bytes(typst.compile(b"#set page(width: 90pt, height: 60pt, fill: gray)", format="png", ppi=72))
    return path


def test_the_users_own_cover(short, picture):
    book = PdfReader(short.export("pdf", title="Mine Own", byline="by Me", dedication="For you", cover=picture))
    cover, inside = book.pages[:2]
    assert [
        (image["/Width"], image["/Height"])
        for image in map(dict, (x.get_object() for x in cover["/Resources"]["/XObject"].values()))
    ] == [(90, 60)]
    assert short.letters(cover.extract_text()).startswith("mineownbyme")
    assert inside.extract_text() == "For you"
    assert (book.metadata.title, book.metadata.author) == ("Mine Own", "by Me")


@pytest.mark.parametrize("format", ["pdf", "epub", "html"])
@pytest.mark.parametrize(("keep", "fault"), [(slice(0, 60), "damaged"), (slice(4, None), "not a PNG or JPEG")])
def test_a_bad_cover_picture_is_refused(short, picture, format, keep, fault):
    picture.write_bytes(picture.read_bytes()[keep])
    with pytest.raises(BadInput, match=fault):
        short.export(format, cover=picture)
