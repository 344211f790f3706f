import json
import re

import pytest

from render.sample_envelopes import dice, envelope, force, model, saturated, unit
from warpdice import render


def messages(*envelopes):
    return json.loads(render.render(envelopes, "discord"))["messages"]


def size(text):
    return len(text.encode("utf-16-le")) // 2


def prose(embed):
    """The texts in which Discord reads markup."""
    fields = [field[key] for field in embed.get("fields", []) for key in ("name", "value")]
    return [embed.get("title", ""), embed.get("description", ""), *fields]


LARGE = {
    "force": [envelope(force(40))],
    "batch": [envelope(dice())] * 35,
    "horde": [envelope(unit("squad", "Horde", "members", [model(points=number) for number in range(90)]))],
    "words": [saturated("long words " * 700)],
    "escapes": [saturated("*" * 5001)],
    "emoji": [saturated("😀" * 3001)],
    "blank": [saturated("")],
}


@pytest.mark.parametrize("case", LARGE)
def test_every_message_is_within_every_limit(case):
    for message in messages(*LARGE[case]):
        assert message["allowed_mentions"] == {"parse": []}
        assert 1 <= len(message["embeds"]) <= 10
        total = 0
        for embed in message["embeds"]:
            fields, footer = embed.get("fields", []), embed.get("footer", {}).get("text", "")
            assert size(embed.get("title", "")) <= 256 and size(embed.get("description", "")) <= 4096
            assert len(fields) <= 25 and size(footer) <= 2048
            assert all(0 < size(f["name"].strip()) <= 256 and 0 < size(f["value"].strip()) <= 1024 for f in fields)
            assert any(prose(embed)) or footer
            total += sum(map(size, prose(embed))) + size(footer)
        assert total <= 6000


def test_messages_split_between_units():
    texts = [json.dumps(message, ensure_ascii=False) for message in messages(envelope(force(40)))]
    assert len(texts) > 1
    assert sum(text.count("Grukk") for text in texts) == 40
    for text in texts:
        assert text.count("Ork squad · 10 models") == text.count("Grukk") == text.count("126¾ points, of which")


def test_long_text_is_split_and_loses_nothing():
    words = [f"word{number}" for number in range(3000)]
    posted = messages(envelope({"kind": "tale", "name": "Saga", "summary": " ".join(words)}))
    text = " ".join(embed.get("description", "") for message in posted for embed in message["embeds"])
    assert re.findall(r"word\d+", text) == words


def test_text_stays_text():
    posted = messages(saturated("@everyone <@1> [a](https://example.com) ||b|| `c` __d__ # e"))
    for text in (text for message in posted for embed in message["embeds"] for text in prose(embed)):
        unescaped = re.sub(r"\\.", "", text)
        assert not re.search(r"@everyone|://|example\.com|[<\[|`_#]", unescaped)
