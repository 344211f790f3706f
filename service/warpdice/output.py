"""Envelopes as bytes, in any format."""

from collections.abc import Iterable
from typing import Any

import orjson

from warpdice import render
from warpdice.engine.errors import LimitError
from warpdice.envelopes import Envelope


def as_json(value: Any, *, indent: bool = False) -> bytes:
    try:
        return orjson.dumps(value, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE if indent else None)
    except orjson.JSONEncodeError as error:
        raise LimitError(f"This result cannot be written as JSON: {error}.") from None


def plain(value: Any) -> Any:
    """A copy made only of JSON's types, which shares nothing and so may be changed."""
    return orjson.loads(as_json(value))


def needs_reference(format: str) -> bool:
    return format != "json"


def rendered(envelopes: Iterable[Envelope], format: str, paper: str | None) -> bytes:
    return render.render(list(envelopes), format, paper=paper or "a4")
