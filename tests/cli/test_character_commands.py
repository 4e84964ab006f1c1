import json
from pathlib import Path

import pytest

from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.library.files import read_document, write_document

PROMISED_VALUES = {
    "stillpoint": "vigor finesse wits will vigor_mod will_save grit grit_max quick quick_max hush "
    "guard prowess slots_used slots_max dropglasses salt",
    "pillars": "str dex int wis con chr str_mod chr_mod fatigue fatigue_max body body_max "
    "height_hands weight_lb coin",
}


def saved_files():
    return sorted(Path().rglob("*.spchar"))


@pytest.mark.parametrize("game", GAME_IDS)
def test_show_gives_back_what_new_made(stillpoint, game):
    made = stillpoint(f"new {game.upper()} -o hero.spchar --json --name", "Łucja O’Brien").json()
    assert stillpoint("show hero.spchar --json").json() == made
    assert (made["game"], made["name"]) == (game, "Łucja O’Brien")
    assert set(PROMISED_VALUES[game].split()) <= made["values"].keys()
    for value in made["values"].values():
        assert sum(term["amount"] for term in value["terms"]) == value["value"]


@pytest.mark.parametrize("game", GAME_IDS)
def test_show_explains_every_number(stillpoint, game):
    made = stillpoint(f"new {game} --seed 1 -o hero.spchar --json").json()
    shown = stillpoint("show hero.spchar").out
    assert shown.startswith(f"{made['name']}\n")
    for term in (term for value in made["values"].values() for term in value["terms"]):
        amount = f"{term['amount']:+d}".replace("-", "−")
        assert f"{term['label']}: {amount} [{term['source']}]" in shown


@pytest.mark.parametrize("game", GAME_IDS)
def test_json_alone_saves_nothing_and_a_seed_repeats(stillpoint, game):
    first, second = stillpoint(f"new {game} --seed 0 --count 2 --json").json_lines()
    assert stillpoint(f"new --seed 0 --json {game}").json() == first != second
    assert list(Path().iterdir()) == []


def test_a_games_own_options_are_followed(stillpoint):
    made = stillpoint("new stillpoint --calling MARCHER --level 3 --scores 15,9,8,7 --json").json()
    assert (made["calling"], made["level"], made["values"]["wits"]["value"]) == ("marcher", 3, 8)
    young, old = (
        stillpoint(f"new pillars --seed 2 --json {more}").json() for more in ("", "--years 3")
    )
    assert (old["age"] - young["age"], old["alive"]) == (3, True)


def test_new_saves_to_the_library_and_says_where(stillpoint):
    said = stillpoint("new stillpoint --name ../../Wren").out
    (path,) = saved_files()
    assert path.parent == Path("library/characters")
    assert path.name in said
    assert read_document(path).name == "../../Wren"


def test_a_count_fills_a_folder_and_replaces_nothing(stillpoint):
    for _ in range(2):
        assert stillpoint("new stillpoint --name Twin --seed 1 --count 2 -o party").status == 0
    assert [path.parent.name for path in saved_files()] == ["party"] * 4


@pytest.mark.parametrize("more", ["", "--count 2"])
def test_new_never_writes_over_a_file(stillpoint, more):
    stillpoint("new stillpoint -o hero.spchar")
    before = Path("hero.spchar").read_bytes()
    assert "hero.spchar" in stillpoint(f"new pillars -o hero.spchar {more}").refusal()
    assert Path("hero.spchar").read_bytes() == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new", "GAME"),
        ("new chess", "stillpoint or pillars"),
        ("new stillpoint --calling bard", "“bard”"),
        ("new stillpoint --level 11", "11"),
        ("new stillpoint --level 0", "0"),
        ("new stillpoint --scores 10,10", "four scores"),
        ("new stillpoint --years 0", "--years is for Pillars"),
        ("new pillars --track bard", "“bard”"),
        ("new pillars --years 101", "100"),
        ("new pillars --count 0", "--count"),
        ("new pillars --name \udcff", "name"),
        ("show gone.spchar", "gone.spchar"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_saved(stillpoint, line, cause):
    assert cause in stillpoint(line).refusal()
    assert saved_files() == []


def test_a_half_made_character_is_not_shown_as_finished(stillpoint):
    write_document(Path("draft.spchar"), Draft(game="pillars"))
    assert "half-made" in stillpoint("show draft.spchar").refusal()


def test_notes_are_shown_but_cannot_steer_the_terminal(stillpoint):
    stillpoint("new stillpoint -o hero.spchar")
    path = Path("hero.spchar")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"notes": "one\r\ntwo\x1b[2J"}))
    assert stillpoint("show hero.spchar").out.endswith("Notes\n  one\n  two�[2J\n")
