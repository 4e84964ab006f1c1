import pytest

from tests.fuzzing.readers import READERS
from tests.fuzzing.run import try_reader


def test_the_shares_make_a_million():
    assert sum(share for _, share in READERS.values()) == 1_000_000


@pytest.mark.parametrize("name", READERS)
def test_a_few_bad_inputs_are_refused_or_work(name, tmp_path):
    _, faults = try_reader(name, range(1 + READERS[name][1] // 2_000), tmp_path)
    assert not faults
