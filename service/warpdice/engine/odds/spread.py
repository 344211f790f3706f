"""The values that a step can give, each with its exact chance."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from warpdice.engine.errors import LimitError
from warpdice.engine.odds.names import Held
from warpdice.engine.values import Item, Record

CERTAIN = Fraction(1)
# Python writes out no integer much longer than this.
_MOST_BITS = 14_000

# The origin and ruling of each row or step on the way to a value that is not as printed.
Marks: TypeAlias = frozenset[tuple[str, str]]
UNMARKED: Marks = frozenset()


class Branch(NamedTuple):
    value: Any
    chance: Fraction
    marks: Marks = UNMARKED


Spread: TypeAlias = list[Branch]


@dataclass(frozen=True, slots=True)
class Refusal:
    """Stands for a roll that ends in an error. No later step sees it."""

    reason: str


@dataclass(frozen=True, slots=True)
class Again:
    """Stands for whatever the call that is still being worked out gives."""

    call: Hashable


class TooLargeError(LimitError):
    """Its text is a clause that gives the cause."""


def surely(value: Any) -> Spread:
    return [Branch(value, CERTAIN)]


def endless() -> TooLargeError:
    return TooLargeError("a table builds on its own results without end")


def key_of(value: Any) -> Hashable:
    """Equal for values that no step can tell apart."""
    kind = type(value)
    if kind is Item:
        return value.pack.id, str(value), value.quantity, value.to, key_of(value.details) if value.details else None
    if kind is list:
        return list, *map(key_of, value)
    if kind is Held:
        return Held, value.known, key_of(value.value)
    if isinstance(value, tuple):
        return tuple, *map(key_of, value)
    if isinstance(value, dict):
        # A record stands for itself if it is built, or holds other records: those may be far larger than they look.
        if type(value) is Record and (value.given or any(isinstance(part, dict) for part in value.raw.values())):
            return _Same(value)
        fields = {**value, **value.raw} if type(value) is Record else value
        return dict, *((name, key_of(part)) for name, part in fields.items())
    return (bool, value) if kind is bool else value


class _Same:
    """Keeps its record alive, so that no other takes its address."""

    def __init__(self, value: Record) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def _size(value: Any) -> int:
    kind = type(value)
    if isinstance(value, tuple):
        return sum(map(_size, value), len(value))
    if kind is list:
        return sum(map(_size, value), len(value))
    if kind is Item:
        return sum(map(_size, value.details.values()), 2 * len(value.details) + 1)
    return len(value) >> 6 if kind is str else 2 * _fields(value) if kind is Record else 0


def _fields(value: Record) -> int:
    return sum(len(part) if type(part) is list else 1 for part in value.values())


class Budget:
    """Combines spreads, and gives up when that is too much work."""

    def __init__(self, steps: int, outcomes: int) -> None:
        self.left = steps
        self.outcomes = outcomes

    def spend(self, steps: int) -> None:
        self.foresee(steps)
        self.left -= steps

    def foresee(self, steps: int) -> None:
        """Gives up now, rather than part of the way through work that cannot fit."""
        if steps > self.left:
            raise TooLargeError("they need too many steps to work out")

    def merged(self, branches: Iterable[Branch]) -> Spread:
        found: dict[Hashable, Branch] = {}
        for branch in branches:
            bits = branch.chance.denominator.bit_length()
            self.spend(1 + (bits >> 7) + (_size(branch.value) >> 2))
            key = key_of(branch.value)
            if old := found.get(key):
                branch = Branch(old.value, old.chance + branch.chance, old.marks | branch.marks)
            found[key] = branch
            if len(found) > self.outcomes:
                raise TooLargeError(f"there are more than {self.outcomes:,} outcomes")
            if branch.chance.denominator.bit_length() > _MOST_BITS:
                raise TooLargeError("their fractions are too long to write out")
        return list(found.values())

    def then(self, spread: Spread, follow: Callable[[Any], Spread]) -> Spread:
        """Follows each value with a step that may depend on it."""
        if len(spread) == 1 and not spread[0].marks and type(spread[0].value) not in (Refusal, Again):
            return follow(spread[0].value)

        def branches() -> Iterable[Branch]:
            for first in spread:
                if type(first.value) is Again:
                    raise endless()
                if type(first.value) is Refusal:
                    yield first
                    continue
                for value, chance, marks in follow(first.value):
                    yield Branch(
                        value, first.chance if chance is CERTAIN else first.chance * chance, first.marks | marks
                    )

        return self.merged(branches())

    def each(self, spread: Spread, change: Callable[[Any], Any]) -> Spread:
        return self.then(spread, lambda value: surely(change(value)))

    def rescaled(self, spread: Spread) -> Spread:
        """The odds when whatever is missing from `spread` is rolled again."""
        self.spend(len(spread))
        whole = sum(branch.chance for branch in spread)
        return spread if whole == 1 else [Branch(value, chance / whole, marks) for value, chance, marks in spread]
