"""Kills the server with SIGKILL during play, again and again, and looks for a lost move.

People play flat out at several tables, some with bots. A move whose answer never came is sent
again after the restart, with the same request id. In the end, each table's record must hold
exactly the people's moves that were acknowledged, in order.
"""

import asyncio
import random
import tempfile
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import dozen
from benchmarks.servers import Client, ServerProcess, plain_moves

MOVES_A_GAME = 150
PEOPLE = 2


class Tally(NamedTuple):
    kills: int
    acknowledged: int
    sent_again: int
    games: int
    games_that_differ: int


class Table:
    def __init__(self, game: dozen.Game, rng: random.Random) -> None:
        self.acknowledged = self.sent_again = self.games = self.games_that_differ = 0
        self._game, self._rng = game, rng
        self._path: str | None = None
        self._made: list[list[Any]] = []
        self._unanswered: tuple[int, dict[str, Any]] | None = None
        self._requests = count()

    async def play(self, port: int, *, for_ever: bool) -> None:
        """Play until the server dies, or else to the end of this game."""
        client = Client(port)
        try:
            self.sent_again += self._unanswered is not None
            while self._path or for_ever:
                await self._step(client)
        except (ConnectionError, asyncio.IncompleteReadError):
            if not for_ever:
                raise
        finally:
            client.close()

    async def _step(self, client: Client) -> None:
        if self._path is None:
            seats = ["human"] * PEOPLE + ["smart"] * (self._game.default_players - PEOPLE)
            self._path, self._tokens = await client.seat_people(
                self._game.id, PEOPLE, seats=seats, options={"max_moves": MOVES_A_GAME}
            )
        elif self._unanswered is not None:
            seat, body = self._unanswered
            made = await client.ask(f"{self._path}/moves", body, self._tokens[seat])
            self._made += [[seat, move] for move in made["moves"]]
            self.acknowledged += len(made["moves"])
            self._unanswered = None
        else:
            await self._look(client, self._path)

    async def _look(self, client: Client, path: str) -> None:
        seat = (await client.ask(path))["view"]["to_move"]
        if seat is None:
            record = await client.ask(f"{path}/record")
            self.games += 1
            self.games_that_differ += self._made != [m for m in record["moves"] if m[0] < PEOPLE]
            self._path, self._made = None, []
        elif seat < PEOPLE:
            view = (await client.ask(path, token=self._tokens[seat]))["view"]
            moves = [self._rng.choice(plain_moves(view)), "call"]  # the call is armed
            self._unanswered = seat, {"moves": moves, "request_id": str(next(self._requests))}
        else:
            await asyncio.sleep(0.01)


async def crash(database: Path, kills: int, games: list[dozen.Game]) -> Tally:
    rng = random.Random(1)
    tables = [Table(game, rng) for game in games]
    async with asyncio.timeout(120 + 30 * kills):
        for _ in range(kills):
            with ServerProcess(database) as server:
                before = sum(table.acknowledged for table in tables)
                playing = asyncio.gather(*(t.play(server.port, for_ever=True) for t in tables))
                wanted = before + len(tables) * rng.randrange(5, 40)
                while sum(table.acknowledged for table in tables) < wanted and not playing.done():
                    await asyncio.sleep(rng.random() / 100)
            await playing
        with ServerProcess(database) as server:
            await asyncio.gather(*(table.play(server.port, for_ever=False) for table in tables))
    totals = (sum(getattr(table, name) for table in tables) for name in Tally._fields[1:])
    return Tally(kills, *totals)


def main() -> None:
    # With moves off turn, a bot could make a person's chosen move illegal before it arrives.
    games = [game for game in dozen.games() if not dozen.new(game).rules.has_off_turn_moves]
    with tempfile.TemporaryDirectory() as folder:
        tally = asyncio.run(crash(Path(folder, "crashes.db"), 20, games * 2))
    print("| kills | moves acknowledged | sent again | games | with a move lost or doubled |")
    print("| --- | --- | --- | --- | --- |")
    print("|", " | ".join(f"{figure:,}" for figure in tally), "|")


if __name__ == "__main__":
    main()
