"""The scripts in examples/, against a real server and a stand-in for Discord."""

import json
import os
import runpy
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import requests

from servers import free_port

EXAMPLES = Path(__file__).parents[1] / "examples"
JSON = {"Content-Type": "application/json"}


def run_client(*args):
    command = [sys.executable, EXAMPLES / "client.py", *args]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | {"PYTHONUTF8": "1"})


def test_the_client_prints_a_squad_and_a_link_to_its_reroll(server):
    squad = requests.get(f"{server}/generate/squad?race=ork&seed=waaagh").json()["result"]
    lines = run_client("ork", "--seed", "waaagh", "--server", server).stdout.splitlines()
    assert lines[0].startswith(squad["name"])
    assert [line.split(" (")[0].strip() for line in lines[1:11]] == [one["name"] for one in squad["members"]]
    again = requests.get(lines[-1]).json()["result"]["members"]
    assert [one["name"] for one in again[:9]] == [one["name"] for one in squad["members"][:9]]
    assert again[9] != squad["members"][9]
    assert again[9]["name"] in lines[-2]


def test_the_client_passes_on_a_refusal(server):
    done = run_client("orc-ish", "--server", server)
    assert done.returncode == 1
    assert "orc-ish" in done.stderr
    assert "Traceback" not in done.stderr


class Discord(HTTPServer):
    """Gives each of `answers` in turn, then accepts everything. `events` has the posts and the script's pauses."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Webhook)
        self.answers, self.events, self.paths = [], [], []


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.paths.append(self.path)
        self.server.events.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        status, headers, body = self.server.answers.pop(0) if self.server.answers else (200, JSON, "{}")
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *args):
        pass


@pytest.fixture
def discord(monkeypatch):
    with Discord() as stand_in:
        threading.Thread(target=stand_in.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("DISCORD_WEBHOOK_URL", f"http://127.0.0.1:{stand_in.server_port}/api/webhooks/1/secret")
        yield stand_in
        stand_in.shutdown()


@pytest.fixture
def post(server, discord, monkeypatch):
    def run(*args):
        with monkeypatch.context() as patch:
            patch.setattr(time, "sleep", lambda seconds: seconds and discord.events.append(seconds))
            patch.setattr(sys, "argv", ["discord_webhook.py", *args, "--server", server])
            runpy.run_path(EXAMPLES / "discord_webhook.py", run_name="__main__")

    return run


def messages(server, path):
    return requests.get(f"{server}/generate/{path}&format=discord").json()["messages"]


def limited(header, body):
    return 429, JSON | {"Retry-After": header}, json.dumps({"retry_after": body, "global": False})


def test_a_roster_is_posted_in_order_and_a_spent_bucket_is_waited_for(server, discord, post):
    first, *rest = messages(server, "squad/batch?count=12&seed=x")
    assert rest
    discord.answers = [(200, JSON | {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "1.25"}, "{}")]
    post("squad/batch", "count=12", "seed=x")
    assert discord.events == [first, 1.25, *rest]
    assert set(discord.paths) == {"/api/webhooks/1/secret?wait=true"}


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [
        (limited("65", 64.57), 64.57),
        (limited("2", 1500), 2),
        ((429, {"Retry-After": "7", "Content-Type": "text/html"}, "<p>Slow down"), 7),
    ],
    ids=["as documented", "milliseconds in the body", "no JSON"],
)
def test_a_429_is_waited_out_and_the_message_sent_again(server, discord, post, answer, seconds):
    expected = messages(server, "squad?race=ork&seed=x")
    discord.answers = [answer]
    post("squad", "race=ork", "seed=x")
    assert discord.events == [expected[0], seconds, *expected]


@pytest.mark.parametrize(
    ("answers", "posts", "said"),
    [
        ([limited("1", 0.5)] * 9, 5, "Try again in 0.5 seconds"),
        ([limited("1337", 1336.57)], 1, "Try again in 1336.57 seconds"),
        ([(404, JSON, '{"message": "Unknown Webhook"}')], 1, "Unknown Webhook"),
    ],
)
def test_it_gives_up_rather_than_pester_discord(discord, post, answers, posts, said):
    discord.answers = list(answers)
    with pytest.raises(SystemExit, match=said):
        post("squad")
    assert len(discord.paths) == posts


def test_nothing_is_posted_when_the_roll_is_refused(discord, post):
    with pytest.raises(SystemExit, match="rase"):
        post("squad", "rase=ork")
    assert not discord.events


def test_an_error_does_not_show_the_webhook(post, monkeypatch):
    monkeypatch.setenv("DISCORD_WEBHOOK_URL", f"http://127.0.0.1:{free_port()}/api/webhooks/1/secret")
    with pytest.raises(SystemExit, match="could not be reached") as stopped:
        post("squad")
    assert "secret" not in str(stopped.value)
