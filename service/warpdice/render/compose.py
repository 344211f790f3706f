"""Turns an envelope into a sheet."""

from collections.abc import Mapping, Sequence
from typing import Any

from warpdice.render.document import (
    Block,
    Bullets,
    Fact,
    Facts,
    Line,
    Paragraph,
    Part,
    Phrase,
    Row,
    Sheet,
    Table,
    line,
)
from warpdice.render.footnotes import Footnotes, path_of
from warpdice.render.reference import reference
from warpdice.render.roster import Rosters, extras, is_model, lift_shared, with_crews
from warpdice.render.wording import (
    Record,
    clean,
    counted,
    is_blank,
    is_item,
    is_mark,
    is_number,
    is_scalar,
    label,
    listed,
    printed,
    slug_words,
    words,
)

_HEADING = ("kind", "path", "name")
_TOTALS = (*_HEADING, "race", "points", "points_estimated")
_SHORT = 48
_WIDEST_TABLE = 160
_MOST_COLUMNS = 14


def compose(envelope: Record, *, grouped: bool = True, trace: bool = True) -> Sheet:
    composer = _Composer(envelope, grouped)
    result = printed(envelope["result"])
    title = slug_words(envelope.get("generator") or "result")
    composer.add(result if isinstance(result, Mapping) else {"result": result}, 1, title)
    parts = composer.parts
    if blocks := reference(envelope.get("reference") or (), result, composer.footnotes):
        parts.append(Part(2, Phrase("Reference"), blocks=blocks, appendix=True))
    if trace and envelope.get("trace"):
        parts.append(Part(2, Phrase("Dice thrown"), blocks=[_trace(envelope["trace"])], appendix=True))
    seed, link = envelope.get("seed"), envelope.get("link")
    return Sheet(
        parts=parts,
        notes=composer.footnotes.notes(),
        seed=None if seed is None else words(seed),
        link=None if link is None else words(link),
        packs=", ".join(clean(f"{pack} {version}") for pack, version in (envelope.get("packs") or {}).items()),
    )


def is_squad(record: Record) -> bool:
    return record.get("kind") == "squad" and _are_models(record.get("members"))


def is_force(record: Record) -> bool:
    units = record.get("units")
    return (
        record.get("kind") == "force"
        and isinstance(units, list)
        and all(isinstance(unit, Mapping) and (is_model(unit) or is_squad(unit)) for unit in units)
    )


def is_rolls(record: Record) -> bool:
    rolls = record.get("rolls")
    return (
        record.get("kind") == "rolls"
        and isinstance(rolls, list)
        and all(isinstance(roll, Mapping) and "name" in roll for roll in rolls)
    )


