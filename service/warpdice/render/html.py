"""A sheet as HTML: a fragment for the web page, or a document that needs nothing else."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import chain
from typing import TYPE_CHECKING

from markupsafe import Markup

from warpdice.render.compose import compose
from warpdice.render.document import Sheet
from warpdice.render.shapes import Record

if TYPE_CHECKING:
    from jinja2 import Template

_TEMPLATES = files("warpdice.render") / "templates"

STYLESHEET: str = (_TEMPLATES / "sheet.css").read_text(encoding="utf-8")


def fragment(envelope: Record, reroll_url: Callable[[str], str] | None = None) -> Markup:
    """The sheet alone, without its trace. With `reroll_url`, each part that has a path links to its re-roll."""
    if envelope.get("seed") is None:
        # A re-roll's address would give away the seed of a sealed result.
        reroll_url = None
    sheet = compose(envelope, grouped=reroll_url is None, trace=False)
    return Markup(_template("sheet.html").render(sheet=sheet, reroll_url=reroll_url))


def write(envelopes: Iterable[Record], count: int, paper: str) -> Iterator[bytes]:
    sheets = map(compose, envelopes)
    first = next(sheets)
    page = _template("document.html").generate(
        title=first.title + (f" and {count - 1} more" if count > 1 else ""),
        pieces=chain.from_iterable(map(_pieces, chain([first], sheets))),
        stylesheet=Markup(STYLESHEET),
        paper=paper,
    )
    return map(str.encode, page)


def _pieces(sheet: Sheet) -> Iterator[Markup]:
    stream = _template("sheet.html").stream(sheet=sheet, reroll_url=None)
    stream.enable_buffering(1000)
    return map(Markup, stream)


@cache
def _template(name: str) -> "Template":
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined)
    return environment.from_string((_TEMPLATES / name).read_text(encoding="utf-8"))
