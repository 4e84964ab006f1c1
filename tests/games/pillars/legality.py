"""Checks a rolled character against the printed numbers, using none of the game's code."""

from collections import Counter
from math import ceil

# By track: survival targets, and the least and most pay before rank or skill.
TRACKS = {
    "army": ({5}, 101, 200),
    "rangers": ({6}, 0, 0),
    "navy": ({5}, 111, 210),
    "officer": ({5}, 2, 200),
    "random": ({3, 4, 5, 6}, 0, 0),
    "worker": ({4}, 110, 240),
    "crafts": ({3}, 150, 800),
    "merchant": ({3}, 0, 0),
}
ENTRY = {
    "army": {"Sword hit", "Sword parry"},
    "rangers": {"Sword hit", "Sword parry", "Tracking", "Wood Lore", "Ken", "Literacy"},
    "navy": {"Cutlass hit", "Cutlass parry", "Swimming", "Coins"},
    "officer": {"Sword hit", "Sword parry", "Morale", "Ken", "Literacy"},
    "random": {"Swimming"},
    "worker": {"Laborer"},
    "crafts": {"Laborer", "Literacy"},
    "merchant": {"Coins", "Literacy"},
}
SAVED = "A point saved"
COIN = {"Subsistence": (10, 10), "Moderate": (100, 100), "Merchant": (101, 200), "Rich": (0, 0)}


def modifier(score):
    return max(score, 3) - 8 if score < 8 else max(score - 13, 0)


def scores_at(saved, age, changes):
    now = Counter(saved["scores"])
    now.update(changes)
    now["con"] += modifier(saved["scores"]["str"])
    for since, keys in ((38, "str dex"), (42, "con"), (70, "str dex con int wis")):
        now.subtract(keys.split() if age >= since else ())
    return {key: max(1, score) for key, score in now.items()}


def check(saved, values, levels):
    """`saved` is the character's JSON, and the others are what the app derived from it."""
    assert all(3 <= score <= 18 for score in saved["scores"].values())
    changes, taught = check_career(saved)
    now = scores_at(saved, saved["age"], changes)
    assert {key: values[key] for key in now} == now
    assert all(values[f"{key}_mod"] == modifier(score) for key, score in now.items())
    shared = now["con"] + max(now["dex"], now["str"]) + modifier(now["int"]) + modifier(now["wis"])
    for pool, extra in (("fatigue", now["wis"]), ("body", 0)):
        assert 1 <= saved[pool]["die"] <= 6
        assert values[pool] == values[f"{pool}_max"] == max(1, shared + extra + saved[pool]["die"])
    assert values["weight_lb"] - 7 * saved["scores"]["str"] in range(112, 183, 14)
    least, most = COIN[saved["wealth"]["fallback"]["name"]]
    spent = ceil(round(sum(x["fallback"]["price"] * x["quantity"] for x in saved["gear"]), 2))
    spent -= sum(question["coin"] for question in saved["questions"])  # drawn on the GM's sum
    assert least <= values["coin"] + spent - sum(year["pay"] for year in saved["career"]) <= most

    held = Counter(
        {f"{s['fallback']['name']} {s['use']}".strip(): s["points"] for s in saved["skills"]}
    )
    assert taught <= held
    assert held - taught <= Counter(["Street Smarts", "Survival", "Literacy"])
    for title, points in held.items():
        assert sum(range(levels[title] + 1)) <= points < sum(range(levels[title] + 2))
    assert bool(saved["spells"]) == len(saved["schools"]) == (saved["craft"] == "Magic")
    paid = [s["fallback"]["level"] + sum(range(2, s["mastery"] + 1)) for s in saved["spells"]]
    points = sum(year["gains"].count(SAVED) for year in saved["career"])
    assert sum(paid) + saved["unspent_points"] == points + len(saved["schools"])


def check_career(saved):
    changes, taught, rank, served = Counter(), Counter(), 0, []
    for age, year in enumerate(saved["career"], 16):
        track, now = year["track"]["entry"], scores_at(saved, age, changes)
        modifiers = [modifier(now[key]) for key in ("str", "dex", "int", "wis")]
        targets, least, most = TRACKS[track]
        assert year["age"] == age
        assert year["target"] in targets
        assert 3 <= year["survival"] - sum(modifiers) <= 18
        assert year["survived"] == (year["survival"] > year["target"])
        assert year["track"]["fallback"]["name"] not in year["refused_by"]
        if served[-1:] != [track]:
            assert track != "rangers" or max(modifiers) > 0
            assert track != "officer" or rank or saved["wealth"]["fallback"]["name"] == "Rich"
        if not year["survived"]:
            assert year is saved["career"][-1]
            assert (year["gains"], year["pay"]) == ([], 0)
            continue
        assert year["gains"]
        assert len(year["gains"]) <= 3 if track in served else ENTRY[track] <= set(year["gains"])
        for gain in year["gains"]:
            if gain.endswith(("+1", "−1")):
                changes[gain[:3].lower()] += 1 if "+" in gain else -1
            elif "(rank" in gain:
                rank += 1
            elif "(" not in gain and gain != SAVED:
                taught[gain] += 1
        assert least <= year["pay"] - (100 * rank if track == "officer" else 0) <= most
        served.append(track)
    assert (saved["age"], saved["rank"]) == (16 + len(served), rank)
    assert saved["alive"] == (len(served) == len(saved["career"])) == (not saved["epitaph"])
    return changes, taught
