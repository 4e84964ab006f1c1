import pytest

from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.library import housekeeping
from stillpoint_desktop.library.files import write_document
from stillpoint_desktop.library.house_rules import sets
from stillpoint_desktop.library.house_rules.syncing import sync_rule_sets
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.layers import RuleSet
from tests.library.house_rules.sample_sets import quick_max, with_quick_base, wren

FRIDAY = with_quick_base(6)
WREN = wren(FRIDAY.rule_set)


@pytest.fixture
def told():
    return []


@pytest.fixture
def start(home, told):
    """Opens the library, closing it first if it is open."""
    running = []

    def start_workspace():
        while running:
            running.pop().close()
        running.append(Workspace(home))
        sync_rule_sets(running[0], told.append)
        running[0].refresh()
        return running[0]

    yield start_workspace
    running.pop().close()


@pytest.fixture
def workspace(start):
    started = start()
    started.apply("Add", [FRIDAY, WREN])
    started.saver.flush()
    return started


def test_a_change_reaches_characters_and_drafts_in_one_undo_step(workspace, start, told):
    draft, other = Draft(game="stillpoint", rule_set=FRIDAY.rule_set), wren(RuleSet())
    workspace.apply("Add", [draft, other])
    workspace = start()
    changed = with_quick_base(8, FRIDAY)
    workspace.apply("Change", [changed])
    assert [quick_max(workspace.document(each.id)) for each in (WREN, other)] == [8, 4]
    assert workspace.document(draft.id).rule_set == changed.rule_set
    assert "Wren: Quick maximum 6 → 8" in told[0]
    workspace.undo()
    assert [workspace.document(each.id) for each in (FRIDAY, WREN, draft)] == [FRIDAY, WREN, draft]


def test_pending_work_moves_nothing(workspace, told):
    workspace.apply("Edit", [sets.with_pending(FRIDAY, with_quick_base(8).rule_set)])
    assert (workspace.document(WREN.id), told) == (WREN, [])


@pytest.mark.parametrize("is_open", [True, False])
def test_a_set_changed_elsewhere_wins_and_says_so(workspace, start, told, is_open):
    write_document(workspace.path_of(FRIDAY.id), with_quick_base(10, FRIDAY))
    workspace = workspace if is_open else start()
    workspace.refresh()
    assert quick_max(workspace.document(WREN.id)) == 10
    (notice,) = told
    assert "Quick maximum 6 → 10" in notice
    assert (quick_max(start().document(WREN.id)), told) == (10, [notice])


@pytest.mark.parametrize("harm", ["missing", "damaged", "broken"])
def test_without_a_sound_set_the_snapshot_holds(workspace, start, told, harm):
    path = workspace.path_of(FRIDAY.id)
    if harm == "missing":
        path.unlink()
    elif harm == "damaged":
        path.write_text("{")
    else:
        write_document(path, with_quick_base(-50, FRIDAY))
    assert (start().document(WREN.id), told) == (WREN, [])


def test_a_character_with_another_version_of_a_set_keeps_it_as_a_separate_set(workspace):
    guests = [wren(with_quick_base(9, FRIDAY).rule_set) for _ in range(2)]
    for guest in guests:
        housekeeping.import_copy(workspace, guest)
    assert [house.title for house in sets.sets_in(workspace, "stillpoint")] == [
        "Friday",
        "Friday (2)",
    ]
    assert [quick_max(workspace.document(each.id)) for each in (WREN, *guests)] == [6, 9, 9]
    assert workspace.document(FRIDAY.id) == FRIDAY


def test_an_imported_set_never_alters_a_local_one(workspace):
    assert sets.import_set(workspace, "stillpoint", FRIDAY.rule_set) == FRIDAY
    other = with_quick_base(9, FRIDAY)
    assert sets.import_set(workspace, "stillpoint", other.rule_set).title == "Friday (2)"
    housekeeping.import_copy(workspace, other)
    assert (workspace.document(FRIDAY.id), workspace.document(WREN.id)) == (FRIDAY, WREN)


def test_a_character_back_from_the_trash_follows_its_set(workspace, told):
    housekeeping.trash(workspace, WREN.id)
    workspace.apply("Change", [with_quick_base(8, FRIDAY)])
    housekeeping.restore(workspace, housekeeping.in_trash(workspace)[0])
    assert (quick_max(workspace.document(WREN.id)), len(workspace.listings)) == (8, 2)
    assert "Quick maximum 6 → 8" in told[0]


def test_a_renamed_set_shows_its_new_name_on_its_characters(workspace):
    housekeeping.rename(workspace, FRIDAY.id, "Saturday")
    assert workspace.document(WREN.id).rule_set.name == "Saturday"


def test_one_set_at_a_time_is_for_new_characters(workspace):
    def chosen():
        return sets.starting_rules(sets.sets_in(workspace, "stillpoint")).id

    workspace.apply("Choose", [FRIDAY.but(for_new_characters=True)])
    copy = workspace.document(housekeeping.duplicate(workspace, FRIDAY.id).id)
    assert (chosen(), copy.rule_set.id, copy.for_new_characters) == (FRIDAY.id, copy.id, False)
    workspace.apply("Choose", [copy.but(for_new_characters=True)])
    assert chosen() == copy.id


def with_marcher_features(**levels):
    guard = {"main": {"on": "guard", "amount": 1}}
    features = {
        key: {"name": key.capitalize(), "calling": "marcher", "level": level, "effects": guard}
        for key, level in levels.items()
    }
    return sets.labelled(FRIDAY.but(rule_set=RuleSet(changes={"features": features})))


def test_a_feature_added_to_a_calling_reaches_those_of_its_level_once(workspace, told):
    def features():
        return [each.name for each in workspace.document(WREN.id).features]

    workspace.apply("Change", [with_marcher_features(wiry=1, stout=2)])
    assert features() == ["Never Planted", "Wiry"]
    assert "Wiry none → gained" in told[0]
    assert "Guard" in told[0]
    workspace.apply("Give it up", [workspace.document(WREN.id).but(features=WREN.features)])
    workspace.apply("Change", [with_marcher_features(wiry=1, stout=1)])
    assert features() == ["Never Planted", "Stout"]
    workspace.undo()
    assert features() == ["Never Planted"]
