"""A link gives the same result in every release, and a stored pack always loads.

The recorded results are the program's own: these tests guard against change, and others check against the book.
"""

import json
from pathlib import Path

import pytest

from warpdice.output import plain
from warpdice.packs import load_library
from warpdice.roller import Roller

HERE = Path(__file__).parent


def recorded(name):
    return [json.loads(line) for line in (HERE / name).read_text("utf-8").splitlines()]


def changes(old, new, place=""):
    """Where `new` differs from `old`, other than by added fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            yield from changes(old[key], new[key], f"{place}/{key}") if key in new else [f"{place}/{key} is gone"]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from changes(*pair, f"{place}/{index}")
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield f"{place} was {old!r:.60}, and is {new!r:.60}"


def broken(roller, entries):
    for entry in entries:
        rollable, pairs = roller.follow(entry["link"])
        result = plain(roller.roll(rollable, rollable.form.read(pairs)))["result"]
        yield from changes(entry["result"], result, entry["link"] + " ")


def test_every_recorded_link_gives_what_it_gave(roller):
    assert list(broken(roller, recorded("links.jsonl"))) == []


def test_every_generator_and_table_has_a_recorded_link(library):
    routes = {entry["link"].partition("?")[0] for entry in recorded("links.jsonl")}
    wanted = {f"/generate/{name}" for name in library.generators} | {f"/tables/{name}/roll" for name in library.tables}
    assert sorted(wanted - routes) == [], "run python tests/promises/record.py"


def test_a_format_1_pack_loads_whole_and_rolls_as_it_did():
    assert list(broken(Roller(load_library([HERE / "format-1"])), recorded("format-1.jsonl"))) == []


@pytest.mark.parametrize(
    ("new", "count"),
    [({"a": [1], "b": 2}, 0), ({"a": [2]}, 1), ({"a": [1, 1]}, 1), ({}, 1), ({"a": [True]}, 1)],
)
def test_only_added_fields_pass(new, count):
    assert len(list(changes({"a": [1]}, new))) == count
