"""The fuzzer runs outside CI, so this keeps its targets and their seeds working."""

import runpy
from pathlib import Path

import pytest

from warpdice import WarpdiceError

FUZZ = Path(__file__).parent.parent / "fuzz"
TARGETS = runpy.run_path(str(FUZZ / "targets.py"))["TARGETS"]
corpus = runpy.run_path(str(FUZZ / "seeds.py"))["corpus"]


@pytest.mark.parametrize("name", TARGETS)
def test_seeds_give_a_result_or_one_of_our_errors_and_some_give_a_result(name):
    seeds = corpus(name)
    sample, refused = seeds[:: len(seeds) // 20 + 1], 0
    for seed in sample:
        try:
            TARGETS[name](seed)
        except WarpdiceError:
            refused += 1
    assert refused < len(sample)
