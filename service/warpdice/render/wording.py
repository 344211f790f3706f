"""Numbers, field names and item lines as words."""

import re
from collections.abc import Mapping
from operator import is_
from typing import Any

from warpdice.render.document import DASH

Record = Mapping[str, Any]

_FRACTIONS = {0.25: "¼", 0.5: "½", 0.75: "¾"}
# Control codes, overrides of writing direction, lone surrogates and non-characters.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_SPACE = re.compile("[ \t\r\n\u2028\u2029]+")
_LINKS = re.compile(r"(?<=@)(?=\S)|(?<=:)(?=//)|(?<=\w\.)(?=[^\W\d_]{2})|(?<=www\.)", re.IGNORECASE)
_CAPITALS = frozenset({"gm", "av", "sv", "ws", "bs", "wp", "trr"})
_ITEM_KEYS = frozenset(
    {"id", "kind", "name", "path", "count", "unit", "points", "needs_int", "built_in", "loaded_in", "active"}
    | {"effects", "summary", "to", "details"}
)


def clean(text: str) -> str:
    """Text on one line, with nothing in it that a terminal would obey."""
    if text.isprintable():
        return text.strip()
    return _UNPRINTABLE.sub("\ufffd", _SPACE.sub(" ", text)).strip()


def unlink(text: str) -> str:
    """Breaks addresses and mentions with a zero-width space, since backslashes do not stop them everywhere."""
    return _LINKS.sub("\u200b", text)


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def is_scalar(value: object) -> bool:
    return value is None or isinstance(value, str | int | float)


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str | list | tuple | Mapping) and not value)


def is_item(value: object) -> bool:
    return isinstance(value, Mapping) and isinstance(value.get("id"), str) and "name" in value and "path" not in value


def is_mark(key: str, record: Record) -> bool:
    """Whether a field only says where the record, or another field of it, comes from."""
    if key == "origin":
        return "ruling" in record or record[key] == "printed"
    if key == "ruling":
        return "origin" in record or " " not in str(record[key])
    return key.endswith("_ruling") or (key.endswith("_origin") and f"{key[:-7]}_ruling" in record)


def printed(value: Any, hidden: frozenset[str] = frozenset()) -> Any:
    """Without the fields that a record's `unprinted` names, in it or inside it. Only what changes is copied."""
    if isinstance(value, list):
        members = [printed(member, hidden) for member in value]
        return value if all(map(is_, members, value)) else members
    if not isinstance(value, dict):
        return value
    if "unprinted" in value:
        hidden = hidden.union(["unprinted"], (name for name in listed(value["unprinted"]) if isinstance(name, str)))
    kept = {
        key: printed(member, hidden) if member and isinstance(member, (dict, list)) else member
        for key, member in value.items()
        if key not in hidden
    }
    return value if len(kept) == len(value) and all(map(is_, kept.values(), value.values())) else kept


def listed(value: object) -> list[Any]:
    """A field that should be a list, whatever a pack has put there."""
    if isinstance(value, list | tuple):
        return list(value)
    return [] if is_blank(value) else [value]


def number(value: float) -> str:
    if isinstance(value, int):
        return str(value)
    whole, rest = divmod(abs(value), 1)
    if rest in _FRACTIONS:
        return f"{'-' if value < 0 else ''}{int(whole) or ''}{_FRACTIONS[rest]}"
    return f"{value:.10g}" if rest == 0 else f"{round(value, 3) or value:.10g}"


def words(value: object) -> str:
    """Any value on one line."""
    if isinstance(value, str):
        return clean(value)
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, int | float):
        return number(value)
    if isinstance(value, Mapping):
        return item_words(value) if is_item(value) else _record_words(value)
    return ", ".join(map(words, listed(value))) or DASH


def label(key: object) -> str:
    """`land_speed` as `Land speed`."""
    text = " ".join(word.upper() if word in _CAPITALS else word for word in words(key).replace("_", " ").split())
    return text[:1].upper() + text[1:]


def slug_words(slug: object) -> str:
    return label(words(slug).replace("-", " "))


def counted(count: object, noun: str) -> str:
    return f"{words(count)} {noun}{'' if count == 1 else 's'}"


def score(save: object) -> str:
    return f"{words(save)}+" if is_number(save) else words(save)


def item_words(item: Record) -> str:
    """An item line, such as `Suspensor ×3` or `Stimulant (4 doses)`."""
    name = words(item["name"])
    count = item.get("count", 1)
    asides = []
    if item.get("unit") and count is not None:
        asides.append(counted(count, words(item["unit"])))
    elif count not in (1, None):
        name += f" ×{words(count)}"
    own = {**item, **item["details"]} if isinstance(item.get("details"), Mapping) else item
    if own.get("detail"):
        asides.append(words(own["detail"]))
    else:
        asides += [_aside(key, value) for key, value in own.items() if key not in _ITEM_KEYS and _told(key, own)]
    if item.get("active") is False:
        asides.append("switched off")
    return f"{name} ({', '.join(asides)})" if asides else name


def _told(key: str, record: Record) -> bool:
    return not is_blank(record[key]) and record[key] is not False and not is_mark(key, record)


def _aside(key: str, value: object) -> str:
    name = label(key)
    name = name.lower() if name[1:].islower() and len(name) > 3 else name
    if value is True:
        return name
    return f"{name} {score(value) if key == 'save' else words(value)}"


def _record_words(record: Record) -> str:
    rest = ", ".join(
        words(value) if key == "summary" else _aside(key, value)
        for key, value in record.items()
        if key not in ("kind", "path", "name") and _told(key, record)
    )
    if is_blank(record.get("name")):
        return rest or DASH
    return f"{words(record['name'])} ({rest})" if rest else words(record["name"])
