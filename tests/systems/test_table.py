"""A real `dozen serve`, with its workers and its socket, on whatever system this is."""

import json

import httpx
import pytest
from websockets.sync.client import connect

from benchmarks.servers import ServerProcess, plain_moves


@pytest.mark.slow
def test_a_person_plays_a_hard_bot_to_the_end(tmp_path):
    body = {"game": "jailbreak", "seats": ["human", "search:5"], "pace": "instant"}
    body["options"] = {"max_moves": 8}
    with (
        ServerProcess(tmp_path / "dozen.db") as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=120) as http,
    ):
        assert http.get("/static/main.js").headers["content-type"].startswith("text/javascript")
        made = http.post("/api/tables", json=body).json()
        path, http.headers["Authorization"] = f"/api/tables/{made['id']}", f"Bearer {made['token']}"
        with connect(f"ws://127.0.0.1:{server.port}{path}/live", proxy=None) as line:
            line.send(json.dumps({"token": made["token"]}))
            while not (view := json.loads(line.recv(120)).get("view") or {}).get("is_over"):
                if view.get("to_move") == 0:
                    http.post(f"{path}/moves", json={"moves": plain_moves(view)[:1]})
        assert http.post("/api/replay", json=http.get(f"{path}/record").json()).is_success
