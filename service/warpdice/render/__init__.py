"""Results as documents. It knows kinds of result, never generators, races or items.

`compose` turns an envelope into the format-neutral sheet of `document`; one module a format prints it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from warpdice.render import csv, discord, html, markdown, pdf, text

__all__ = ["FORMATS", "PAPERS", "Format", "html", "render"]

PAPERS = ("a4", "letter")


@dataclass(frozen=True)
class Format:
    media_type: str
    extension: str
    write: Callable[[Sequence[Mapping[str, Any]], str], bytes]


FORMATS: dict[str, Format] = {
    "html": Format("text/html; charset=utf-8", "html", html.write),
    "pdf": Format("application/pdf", "pdf", pdf.write),
    "markdown": Format("text/markdown; charset=utf-8", "md", lambda envelopes, _: markdown.write(envelopes)),
    "text": Format("text/plain; charset=utf-8", "txt", lambda envelopes, _: text.write(envelopes)),
    "csv": Format("text/csv; charset=utf-8", "csv", lambda envelopes, _: csv.write(envelopes)),
    "discord": Format("application/json", "json", lambda envelopes, _: discord.write(envelopes)),
}


def render(envelopes: Sequence[Mapping[str, Any]], format: str, *, paper: str = "a4") -> bytes:
    """One envelope, or a batch, as one document. A PDF that is too large raises `LimitError`."""
    if format not in FORMATS:
        raise ValueError(f"There is no format called {format!r}. The formats are {', '.join(FORMATS)}.")
    if paper not in PAPERS:
        raise ValueError(f"There is no paper called {paper!r}. The papers are {', '.join(PAPERS)}.")
    if not envelopes:
        raise ValueError("There is nothing to render: give at least one envelope.")
    return FORMATS[format].write(envelopes, paper)
