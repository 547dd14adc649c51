"""`dozen serve` in a process of its own, which a test can kill and start again."""

import json
import re
import subprocess
import sys
import uuid
from pathlib import Path

import httpx

NAMES = ["Ada", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo"]


class Server:
    def __init__(self, folder, *flags):
        self.flags = flags
        self.database = f"sqlite:///{folder / 'tables.db'}"
        self.next_deal = folder / "next-deal.json"
        self.port = 0
        self.http = httpx.Client(timeout=60, limits=httpx.Limits(max_keepalive_connections=0))

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.http.close()
        self.process.terminate()
        self.process.communicate()

    def start(self):
        command = [sys.executable, Path(__file__).with_name("rigged.py"), self.next_deal, "serve"]
        command += ["--port", str(self.port), "--db", self.database, *self.flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        address = re.search(r"http://[^\s/]+:(\d+)", self.process.stdout.readline())
        self.url, self.port = address[0], int(address[1])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def call(self, method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"{self.url}/api/{path}"
        answer = self.http.request(method, url, json=body or None, headers=headers)
        assert answer.is_success, answer.text
        return answer.json()

    def table(self, game, seats, names=NAMES, **options):
        """A table that has been dealt, with no pauses."""
        body = {"game": game, "seats": seats, "options": options, "pace": "instant", "hints": True}
        made = self.call("POST", "tables", name=names[0], **body)
        table = Table(self, made["id"], [made["token"]])
        for name in names[1 : seats.count("human")]:
            table.tokens.append(self.call("POST", f"{table.path}/join", name=name)["token"])
        return table

    def table_at(self, state, names=NAMES):
        """A table of people who have played their way to `state`."""
        record = state.record().to_dict()
        self.next_deal.write_text(json.dumps(record["shuffles"]))
        table = self.table(record["game"], ["human"] * state.players, names, **state.options)
        for seat, move in record["moves"]:
            table.play(seat, move)
        return table


class Table:
    """A table as the API shows it. Its people hold the first seats."""

    def __init__(self, server, id, tokens):
        self.server = server
        self.path = f"tables/{id}"
        self.url = f"{server.url}/t/{id}"
        self.tokens = tokens

    def link(self, seat=0):
        return f"{self.url}#token={self.tokens[seat]}"

    def get(self, seat=0):
        return self.server.call("GET", self.path, self.tokens[seat])

    def view(self, seat=0):
        return self.get(seat)["view"]

    def post(self, route, seat=0, /, **body):
        return self.server.call("POST", f"{self.path}/{route}", self.tokens[seat], **body)

    def set_pace(self, pace):
        self.post("settings", self.get()["host"], pace=pace)

    def play(self, seat, *moves):
        self.post("moves", seat, moves=moves, request_id=str(uuid.uuid4()))
