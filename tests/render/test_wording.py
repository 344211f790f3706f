import pytest

from warpdice.render.wording import clean, counted, label, number, singular, words


@pytest.mark.parametrize(
    ("value", "printed"),
    [(7, "7"), (7.0, "7"), (7.5, "7½"), (0.5, "½"), (5.25, "5¼"), (-1.75, "-1¾"), (1 / 3, "0.333"), (0.0001, "0.0001")],
)
def test_numbers(value, printed):
    assert number(value) == printed


@pytest.mark.parametrize(
    ("fields", "printed"),
    [
        ({"count": 1, "points": 3, "origin": "estimated", "ruling": "costs"}, "Thing"),
        ({"count": 3}, "Thing ×3"),
        ({"count": 1, "unit": "dose"}, "Thing (1 dose)"),
        ({"count": 4, "unit": "dose"}, "Thing (4 doses)"),
        ({"detail": "left arm", "side": "left"}, "Thing (left arm)"),
        ({"save": 4, "active": False}, "Thing (save 4+, switched off)"),
    ],
)
def test_item_lines(fields, printed):
    assert words({"id": "thing", "name": "Thing", **fields}) == printed


def test_field_names_become_labels():
    assert [label(key) for key in ("land_speed", "gm_notes", "WS")] == ["Land speed", "GM notes", "WS"]


def test_text_is_put_on_one_line_and_keeps_its_letters():
    assert clean("Zoë\r\n\tand 👩\u200d🚀\x1b") == "Zoë and 👩\u200d🚀\ufffd"


def test_thousands_of_points_have_commas():
    assert [counted(n, "point") for n in (999, 1000, 19981.5)] == ["999 points", "1,000 points", "19,981½ points"]


def test_a_level_that_ends_a_name_is_not_said_again():
    assert words({"id": "telepathy-2", "name": "Telepathy 2", "level": 2}) == "Telepathy 2"
    assert words({"id": "telepathy-2", "name": "Telepathy 2", "level": 3}) == "Telepathy 2 (level 3)"


def test_singulars():
    plurals = ["Subplots", "Injuries", "Heroes", "Losses", "Machines", "Species", "Status", "The fallen"]
    ones = ["Subplot", "Injury", "Hero", "Loss", "Machine", "Species", "Status", "The fallen"]
    assert list(map(singular, plurals)) == ones
