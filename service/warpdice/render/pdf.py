"""A sheet as a PDF, set by Typst. The sheet goes in as JSON, so none of its text is ever read as markup."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

import orjson

from warpdice.engine.errors import LimitError
from warpdice.render.compose import compose
from warpdice.render.document import Block, Bullets, Facts, Glossary, Line, Paragraph, Part, Roster, Sheet, Table
from warpdice.render.wording import Record

if TYPE_CHECKING:
    from typst import Fonts

MOST_LINES = 5000
"""The size of the largest document, in the rough lines of type that `_lines` counts."""

_PAPERS = {"a4": "a4", "letter": "us-letter"}
_LINE = 100
_WORTH_FORGETTING = 300
_SURE_TO_FIT = 45
_SURE_NOT_TO_FIT = 300
_LONG_WORD = re.compile(r"[^\s\u200b]{18}(?=\S{4})")


def write(envelopes: Sequence[Record], paper: str) -> bytes:
    sheets: list[Sheet] = []
    lines = 0
    for envelope in envelopes:
        sheet = compose(envelope)
        lines += _sheet_lines(sheet)
        if lines > MOST_LINES:
            raise LimitError(_too_large(len(sheets), len(envelopes)))
        sheets.append(sheet)

    data = {"paper": _PAPERS[paper], "title": sheets[0].title[:200], "sheets": [_sheet(sheet) for sheet in sheets]}
    document = _compile(_source(), orjson.dumps(data).decode())
    if lines > _WORTH_FORGETTING:
        # Typst keeps its working for ten runs, and a run of large documents would fill the memory with it.
        for _ in range(11):
            _compile(b"", "")
    return document


def _compile(source: bytes, data: str) -> bytes:
    import typst

    # A Compiler trims Typst's cache after each run; typst.compile() does not, and grows with every document.
    # One is made for each call, because they cannot be shared between threads.
    compiler = typst.Compiler(source, font_paths=_fonts(), ignore_system_fonts=True)
    document = compiler.compile(format="pdf", sys_inputs={"data": data}, pdf_tags=False)
    assert isinstance(document, bytes)
    return document


def _too_large(fitted: int, asked: int) -> str:
    advice = f"The first {fitted} of these {asked} results would fit" if fitted else "Ask for a smaller result"
    return (
        f"This is too large for a PDF, which holds at most {MOST_LINES:,} lines."
        f" {advice}; or use format=html, and print that."
    )


@cache
def _source() -> bytes:
    return (files("warpdice.render") / "templates" / "sheet.typ").read_bytes()


@cache
def _fonts() -> "Fonts":
    import typst

    # Only the fonts inside Typst, so that every machine gives the same bytes.
    return typst.Fonts(include_system_fonts=False)


def _sheet_lines(sheet: Sheet) -> int:
    loose = [sheet.link or "", sheet.seed or "", *(note.text for note in sheet.notes)]
    return 10 + sum(map(_part_lines, sheet.parts)) + sum(1 + len(text) // _LINE for text in loose)


def _part_lines(part: Part) -> int:
    return 2 + (3 * len(part.title.text) + len(part.subtitle)) // _LINE + sum(map(_lines, part.blocks))


def _lines(block: Block) -> int:
    """Roughly how many lines of type a block takes, which is also roughly what it costs to set."""
    if isinstance(block, Paragraph):
        sizes = [len(block.text.text)]
    elif isinstance(block, Facts):
        sizes = [4 * len(name) + _length(value) for name, value in block.rows]
    elif isinstance(block, Bullets):
        sizes = [len(block.caption), *(len(item.text) for item in block.items)]
    elif isinstance(block, Glossary):
        sizes = [len(block.caption), *(len(term.text) + len(meaning) for term, meaning in block.terms)]
    elif isinstance(block, Table):
        sizes = [len(block.caption) + sum(map(len, block.columns))]
        sizes += [len(row.remark) + sum(max(30, 2 * _length(cell)) for cell in row.cells) for row in block.rows]
    else:
        sizes = [_LINE + len(block.caption) + 10 * sum(map(len, block.characteristics)) // 4]
        for entry in block.entries:
            row = entry.cells()
            columns = [len(row.name + row.description), *map(_length, (row.armour, row.weapons, row.equipment))]
            details = sum(_LINE // 2 + len(name) + _length(value) for name, value in row.beneath)
            figures = sum(4 + len(figure) for figure in (*entry.profile, entry.save, entry.points.text))
            sizes.append(max(_LINE, figures + 5 * max(columns)) + details + 3 * entry.wounds * entry.count)
    return sum(1 + size // _LINE for size in sizes)


def _length(phrases: Line) -> int:
    return sum(len(phrase.text) + 2 for phrase in phrases)


def _text(text: str) -> str:
    """Lets a word that is too long for its column break."""
    return _LONG_WORD.sub("\\g<0>\u200b", text) if len(text) > 20 else text


def _line(phrases: Line) -> list[tuple[str, str]]:
    """Runs of text, each with the marks that follow it."""
    runs = [("", "")]
    for index, phrase in enumerate(phrases):
        lead = "" if runs[-1][1] else runs.pop()[0]
        runs.append((lead + (", " if index else "") + _text(phrase.text), ",".join(phrase.marks)))
    return runs


def _sheet(sheet: Sheet) -> dict[str, object]:
    seed = sheet.seed or ""
    return {
        "parts": [_part(part) for part in sheet.parts],
        "notes": [(note.mark, _text(note.text)) for note in sheet.notes],
        "seed": None if sheet.seed is None else seed if len(seed) <= 48 else f"{seed[:47]}…",
        "link": sheet.link and re.sub(r".{100}(?=.)", "\\g<0>\u200b", sheet.link),
        "credit": sheet.credit[:80],
    }


def _part(part: Part) -> dict[str, object]:
    lines = _part_lines(part)
    # The first roster is the unit itself; any others are its transport and crews.
    rosters = [block for block in part.blocks if isinstance(block, Roster)]
    models = sum(entry.count for roster in rosters[:1] for entry in roster.entries)
    return {
        "level": part.level,
        "title": _line((part.title,)),
        "subtitle": _text(part.subtitle),
        "blocks": [{"kind": block.kind, **_block(block)} for block in part.blocks],
        "models": models,
        # Measuring sets a part twice, so it is kept for those that may or may not fit on a page.
        "small": lines <= _SURE_TO_FIT,
        "runs-on": part.appendix or lines > _SURE_NOT_TO_FIT,
    }


def _block(block: Block) -> dict[str, object]:
    if isinstance(block, Paragraph):
        return {"text": _line((block.text,))}
    if isinstance(block, Facts):
        return {"compact": block.compact, "rows": [(_text(name), _line(value)) for name, value in block.rows]}
    caption = _text(block.caption)
    if isinstance(block, Bullets):
        return {"caption": caption, "items": [_line((item,)) for item in block.items]}
    if isinstance(block, Glossary):
        return {"caption": caption, "terms": [(_line((term,)), _text(meaning)) for term, meaning in block.terms]}
    if isinstance(block, Table):
        rows = [{"cells": [_line(cell) for cell in row.cells], "remark": _text(row.remark)} for row in block.rows]
        return {"caption": caption, "columns": [*map(_text, block.columns)], "narrow": block.narrow(), "rows": rows}
    return {"caption": caption, **_roster(block)}


def _ems(text: str) -> float:
    return sum(0.62 if letter.isupper() else 0.47 for letter in text)


def _roster(roster: Roster) -> dict[str, object]:
    entries = roster.entries
    rows = [entry.cells() for entry in entries]
    lengths = [max(_length(row.weapons) for row in rows), max(_length(row.equipment) for row in rows)]
    return {
        "characteristics": [*map(_text, roster.characteristics)],
        # In ems. Widths that are known beforehand spare Typst from measuring every cell.
        "widths": [
            min(4.0, max(1.6, 0.4 + max(map(_ems, [*name.split(), *(e.profile[index] for e in entries)]))))
            for index, name in enumerate(roster.characteristics)
        ],
        "shares": [max(length, 36) ** 0.5 for length in lengths],
        "armoured": any(row.armour for row in rows),
        "wound-label": roster.wound_label,
        "entries": [
            {
                "name": _text(row.name),
                "description": _text(row.description),
                "count": entry.count,
                "profile": [*map(_text, entry.profile)],
                "armour": _line(row.armour),
                "save": _text(entry.save),
                "weapons": _line(row.weapons),
                "equipment": _line(row.equipment),
                "points": _line((entry.points,)),
                "move": entry.move,
                "wounds": entry.wounds,
                "many-wounds": entry.many_wounds,
                "details": [(_text(name), _line(value), len(value) > 3) for name, value in row.beneath],
            }
            for entry, row in zip(entries, rows, strict=True)
        ],
    }
