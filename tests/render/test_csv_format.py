import codecs
import csv
import io

import pytest

from render.sample_envelopes import NAMES, dice, envelope, force, rolls, saturated, scenario, squad, vehicle
from warpdice import render


def rows(*results, **changes):
    text = render.render([envelope(result, **changes) for result in results], "csv").decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def test_it_has_the_mark_and_line_ends_that_excel_wants():
    document = render.render([envelope(squad())], "csv")
    assert document.startswith(codecs.BOM_UTF8)
    assert document.count(b"\r\n") == document.count(b"\n") == 11


def test_a_row_a_model_with_numbers_as_numbers():
    table = rows(squad())
    assert [row["Name"] for row in table] == NAMES
    assert [table[0][key] for key in ("Unit", "T", "Move", "Save", "Points")] == [
        "Grukk's mob",
        "4",
        "3.5",
        "5",
        "12.25",
    ]
    assert table[1]["Weapons"] == "Las-cannon (needs Int 7)"


def test_points_add_up_with_crews():
    table = rows(force(2))
    assert len(table) == 1 + 20 + 2
    assert sum(float(row["Points"]) for row in table) == 130 + 2 * 126.75 + 113.5
    assert {row["Force"] for row in table} == {"Weirdgob's horde"}


def test_a_vehicles_weapon_points_are_not_wounds():
    machine, driver = rows(vehicle())
    assert (machine["W"], machine["Vehicle W"], driver["W"], driver["Unit"]) == ("", "9", "1", "Gutwagon")


def test_a_row_a_roll():
    assert [(row["Roll"], row["Gives"], row["Origin"]) for row in rows(rolls())] == [
        ("2", "Bolt gun", "printed"),
        ("5", "7 credits", "printed"),
        ("6", "Fog", "house"),
    ]
    assert rows(dice(), dice()) == [{"Dice": "3d6+2", "Total": "15", "Rolls": "6, 3, 4", "Seed": "k3x9q2m7"}] * 2


def test_a_row_a_field_where_there_are_no_models():
    table = [(row["Part"], row["Field"], row["Value"]) for row in rows({**scenario(), "attacker": None})]
    assert ("The silent relay", "Scenery 1: Width", "6.5") in table
    assert ("Twist (GM only)", "Who", "The operator") in table


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=A1", "\r=A1", "a;=A1"])
@pytest.mark.parametrize("with_models", [True, False])
def test_no_cell_is_a_formula(text, with_models):
    given = saturated(text)
    given["result"]["mob"] = given["result"]["mob"] if with_models else None
    document = render.render([given], "csv").decode("utf-8-sig")
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(document, newline=""), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize(("seed", "cell"), [("1-3", "'1-3"), ("007", "'007"), ("12e4", "'12e4"), ("42", "42")])
def test_text_is_not_turned_into_a_date_or_another_number(seed, cell):
    assert rows(dice(), seed=seed)[0]["Seed"] == cell
