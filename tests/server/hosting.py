"""A real server on a loopback port, in a thread so that tests can reach into it."""

import json
import threading
import time

import httpx
from sqlalchemy import NullPool, create_engine
from websockets.sync.client import connect

from benchmarks.lean import Reader
from dozen.server.network import bind
from dozen.server.server import HttpServer
from dozen.server.settings import ServerSettings

PATIENCE = 60
STRANGER = {"X-Forwarded-For": "203.0.113.9"}  # as a proxy on this machine would say


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.005)
    return found


class Host:
    def __init__(self, folder, **settings):
        self.database = folder / "dozen.db"
        self.settings = ServerSettings(**{"db": f"sqlite:///{self.database}"} | settings)
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)
        self.start()

    def start(self):
        listener, ready = bind("127.0.0.1", 0), threading.Event()

        self.runner = HttpServer(self.settings, listener, lambda _: ready.set())
        self.state = self.runner.config.app.state
        self.lobby = self.runner.config.app.state.lobby
        self.port = listener.getsockname()[1]
        self.http.base_url = f"http://127.0.0.1:{self.port}"
        self.thread = threading.Thread(target=self.runner.run, args=[[listener]], daemon=True)
        self.thread.start()
        assert ready.wait(PATIENCE)

    def stop(self):
        self.runner.should_exit = True
        self.thread.join(PATIENCE)

    def restart(self):
        self.stop()
        self.start()

    def table(self, game, seats, names=(), join=True, **more):
        """Make a table, and return a Guest for each person at it."""
        names = iter(names)
        body = {"game": game, "seats": seats, "name": next(names, None), **more}
        made = self.http.post("/api/tables", json=body)
        assert made.status_code == 201, made.text
        guests = [Guest(self, **made.json())]
        while join and len(guests) < seats.count("human"):
            guests.append(guests[0].invite(next(names, None)))
        return guests


class Guest:
    def __init__(self, host, id, seat=None, token=None):
        self.host, self.id, self.seat, self.token = host, id, seat, token
        self.path = f"/api/tables/{id}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    @property
    def spectator(self):
        return Guest(self.host, self.id)

    @property
    def room(self):
        return next(room for room in self.host.lobby.open.values() if self.id in room.kept)

    def get(self, path="", **params):
        return self.host.http.get(self.path + path, params=params, headers=self.headers)

    def post(self, path, **body):
        return self.host.http.post(self.path + path, json=body, headers=self.headers)

    def do(self, path, **body):
        answer = self.post(path, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def see(self, **params):
        answer = self.get(**params)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def view(self):
        return self.see()["view"]

    def play(self, *moves, **more):
        return self.do("/moves", moves=moves, **more)

    def invite(self, name=None):
        return Guest(self.host, **self.spectator.do("/join", name=name))

    def await_turn(self):
        """The view once it is this seat's turn, or the game is over."""

        def ready():
            view = self.view()
            return view if view["is_over"] or view["to_move"] == self.seat else None

        return until(ready)

    def play_out(self):
        while not (view := self.await_turn())["is_over"]:
            self.post("/moves", moves=[own_moves(view)[0], "call"])

    def listen(self, **options):
        return Line(self, **options)


class Line:
    """A WebSocket, after its hello."""

    def __init__(self, guest, hello=(), **options):
        url = f"ws://127.0.0.1:{guest.host.port}{guest.path}/live"
        self.socket = connect(url, proxy=None, open_timeout=PATIENCE, **options)
        self.hello, self.reader = {"token": guest.token, **dict(hello)}, Reader()

    def __enter__(self):
        self.socket = self.socket.__enter__()
        self.socket.send(json.dumps(self.hello))
        return self

    def __exit__(self, *_):
        self.socket.close()

    def text(self):
        while json.loads(text := self.socket.recv(PATIENCE))["type"] == "heartbeat":
            pass
        return text

    def next(self, kind="table", where=lambda message: True):
        while not ((message := self.reader.read(self.text()))["type"] == kind and where(message)):
            pass
        return message

    def move(self, *moves, **more):
        """The answer to moves that are sent on the socket."""
        self.socket.send(json.dumps({"type": "moves", "moves": moves, **more}))
        return self.next("answer")


def own_moves(view):
    asides = ("call", "catch", "talk", "penalize")
    chosen = [each["move"] for each in view["choices"] if each["role"] not in asides]
    return chosen or view["moves"]


def refused(answer, status):
    """The sentence of a refusal that has this status."""
    assert answer.status_code == status, answer.text
    assert isinstance(answer.json()["detail"], str)
    assert answer.json()["code"].isidentifier()
    return answer.json()["detail"]


def sql(host, statement):
    """Run a statement on a host's database, behind its back."""
    with create_engine(host.settings.db, poolclass=NullPool).begin() as connection:
        result = connection.exec_driver_sql(statement)
        return [tuple(row) for row in result] if result.returns_rows else None
