import pytest


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("roll 4d6dl1+9 --dice 6,1,5,3", 23),
        ("roll 2D6 + 1 --dice 3,4", 8),
        ("roll 2d6 -1 --dice 3,4", 6),
        ("roll -1+d6 --dice 4", 3),
        ("roll --dice 4 -d6", -4),
        ("roll -(d6+1) --dice 4", -5),
        ("roll d% --dice 00", 100),
    ],
)
def test_roll_adds_up_real_dice(stillpoint, line, total):
    assert stillpoint(line, "--json").json()["total"] == total


def test_roll_shows_dropped_dice_in_brackets(stillpoint):
    assert stillpoint("roll 4d6dl1 --dice 6,1,5,3").out == "4d6dl1 = 14   dice: 6 (1) 5 3\n"


def test_roll_repeats_with_a_verdict_for_each(stillpoint):
    assert stillpoint("roll 2x2d6<=7 rope --dice 3,4,6,2").out.splitlines() == [
        "rope: 2d6 = 7   success (≤ 7)   dice: 3 4",
        "rope: 2d6 = 8   failure (≤ 7)   dice: 6 2",
    ]
    rolls = stillpoint("roll 6x3d6 --json").json()["rolls"]
    assert [len(each["dice"]) for each in rolls] == [3] * 6


def test_odds_give_the_chance_of_a_target(stillpoint):
    odds = stillpoint("odds 6x3d6<=12 --json").json()
    assert (odds["times"], odds["success"], odds["mean"]) == (6, "20/27", "21/2")
    assert "50% each to succeed, 75% at least once, 25% every time" in stillpoint("odds 2xd6>3").out


def test_options_read_numbers_as_the_window_does(stillpoint):
    assert stillpoint("roll 2d6 --json --dice ３，４").json()["total"] == 7
    seeds = ("1,700,000,000", "1700000000")
    one, other = (stillpoint("roll 30d20 --json --seed", seed).json() for seed in seeds)
    assert one == other
    assert "“1,5” is not a whole number" in stillpoint("roll d6 --seed 1,5").refusal()


def test_a_seed_of_zero_is_a_seed(stillpoint):
    rolls = [stillpoint("roll 30d20 --json --seed", seed).json() for seed in (0, 0, 1)]
    assert rolls[0] == rolls[1] != rolls[2]


def test_odds_are_exact_fractions(stillpoint):
    odds = stillpoint("odds 3d6 --json").json()
    assert list(odds["distribution"]) == [str(total) for total in range(3, 19)]
    assert (odds["distribution"]["3"], odds["distribution"]["10"]) == ("1/216", "1/8")
    assert odds["mean"] == "21/2"


def test_the_odds_table_has_the_chance_of_each_total_and_of_at_least_it(stillpoint):
    title, _heading, *rows = stillpoint("odds -d4").out.splitlines()
    assert title == "-d4 averages −2.5"
    assert [row.split()[:3] for row in rows[:2]] == [["−4", "25%", "100%"], ["−3", "25%", "75%"]]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll", "EXPR"),
        ("roll 2d6 3", "missing before “3”"),
        ("roll 100000000d20", "1,000 dice"),
        ("roll 2d6 --dice 3", "takes 2 dice"),
        ("roll 2d6 --dice 3,x", "“x” is not a number"),
        ("roll 2d6 --dice ,", "give numbers"),
        ("roll d6 --jsno", "--jsno"),
        ("odds d0", "at least one side"),
        ("odds 100d100", "too long"),
    ],
)
def test_a_mistake_is_named(stillpoint, line, cause):
    assert cause in stillpoint(line).refusal()
