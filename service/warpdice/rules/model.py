"""The `model` verb: one finished, costed creature."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from warpdice.engine.pack import Builder, Pack, Slot
from warpdice.engine.values import Item, Note, Record, export, field, listed, show, tidy
from warpdice.rules.armour import armour_save, energy_fields, move, no_save
from warpdice.rules.kit import Kit, as_items, gather, line
from warpdice.rules.points import profile_points, psychic_points
from warpdice.rules.profiles import Profile, advanced, affected, basic_profile, effects_of, standard_profile

ROLES = ("leader", "special", "trooper")

_GROWING = ("kit", "mutations", "bionics", "rules", "members", "shared", "transport", "crew")
# A model with none of these is like every other of its race, rank and kit.
_INDIVIDUAL = ("advances", "profile", "natural_save", "mutations", "bionics", "rules", "psyker")
_MOST_REMEMBERED = 4_000
_key = attrgetter("key")


def built_on(given: dict[str, Any], verb: str) -> dict[str, Any]:
    """If a verb was handed something finished, what that was made from, with the new parts added."""
    base = given[verb]
    if not isinstance(base, Record):
        return given
    if verb not in base.given:
        raise TypeError(f"'{verb}' can only start from a catalogue entry or a finished {verb}")
    parts = {
        **base.given,
        **{name: value for name, value in given.items() if value is not None},
        verb: base.given[verb],
    }
    for name in _GROWING:
        if name in given:
            parts[name] = listed(base.given.get(name)) + listed(given[name])
    if given.get("extra"):
        parts["extra"] = {**(base.given.get("extra") or {}), **given["extra"]}
    return parts


def add_extra(made: Record, given: Mapping[str, Any]) -> None:
    for name, value in (given.get("extra") or {}).items():
        if name in made:
            raise TypeError(f"'extra' cannot replace its '{name}'")
        made[name] = value


def build_model(pack: Pack, given: dict[str, Any], path: str, notes: list[Note]) -> Record:
    if type(given["model"]) is not Item:
        given = built_on(given, "model")
    body, noted = _remembered(pack, given)
    notes += noted
    model = Record(body)
    model.given = given
    model["path"] = path
    get = given.get
    if name := get("name"):
        model["name"] = name if type(name) is str else show(name)
    if role := get("role"):
        if role not in ROLES:
            raise TypeError(f"a role is one of {', '.join(ROLES)}")
        model["role"] = str(role)
    if title := get("title"):
        model["title"] = show(title)
    if get("extra"):
        add_extra(model, given)
    return model


def _remembered(pack: Pack, given: dict[str, Any]) -> tuple[Record, list[Note]]:
    """Rank and file come in few varieties, so each is worked out once."""
    get = given.get
    if any(map(get, _INDIVIDUAL)) or get("advances") is not None:
        return _finished(pack, given)
    rank = get("rank")
    try:
        key = (given["model"].key, rank and rank.key, bool(get("usable")), *map(_key, listed(get("kit"))))
    except AttributeError:
        return _finished(pack, given)
    found: tuple[Record, list[Note]] | None = pack.memo.get(key)
    if found is None:
        if len(pack.memo) >= _MOST_REMEMBERED:
            pack.memo.clear()
        found = pack.memo[key] = _finished(pack, given)
    return found


def _finished(pack: Pack, given: dict[str, Any]) -> tuple[Record, list[Note]]:
    race = pack.entry(given["model"])
    rank = pack.entry(given["rank"]) if given.get("rank") else None
    advances = given.get("advances")
    basic = basic_profile(pack, race, given.get("profile"))
    if advances is None:
        unaffected = standard_profile(pack, race, rank, given.get("profile"))
    else:
        unaffected = advanced(pack, basic, listed(advances))
    things = [*map(pack.entry, listed(race.get("rules")))]
    for name in ("rules", "mutations", "bionics", "kit"):
        things += as_items(given.get(name), f"'{name}'")
    effects = effects_of(things)
    profile = affected(pack, unaffected, effects) if effects else unaffected
    kit = gather(pack, things, intelligence=profile.get("Int"), usable=bool(given.get("usable")), first_free=True)

    natural = given.get("natural_save") or race.get("natural_save")
    pips = [max(no_save(pack) - natural, 0) if natural else 0, *(effect.get("save", 0) for effect in effects)]
    flying = "flying" in race.words or any(effect.get("flying") for effect in effects)
    surcharges = flying + ("burrowing" in race.words) + ("innate-psychic" in race.words)
    bare = max(
        profile_points(pack, profile, sum(pip for pip in pips if pip > 0), surcharges), race.get("least_points", 0)
    )

    model = Record(kind="model", path="", name=race.name, race=race, role="trooper", profile=profile)
    model.update(
        move=move(pack, profile.get("M"), kit.items, race.get("ignores_penalty", 0), effects),
        save=armour_save(pack, kit.items, sum(pips)),
        fields=energy_fields(kit.items),
        **{name: kit.lines(name) for name in ("special_rules", "weapons", "armour", "equipment")},
    )
    notes = [
        *kit.notes,
        *_cited(race, "ruling", "profile_ruling", "natural_save_ruling"),
        *_kit_notes(pack, kit, model),
    ]
    psyker = _psyker(pack, given.get("psyker"), profile, notes)
    if rank or psyker or advances is not None or kit.lines("mutations") or kit.lines("bionics"):
        taken = sum(score - basic[name] for name, score in unaffected.items() if score is not None)
        model.update(
            rank=rank, advances=taken, mutations=kit.lines("mutations"), bionics=kit.lines("bionics"), psyker=psyker
        )
        notes += _cited(race, "caps_ruling") if advances is not None else []
    if rank and advances is None:
        notes += [
            *_cited(rank, "bonus_ruling"),
            *(_cited(race, "ranks_ruling") if rank in race.get("ranks", ()) else ()),
        ]
    points = bare + kit.points + (psyker["points"] if psyker else 0)
    model.update(profile_points=bare, points=tidy(points), points_estimated=kit.points_estimated)

    printed = race.get("printed_points", {}).get(rank or "basic")
    if printed not in (None, bare) and not advances and profile == standard_profile(pack, race, rank):
        model["printed_points"] = printed
        notes.append(pack.note(pack.value("creature_points")["ruling"]))
    return model, list(dict.fromkeys(notes))


def _cited(item: Item, *fields: str) -> list[Note]:
    return [item.rulings[name] for name in fields if name in item.rulings]


def _kit_notes(pack: Pack, kit: Kit, model: Record) -> list[Note]:
    rulings = pack.value("kit_rulings")
    suits = len(model["armour"]) - len(model["fields"])
    applies = {"too_advanced": kit.beyond_bearer, "several_armours": suits > 1 or len(model["fields"]) > 1}
    return [pack.note(rulings[name]) for name, does in applies.items() if does]


def _psyker(pack: Pack, given: Any, profile: Profile, notes: list[Note]) -> Record | None:
    if not given:
        return None
    mastery, psi_level = field(given, "mastery"), field(given, "psi_level")
    abilities = as_items(field(given, "abilities"), "a psyker's abilities")
    if profile.get("Int") is not None:
        abilities = abilities[: int(profile["Int"])]
    notes += (note for ability in abilities for note in ability.rulings.values())
    return Record(
        given,
        abilities=[line(ability, 1, level=ability.get("level")) for ability in abilities],
        points=export(psychic_points(pack, mastery, psi_level, (ability.get("level") for ability in abilities))),
    )


MODEL = Builder(
    {
        **dict.fromkeys(("model", "name", "title", "role", "rank", "advances", "natural_save", "usable"), Slot.STEP),
        **dict.fromkeys(("mutations", "bionics", "rules"), Slot.ITEMS),
        "psyker": Slot.STEP,
        "profile": Slot.FIELDS,
        "kit": Slot.KIT,
        "extra": Slot.FIELDS,
    },
    build_model,
    steps=60,
)
