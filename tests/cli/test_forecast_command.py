import pytest

from stillpoint_desktop.library.files import write_document
from tests.games.playing import party_of
from tests.games.stillpoint.making import hero


@pytest.fixture
def crew(tmp_path):
    """Ada, who fells anything small at a blow, in a fight that she cannot win."""
    party = party_of(hero(name="Wren"), scenes=[{"name": "Cellar", "foes": [{"foe": "lurcher"}]}])
    party.store.put("Leave", [party.document.but(seats=())])
    party.add_paper_player("Ada", grit=99, attacks={"a": {"attack_value": 30, "damage": "9"}})
    party.add_foes("Titan", grit=999, attacks={"a": {"damage": "200"}}).do("start-fight", 1, 6)
    write_document(path := tmp_path / "crew.spparty", party.document)
    return path


def test_it_forecasts_the_table_or_a_scene_and_changes_nothing(stillpoint, crew):
    before = crew.read_bytes()
    table = stillpoint("forecast crew.spparty --fights 20 --seed 3 --json").json()
    assert (table["fights"], table["win"], table["anyone_down"], table["cut_off"]) == (20, 0, 1, 0)
    assert table == stillpoint("forecast crew.spparty --fights 20 --seed 3 --json").json()
    words = stillpoint("forecast crew.spparty --fights 20 --scene cellar").out
    assert "The party wins    100% (83–100%)" in words
    assert "least Grit" in words
    assert crew.read_bytes() == before


def test_its_refusals_name_the_cause(stillpoint, crew):
    assert "Cellar" in stillpoint("forecast crew.spparty --scene Cellr").refusal()
    assert "from 1 to" in stillpoint("forecast crew.spparty --fights 0").refusal()
    assert "not a party" in stillpoint("forecast crew.spparty/Ada").refusal()
