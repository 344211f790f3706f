"""Envelopes written out after the API's contract, so that these tests do not move when a chart does."""

ORK = {"M": 4, "WS": 3, "BS": 3, "S": 3, "T": 4, "W": 1, "I": 2, "A": 1, "Ld": 7, "Int": 6, "Cl": 7, "WP": 7}
NAMES = ["Grukk", "Snagrot", "Urgtoof", "Mazbash", "Dreggit", "Zodnak", "Hagmaw", "Wortlug", "Kazrip", "Bogjaw"]
ESTIMATE = "Heavy weapons are costed by comparison with priced ones."

REFERENCE = [
    {"id": "ork", "kind": "race", "name": "Ork", "summary": "Tough and quarrelsome.", "profile": ORK},
    {"id": "hatred", "kind": "rule", "name": "Hates all enemies", "summary": "Subject to hatred of everyone."},
    {"id": "mesh", "kind": "armour", "name": "Mesh", "save": 5, "penalty": 0.5, "summary": "Stiffens when hit."},
    {"id": "flak", "kind": "armour", "name": "Flak", "save": 6, "summary": "A padded jacket."},
    {
        "id": "bolt-gun",
        "kind": "weapon",
        "name": "Bolt gun",
        "tech": 5,
        "summary": "Fires exploding bolts.",
        "profile": {"short": '0-12"', "long": '12-24"', "hit_short": "+1", "strength": "4", "save_modifier": "-1"},
    },
    {
        "id": "las-cannon",
        "kind": "weapon",
        "name": "Las-cannon",
        "modes": {"low": {"strength": "6", "damage": "D6"}, "high": {"strength": "9", "damage": "2D6"}},
    },
    {"id": "jinx", "kind": "ability", "name": "Jinx", "level": 2, "psi_points": 3, "summary": "Stops a machine."},
]


def item(name, points=1, **more):
    return {"id": name.lower().replace(" ", "-"), "name": name, "count": 1, "points": points, **more}


def model(name="Grukk", path="", **changes):
    return {
        "kind": "model",
        "path": path,
        "name": name,
        "race": "ork",
        "role": "trooper",
        "profile": ORK,
        "move": 3.5,
        "save": 5,
        "fields": [],
        "special_rules": [{"id": "hatred", "name": "Hates all enemies"}],
        "weapons": [item("Sword", 0), item("Bolt gun", 2)],
        "armour": [item("Mesh")],
        "equipment": [],
        "profile_points": 5.5,
        "points": 8.5,
        "points_estimated": 0,
        **changes,
    }


def unit(kind, name, key, members, path="", **changes):
    return {
        "kind": kind,
        "path": path,
        "name": name,
        "race": "ork",
        "points": sum(member["points"] for member in members),
        "points_estimated": sum(member["points_estimated"] for member in members),
        key: members,
        **changes,
    }


def squad(name="Grukk's mob", path="", **changes):
    """A leader at 12¼, a gunner at 46½ and eight identical troopers at 8½: 126¾ points."""
    under = f"{path}/members".lstrip("/")
    cannon = item("Las-cannon", 40, origin="estimated", ruling="weapon-costs", needs_int=7)
    members = [
        model(NAMES[0], f"{under}/leader", role="leader", equipment=[item("Suspensor", count=3)], points=12.25),
        model(NAMES[1], f"{under}/special-1", role="special", weapons=[cannon], points=46.5, points_estimated=40),
        *(model(name, f"{under}/warrior-{index}") for index, name in enumerate(NAMES[2:], 1)),
    ]
    return unit("squad", name, "members", members, path, **changes)


def psyker(path=""):
    return model(
        "Weirdgob",
        path,
        rank="major-hero",
        advances=23,
        profile={**ORK, "W": 3},
        printed_points=69,
        profile_points=72,
        points=130,
        psyker={"mastery": 2, "psi_level": 17, "abilities": [{"id": "jinx", "name": "Jinx", "level": 2}]},
        mutations=[{"id": "pincer", "name": "Pincer", "detail": "left arm"}],
        bionics=[],
        armour=[item("Mesh"), item("Refractor field")],
        fields=[{"id": "refractor-field", "name": "Refractor field", "save": 5, "active": True}],
        equipment=[item("Stimulant", count=4, unit="dose")],
    )


