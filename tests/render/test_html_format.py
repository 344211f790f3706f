from html.parser import HTMLParser

from render.sample_envelopes import NAMES, ORK, envelope, psyker, saturated, scenario, squad
from warpdice import render


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(str(html))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        if data.strip():
            self.texts.append((self.tags[-1], data))

    def all(self, name):
        return [attrs for tag, attrs in self.tags if tag == name]


def document(result):
    return Page(render.render([result], "html").decode())


def test_a_roster_has_the_columns_of_the_unit_record_sheet():
    page = Page(render.html.fragment(envelope(squad(), reference=[])))
    headings = [text for (_, attrs), text in page.texts if attrs.get("scope") == "col"]
    assert headings == ["Model", *ORK, "Armour", "Save", "Weapons", "Other equipment", "Points", "Game notes"]


def test_there_is_a_box_for_every_wound():
    assert len(document(envelope(squad())).all("i")) == 10
    assert len(document(envelope(psyker())).all("i")) == 3


def test_the_document_suits_a_strict_content_security_policy():
    page = document(envelope(scenario()))
    assert [text for (tag, _), text in page.texts if tag == "style"] == [render.html.STYLESHEET]
    assert not [attrs for _, attrs in page.tags if {"style", "src", "href"} & attrs.keys()]
    assert not page.all("script")
    assert "url(" not in render.html.STYLESHEET and "@import" not in render.html.STYLESHEET


def test_every_model_gets_its_own_named_link():
    links = Page(render.html.fragment(envelope(squad()), lambda path: f"/?seed=x&reroll={path}")).all("a")
    assert [link["aria-label"] for link in links] == [f"Re-roll {name}" for name in NAMES]
    assert links[2]["href"] == "/?seed=x&reroll=members/warrior-1"


def test_every_part_with_a_path_gets_one_link():
    def paths(value):
        if isinstance(value, dict):
            return ([value["path"]] if value.get("path") else []) + paths(list(value.values()))
        return [path for member in value for path in paths(member)] if isinstance(value, list) else []

    links = Page(render.html.fragment(envelope(scenario()), str)).all("a")
    assert sorted(link["href"] for link in links) == sorted(paths(scenario()))


def test_a_sealed_result_has_no_links():
    assert Page(render.html.fragment(envelope(squad(), seed=None, link=None), str)).all("a") == []


def test_text_stays_text():
    text = '"><u onclick="x">{{ 7 * 7 }}</u>&amp;'
    for page in document(saturated(text)), Page(render.html.fragment(saturated(text), lambda path: text)):
        assert not page.all("u")
        assert not [attrs for _, attrs in page.tags if "onclick" in attrs]
        assert [data for (tag, _), data in page.texts if tag == "h1"] == [text]
