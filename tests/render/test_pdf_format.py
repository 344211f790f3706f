import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from pypdf import PdfReader

from render.sample_envelopes import NAMES, dice, envelope, force, item, model, psyker, saturated, squad, unit
from warpdice import render
from warpdice.engine.errors import LimitError


def pages(*envelopes, paper="a4"):
    return PdfReader(io.BytesIO(render.render(envelopes, "pdf", paper=paper))).pages


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes(paper, size):
    box = pages(envelope(dice()), paper=paper)[0].mediabox
    assert (round(box.width), round(box.height)) == size


@pytest.mark.parametrize("paper", render.PAPERS)
def test_ten_laden_personalities_fit_on_the_first_page(paper):
    kit = [item(f"Curious device {number}") for number in range(9)]
    members = [
        {**psyker(), "name": name, "weapons": kit, "equipment": kit, "points": len(NAMES) + index}
        for index, name in enumerate(NAMES)
    ]
    first = pages(envelope(unit("squad", "Mob", "members", members)), paper=paper)[0].extract_text()
    assert [name for name in NAMES if name not in first] == []


def test_no_unit_is_split_and_every_page_has_the_seed():
    texts = [page.extract_text() for page in pages(envelope(force(12)))]
    assert len(texts) > 2
    assert sum(text.count("Grukk") for text in texts) == 12
    for text in texts:
        assert text.count("Ork squad · 10 models") == text.count("Grukk") == text.count("126¾ points, of which")
        assert "k3x9q2m7" in text


def test_a_unit_longer_than_a_page_runs_on():
    members = [model(f"Trooper{number}x", points=number) for number in range(70)]
    texts = [page.extract_text() for page in pages(envelope(unit("squad", "Horde", "members", members)))]
    assert "Trooper0x" in texts[0] and "Trooper69x" not in texts[0]
    assert all(f"Trooper{number}x" in "".join(texts) for number in range(70))


def test_each_result_of_a_batch_starts_a_page():
    texts = [page.extract_text() for page in pages(*(envelope(dice(), seed=seed) for seed in ("one", "two")))]
    assert ["Seed one" in text for text in texts] == [True, False]


def test_the_bytes_depend_on_the_result_alone_even_across_threads():
    def pdf(number):
        return render.render([envelope(squad(), seed=str(number % 3))], "pdf")

    with ThreadPoolExecutor(4) as pool:
        documents = list(pool.map(pdf, range(12)))
    assert documents == [pdf(number) for number in range(3)] * 4
    assert len(set(documents)) == 3
    assert b"CreationDate" not in documents[0]


def test_text_stays_text():
    text = '#panic("x") *b* $y$ https://a.b'
    printed = pages(saturated(text))
    assert text in printed[0].extract_text()
    assert not any(page.get("/Annots") for page in printed)


def test_too_much_is_refused_with_the_limit_and_a_way_out():
    with pytest.raises(LimitError, match=r"at most [\d,]+ lines.*first \d+ of these 1000.*format=html"):
        render.render([envelope(squad())] * 1000, "pdf")
    with pytest.raises(LimitError, match="smaller result"):
        render.render([envelope({"kind": "tale", "name": "Saga", "text": "word " * 200_000})], "pdf")
