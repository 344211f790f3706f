"""Posts a roster to a Discord channel.

export DISCORD_WEBHOOK_URL=...    # from the channel's settings, under Integrations
python examples/discord_webhook.py squad race=ork
"""

import argparse
import os
import sys
import time
from typing import Any

import requests

TRIES = 5
LONGEST_WAIT = 120


def roll(server: str, generator: str, params: list[tuple[str, str]]) -> Any:
    """Messages that fit Discord's limits and mention nobody."""
    url = f"{server.rstrip('/')}/generate/{generator}"
    try:
        response = requests.get(url, params=[*params, ("format", "discord")], timeout=30)
        if response.headers.get("Content-Type") == "application/problem+json":
            sys.exit(response.json()["detail"])
        response.raise_for_status()
        return response.json()["messages"]
    except requests.RequestException as error:
        sys.exit(f"Warpdice did not answer: {error}")


def retry_after(response: requests.Response) -> float:
    """In seconds. The body's figure is the finer, but old versions of the API give it in milliseconds."""
    waits = [float(response.headers["Retry-After"])] if "Retry-After" in response.headers else []
    if response.headers.get("Content-Type", "").startswith("application/json"):
        waits.append(response.json().get("retry_after", LONGEST_WAIT))
    return min(waits, default=1)


def post(webhook: str, message: dict[str, Any]) -> float:
    """Gives the seconds that must pass before the next message."""
    for tries_left in reversed(range(TRIES)):
        try:
            # Without `wait`, Discord does not report a message that it failed to save.
            response = requests.post(webhook, params={"wait": "true"}, json=message, timeout=30)
        except requests.RequestException as error:
            # The error's own text would show the webhook's address, which is its password.
            sys.exit(f"Discord could not be reached ({type(error).__name__}). Check DISCORD_WEBHOOK_URL.")
        if response.status_code != 429:
            break
        wait = retry_after(response)
        if not tries_left or wait > LONGEST_WAIT:
            sys.exit(f"Discord is limiting this webhook. Try again in {wait:g} seconds.")
        time.sleep(wait)
    if not response.ok:
        sys.exit(f"Discord refused the message ({response.status_code}): {response.text[:300]}")
    spent = response.headers.get("X-RateLimit-Remaining") == "0"
    return float(response.headers.get("X-RateLimit-Reset-After", 0)) if spent else 0


def main() -> None:
    parser = argparse.ArgumentParser(description="Posts a roster to the webhook in DISCORD_WEBHOOK_URL.")
    parser.add_argument("generator")
    parser.add_argument("params", nargs="*", metavar="NAME=VALUE")
    parser.add_argument("--server", default="http://127.0.0.1:8000")
    args = parser.parse_args()
    webhook = os.environ.get("DISCORD_WEBHOOK_URL") or parser.error("set DISCORD_WEBHOOK_URL")
    if not all("=" in word for word in args.params):
        parser.error("write each parameter as NAME=VALUE")

    messages = roll(args.server, args.generator, [word.partition("=")[::2] for word in args.params])
    pause = 0.0
    for message in messages:
        time.sleep(pause)
        pause = post(webhook, message)
    print(f"Posted {len(messages)} message{'s' * (len(messages) != 1)}.")


if __name__ == "__main__":
    main()
