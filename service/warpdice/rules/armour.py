"""Saves, energy fields, and movement under load."""

from typing import Any, NamedTuple

from warpdice.engine.pack import Pack
from warpdice.engine.values import Item, Record, tidy


class Worn(NamedTuple):
    save: float
    penalty: float


def no_save(pack: Pack) -> int:
    return int(pack.value("characteristics")["worst_save"]) + 1


def best_suit(pack: Pack, items: list[Item]) -> Worn:
    """The suit, or pair of suits, that saves best. Any others are not worn."""
    suits = {item: item for item in items if _is_suit(item)}
    options = [Worn(suit.get("save"), suit.get("penalty", 0)) for suit in suits]
    for suit in suits:
        options += (
            Worn(both["save"], both["penalty"]) for other, both in suit.get("over", {}).items() if other in suits
        )
    return min(options, default=Worn(no_save(pack), 0))


def _is_suit(item: Item) -> bool:
    return item.kind == "armour" and "field" not in item.words and item.get("save") and not item.get("save_bonus")


def armour_save(pack: Pack, items: list[Item], pips: float) -> float | None:
    """The lowest score that saves, or None. `pips` are those that the body itself adds."""
    rules = pack.value("characteristics")
    bonus = max((item.get("save_bonus", 0) for item in items), default=0)
    save = best_suit(pack, items).save - bonus - pips
    return None if save > rules["worst_save"] else max(save, rules["best_save"])


def energy_fields(items: list[Item]) -> list[Record]:
    """Each different field, with the one that saves best switched on."""
    fields = list(dict.fromkeys(item for item in items if "field" in item.words))
    active = min(fields, key=lambda one: (one.get("save") is None, one.get("save", 0)), default=None)
    return [Record(id=one, name=one.name, save=one.get("save"), active=one is active) for one in fields]


def move(
    pack: Pack, base: float | None, items: list[Item], ignored: float, effects: list[dict[str, Any]]
) -> float | None:
    if base is None:
        return None
    load = best_suit(pack, items).penalty - ignored
    for item in items:
        if not _is_suit(item):
            load += (item.get("penalty", 0) - item.get("lifts", 0)) * item.quantity
    inches: float = max(base - max(load, 0), min(base, pack.value("characteristics")["least_move"]))
    for effect in effects:
        inches *= effect.get("move", 1)
    return tidy(inches)
