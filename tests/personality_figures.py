"""The book's figures for personalities, and its points formula worked out apart from the service."""

import math

ORDER = ["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Int", "Cl", "WP"]
PERSONAL = ["Ld", "Int", "Cl", "WP"]
RANKS = ["champion", "minor-hero", "major-hero"]

# Basic, champion, minor hero, major hero.
_PRINTED = {
    "human": "4 3 3 3 3 1 3 1 7 7 7 7, 4 4 4 4 3 1 4 1 7 7 7 7, 4 5 5 4 4 2 5 2 8 8 8 8, 4 6 6 4 4 3 6 3 9 9 9 9",
    "marine": "4 4 4 4 3 1 4 1 8 8 8 8, 4 5 5 4 3 1 5 1 8 8 8 8, 4 6 6 4 4 2 6 2 9 9 9 9, 4 6 6 4 4 3 6 3 9 9 9 9",
    "beastman": "4 4 3 3 4 1 3 1 7 6 7 6, 4 5 4 4 4 1 4 1 7 6 7 6, 4 6 5 4 5 2 5 2 8 7 8 7, 4 7 6 4 5 3 6 3 9 8 9 8",
    "halfling": "3 2 4 2 2 1 5 1 6 7 6 8, 3 3 5 3 2 1 6 1 6 7 6 8, 3 4 6 3 3 2 7 2 7 8 7 9, 3 5 7 3 3 3 8 3 8 9 8 10",
    "ogryn": "6 3 2 4 5 3 3 2 5 4 5 7, 6 4 3 5 5 3 4 2 5 4 5 7, 6 5 4 5 6 4 5 3 6 5 6 8, 6 6 5 5 6 5 6 4 7 6 7 9",
    "squat": "3 4 3 3 4 1 2 1 9 7 9 9, 3 5 4 4 4 1 3 1 9 7 9 9, 3 6 5 4 5 2 4 2 10 8 10 10, 3 7 6 4 5 3 5 3 10 9 10 10",
    "eldar": "4 4 4 3 3 1 6 1 8 9 9 8, 4 5 5 4 3 1 7 1 8 9 9 8, 4 6 6 4 4 2 8 2 9 10 10 9, 4 7 7 4 4 3 9 3 10 10 10 10",
    "ork": "4 3 3 3 4 1 2 1 7 6 7 7, 4 4 4 4 4 1 3 1 7 6 7 7, 4 5 5 4 5 2 4 2 8 7 8 8, 4 6 6 4 5 3 5 3 9 8 9 9",
    "gretchin": "4 2 3 3 3 1 2 1 5 5 5 5, 4 3 4 4 3 1 3 1 5 5 5 5, 4 4 5 4 4 2 4 2 6 6 6 6, 4 5 6 4 4 3 5 3 7 7 7 7",
    "slann": "4 3 2 3 4 1 3 1 8 7 9 9, 4 4 3 4 4 1 4 1 8 7 9 9, 4 5 4 4 5 2 5 2 9 8 10 10, 4 6 5 4 5 3 6 3 10 9 10 10",
    "jokaero": "4 1 3 2 3 1 3 1 9 10 7 7, 4 2 4 3 3 1 4 1 9 10 7 7, "
    "4 3 5 3 4 2 5 2 10 10 8 8, 4 4 6 3 4 3 6 3 10 10 9 9",
    "tyranid": "5 4 4 3 3 2 4 2 7 10 8 8, 5 5 5 4 3 2 5 2 7 10 8 8, "
    "5 6 6 4 4 3 6 3 8 10 9 9, 5 7 7 4 4 4 7 4 9 10 10 10",
    "zoat": "7 5 3 4 5 3 5 2 10 9 9 9, 7 6 4 5 5 3 6 2 10 9 9 9, "
    "7 7 5 5 6 4 7 3 10 10 10 10, 7 8 6 5 6 5 8 4 10 10 10 10",
}
PROFILES = {
    race: {
        rank: dict(zip(ORDER, map(int, line.split()), strict=True))
        for rank, line in zip(["basic", *RANKS], lines.split(","), strict=True)
    }
    for race, lines in _PRINTED.items()
}
PROFILES |= {"army": PROFILES["human"], "eldar-mercenary": PROFILES["eldar"], "eldar-pirate": PROFILES["eldar"]}

_STEPS = dict(zip(ORDER, [0.25, 0.5, 0.25, 1, 1, 4, 0.25, 4, 0.25, 0.25, 0.25, 0.25], strict=True))
_ABILITY_POINTS = {1: 5, 2: 10, 3: 20, 4: 40}


def profile_points(profile):
    score = 5 + sum(_STEPS[name] * (profile[name] - PROFILES["human"]["basic"][name]) for name in ORDER)
    if score <= 10:
        return max(score, 1)
    score = math.ceil(score)
    return score * (1.5 if score <= 15 else math.ceil(score / 10))


def kit(model):
    return model["weapons"] + model["armour"] + model["equipment"]


def ids(lines):
    return [line["id"] for line in lines]


def assert_sound(model):
    """The profile is within its caps, the abilities are legal, and the points add up."""
    profile, psyker, book = model["profile"], model["psyker"], PROFILES[model["race"]]
    for name in ORDER:
        cap = 10 if psyker and name in PERSONAL else book["major-hero"][name]
        assert book["basic"][name] <= profile[name] <= cap, name
    points = profile_points(profile) + sum(line["points"] for line in kit(model) + model["bionics"])
    if psyker:
        abilities = psyker["abilities"]
        assert 1 <= len(abilities) == len(set(ids(abilities))) <= min(10, profile["Int"])
        assert max(ability["level"] for ability in abilities) <= psyker["mastery"]
        points += 10 * psyker["mastery"] + psyker["psi_level"] + sum(_ABILITY_POINTS[a["level"]] for a in abilities)
    assert model["points"] == points
