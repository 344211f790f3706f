"""Adds links for generators and tables that have none yet. What is already recorded is never rewritten."""

import json
from pathlib import Path

from warpdice.listings import generator_listing
from warpdice.output import plain
from warpdice.packs import load_library
from warpdice.roller import Roller

HERE = Path(__file__).parent
EDITED = (
    "/generate/squad?race=ork&seed=promise&reroll=members/warrior-2*3&set=specials:6",
    "/generate/squad?race=marine&identical=true&usable=true&mutants=true&transport=true&seed=promise",
    "/generate/force?race=tyranid&points=600&seed=promise&reroll=units/commander",
    "/generate/plot?seed=promise&house=false",
    "/dice?expr=20d6kh3%2B2&seed=%C3%98rk",
)


def stock_links(library):
    for generator in library.generators.values():
        listing = generator_listing(generator)
        yield f"{listing['url']}?seed=promise"
        if generator.example:
            yield f"{listing['example']}&seed=example"
    for name, param in (("squad", "race"), ("character", "type"), ("vehicle", "type")):
        yield from (
            f"/generate/{name}?{param}={one}&seed=each" for one in library.generators[name].params[param].choices
        )
    yield from (f"/tables/{table}/roll?count=3&seed=promise" for table in library.tables)
    yield from EDITED


def keepsake_links(library):
    yield from (f"/tables/{name}/roll?count=6&seed=promise" for name in library.tables if name.startswith("keepsake/"))
    yield from (f"/generate/keepsake.tide?place={place}&names=Ann&seed=promise" for place in ("beach", "channel"))
    yield "/generate/squad?race=mudder&seed=promise"
    yield "/tables/rogue-trader/ork-grenades/roll?value=78&seed=promise"


def record(file, library, links):
    roller = Roller(library)
    known = {json.loads(line)["link"] for line in file.read_text("utf-8").splitlines()} if file.exists() else set()
    with file.open("a", encoding="utf-8", newline="\n") as output:
        for link in links(library):
            rollable, pairs = roller.follow(link)
            envelope = plain(roller.roll(rollable, rollable.form.read(pairs)))
            if envelope["link"] not in known:
                known.add(envelope["link"])
                entry = {"link": envelope["link"], "result": envelope["result"]}
                print(json.dumps(entry, ensure_ascii=False, separators=(",", ":")), file=output)


if __name__ == "__main__":
    record(HERE / "links.jsonl", load_library(), stock_links)
    record(HERE / "format-1.jsonl", load_library([HERE / "format-1"]), keepsake_links)
