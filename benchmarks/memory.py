"""Watches one worker's resident memory over a long run of mixed requests. It reads /proc, so it needs Linux."""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from random import Random
from threading import Event, Thread
from urllib.parse import quote, urlencode

from benchmarks.over_http import fetch, free_port, serving

TARGET_MB = 150
_REPORTS = 20
_LARGE_EVERY = 5_000
_TEXT_FORMATS = ("html", "markdown", "text", "csv", "discord")
_RACES = ("ork", "marine", "army", "eldar-pirate", "squat", "gretchin")
_LARGE = (
    "/generate/squad/batch?race=ork&count=1000&format=json",
    "/generate/force?race=ork&points=20000&format=pdf",
    *(f"/generate/squad/batch?race=ork&count=1000&format={format}" for format in _TEXT_FORMATS),
    "/generate/scenario?attacker=ork&defender=gretchin&points=20000&format=pdf",
    "/generate/force?race=gretchin&points=20000&format=html",
    "/generate/force/batch?race=ork&points=20000&count=5&format=json",
)


@dataclass(frozen=True)
class Ask:
    kind: str
    path: str
    body: bytes | None = None


def _mix(port: int, requests: int) -> Iterator[Ask]:
    """The same requests on every run, each with a seed of its own."""
    random, large = Random(0), cycle(_LARGE)
    generators = [one["name"] for one in json.loads(fetch(port, "/generate"))["generators"]]
    tables = [one["id"] for one in json.loads(fetch(port, "/tables"))["tables"]]
    for number in range(1, requests + 1):
        share, race = random.random(), random.choice(_RACES)
        format = random.choice(_TEXT_FORMATS) if random.random() < 0.2 else "json"
        common = f"seed={number}&format={format}"
        dice = quote(f"{random.randint(1, 12)}d{random.randint(2, 20)}+{number}")
        if number % _LARGE_EVERY == 0:
            yield Ask("largest", f"{next(large)}&seed={number}")
        elif share < 0.005:
            yield Ask(
                "PDF", f"/generate/{random.choice(['squad', random.choice(generators)])}?seed={number}&format=pdf"
            )
        elif share < 0.01:
            yield Ask("posted pack", f"/homebrew/roll?{common}", _pack(number, uses=random.random() < 0.1))
        elif share < 0.05:
            yield Ask("bad request", random.choice(_bad_paths(number)))
        elif share < 0.06:
            odds = [f"/dice/odds?expr={dice}", f"/tables/{random.choice(tables)}/odds"]
            yield Ask("odds", random.choice(odds))
        elif share < 0.0602:
            yield Ask("odds", f"/generate/squad/odds?race={race}&seed={number}")
        elif share < 0.16:
            yield Ask("generator", f"/generate/{random.choice(generators)}?{common}")
        elif share < 0.36:
            yield Ask("dice", f"/dice?expr={dice}&{common}")
        elif share < 0.66:
            yield Ask("table roll", f"/tables/{random.choice(tables)}/roll?{common}")
        else:
            yield Ask("squad", f"/generate/squad?race={race}&{common}")


def _pack(number: int, *, uses: bool) -> bytes:
    rows = [f"      - Relic {number} of vault {row}, worth {{D{number % 97 + 2}+{row}}} credits" for row in range(50)]
    stock = ["      - {roll: grenades}"] if uses else []
    heading = ["format: 1", "uses: [rogue-trader]" if uses else "", "tables:", f"  relics-{number}:", "    rows:"]
    return "\n".join([*heading, *rows, *stock]).encode()


def _bad_paths(number: int) -> list[str]:
    return [
        f"/generate/squad?race=nobody-{number}",
        f"/generate/squad?{urlencode({f'colour{number}': 'red'})}",
        f"/generate/nothing-{number}",
        f"/dice?expr={number + 1000}d6",
        f"/generate/force?points={20_000 + number}",
        f"/nowhere/{number}",
    ]


def _send(port: int, asks: list[Ask]) -> Counter[tuple[str, int]]:
    answers: Counter[tuple[str, int]] = Counter()
    with closing(HTTPConnection("127.0.0.1", port, timeout=300)) as connection:
        for ask in asks:
            connection.request("POST" if ask.body else "GET", ask.path, ask.body)
            answer = connection.getresponse()
            answer.read()
            answers[ask.kind, answer.status] += 1
            if answer.status >= 500 or (ask.kind in ("largest", "posted pack") and answer.status != 200):
                raise SystemExit(f"{ask.path} was answered with {answer.status}.")
    return answers


def _children(pid: int) -> list[int]:
    return [
        int(child) for task in Path(f"/proc/{pid}/task").iterdir() for child in (task / "children").read_text().split()
    ]


def _megabytes(pid: int, field: str) -> float:
    """Millions of bytes. A process that is ending has none."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) * 1024 / 1e6 for line in lines if line.startswith(f"{field}:")), 0)


class _Typesetters(Thread):
    """Samples the peak of the short-lived processes that set the worker's PDFs."""

    def __init__(self, worker: int) -> None:
        super().__init__(daemon=True)
        self.worker, self.peak, self.finished = worker, 0.0, Event()

    def run(self) -> None:
        while not self.finished.wait(0.02):
            with suppress(OSError):
                for child in _children(self.worker):
                    # Until a child starts its own program, it shows the worker's memory.
                    if b"typesetter" in Path(f"/proc/{child}/cmdline").read_bytes():
                        self.peak = max(self.peak, _megabytes(child, "VmHWM"))


def measure(requests: int, clients: int) -> float:
    """Prints the figures, and gives the worker's peak."""
    port, answers = free_port(), Counter[tuple[str, int]]()
    command = ["-m", "warpdice", "serve", "--port", str(port), "--workers", "1", "--no-log"]
    with serving(command, port, "/healthz") as server, ThreadPoolExecutor(clients) as pool:
        (worker,) = _children(server.pid)
        typesetters, started = _Typesetters(worker), time.monotonic()
        typesetters.start()

        def report(sent: int) -> None:
            figures = _megabytes(worker, "VmRSS"), _megabytes(worker, "VmHWM"), typesetters.peak
            cells = " | ".join(f"{figure:.1f} MB" for figure in figures)
            print(f"| {sent:,} | {time.monotonic() - started:.0f} s | {cells} |", flush=True)

        print("| Requests | Time | Worker's RSS | Worker's peak | A typesetter's peak |\n|---|---|---|---|---|")
        report(0)
        asks, step = list(_mix(port, requests)), -(-requests // _REPORTS)
        for start in range(0, requests, step):
            stretch = asks[start : start + step]
            for counts in pool.map(_send, [port] * clients, [stretch[client::clients] for client in range(clients)]):
                answers += counts
            report(start + len(stretch))
        typesetters.finished.set()
        print("\n" + ", ".join(f"{kind} ({status}): {count:,}" for (kind, status), count in sorted(answers.items())))
        return _megabytes(worker, "VmHWM")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.memory", description=__doc__)
    parser.add_argument("--requests", type=int, default=100_000, help="how many to send (100,000)")
    parser.add_argument("--clients", type=int, default=4, help="how many connections send at once (4)")
    flags = parser.parse_args()
    if min(flags.requests, flags.clients) < 1:
        parser.error("--requests and --clients must be at least 1")
    if sys.platform != "linux":
        parser.error("this benchmark reads /proc, so it needs Linux")
    peak = measure(flags.requests, flags.clients)
    verdict = "" if peak < TARGET_MB else " (missed)"
    print(f"The worker's peak was {peak:.1f} MB. The target is under {TARGET_MB}{verdict}.")


if __name__ == "__main__":
    main()
