"""A program can tell what is wrong with a record without reading the sentence."""

import json
from pathlib import Path

import pytest

import dozen
from dozen.api.refusals import body_of

RECORD = json.loads((Path(__file__).parent / "records" / "twelve.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"version": 99}, {"code": "newer_record"}),
        ({"rules": 99}, {"code": "newer_record"}),
        ({"game": "snap"}, {"code": "unknown_game"}),
        ({"players": 99}, {"code": "bad_record"}),
        ({"moves": [RECORD["moves"][0], [0, "?"]]}, {"code": "bad_recorded_move", "move": 1}),
    ],
)
def test_a_bad_record_has_a_code_for_its_flaw(change, expected):
    with pytest.raises(dozen.BadRecord) as refusal:
        dozen.replay(RECORD | change)
    assert json.loads(body_of(refusal.value)) == {"detail": str(refusal.value), **expected}
