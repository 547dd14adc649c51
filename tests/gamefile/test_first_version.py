"""Files of the format's earlier versions play as they did in the releases that wrote them."""

import json

import pytest
from gamefile.fingerprints import fingerprint
from gamefile.making import ROOT

SAMPLES = json.loads((ROOT / "tests" / "gamefile" / "files-1.json").read_text("utf-8"))
OWN_DECKS = json.loads((ROOT / "tests" / "gamefile" / "files-2.json").read_text("utf-8"))


@pytest.mark.parametrize("seed", range(len(SAMPLES)))
def test_a_file_has_the_same_moves_deals_and_observations(seed):
    assert fingerprint(SAMPLES[seed]["file"], seed) == SAMPLES[seed]["played"]


@pytest.mark.parametrize("seed", range(len(OWN_DECKS)))
def test_a_file_with_its_own_deck_does_too(seed):
    played = OWN_DECKS[seed]["played"]
    assert played.items() <= fingerprint(OWN_DECKS[seed]["file"], seed).items()
