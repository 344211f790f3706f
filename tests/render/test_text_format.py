import pytest

from render.sample_envelopes import EVERY_KIND, envelope, model
from warpdice import render


def lines(result):
    return render.render([envelope(result)], "text").decode().splitlines()


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_it_fits_a_terminal(kind):
    assert max(map(len, lines(EVERY_KIND[kind]()))) <= 80


def test_figures_stand_under_their_characteristics():
    printed = lines(model())
    at = printed.index("  M  WS BS S  T  W  I  A  Ld Int Cl WP")
    assert printed[at + 1] == "  4  3  3  3  4  1  2  1  7  6   7  7"


def test_long_cells_wrap_and_lose_nothing():
    rows = [{"name": name, "effect": " ".join(f"{name}{number}" for number in range(25))} for name in "ab"]
    printed = lines({"kind": "list", "name": "List", "rows": rows})
    assert max(map(len, printed)) <= 80
    assert {word for row in rows for word in row["effect"].split()} <= set(" ".join(printed).split())
