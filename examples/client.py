"""Rolls a squad, then rolls its last member again.

python examples/client.py ork --server http://127.0.0.1:8000
"""

import argparse
import sys
from typing import Any
from urllib.parse import urljoin

import requests


def get(url: str, **params: str | None) -> Any:
    response = requests.get(url, params=params, timeout=30)
    if response.headers.get("Content-Type") == "application/problem+json":
        sys.exit(response.json()["detail"])
    response.raise_for_status()
    return response.json()


def line(model: dict[str, Any]) -> str:
    weapons = ", ".join(weapon["name"] for weapon in model["weapons"]) or "unarmed"
    return f"  {model['name']} ({model['points']:g} points): {weapons}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Rolls a squad, then rolls its last member again.")
    parser.add_argument("race", nargs="?", default="ork")
    parser.add_argument("--seed")
    parser.add_argument("--server", default="http://127.0.0.1:8000")
    args = parser.parse_args()

    envelope = get(f"{args.server.rstrip('/')}/generate/squad", race=args.race, seed=args.seed)
    squad = envelope["result"]
    print(f"{squad['name']}, {squad['points']:g} points", *map(line, squad["members"]), sep="\n")

    # The link is the saved result. A part's path rolls that part again, and leaves the others' dice alone.
    link = urljoin(args.server, envelope["link"])
    again = get(link, reroll=squad["members"][-1]["path"])
    print("The last one, rolled again:", line(again["result"]["members"][-1]), sep="\n")
    print(urljoin(args.server, again["link"]))


if __name__ == "__main__":
    try:
        main()
    except requests.RequestException as error:
        sys.exit(f"Warpdice did not answer: {error}")
