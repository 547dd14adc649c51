"""Every game, from the deal to the result."""

import json

import pytest
from browser.playing import play_to_end, settle, totals
from browser.visiting import DESKTOP, PHONE

import dozen

SHORTEST = {
    "twelve": {"rounds": 2},
    "crazy-pairs": {"target": 0},
    "advanced-switch": {"limit": 1},
    "bitch": {"start": 2},
    "damn": {"turns": 40},
    "zodiac": {"target": 0},
    "rose-mau": {"rounds": 1},
}
# Where bots move out of turn, a tap can lose a race. Chromium logs the server's 409 as an error.
RACES = {"stalin", "rose-mau"}

REPLAY_THE_LOG = """async (json) => {
  const steps = JSON.parse(json);
  const address = new URL("board/model/transfers.js", document.scripts[0].src);
  const { beforeTheDeal, isTransfer, transfer } = await import(address);
  const sizes = (zones) =>
    zones.filter((zone) => zone.size).map((zone) => `${zone.id} ${zone.size}`).sort();
  const wrong = [];
  for (let n = 1; n < steps.length; n++) {
    let view = structuredClone(steps[n - 1].view);
    for (const entry of steps[n].log) {
      if (entry.kind === "start") view = beforeTheDeal(view);
      if (isTransfer(entry)) transfer(view.zones, entry, steps[n].view);
    }
    if (`${sizes(view.zones)}` !== `${sizes(steps[n].view.zones)}`) wrong.push(steps[n].log);
  }
  return wrong;
}"""


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_a_game_is_played_to_its_end_through_the_page(server, visitors, game):
    seats = ["human"] + ["smart"] * (game.players[0] - 1)
    table = server.table(game.id, seats, **{**game.quick, **SHORTEST.get(game.id, {})})
    page = visitors.open(table.link(), viewport=[PHONE, DESKTOP][dozen.games().index(game) % 2])
    play_to_end(page)

    record = server.call("GET", f"{table.path}/record")
    state = dozen.replay(record)
    assert state.winners
    assert any(seat == 0 for seat, _ in record["moves"])
    assert totals(page) == list(state.scores)
    assert page.locator("dialog .crown").count() == len(state.winners)
    assert page.inner_text("dialog h2").startswith("You") == (0 in state.winners)
    if game.id in RACES:
        visitors.errors[:] = [error for error in visitors.errors if "409" not in error]


@pytest.mark.slow
def test_acting_out_the_log_leads_to_the_next_view(server, page):
    page.goto(server.table("jailbreak", ["human", "human"]).link())
    settle(page)
    for game in dozen.games():
        state, bot = dozen.new(game.id, seed=1), dozen.bot("smart", seed=1)
        steps, since = [], 0
        while not state.is_over and state.moves_made < 120:
            view = state.view(0)
            steps.append({"view": {"zones": view.to_dict()["zones"]}, "log": view.log(since)})
            since = view.log_length
            state.play(bot.choose(state.view(state.to_move)))
        assert page.evaluate(REPLAY_THE_LOG, json.dumps(steps)) == [], game.id
