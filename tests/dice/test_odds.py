from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice import odds
from stillpoint_desktop.dice.odds import OddsTooCostlyError, chance, distribution
from stillpoint_desktop.dice.rolling import bounds, roll


@pytest.mark.parametrize(
    ("notation", "sides", "total"),
    [
        ("3d6", [6] * 3, sum),
        ("d%", [100], sum),
        ("4d6dl1", [6] * 4, lambda faces: sum(faces) - min(faces)),
        ("4d4dh1", [4] * 4, lambda faces: sum(faces) - max(faces)),
        ("5d3kl2", [3] * 5, lambda faces: sum(sorted(faces)[:2])),
        ("2d20kh", [20] * 2, max),
        ("2d20kl+3", [20] * 2, lambda faces: min(faces) + 3),
        ("d6-d6", [6] * 2, lambda faces: faces[0] - faces[1]),
        ("2*d6", [6], lambda faces: 2 * faces[0]),
        ("(d4-2)*d6+1", [4, 6], lambda faces: (faces[0] - 2) * faces[1] + 1),
        ("3d1kh2", [1] * 3, lambda faces: 2),
        ("5", [], lambda faces: 5),
        ("4d6d1", [6] * 4, lambda faces: sum(faces) - min(faces)),
        ("2d+1", [6] * 2, lambda faces: sum(faces) + 1),
        ("d66", [6] * 2, lambda faces: 10 * faces[0] + faces[1]),
        ("d666", [6] * 3, lambda faces: 100 * faces[0] + 10 * faces[1] + faces[2]),
        ("2d66kl", [6] * 4, lambda f: min(10 * f[0] + f[1], 10 * f[2] + f[3])),
        ("d066", [66], sum),
        ("1d6/2", [6], lambda faces: faces[0] // 2),
        ("(2d4-5)/2*3", [4] * 2, lambda faces: (sum(faces) - 5) // 2 * 3),
        ("2d6r1", [5] * 2, lambda faces: sum(faces) + 2),
        ("d6r2r5", [4], lambda faces: (1, 3, 4, 6)[faces[0] - 1]),
        ("4d6r<=2d1", [4] * 4, lambda faces: sum(faces) - min(faces) + 6),
        ("2d6ro<=2", [6] * 4, lambda f: sum(a if a > 2 else b for a, b in (f[:2], f[2:]))),
        ("2d4ro1kh", [4] * 4, lambda f: max(a if a > 1 else b for a, b in (f[:2], f[2:]))),
    ],
)
def test_odds_match_counting_every_throw(notation, sides, total):
    counts = Counter(map(total, product(*(range(1, each + 1) for each in sides))))
    expected = [(each, Fraction(counts[each], counts.total())) for each in sorted(counts)]
    assert list(distribution(notation).items()) == expected


EXPLODING_D3 = {3 * n + face: Fraction(1, 3 ** (n + 1)) for n in range(10) for face in (1, 2)} | {
    30: Fraction(1, 3**10)
}


@pytest.mark.parametrize(
    ("notation", "count", "total"),
    [
        ("d3!", 1, sum),
        ("2d3!", 2, sum),
        ("2d3!kl", 2, min),
        ("3d3!kh2", 3, lambda dice: sum(dice) - min(dice)),
    ],
)
def test_odds_stop_at_the_ninth_explosion_as_rolls_do(notation, count, total):
    expected = Counter()
    for dice in product(EXPLODING_D3, repeat=count):
        weight = Fraction(1)
        for die in dice:
            weight *= EXPLODING_D3[die]
        expected[total(dice)] += weight
    assert distribution(notation) == expected


def test_chance_adds_up_the_totals_that_succeed():
    assert chance("2d6", lambda total: total >= 8) == Fraction(15, 36)
    assert chance("2d6", lambda total: total > 12) == 0


def test_a_caller_cannot_spoil_the_remembered_odds():
    distribution("d2").clear()
    assert distribution("d2") == {1: Fraction(1, 2), 2: Fraction(1, 2)}


def test_a_hundred_d6_are_worked_out():
    assert distribution("100d6")[101] == Fraction(100, 6**100)


def test_the_largest_die_that_can_be_ranked_stays_within_the_stack():
    assert distribution("3d600kh2")[2] == Fraction(1, 600**3)


@pytest.mark.parametrize(
    "notation",
    [
        "100d100",
        "1000d6",
        "1000d10000!",
        "3d1000kh2",
        "500d20dl1",
        "60d666",
        "900d6ro1/2",
        "*".join(["d9999!"] * 70),
    ],
)
def test_costly_odds_are_declined_before_any_work(notation, monkeypatch):
    monkeypatch.setattr(odds, "_ways", lambda node: pytest.fail("work began"))
    with pytest.raises(OddsTooCostlyError, match="would take too long"):
        distribution(notation)


def test_any_text_gives_a_roll_within_its_odds_or_a_refusal():
    rng = Random(7)
    pieces = [*"dd0123+-*−x()[]!% k.é\0٣", "d6", "2d4", "3d3", "kh", "kl", "dl", "dh", "99999"]
    pieces += ["d4", "/2", "r1", "ro2", "r>=3", "d66", " axe", "#", "<", "-L", ":"]
    rolled = 0
    for _ in range(4_000):
        notation = "".join(rng.choices(pieces, k=rng.randint(1, 6)))
        try:
            total = roll(notation, rng).total
            lowest, highest = bounds(notation)
            chances = distribution(notation) if highest - lowest < 150 else None
        except UserError:
            continue
        rolled += 1
        assert lowest <= total <= highest, notation
        if chances:
            assert (min(chances), max(chances), sum(chances.values())) == (lowest, highest, 1)
            assert total in chances, notation
    assert rolled > 200
