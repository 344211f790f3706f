"""CommonMark with pipe tables, for forums."""

import re
from collections.abc import Iterable, Iterator, Sequence

from warpdice.render.compose import compose
from warpdice.render.document import Block, Bullets, Fact, Facts, Glossary, Paragraph, Roster, Sheet, Table, spell
from warpdice.render.shapes import Record
from warpdice.render.wording import unlink

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#$^]|&(?=[#\w]+;)|^[-+=](?=[-+= ]|$)")
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


def write(envelopes: Iterable[Record]) -> Iterator[bytes]:
    for index, envelope in enumerate(envelopes):
        yield (("\n---\n\n" if index else "") + "\n\n".join(_sheet(compose(envelope))) + "\n").encode()


def escape(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", unlink(text)))


def _code(text: str) -> str:
    """A code span, which can be copied exactly."""
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text or not text else f"`{text}`"


def _sheet(sheet: Sheet) -> Iterator[str]:
    for part in sheet.parts:
        yield f"{'#' * min(part.level, 6)} {spell((part.title,), escape)}"
        if part.subtitle:
            yield f"*{escape(part.subtitle)}*"
        for block in part.blocks:
            yield from _block(block)
    if sheet.notes:
        yield "## Notes"
        yield _list(escape(f"†{note.mark} {note.text}" if note.mark else note.text) for note in sheet.notes)
    seed = "" if sheet.seed is None else f"Seed {_code(sheet.seed)}"
    yield " · ".join(filter(None, [seed, escape(sheet.credit), _code(sheet.link) if sheet.link else ""]))


def _block(block: Block) -> Iterator[str]:
    if isinstance(block, Paragraph):
        yield spell((block.text,), escape)
        return
    if isinstance(block, Facts):
        yield _list(map(_fact, block.rows))
        return
    if block.caption:
        yield f"**{escape(block.caption)}**"
    if isinstance(block, Bullets):
        yield _list(spell((item,), escape) for item in block.items)
    elif isinstance(block, Glossary):
        yield _list(f"**{spell((term,), escape)}**: {escape(meaning)}" for term, meaning in block.terms)
    elif isinstance(block, Table):
        yield _table(block.columns, block.narrow(), ([spell(c, escape) for c in row.cells] for row in block.rows))
        if remarks := [row for row in block.rows if row.remark]:
            yield _list(f"**{escape(row.cells[0][0].text)}**: {escape(row.remark)}" for row in remarks)
    else:
        yield _roster(block)


def _fact(fact: Fact) -> str:
    return f"**{escape(fact.label)}**: {spell(fact.value, escape)}"


def _list(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _table(columns: Sequence[str], narrow: Sequence[bool], rows: Iterable[Sequence[str]]) -> str:
    lines = [[escape(column) for column in columns], [":-:" if centred else ":--" for centred in narrow], *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _roster(roster: Roster) -> str:
    columns = ["Model", *roster.characteristics, "Armour", "Save", "Weapons", "Other equipment", "Points", "Game notes"]
    narrow = [False, *(True for _ in roster.characteristics), False, True, False, False, True, False]
    rows = []
    for entry in roster.entries:
        notes = [entry.boxes("☐"), f"Move {entry.move}" if entry.move else "", *map(_fact, entry.details)]
        rows.append(
            [
                f"**{escape(entry.name)}**" + (f" ({escape(entry.description)})" if entry.description else ""),
                *map(escape, entry.profile),
                spell(entry.armour, escape),
                escape(entry.save),
                spell(entry.weapons, escape),
                spell(entry.equipment, escape),
                spell((entry.points,), escape) + (" each" if entry.count > 1 else ""),
                " · ".join(filter(None, notes)),
            ]
        )
    return _table(columns, narrow, rows)