def _are_models(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(map(is_model, value))


def _models_in(unit: Record) -> list[Record]:
    transport = [vehicle for vehicle in listed(unit.get("transport")) if is_model(vehicle)]
    return list(with_crews([unit] if is_model(unit) else [*unit["members"], *transport]))


def _without(record: Record, *keys: str) -> dict[str, Any]:
    return {key: value for key, value in record.items() if key not in keys and not is_mark(key, record)}


def _is_inline(value: object) -> bool:
    """Whether a value can stand in a list on one line."""
    if isinstance(value, Mapping):
        return is_item(value) or not _without(value, *_HEADING)
    return is_scalar(value) or all(map(_is_inline, listed(value)))


def _trace(throws: Sequence[Record]) -> Table:
    keys = ("path", "table", "dice", "rolls", "total", "outcome")
    rows = [Row([line("" if is_blank(throw.get(key)) else words(throw[key])) for key in keys]) for throw in throws]
    return Table("", [label(key) for key in keys], rows)


class _Composer:
    def __init__(self, envelope: Record, grouped: bool) -> None:
        self.parts: list[Part] = []
        self.footnotes = Footnotes(envelope.get("notes") or ())
        names = {entry["id"]: words(entry["name"]) for entry in envelope.get("reference") or ()}
        self._rosters = Rosters(self.footnotes, names, grouped=grouped)

    def add(self, record: Record, level: int, fallback: str, field: str = "") -> Part:
        """Adds a record's part, and those of whatever is inside it. `field` is the name it goes by in its parent."""
        name = fallback if is_blank(record.get("name")) else words(record["name"])
        title = f"{field}: {name}" if field and not name.lower().startswith(field.lower().removesuffix("s")) else name
        part = Part(level, Phrase(title, self.footnotes.cite(record), path_of(record)))
        self.parts.append(part)
        if is_model(record):
            self._model(part, record)
        elif is_squad(record):
            self._squad(part, record)
        elif is_force(record):
            self._force(part, record)
        elif is_rolls(record):
            self._rolls(part, record)
        else:
            kind = slug_words(record["kind"]) if record.get("kind") else ""
            part.subtitle = kind if level == 1 and kind.lower() != name.lower() else ""
            costed = is_number(record.get("points")) and is_number(record.get("points_estimated"))
            hidden = (*_HEADING, "points", "points_estimated") if costed else _HEADING
            self._fields(part, {key: value for key, value in record.items() if key not in hidden})
            if costed:
                self._total(part, record)
        return part

    def _model(self, part: Part, model: Record) -> None:
        what = self._rosters.describe(model)
        part.subtitle = self._subtitle("" if what == model.get("name") else what, model)
        part.title = part.title._replace(path="")
        self._roster(part, [model])
        if model.get("crew") or model.get("points_estimated"):
            self._total(part, model)

    def _squad(self, part: Part, squad: Record) -> None:
        part.subtitle = self._subtitle(f"{self._race(squad)} squad", squad, len(squad["members"]))
        self._roster(part, squad["members"])
        rest = _without(squad, *_TOTALS, "members")
        if _are_models(squad.get("transport")):
            self._roster(part, rest.pop("transport"), "Transport")
        self._total(part, squad)
        self._fields(part, rest)

    def _force(self, part: Part, force: Record) -> None:
        units = force["units"]
        sizes = [len(_models_in(unit)) for unit in units]
        part.subtitle = self._subtitle(f"{self._race(force)} force", force, sum(sizes))
        rows = []
        for unit, size in zip(units, sizes, strict=True):
            what = self._rosters.describe(unit) if is_model(unit) else f"{self._race(unit)} squad"
            rows.append(Row([line(words(cell)) for cell in (unit.get("name"), what, size, unit.get("points"))]))
        part.blocks.append(Table("", ["Unit", "Type", "Models", "Points"], rows))
        self._total(part, force)
        rest = _without(force, *_TOTALS, "units")
        if not rest.get("overspend"):
            rest.pop("overspend", None)
        self._fields(part, rest)
        for unit in units:
            self.add(unit, part.level + 1, "Unit")

    def _rolls(self, part: Part, record: Record) -> None:
        rolls = record["rolls"]
        part.subtitle = " · ".join(words(record[key]) for key in ("table", "column", "dice") if record.get(key))
        rows, long = [], []
        for roll in rolls:
            name, result = words(roll["name"]), roll.get("result")
            outcome = [Phrase(name, self.footnotes.cite(roll), path_of(roll))]
            given: Line = ()
            if not _is_inline(result):
                long.append(roll)
            elif words(result).casefold() != name.casefold():
                given = self.footnotes.line(result)
            elif marks := [mark for phrase in self.footnotes.line(result) for mark in phrase.marks]:
                outcome = [outcome[0]._replace(marks=tuple(dict.fromkeys([*outcome[0].marks, *marks])))]
            rows.append(Row([line(words(roll.get("total"))), tuple(outcome), given]))
        thrown = any(roll.get("total") is not None for roll in rolls)
        used = slice(0 if thrown else 1, 3 if any(row.cells[2] for row in rows) else 2)
        part.blocks.append(Table("", ["Roll", "Result", "Gives"][used], [Row(row.cells[used]) for row in rows]))
        self._fields(part, _without(record, *_HEADING, "table", "column", "dice", "rolls"))
        for roll in long:
            result = roll["result"]
            self.add(result if isinstance(result, Mapping) else {"result": result}, part.level + 1, words(roll["name"]))

    def _race(self, unit: Record) -> str:
        return self._rosters.name_of(unit["race"]) if unit.get("race") else ""

    def _subtitle(self, what: str, unit: Record, models: int = 0) -> str:
        points = counted(unit["points"], "point") if is_number(unit.get("points")) else ""
        return " · ".join(filter(None, [label(what), counted(models, "model") if models else "", points]))

    def _total(self, part: Part, unit: Record) -> None:
        if is_number(unit.get("points")):
            estimated = (
                f", of which {words(unit['points_estimated'])} estimated" if unit.get("points_estimated") else ""
            )
            _add_fact(part.blocks, Fact("Total", line(counted(unit["points"], "point") + estimated)))

    def _roster(self, part: Part, models: Sequence[Record], caption: str = "") -> None:
        for roster in self._rosters.build(models, caption):
            part.blocks.append(roster)
            for fact in lift_shared(roster):
                _add_fact(part.blocks, fact)
        for model in with_crews(models):
            for key, value in extras(model)[1].items():
                self._nested(part.level + 1, f"{words(model.get('name'))}: {label(key).lower()}", value)

    def _fields(self, part: Part, record: Record) -> None:
        """Prints a record field by field. What needs a heading of its own follows the rest."""
        for key, value in record.items():
            if is_blank(value) or is_mark(key, record):
                continue
            if key == "summary" and isinstance(value, str):
                part.blocks.insert(0, Paragraph(Phrase(words(value))))
            elif _is_inline(value):
                self._inline(part, label(key), self.footnotes.line(value), self.footnotes.cite(record, key))
            elif is_model(value) and words(value.get("name")) in part.title.text:
                self._roster(part, [value])
            elif table := self._table(label(key), value):
                part.blocks.append(table)
            else:
                self._nested(part.level + 1, label(key), value)

    def _inline(self, part: Part, name: str, value: Line, marks: tuple[str, ...]) -> None:
        value = (*value[:-1], value[-1]._replace(marks=value[-1].marks + marks))
        if len(value) > 1 and any(len(p.text) > _SHORT or p.text.endswith(".") for p in value):
            part.blocks.append(Bullets(name, list(value)))
        else:
            _add_fact(part.blocks, Fact(name, value))

    def _table(self, caption: str, value: object) -> Table | None:
        """A profile, or a list of like records with short fields, as a table."""
        records = listed(value)
        if not all(isinstance(record, Mapping) and not is_item(record) for record in records):
            return None
        fields = [_without(record, "kind", "path") for record in records]
        keys = list(dict.fromkeys(key for record in fields for key in record))
        if len(keys) > _MOST_COLUMNS or not all(_is_inline(cell) for record in fields for cell in record.values()):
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
            cells = [self.footnotes.line(record.get(key)) or line(words(None)) for key in keys]
            first, *others = cells[0]
            marks = first.marks + self.footnotes.cite(record)
            cells[0] = (Phrase(first.text, marks, path_of(record) or first.path), *others)
            rows.append(Row(cells, f"{label(prose)}: {words(record[prose])}" if record.get(prose) else ""))
        return Table(caption, [label(key) for key in keys], rows)

    def _nested(self, level: int, name: str, value: object) -> None:
        members = listed(value)
        if len(members) == 1 and isinstance(members[0], Mapping):
            self.add(members[0], level, name, field=name)
            return
        part = Part(level, Phrase(name))
        self.parts.append(part)
        if _are_models(members):
            self._roster(part, members)
            return
        if loose := [member for member in members if _is_inline(member)]:
            part.blocks.append(Bullets("", list(self.footnotes.line(loose))))
        for index, member in enumerate(members, 1):
            if _is_inline(member):
                continue
            if isinstance(member, Mapping):
                self.add(member, level + 1, f"{name} {index}")
            else:
                self._nested(level + 1, f"{name} {index}", member)


def _add_fact(blocks: list[Block], fact: Fact) -> None:
    if blocks and isinstance(blocks[-1], Facts):
        blocks[-1].rows.append(fact)
    else:
        blocks.append(Facts([fact]))
