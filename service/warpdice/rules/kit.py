"""Turns a heap of rolled items into costed lines, with their ammunition and built-in parts."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

from warpdice.engine.pack import Pack
from warpdice.engine.values import Item, Note, Record, export, listed, sort_of, tidy

# The list of a result that each kind of item goes in. Any other kind is equipment.
_LISTS = {
    "weapon": "weapons",
    "armour": "armour",
    "mutation": "mutations",
    "bionic": "bionics",
    "rule": "special_rules",
}
_NOT_COSTED = ("mutation", "rule", "ability")
# Details that the rules act on, and that a line therefore shows in its own way.
_WORKINGS = ("effects", "points", "ammo", "includes")


@dataclass(slots=True)
class Kit:
    """`items` are those that count for penalties and effects: one for each line, bar what is built in."""

    items: list[Item] = field(default_factory=list)
    lists: dict[str, list[Record]] = field(default_factory=dict)
    points: float = 0
    points_estimated: float = 0
    notes: list[Note] = field(default_factory=list)
    beyond_bearer: bool = False  # whether any line has `needs_int`

    def lines(self, name: str) -> list[Record]:
        return self.lists.get(name, [])


def as_items(things: Any, what: str) -> list[Item]:
    items = listed(things)
    for item in items:
        if not isinstance(item, Item):
            shown = f"'{item}'" if isinstance(item, str) else sort_of(item)
            raise TypeError(f"{what} must be catalogue items, but there is {shown}")
    return items


def is_beyond(item: Item, intelligence: float | None) -> bool:
    return intelligence is not None and item.get("tech") is not None and item.get("tech") > intelligence


def gather(
    pack: Pack,
    items: Iterable[Item],
    *,
    intelligence: float | None = None,
    usable: bool = False,
    first_free: bool = False,
) -> Kit:
    """`usable` leaves out what is above the bearer's `intelligence`. `first_free` waives one plain weapon's cost."""
    kit = Kit()

    def kept(some: Iterable[Item]) -> list[Item]:
        return [item for item in some if not (usable and is_beyond(item, intelligence))]

    def add(item: Item, paid: int, **extra: Any) -> None:
        made = line(item, paid, **extra)
        if "built_in" not in extra:
            kit.items.append(item)
            if is_beyond(item, intelligence):
                made["needs_int"], kit.beyond_bearer = item.get("tech"), True
        kit.lists.setdefault(_LISTS.get(item.kind, "equipment"), []).append(made)
        kit.points += made.get("points", 0)
        if item.get("points_origin") == "estimated":
            kit.points_estimated += made.get("points", 0)
        kit.notes += (note for name, note in item.rulings.items() if paid or name != "points_ruling")

    carried = _merged(kept(items))
    hosts = {part: item for item in carried for part in map(pack.entry, listed(item.get("includes")))}
    present = set(carried)
    for item in carried:
        if item in hosts and not item.details and item.quantity == 1:
            continue
        free = first_free and "plain" in item.words
        first_free = first_free and not free
        add(item, item.quantity - free)
        for load in kept(map(pack.entry, listed(item.get("ammo")))):
            if load not in present:
                present.add(load)
                add(load, load.quantity, loaded_in=str(item))
    for part, host in hosts.items():
        add(part, 0, built_in=str(host))
    kit.points, kit.points_estimated = tidy(kit.points), tidy(kit.points_estimated)
    return kit


def _merged(items: list[Item]) -> list[Item]:
    """Like items become one with a quantity. A battle's supply of something is never counted twice."""
    merged: dict[Hashable, Item] = {}
    for item in items:
        key = (item, repr(export(dict(item.details)))) if item.details else item
        if key not in merged:
            merged[key] = item
        elif "supply" not in item.words and item.kind != "rule":
            merged[key] = item.but(quantity=merged[key].quantity + item.quantity)
    return list(merged.values())


def line(item: Item, paid: int, **extra: Any) -> Record:
    """An item as a result lists it. `paid` is how many of it cost points."""
    made = Record(id=item, name=item.name)
    if item.kind not in _NOT_COSTED:
        made.update(count=item.quantity, points=tidy(paid * item.get("points", 0)))
    if unit := item.get("unit"):
        made["unit"] = unit
    for prefix in ("points_", "profile_", "")[0 if paid else 1 :]:
        if (origin := item.get(f"{prefix}origin", "printed")) != "printed":
            made.update(origin=origin, ruling=item.get(f"{prefix}ruling"))
            break
    made.update((name, export(detail)) for name, detail in item.details.items() if name not in _WORKINGS)
    made.update(extra)
    return made
