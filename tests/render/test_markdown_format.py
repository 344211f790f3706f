import pytest
from markdown_it import MarkdownIt

from render.sample_envelopes import envelope, saturated, squad
from warpdice import render


def parse(result):
    return (
        MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(render.render([result], "markdown").decode())
    )


def shape(tokens):
    return [(token.type, [child.type for child in token.children or () if child.type != "text"]) for token in tokens]


def test_a_roster_is_a_table():
    tokens = parse(envelope(squad(), reference=[]))
    cells = [tokens[index + 1].content for index, token in enumerate(tokens) if token.type == "td_open"]
    assert len(cells) == 3 * 19
    assert cells[1:18] == [*"433341217677", "Mesh", "5+", "Sword, Bolt gun", "Suspensor ×3", "12¼"]


@pytest.mark.parametrize(
    "text",
    [
        "*a* _b_ ~~c~~ `d`",
        "[a](b) ![c](d)",
        "<b>x</b> &amp;",
        "# a | b \\",
        "- a",
        "1. a",
        "> a",
        "--- ---",
        "a\n\n# b",
    ],
)
def test_text_stays_text(text):
    tokens, plain = parse(saturated(text)), parse(saturated("x" * len(text)))
    assert shape(tokens) == shape(plain)
    assert "".join(child.content for child in tokens[1].children) == " ".join(text.split())


def test_addresses_and_mentions_are_broken_but_the_seed_can_be_copied():
    text = "@someone https://example.com www.example.com"
    children = [child for token in parse(saturated(text)) for child in token.children or ()]
    prose = " ".join(child.content for child in children if child.type == "text")
    assert not any(live in prose for live in ("@someone", "://", "example.com", "www.e"))
    assert text in [child.content for child in children if child.type == "code_inline"]