def vehicle(path=""):
    speeds = {"land_speed": 20, "land_acc": 7, "air_speed": None, "air_min": None, "air_acc": None}
    return {
        "kind": "vehicle",
        "path": path,
        "name": "Gutwagon",
        "type": "crawler",
        "size": "large",
        "profile": {**speeds, "TRR": 0.5, "Cp": 12, "T": 7, "D": 23, "Sv": 4, "Eq": 6, "W": 9},
        "weapons": [item("Bolt gun", 4, count=2)],
        "equipment": [item("Communicator")],
        "special_rules": [],
        "crew": [model("Zagdug", f"{path}/driver".lstrip("/"))],
        "profile_points": 100,
        "points": 113.5,
        "points_estimated": 0,
    }


def force(squads=3, path=""):
    under = f"{path}/units".lstrip("/")
    mobs = [squad(f"Mob number {index}", f"{under}/squad-{index}") for index in range(1, squads + 1)]
    units = [psyker(f"{under}/commander"), *mobs, vehicle(f"{under}/vehicle-1")]
    return unit("force", "Weirdgob's horde", "units", units, path, budget=1000, overspend=0)


def scenario():
    return {
        "kind": "scenario",
        "path": "",
        "name": "The silent relay",
        "turn_limit": 8,
        "night_fight": False,
        "secret": None,
        "summary": "A relay has stopped answering, and both sides want its logs.",
        "victory": ["Hold the mast at the end of the last turn.", "Carry the logs off your own edge."],
        "plot": {
            "kind": "plot",
            "path": "plot",
            "name": "Dead air",
            "origin": "house",
            "ruling": "lost-plots",
            "twist": {"who": "The operator", "wants": {"first": "To be paid twice over", "then": "To leave"}},
        },
        "scenery": [
            {"kind": "feature", "path": "scenery-1", "name": "Hill", "width": 6.5},
            {"kind": "feature", "path": "scenery-2", "name": "Ruin", "width": 4},
        ],
        "attacker": force(1, "attacker"),
    }


def rolls():
    return {
        "kind": "rolls",
        "name": "Loot",
        "table": "house/loot",
        "dice": "d6",
        "rolls": [
            {"total": 2, "name": "Bolt gun", "path": "roll-1", "result": item("Bolt gun")},
            {"total": 5, "name": "2D6 credits", "path": "roll-2", "result": "7 credits"},
            {"total": 6, "name": "Fog", "path": "roll-3", "origin": "house", "ruling": "fog", "result": "Fog"},
        ],
    }


def dice():
    return {"kind": "dice", "name": "3d6+2", "total": 15, "rolls": [6, 3, 4]}


def envelope(result, **changes):
    return {
        "generator": "sample",
        "params": {},
        "seed": "k3x9q2m7",
        "packs": {"rogue-trader": "1.0"},
        "link": "/generate/sample?seed=k3x9q2m7",
        "result": result,
        "notes": [{"ruling": "weapon-costs", "text": ESTIMATE}, {"ruling": None, "text": "Two advances went unused."}],
        "reference": REFERENCE,
        **changes,
    }


def saturated(text):
    """An envelope with that text everywhere that a pack or a caller can put words."""
    thing = {"id": "thing", "name": text, "count": 2, "unit": text, "detail": text}
    bearer = model(text, "members/a", title=text, weapons=[thing], profile={text: text}, save=text, motto=text)
    result = {
        "kind": f"odd {text}",
        "name": text,
        "summary": text,
        text or "field": text,
        "lines": [text + ".", text],
        "rows": [{"name": text, text: text}, {"name": text, text: 1}],
        "mob": unit("squad", text, "members", [bearer]),
        "chart": {**rolls(), "name": text, "rolls": [{"total": 1, "name": text, "result": text}]},
    }
    return envelope(
        result,
        seed=text,
        link=f"/generate/sample?seed={text}",
        packs={text: text},
        notes=[{"ruling": None, "text": text}],
        reference=[
            {"id": "thing", "kind": f"odd {text}", "name": text, "summary": text},
            {"id": "thing", "kind": "weapon", "name": text, "summary": text, "profile": {"short": text}},
        ],
        trace=[{"path": text, "table": text, "dice": "d6", "rolls": [1], "total": 1, "outcome": text}],
    )


EVERY_KIND = {"squad": squad, "psyker": psyker, "vehicle": vehicle, "force": force} | {
    "scenario": scenario,
    "rolls": rolls,
    "dice": dice,
}
