import pytest
from pydantic import ValidationError

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import Count, Frozen, Rows, Text


class Pack(Frozen):
    owner: Text
    coins: Count = 0
    items: Rows[Text] = ()


def test_a_change_makes_a_copy():
    pack = Pack(owner="Wren", coins=1)
    assert pack.but(coins=2) == Pack(owner="Wren", coins=2)
    assert pack.coins == 1
    with pytest.raises(ValidationError, match="frozen"):
        pack.coins = 2


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"coins": -1}, "coins: input should be greater than or equal to 0"),
        ({"cions": 1}, "cions: unknown key"),
        ({"owner": "x" * 200_001}, "owner: longer than the limit of 200,000 characters"),
        ({"items": ["rope"] * 2_001}, "items: more than the limit of 2,000 entries"),
        ({"items": ["rope", 5]}, "items.1: input should be a valid string"),
        ({"a": 1, "b": 2, "c": 3}, "a: unknown key (and 2 more)"),
    ],
)
def test_a_change_that_could_not_be_loaded_again_is_refused(changes, message):
    with pytest.raises(UserError) as refusal:
        Pack(owner="Wren").but(**changes)
    assert str(refusal.value) == message


def test_a_missing_key_is_named():
    with pytest.raises(UserError, match="owner: missing"):
        Pack.checked({})


def test_text_that_cannot_be_saved_as_utf8_is_refused():
    with pytest.raises(UserError, match="owner"):
        Pack.checked({"owner": "\udcff"})
