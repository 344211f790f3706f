"""Lists of records, items and throws as tables."""

from collections.abc import Mapping, Sequence

from warpdice.render.document import Phrase, Row, Table, line
from warpdice.render.footnotes import Footnotes
from warpdice.render.shapes import (
    Record,
    folded,
    is_blank,
    is_inline,
    is_item,
    is_number,
    listed,
    loads_of,
    path_of,
    without,
)
from warpdice.render.wording import (
    field_label,
    label,
    singular,
    words,
)

_WIDEST_TABLE = 160
_MOST_COLUMNS = 14


def tabulate(caption: str, value: object, footnotes: Footnotes) -> Table | None:
    """A profile, or a list of like records with short fields, as a table."""
    records = listed(value)
    if not all(isinstance(record, Mapping) and not is_item(record) for record in records):
        return None
    fields = [without(record, "kind", "path") for record in records]
    keys = list(dict.fromkeys(key for record in fields for key in record))
    if len(keys) > _MOST_COLUMNS or not all(is_inline(cell) for record in fields for cell in record.values()):
        return None
    prose = None
    if len(records) == 1:
        if "name" in keys or path_of(records[0]) or any(len(words(cell)) > 8 for cell in fields[0].values()):
            return None
    else:
        keys = [key for key in keys if not all(is_blank(record.get(key)) for record in fields)]
        widths = {key: max(len(words(record.get(key))) for record in fields) for key in keys}
        if sum(widths.values()) > _WIDEST_TABLE:
            # One long text can go beneath each row, if the rest are short.
            prose = max(keys, key=widths.__getitem__)
            keys.remove(prose)
            texts = all(isinstance(record.get(prose), str | None) for record in fields)
            if prose == "name" or not texts or sum(widths[key] for key in keys) > _WIDEST_TABLE // 2:
                return None
        if len(keys) > 8:
            return None
    if not keys:
        return None
    keys.sort(key=lambda key: key != "name")
    rows = []
    for record in records:
        cells = [footnotes.line(record.get(key)) or line(words(None)) for key in keys]
        first, *others = cells[0]
        marks = first.marks + footnotes.cite(record)
        cells[0] = (Phrase(first.text, marks, path_of(record) or first.path), *others)
        rows.append(Row(cells, f"{field_label(prose)}: {words(record[prose])}" if record.get(prose) else ""))
    return Table(caption, [field_label(key) for key in keys], rows)


def price_list(name: str, value: object, footnotes: Footnotes) -> Table | None:
    """Item lines with their points. A weapon's include its ammunition's."""
    items = folded(value)
    if not items or not all(is_item(item) and is_number(item.get("points")) for item in items):
        return None
    rows = []
    for item in items:
        points = sum(one["points"] for one in (item, *loads_of(item)) if is_number(one.get("points")))
        rows.append(Row([(footnotes.phrase(item),), line(words(points))]))
    return Table("", [singular(name), "Points"], rows)


def trace_table(throws: Sequence[Record]) -> Table:
    keys = ("path", "table", "dice", "rolls", "total", "outcome")
    rows = [Row([line("" if is_blank(throw.get(key)) else words(throw[key])) for key in keys]) for throw in throws]
    return Table("", [label(key) for key in keys], rows)
