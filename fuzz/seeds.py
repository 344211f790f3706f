"""Each target's first inputs and its dictionary, made from the project's own packs, docs and examples."""

import re
from collections.abc import Iterator
from pathlib import Path

from warpdice import exchange
from warpdice.engine.functions import FUNCTIONS
from warpdice.packs import default_library

ROOT = Path(__file__).parent.parent

_DICE = re.compile(r"[-+*/x(\d]*\b\d*[dD](?:\d+|%)[-+*/x<>=khld()\d]*")
_FENCED = re.compile(r"^```\w*\n(.*?)^```", re.MULTILINE | re.DOTALL)
_SECTION = re.compile(r"^(tables|recipes|generators|catalogue):\n((?:[ \n].*\n?)*)", re.MULTILINE)
_ODDITIES = ["0", "-1", "00", "1e15", "0.5", "½", "²", "٣", "1000", "10000", "999999999999999", "''", "[]", "{}"]


def _read(pattern: str) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in sorted(ROOT.glob(pattern)) if file.is_file())


def _definitions() -> Iterator[str]:
    """A sample of the stock definitions, each as a file of its own."""
    for section, body in _SECTION.findall(_read("tables/**/*.yaml")):
        yield from (f"{section}:\n{one}" for one in re.split(r"^(?=  [a-z])", body, flags=re.MULTILINE)[1::4])


def corpus(target: str) -> list[bytes]:
    stock, docs = _read("tables/**/*.yaml"), _read("docs/*.md")
    if target == "importers":
        tables = list(default_library().tables.values())[::12]
        exported = [exchange.export([table], format) for table in tables for format in exchange.FORMATS]
        examples = [file.read_bytes() for file in sorted(ROOT.glob("examples/**/*.*"))]
        return [*exported, *examples, *(one.encode() for one in _FENCED.findall(_read("docs/import-export.md")))]
    if target == "packs":
        whole = [one for one in _FENCED.findall(docs) if one.startswith("format: 1\n")]
        texts = [*(one.removeprefix("format: 1\n") for one in whole), *_definitions()]
    elif target == "expressions":
        calls = [f"{name}({given})" for name in FUNCTIONS for given in ("l", "r", "n, 6", "l, 'axe'", "v, n, r")]
        texts = [*calls, "[x.name for x in l if x != 1][1:]", *re.findall(r": =(.+)", stock)[::5]]
    else:
        texts = _DICE.findall(stock + docs)
    return [text.encode() for text in dict.fromkeys(texts)]


def dictionary(target: str) -> str:
    """In libFuzzer's format."""
    if target == "dice":
        words = ["d", "d%", "d66", "kh", "kl", "dh", "dl", ">=", "<=", "x"]
    elif target == "expressions":
        words = [*(f"{name}(" for name in FUNCTIONS), " for x in ", " if ", " else ", " in ", "not ", "nothing", "D6"]
    elif target == "packs":
        keys = re.findall(r"`([a-z_]+)[`:]", _read("docs/language.md") + _read("docs/wargame-rules.md"))
        words = [*(f"{key}: " for key in keys), *(f", {key}: 2" for key in keys), "nothing", "=it", "{@", "&a", "*a"]
    else:
        words = re.findall(r'"([\w -]{2,20})"', _read("service/warpdice/exchange/*.py"))
    spelt = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in sorted({*words, *_ODDITIES}))
    return "".join(f'"{word}"\n' for word in spelt)
