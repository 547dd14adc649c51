"""Files of the format's first version play as they did in the first release."""

import json

import pytest
from gamefile.fingerprints import fingerprint
from gamefile.making import ROOT

SAMPLES = json.loads((ROOT / "tests" / "gamefile" / "files-1.json").read_text("utf-8"))


@pytest.mark.parametrize("seed", range(len(SAMPLES)))
def test_a_file_has_the_same_moves_deals_and_observations(seed):
    assert fingerprint(SAMPLES[seed]["file"], seed) == SAMPLES[seed]["played"]
