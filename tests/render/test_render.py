"""What every format promises."""

import io
import subprocess
import sys
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from render.sample_envelopes import EVERY_KIND, NAMES, envelope, saturated, squad
from warpdice import render


def readable(envelopes, format):
    document = render.render(envelopes, format)
    if format == "pdf":
        return "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(document)).pages)
    return document.decode()


@pytest.mark.parametrize("format", render.FORMATS)
@pytest.mark.parametrize("kind", EVERY_KIND)
def test_every_kind_gives_its_seed_and_no_python(kind, format):
    text = readable([envelope(EVERY_KIND[kind]())], format)
    assert "k3x9q2m7" in text
    assert not any(word in text for word in ("None", "True", "False", "{'", "Phrase("))


@pytest.mark.parametrize("format", render.FORMATS)
def test_grouping_loses_no_name(format):
    text = readable([envelope(squad())], format)
    assert [name for name in NAMES if name not in text] == []


@pytest.mark.parametrize("format", render.FORMATS)
def test_a_sealed_result_has_no_seed_or_link(format):
    text = readable([envelope(squad(), seed=None, link=None)], format)
    assert "seed" not in text.lower()
    assert "/generate" not in text


@pytest.mark.parametrize("format", render.FORMATS)
def test_a_batch_keeps_each_seed(format):
    text = readable([envelope(squad(), seed=seed) for seed in ("first", "second")], format)
    assert text.index("first") < text.index("second")


@pytest.mark.parametrize("format", render.FORMATS)
@pytest.mark.parametrize("text", ["", " ", "\x1b[31m\x9b0m\x07\u202eabc\ud800", "漢字 😀", "W" * 300])
def test_odd_text_is_printed_without_control_codes(text, format):
    printed = readable([saturated(text)], format)
    assert printed
    assert not set(printed) & set("\x1b\x9b\x07\u202e")


@pytest.mark.parametrize("format", render.FORMATS)
def test_unprinted_fields_stay_off_the_sheet_in_their_own_record_and_those_inside(format):
    inner = {"name": "Inner", "tag": "secret-two", "weather": "drizzle"}
    plot = {"name": "Plot", "unprinted": ["tag"], "tag": "secret-one", "parts": [inner]}
    text = readable([envelope({"kind": "tale", "name": "Tale", "tag": "outermost", "plot": plot})], format)
    assert "outermost" in text and "drizzle" in text
    assert "secret-" not in text and "unprinted" not in text.lower()
    assert inner["tag"] == "secret-two"


@pytest.mark.parametrize("format", sorted(render.FORMATS.keys() - {"pdf"}))
def test_a_batch_is_written_without_keeping_its_results(format):
    class Tracked(dict):
        pass

    seen, most_alive = [], 0

    def batch():
        nonlocal most_alive
        for number in range(20):
            one = Tracked(envelope(squad(), seed=f"seed{number}x"))
            seen.append(weakref.ref(one))
            most_alive = max(most_alive, sum(ref() is not None for ref in seen))
            yield one

    assert b"seed19x" in b"".join(render.stream(batch(), 20, format))
    assert most_alive <= 2


@pytest.mark.parametrize("format", render.FORMATS)
def test_records_nest_deeply(format):
    record = {"name": "innermost"}
    for depth in range(80):
        record = {"kind": "box", "name": f"Box {depth}", "inside": record}
    assert "innermost" in readable([envelope(record)], format)


KINDS = st.sampled_from(["model", "squad", "vehicle", "force", "rolls", "dice", "thing"])
FIELDS = """name id path profile members units rolls result crew weapons armour fields psyker points count total summary
    transport unprinted origin ruling race W details"""
KEYS = st.sampled_from(FIELDS.split())
DATA = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 10**20) | st.floats(-1e9, 1e9) | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(KEYS, inner, max_size=4)
        | st.builds(
            lambda kind, fields: {"kind": kind, "profile": {"W": 1}, **fields}, KINDS, st.dictionaries(KEYS, inner)
        )
    ),
    max_leaves=15,
)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(KINDS, st.dictionaries(KEYS, DATA, max_size=6))
def test_a_homebrew_record_may_borrow_any_kind_and_field(kind, fields):
    for format in render.FORMATS.keys() - {"pdf"}:
        assert render.render([envelope({"kind": kind, **fields})], format)


@settings(max_examples=10, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(KINDS, st.dictionaries(KEYS, DATA, max_size=6)), min_size=6, max_size=6))
def test_such_records_print_as_a_pdf_too(records):
    assert render.render([envelope({"kind": kind, **fields}) for kind, fields in records], "pdf").startswith(b"%PDF")


@pytest.mark.parametrize(
    ("envelopes", "format", "paper", "cause"),
    [([{}], "docx", "a4", "docx.*markdown"), ([{}], "pdf", "a0", "a0.*letter"), ([], "text", "a4", "nothing")],
)
def test_a_wrong_call_names_its_cause(envelopes, format, paper, cause):
    with pytest.raises(ValueError, match=cause):
        render.render(envelopes, format, paper=paper)


def test_importing_loads_neither_typst_nor_jinja():
    code = "import sys, warpdice.render; print(sorted({'typst', 'jinja2'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
