"""The web page and the e-book, which share their templates. Jinja escapes all of the book's text."""

from base64 import b64encode
from collections.abc import Callable
from io import BytesIO
from uuid import NAMESPACE_URL, uuid5
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from narrator.publish.art.svg import NOT_XML, Picture
from narrator.publish.book import Book
from narrator.publish.resources import FONTS, TEMPLATES
from narrator.publish.typeset import cover_png


def html(book: Book) -> bytes:
    def inlined(data: bytes, media_type: str) -> str:
        return f"data:{media_type};base64,{b64encode(data).decode()}"

    render = _renderer(
        book=book,
        source=lambda picture: inlined(picture.data, picture.media_type),
        font=lambda name: inlined((FONTS / name).read_bytes(), "font/otf"),
    )
    return render("page.html.j2")


def epub(book: Book) -> bytes:
    # The templates fill these as they ask for each file.
    pictures: dict[Picture, str] = {}
    fonts: dict[str, str] = {}
    render = _renderer(
        book=book,
        source=lambda picture: pictures.setdefault(picture, f"picture-{len(pictures)}.{picture.suffix}"),
        font=lambda name: fonts.setdefault(name, name),
    )
    leaves = ["cover", "title", "contents", *range(1, len(book.sections) + 1)]
    files = {f"{leaf}.xhtml": render("leaf.xhtml.j2", leaf=leaf) for leaf in leaves}
    files |= {"book.css": render("book.css"), "cover.png": cover_png(book)}
    files |= {name: picture.data for picture, name in pictures.items()}
    files |= {name: (FONTS / name).read_bytes() for name in fonts}
    identifier = uuid5(NAMESPACE_URL, "\n".join([book.title, *(block.text for block in book.blocks())]))
    files["package.opf"] = render(
        "package.opf.j2", identifier=identifier, leaves=leaves, pictures=pictures, fonts=fonts
    )
    return _zipped(
        {"mimetype": b"application/epub+zip", "META-INF/container.xml": render("container.xml")}
        | {f"book/{name}": data for name, data in files.items()}
    )


def _renderer(**shared: object) -> Callable[..., bytes]:
    loader = FileSystemLoader(TEMPLATES / "screen")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return lambda name, **own: templates.get_template(name).render(**shared, **own).translate(NOT_XML).lstrip().encode()


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            # With no date, and the same on every system. EPUB wants its mimetype first and uncompressed.
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, data, ZIP_STORED if name == "mimetype" else ZIP_DEFLATED)
    return buffer.getvalue()
