"""A spreadsheet: a row a model, or a row a roll, or else a row a field."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence

from warpdice.render.compose import compose, is_rolls
from warpdice.render.document import Block, Bullets, Facts, Line, Paragraph, Roster, Table
from warpdice.render.footnotes import path_of
from warpdice.render.roster import extras, is_model, own_points
from warpdice.render.wording import Record, is_blank, is_item, is_number, label, listed, words

Cells = dict[str, object]

# Where a cell starts, or would start for an Excel that splits on semicolons.
_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"']*[=+\-@＝＋－＠])""")
_GUARD = re.compile(r"""(?:^|(?<=;))'(?=[\s"']*[=+\-@＝＋－＠])""")
# Text that Excel would turn into a date, a time or a different number.
_MISREAD = re.compile(r"'*(\d+([-/:]\d+)+|0\d+|\d+(\.\d+)?e[-+]?\d+|\d{12,})", re.IGNORECASE)


def write(envelopes: Sequence[Record]) -> bytes:
    rows = _rows(envelopes)
    columns = list(dict.fromkeys(column for row in rows for column in row))
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    # Without the byte-order mark, Excel reads the file in the system's code page.
    return out.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if is_number(value):
        return int(value) if isinstance(value, float) and value.is_integer() else value
    return guarded("" if is_blank(value) else words(value))


def guarded(text: str) -> str:
    """With an apostrophe wherever a spreadsheet would otherwise see a formula, a date or a number."""
    return f"'{text}" if _MISREAD.fullmatch(text) else _FORMULA.sub("'", text)


def unguarded(text: str) -> str:
    return text.removeprefix("'") if _MISREAD.fullmatch(text) else _GUARD.sub("", text)


def _rows(envelopes: Sequence[Record]) -> list[Cells]:
    results = [envelope["result"] for envelope in envelopes]
    if all(isinstance(result, Mapping) and is_rolls(result) for result in results):
        each = [list(_rolls(result)) for result in results]
    elif all(isinstance(result, Mapping) and result.get("kind") == "dice" and "total" in result for result in results):
        each = [[{"Dice": r.get("name"), "Total": r["total"], "Rolls": r.get("rolls")}] for r in results]
    else:
        found = [list(_models(result, ())) for result in results]
        if all(found):
            keys = list(dict.fromkeys(key for models in found for _, model in models for key in model["profile"]))
            each = [[_model(within, model, keys) for within, model in models] for models in found]
        else:
            each = [list(_fields(envelope)) for envelope in envelopes]
    return [
        row if envelope.get("seed") is None else {**row, "Seed": envelope["seed"]}
        for envelope, rows in zip(envelopes, each, strict=True)
        for row in rows
    ]


def _rolls(result: Record) -> Iterator[Cells]:
    for roll in result["rolls"]:
        yield {
            "Table": result.get("name"),
            "Dice": result.get("dice"),
            "Roll": roll.get("total"),
            "Result": roll["name"],
            "Gives": roll.get("result"),
            "Origin": roll.get("origin") or "printed",
            "Ruling": roll.get("ruling"),
        }


def _models(value: object, within: tuple[Record, ...]) -> Iterator[tuple[tuple[Record, ...], Record]]:
    """Every model in a result, with the records that it stands in."""
    if isinstance(value, dict):
        if is_model(value):
            yield within, value
        for member in value.values():
            if isinstance(member, dict | list):
                yield from _models(member, (*within, value))
    elif isinstance(value, list):
        for member in value:
            yield from _models(member, within)


def _model(within: Sequence[Record], model: Record, characteristics: Sequence[str]) -> Cells:
    forces = [record for record in within if record.get("kind") == "force"]
    units = [record for record in within if record.get("kind") == "squad" or is_model(record)]
    psyker = model["psyker"] if isinstance(model.get("psyker"), Mapping) else {}
    fields = [field for field in listed(model.get("fields")) if is_item(field)]
    field_ids = {field["id"] for field in fields}
    # A vehicle's W counts weapon points, so it must not share a column with wounds.
    figures = {
        (f"Vehicle {key}" if key == "W" and model["kind"] == "vehicle" else key): value
        for key, value in model["profile"].items()
    }
    return {
        "Force": forces[-1].get("name") if forces else None,
        "Unit": (units[0] if units else model).get("name"),
        "Name": model.get("name"),
        "Kind": model["kind"],
        "Type": model.get("title") or model.get("type"),
        "Race": model.get("race"),
        "Role": model.get("role"),
        "Rank": model.get("rank"),
        **{label(key): figures.get(key) for key in characteristics},
        **{label(key): value for key, value in figures.items()},
        "Move": model.get("move"),
        "Armour": _kit(
            [item for item in listed(model.get("armour")) if not is_item(item) or item["id"] not in field_ids]
        ),
        "Save": model.get("save"),
        "Fields": _kit(fields),
        "Weapons": _kit(model.get("weapons")),
        "Other equipment": _kit(model.get("equipment")),
        "Special rules": model.get("special_rules"),
        "Mastery": psyker.get("mastery"),
        "Psi-level": psyker.get("psi_level"),
        "Abilities": psyker.get("abilities"),
        "Mutations": model.get("mutations"),
        "Bionics": model.get("bionics"),
        "Points": own_points(model),
        "Points estimated": own_points(model, "points_estimated"),
        "Notes": extras(model)[0],
        "Path": path_of(model),
    }


def _kit(items: object) -> list[str]:
    return [
        words(item) + (f" (needs Int {words(item['needs_int'])})" if is_item(item) and item.get("needs_int") else "")
        for item in listed(items)
    ]


def _fields(envelope: Record) -> Iterator[Cells]:
    sheet = compose({**envelope, "reference": None}, grouped=False, trace=False)
    for part in sheet.parts:
        facts = [fact for block in part.blocks for fact in _block(block)]
        for name, value in facts or [("", "")]:
            yield {"Part": part.title.text, "Field": name, "Value": _figure(value)}
    for note in sheet.notes:
        yield {"Part": sheet.title, "Field": "Note", "Value": note.text}


def _figure(text: str) -> object:
    """A printed figure as a number again, so that it can be summed."""
    if text not in ("", "-") and (match := re.fullmatch(r"(-?)(0|[1-9][0-9]{0,10})?([¼½¾]?)", text)):
        size = int(match[2] or 0) + {"": 0, "¼": 0.25, "½": 0.5, "¾": 0.75}[match[3]]
        return -size if match[1] else size
    return text


def _block(block: Block) -> Iterator[tuple[str, str]]:
    if isinstance(block, Paragraph):
        yield "Summary", block.text.text
    elif isinstance(block, Facts):
        yield from ((name, _plain(value)) for name, value in block.rows)
    elif isinstance(block, Bullets):
        yield from ((block.caption, item.text) for item in block.items)
    elif isinstance(block, Table):
        for index, row in enumerate(block.rows, 1):
            name = f"{block.caption} {index}".strip() if len(block.rows) > 1 else block.caption
            for column, cell in zip(block.columns, row.cells, strict=True):
                yield f"{name}: {column}" if name else column, _plain(cell)
            if row.remark:
                yield name, row.remark
    elif isinstance(block, Roster):
        for entry in block.entries:
            for name, figure in zip(block.characteristics, entry.profile, strict=True):
                yield f"{entry.name}: {name}", figure
            yield from ((f"{entry.name}: {name}", _plain(value)) for name, value in entry.kit())
            yield f"{entry.name}: Points", entry.points.text


def _plain(value: Line) -> str:
    return ", ".join(phrase.text for phrase in value)
