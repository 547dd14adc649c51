"""A view as plain text, for `print`."""

from dozen.engine.text.shapes import ViewJson
from dozen.engine.words import with_names

_MOVES_SHOWN = 30


def describe(view: ViewJson) -> str:
    if view["is_over"]:
        status = "cut off" if view["cut_off"] else f"won by seats {view['winners']}"
    else:
        status = "turn hidden" if view["to_move"] is None else f"seat {view['to_move']} to move"
    lines = [f"{view['title']}, round {view['round']}, {status}", *_holdings(view, None)]
    for seat, score in enumerate(view["scores"]):
        parts = [f"{view['score_label']} {score}", *_holdings(view, seat)]
        lines.append(f"Seat {seat}: {'; '.join(parts)}")
    if moves := view["moves"]:
        more = ", ..." if len(moves) > _MOVES_SHOWN else ""
        lines.append(f"Moves: {', '.join(moves[:_MOVES_SHOWN])}{more}")
    return with_names("\n".join(lines), [f"seat {seat}" for seat in range(view["players"])])


def _holdings(view: ViewJson, owner: int | None) -> list[str]:
    zones = [
        " ".join([zone["label"], f"({zone['size']})", *zone["cards"]])
        for zone in view["zones"]
        if zone["owner"] == owner
    ]
    values = [value for value in view["values"] if value["owner"] == owner]
    return zones + [f"{value['label']}: {value['text']}" for value in values]
