"""The format-neutral sheet. Its text is plain and on one line; each format escapes it in its own way."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

DASH = "–"
_FIGURE = re.compile(r".{0,4}|(?=.*[\d/]).{5,9}")


class Phrase(NamedTuple):
    """Some words, the letters of their footnotes, and the path that re-rolls them."""

    text: str
    marks: tuple[str, ...] = ()
    path: str = ""


Line = tuple[Phrase, ...]
"""Phrases to be listed with commas."""


class Fact(NamedTuple):
    label: str
    value: Line


@dataclass
class Paragraph:
    kind: ClassVar[str] = "paragraph"
    text: Phrase


@dataclass
class Facts:
    kind: ClassVar[str] = "facts"
    rows: list[Fact]


@dataclass
class Bullets:
    kind: ClassVar[str] = "bullets"
    caption: str
    items: list[Phrase]


@dataclass
class Row:
    cells: list[Line]
    remark: str = ""


@dataclass
class Table:
    kind: ClassVar[str] = "table"
    caption: str
    columns: list[str]
    rows: list[Row]

    def narrow(self) -> list[bool]:
        """For each column, whether it holds figures rather than words."""
        return [
            all(_FIGURE.fullmatch(", ".join(phrase.text for phrase in row.cells[index])) for row in self.rows)
            for index in range(len(self.columns))
        ]


@dataclass
class Entry:
    """One row of a roster: a model, or several that differ only in name."""

    names: list[str]
    what: str
    profile: tuple[str, ...]
    armour: Line
    save: str
    weapons: Line
    equipment: Line
    points: Phrase
    move: str
    wounds: int
    details: list[Fact]
    path: str

    @property
    def count(self) -> int:
        return len(self.names)

    @property
    def name(self) -> str:
        return ", ".join(dict.fromkeys(self.names))

    @property
    def description(self) -> str:
        return f"{self.count} × {self.what}".rstrip(" ×") if self.count > 1 else self.what

    @property
    def many_wounds(self) -> bool:
        """Whether its boxes need the width of the page."""
        return self.wounds > 5

    def kit(self) -> list[Fact]:
        """The columns after the profile, for formats that list them."""
        facts = [
            Fact("Armour", self.armour),
            Fact("Save", line(self.save if self.save != DASH else "")),
            Fact("Move", line(self.move)),
            Fact("Weapons", self.weapons),
            Fact("Equipment", self.equipment),
        ]
        return [fact for fact in facts if fact.value] + self.details

    def boxes(self, box: str) -> str:
        """Wound boxes as text: a run for each model, counted off in fives."""
        fives = [box * min(5, self.wounds - start) for start in range(0, self.wounds, 5)]
        return (" / " if self.many_wounds else " ").join([" ".join(fives)] * self.count) if fives else ""


@dataclass
class Roster:
    kind: ClassVar[str] = "roster"
    caption: str
    characteristics: tuple[str, ...]
    wound_label: str
    entries: list[Entry]


@dataclass
class Glossary:
    kind: ClassVar[str] = "glossary"
    caption: str
    terms: list[tuple[Phrase, str]]


Block = Paragraph | Facts | Bullets | Table | Roster | Glossary


@dataclass
class Part:
    """A heading and what stands directly under it. Pages and messages break between parts where they can."""

    level: int
    title: Phrase
    subtitle: str = ""
    blocks: list[Block] = field(default_factory=list)
    appendix: bool = False


class Note(NamedTuple):
    mark: str
    text: str


@dataclass
class Sheet:
    parts: list[Part]
    notes: list[Note]
    seed: str | None
    link: str | None
    packs: str

    @property
    def title(self) -> str:
        return self.parts[0].title.text

    @property
    def credit(self) -> str:
        return " · ".join(filter(None, ["Warpdice", self.packs]))


def line(text: str) -> Line:
    return (Phrase(text),) if text else ()


def spell(phrases: Line, escape: Callable[[str], str] = str) -> str:
    """A line as text, with its footnote marks in square brackets."""
    return ", ".join(escape(f"{p.text} [{','.join(p.marks)}]" if p.marks else p.text) for p in phrases)
