"""Plain text for a terminal, 80 columns wide."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from warpdice.render.compose import compose
from warpdice.render.document import Block, Bullets, Fact, Facts, Glossary, Paragraph, Roster, Sheet, Table, line, spell
from warpdice.render.shapes import Record

WIDTH = 80
_WIDEST_LABEL = 22


def write(envelopes: Iterable[Record]) -> Iterator[bytes]:
    for index, envelope in enumerate(envelopes):
        yield (("\n\n" if index else "") + "\n".join(_sheet(compose(envelope))) + "\n").encode()


def _sheet(sheet: Sheet) -> Iterator[str]:
    for part in sheet.parts:
        yield from _heading(spell((part.title,)), part.level)
        yield from _wrap(part.subtitle)
        yield ""
        for block in part.blocks:
            yield from _block(block)
            yield ""
    if sheet.notes:
        yield from _heading("Notes", 2)
        for note in sheet.notes:
            yield from _hang(f"†{note.mark} " if note.mark else "*  ", note.text)
        yield ""
    yield sheet.credit if sheet.seed is None else f"Seed {sheet.seed} · {sheet.credit}"
    if sheet.link:
        yield sheet.link


def _heading(title: str, level: int) -> list[str]:
    lines = _wrap(title)
    return [*lines, "=-~."[min(level, 4) - 1] * max(map(len, lines), default=0)]


def _block(block: Block) -> Iterator[str]:
    if isinstance(block, Paragraph):
        yield from _wrap(spell((block.text,)))
        return
    if isinstance(block, Facts):
        yield from _facts(block.rows)
        return
    if block.caption:
        yield from _wrap(f"{block.caption}:")
    if isinstance(block, Bullets):
        for item in block.items:
            yield from _hang("  * ", spell((item,)))
    elif isinstance(block, Glossary):
        for term, meaning in block.terms:
            yield from _wrap(f"{spell((term,))}: {meaning}", "  ", "    ")
    elif isinstance(block, Table):
        yield from _table(block)
    else:
        yield from _roster(block)


def _facts(facts: Sequence[Fact], indent: str = "") -> Iterator[str]:
    width = max((len(fact.label) for fact in facts if len(fact.label) <= _WIDEST_LABEL), default=0)
    for name, value in facts:
        if len(name) > _WIDEST_LABEL:
            yield from _wrap(f"{name}: {spell(value)}", indent, indent + "  ")
        else:
            yield from _hang(f"{indent}{name + ':':{width + 2}}", spell(value))


def _table(table: Table) -> Iterator[str]:
    rows = [[spell(cell) for cell in row.cells] for row in table.rows]
    # Headings may wrap, so that a column of short figures stays narrow.
    widths = [
        max(1, *map(len, heading.split() or [""]), *(len(row[index]) for row in rows))
        for index, heading in enumerate(table.columns)
    ]
    gap = "  " if sum(widths) + 2 * len(widths) - 2 <= WIDTH else " "
    widths = [min(width, WIDTH) for width in widths]
    while sum(widths) + len(gap) * (len(widths) - 1) > WIDTH and max(widths) > 6:
        widths[widths.index(max(widths))] -= 1
    yield from _cells(table.columns, widths, gap)
    yield gap.join("-" * width for width in widths)
    for row, cells in zip(table.rows, rows, strict=True):
        yield from _cells(cells, widths, gap)
        yield from _hang("    ", row.remark) if row.remark else ()


def _cells(cells: Sequence[str], widths: Sequence[int], gap: str) -> Iterator[str]:
    wrapped = [[c] if len(c) <= width else textwrap.wrap(c, width) for c, width in zip(cells, widths, strict=True)]
    for index in range(max(map(len, wrapped))):
        pieces = ["".join(lines[index : index + 1]).ljust(width) for lines, width in zip(wrapped, widths, strict=True)]
        yield gap.join(pieces).rstrip()


def _roster(roster: Roster) -> Iterator[str]:
    for index, entry in enumerate(roster.entries):
        if index:
            yield ""
        yield from _wrap(" · ".join(filter(None, [entry.name, entry.description, entry.cost])))
        figures = list(zip(roster.characteristics, entry.profile, strict=True))
        for side in (0, 1):
            yield "  " + " ".join(pair[side].ljust(max(2, *map(len, pair))) for pair in figures).rstrip()
        wounds = [Fact(roster.wound_label, line(entry.boxes("[]")))] if entry.wounds else []
        yield from _facts(entry.kit() + wounds, "  ")


def _hang(lead: str, text: str) -> list[str]:
    return _wrap(text, lead, " " * len(lead)) or [lead.rstrip()]


def _wrap(text: str, first: str = "", later: str = "") -> list[str]:
    if len(first) + len(text) <= WIDTH:
        return [first + text] if text else []
    return textwrap.wrap(text, WIDTH, initial_indent=first, subsequent_indent=later, break_on_hyphens=False)
