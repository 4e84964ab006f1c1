"""The rules of creation, restated over a saved file. It imports nothing from the app."""

HIT_DICE = {"marcher": 8, "picker": 6, "horologist": 4, "warden": 6, "echo": 6, "quickling": 6}
STRONG = {
    "marcher": "vigor",
    "picker": "finesse",
    "horologist": "wits",
    "warden": "will",
    "echo": "will",
    "quickling": "finesse",
}
SUPPLIES = {
    "marcher": (5, 3),
    "picker": (6, 3),
    "horologist": (7, 3),
    "warden": (5, 13),
    "echo": (4, 6),
    "quickling": (5, 3),
}
KITS = {
    "marcher": [
        f"{defense} {weapon} spare_blade cloak rope rations"
        for defense in ("chain_shirt", "shield")
        for weapon in ("longsword", "martial_weapon", "two_handed_weapon")
        if (defense, weapon) != ("shield", "two_handed_weapon")
    ],
    "picker": ["leathers dagger dagger sling lockpicks cord chalk still_bag"],
    "horologist": ["coat_of_gears chronometer casebook dagger"],
    "warden": [f"{armor} lantern hafted_weapon reliquary" for armor in ("warded_robes", "scale")],
    "echo": ["worn_clothes memento curved_blade"],
    "quickling": [
        f"{arms} rags claws whistle trinkets" for arms in ("light_blade light_blade", "quick_bow")
    ],
}
ARMOR = {"leathers": 1, "warded_robes": 1, "chain_shirt": 3, "scale": 3}
TWO_SLOTS = {"chain_shirt", "scale", "two_handed_weapon", "quick_bow"}
NO_SLOT = {"worn_clothes", "rags", "cloak", "cord", "chalk", "memento", "whistle"}
GRAINS = (0, 10, 25, 45, 70, 100, 140, 190, 250, 320)
PROWESS = (0, 1, 1, 2, 2, 3, 3, 4, 4, 5)
SAVE_BONUS = (0, 0, 1, 1, 1, 2, 2, 2, 3, 3)


def modifier(score):
    return sum(score >= step for step in (4, 6, 9, 13, 16, 18)) - 3


def goods(saved):
    return sorted(item["entry"] for item in saved["items"] for _ in range(item["quantity"]))


def check_facts(saved):
    calling, level = saved["calling"]["entry"], saved["level"]
    assert saved["name"]
    assert list(saved["scores"]) == ["vigor", "finesse", "wits", "will"]
    assert all(3 <= score <= 18 for score in saved["scores"].values())
    assert saved["grains"] == GRAINS[level - 1]
    assert list(saved["hit_dice"]) == [str(n) for n in range(2, min(level, 6) + 1)]
    assert all(1 <= face <= HIT_DICE[calling] for face in saved["hit_dice"].values())
    assert goods(saved) in [sorted(kit.split()) for kit in KITS[calling]]
    assert (saved["dropglasses"], saved["salt"]) == SUPPLIES[calling]
    assert 2 <= saved["coin"] <= 12


def check_extras(saved):
    calling, level = saved["calling"]["entry"], saved["level"]
    known = {
        kind: len({held["entry"] for held in saved[kind]}) for kind in ("workings", "tendings")
    }
    assert known["workings"] == (level + 1 if calling == "horologist" else 0)
    assert known["tendings"] == (level + 1 if calling == "warden" else 0)
    assert all(held["fallback"]["tier"] <= (level + 1) // 2 for held in saved["workings"])
    features = [held["fallback"] for held in saved["features"]]
    assert {each["calling"] for each in features} == {calling}
    assert {each["level"] for each in features} == set(range(1, level + 1, 2))
    assert saved["quickening"]["name"]


def expected_numbers(saved):
    calling, level, carried = saved["calling"]["entry"], saved["level"], goods(saved)
    mods = {key: modifier(score) for key, score in saved["scores"].items()}
    grit = max(3, HIT_DICE[calling] + mods["vigor"]) + 2 * max(0, level - 6)
    grit += sum(max(1, face + mods["vigor"]) for face in saved["hit_dice"].values())
    quick = max(2, 4 + mods["will"] + PROWESS[level - 1])
    armor = sum(ARMOR.get(key, 0) for key in carried)
    load = sum(2 if key in TWO_SLOTS else key not in NO_SLOT for key in carried)
    numbers = {
        "grit": grit,
        "grit_max": grit,
        "quick": quick,
        "quick_max": quick,
        "hush": 0,
        "guard": max(0, armor + mods["finesse"]) + 2 * ("shield" in carried),
        "prowess": PROWESS[level - 1],
        "slots_max": 10 + mods["vigor"],
        "slots_used": load + (saved["dropglasses"] + 4) // 5 + saved["salt"] // 10,
        "dropglasses": saved["dropglasses"],
        "salt": saved["salt"],
    }
    for key, score in saved["scores"].items():
        save = score + SAVE_BONUS[level - 1] + 2 * (key == STRONG[calling])
        numbers |= {key: score, f"{key}_mod": mods[key], f"{key}_save": save}
    return numbers
