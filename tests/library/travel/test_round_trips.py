from datetime import UTC, datetime
from random import Random

import pytest

from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library import backup, count_changes, recovery
from stillpoint_desktop.library.duplicate_ids import second_copies
from stillpoint_desktop.library.exporting import SECRETS, outgoing
from stillpoint_desktop.library.files import document_bytes, write_document
from stillpoint_desktop.library.travel import moments
from stillpoint_desktop.library.travel.comparing import (
    Standing,
    compare_file,
    compare_second_copy,
    source_of,
)
from stillpoint_desktop.library.travel.merge import Side
from stillpoint_desktop.library.travel.moments import sent
from stillpoint_desktop.library.travel.taking import Decision, OutdatedError, Way, take
from stillpoint_desktop.rules.layers import RuleSet
from tests.library.making import character

WREN = character(coin=1000)


class Library:
    def __init__(self, workspace):
        self.workspace = workspace

    @property
    def wren(self):
        return self.workspace.document(WREN.id)

    def change(self, **changes):
        self.workspace.apply("Change", [self.wren.but(**changes)])

    def send(self, secrets=()):
        return outgoing(sent(self.workspace, self.wren), secrets)

    def compare(self, document):
        return compare_file(self.workspace, source_of(document))

    def open(self, document):
        comparison = self.compare(document)
        take(self.workspace, "Open", [Decision(comparison)])
        return comparison

    def merge_second_copy(self):
        self.workspace.refresh()
        comparison = compare_second_copy(self.workspace, *second_copies(self.workspace.listings))
        take(self.workspace, "Merge", [Decision(comparison)])
        return comparison


@pytest.fixture
def player(workspace):
    workspace.apply("Add", [WREN])
    return Library(workspace)


@pytest.fixture
def gm(player, opened, tmp_path):
    made = Library(opened(tmp_path / "gm"))
    made.open(player.send())
    return made


def test_her_secret_never_leaves_and_is_never_lost(player, gm):
    gm.change(hush=3)
    player.open(back := gm.send(SECRETS))
    assert (gm.wren.quickening, back.quickening) == (None, None)
    assert player.wren.but(moments=()) == WREN.but(hush=3)
    assert player.send().moments[-1] != player.send().moments[-1]
    gm.open(player.send(SECRETS))
    assert (gm.wren.quickening, gm.wren.quickening_withheld) == (WREN.quickening, False)
    gm.open(player.send())
    assert gm.wren.quickening == WREN.quickening


def test_a_file_counts_once_and_an_older_one_takes_nothing_back(player, gm):
    gm.change(coin=990)
    older = gm.send()
    gm.change(coin=980)
    newer = gm.send()
    player.change(coin=999)
    player.open(newer)
    assert [player.open(each).standing for each in (newer, older)] == [Standing.OLD] * 2
    assert player.wren.coin == 979


def test_what_was_undone_can_be_taken_again_and_what_was_declined_is_not_asked_twice(player, gm):
    gm.change(coin=5, hush=2)
    player.open(file := gm.send())
    player.workspace.undo()
    again = player.compare(file)
    hush, _ = again.merge.changes
    take(player.workspace, "Open", [Decision(again, picks={hush: Side.MINE})])
    gm.change(salt=9)
    player.open(gm.send())
    assert player.wren.but(moments=()) == WREN.but(coin=5, salt=9)


@pytest.mark.parametrize("seed", range(8))
def test_every_coin_is_spent_once_however_the_files_cross(player, gm, seed):
    rng, post, spent = Random(seed), {player: [], gm: []}, 0
    player.change(coin=2**19)
    gm.open(player.send())
    costs = [5] * 18 if seed % 2 else [2**power for power in range(18)]
    while costs:
        one, other = rng.sample((player, gm), 2)
        if (act := rng.randrange(3)) == 0:
            spent += costs[-1]
            one.change(coin=one.wren.coin - costs.pop())
        elif act == 1:
            post[other].append(one.send())
        elif post[one]:
            assert one.open(rng.choice(post[one][-3:])).standing is not Standing.UNTRACED
    gm.open(player.send())
    player.open(gm.send())
    assert player.wren.coin == gm.wren.coin == 2**19 - spent


def test_it_goes_on_when_the_oldest_moments_drop_off(player, gm, monkeypatch):
    monkeypatch.setattr(moments, "MOST_NAMED", 16)
    for _ in range(15):
        player.change(coin=player.wren.coin - 1)
        gm.change(coin=gm.wren.coin - 10)
        there, back = player.send(), gm.send()
        assert gm.open(there).standing is player.open(back).standing is Standing.TRACED
    assert (player.wren.coin, gm.wren.coin, len(gm.wren.moments)) == (835, 835, 16)


def test_what_was_sent_outlasts_thinning_and_is_in_a_backup(player, gm, opened, tmp_path):
    for day in range(1, 4):
        at = datetime(2020, 1, day, tzinfo=UTC)
        player.workspace.store.history.keep(WREN.id, "w.spchar", bytes(day), at=at)
    player.change(coin=900)
    backup.back_up(player.workspace, tmp_path / "backup.zip")
    backup.restore_backup(tmp_path / "new", tmp_path / "backup.zip")
    gm.change(coin=950)
    moved = Library(opened(tmp_path / "new"))
    assert moved.open(gm.send()).standing is Standing.TRACED
    assert moved.wren.coin == 850


def test_a_file_without_moments_is_all_choices_and_history_sets_the_defaults(player):
    for changes in ({"ticks": 1}, {"ticks": 2, "hush": 1}, {"salt": 7}):
        recovery.keep_version(player.workspace, WREN.id)
        player.change(**changes)
    file = WREN.but(ticks=2, hush=3, coin=5)
    comparison = player.open(file)
    assert (comparison.standing, len(comparison.merge.changes)) == (Standing.UNTRACED, 3)
    assert player.wren.but(moments=()) == file.but(salt=7)
    player.change(coin=4)
    assert (player.open(file).standing, player.wren.coin) == (Standing.OLD, 4)


def test_a_file_changed_by_hand_is_not_taken_for_the_one_that_was_sent(player):
    assert player.open(player.send().but(hush=4)).standing is Standing.UNTRACED
    assert player.wren.hush == 4


def test_house_foes_and_the_gms_part_of_a_party_outlast_the_journey(player, gm):
    party_rules = party_rules_of("stillpoint")
    foes = {
        "foes": {next(iter(party_rules.foes(game_named("stillpoint").rules()))): {"name": "Lurker"}}
    }
    rules = RuleSet(id="a" * 32, name="Friday", changes={"hush": {"maximum": 12}})
    gm.change(rule_set=rules.but(changes=rules.changes | foes))
    player.open(gm.send())
    assert player.wren.rule_set.changes == rules.changes
    assert not gm.open(player.send()).merge.changes

    foe = party_rules.seat_type(is_foe=True, name="Lurker", sheet=character("Lurker"))
    party = party_rules.party_type(seats=[foe], notes="The bridge is out")
    gm.workspace.apply("Party", [party])
    comparison = gm.compare(outgoing(party).but(name="Friday"))
    picks = dict.fromkeys(comparison.merge.changes, Side.THEIRS)
    take(gm.workspace, "Open", [Decision(comparison, picks=picks)])
    assert gm.workspace.document(party.id) == party.but(name="Friday")


def test_a_new_party_seats_the_copy_that_was_made_of_its_member(player):
    party_rules = party_rules_of("stillpoint")
    party = party_rules.party_type(seats=[party_rules.seat_type(id=WREN.id)])
    decisions = [Decision(player.compare(party)), Decision(player.compare(WREN), Way.COPY)]
    added, copy = take(player.workspace, "Open", decisions)
    assert (added.character_ids, copy.name, player.wren) == ([copy.id], "Wren (copy)", WREN)


def test_a_change_made_during_the_review_is_not_overwritten(player):
    comparison = player.compare(WREN.but(coin=1))
    player.change(hush=5)
    with pytest.raises(OutdatedError):
        take(player.workspace, "Open", [Decision(comparison)])
    assert player.wren == WREN.but(hush=5)


def test_a_sync_that_put_my_version_aside_loses_neither_side(player):
    workspace = player.workspace
    workspace.saver.flush()
    player.change(hush=2)
    workspace.saver.flush()
    path = workspace.path_of(WREN.id)
    path.with_stem("wren (conflicted copy)").write_bytes(document_bytes(player.wren))
    write_document(path, WREN.but(coin=3))
    player.merge_second_copy()
    assert (list(workspace.listings), player.wren) == ([WREN.id], WREN.but(hush=2, coin=3))
    workspace.undo()
    assert (len(second_copies(workspace.listings)), player.wren) == (1, WREN.but(coin=3))


def test_a_restored_backup_takes_nothing_back_unasked(player, home, tmp_path):
    backup.back_up(player.workspace, tmp_path / "backup.zip")
    player.change(hush=2)
    player.workspace.saver.flush()
    backup.restore_backup(home, tmp_path / "backup.zip")
    (change,) = player.merge_second_copy().merge.changes
    assert (change.options[Side.THEIRS], player.wren) == (WREN.hush, WREN.but(hush=2))


def test_a_file_that_its_sender_does_not_remember_is_not_counted_twice(player, gm):
    gm.change(coin=900)
    player.open(outgoing(gm.wren))
    assert player.wren.coin == 900
    gm.change(coin=850)
    assert player.compare(gm.send()).merge.result().coin in (900, 850)
    gm.open(player.send())
    assert gm.wren.coin == 850
    assert player.open(gm.send()).standing is Standing.TRACED
    assert player.wren.coin == 850


def test_the_log_tells_of_an_update_and_of_no_file_that_changed_nothing(player, gm):
    player.open(gm.send())
    gm.change(coin=900)
    player.open(gm.send())
    ((event,),) = (record.events for record in player.workspace.log.standing())
    assert (event.text, event.subject) == ("Updated from another copy", WREN.id)
    assert event.detail.split() == ["Still-coin", "1000", "→", "900"]


def test_two_equal_changes_are_two_and_neither_comes_back(player, gm):
    for each in (player, gm):
        each.change(coin=995)
    there, back = player.send(), gm.send()
    for _ in range(2):
        player.open(back)
        gm.open(there)
    player.open(gm.send())
    assert player.wren.coin == gm.wren.coin == 990


@pytest.fixture
def other(player, opened):
    """Another process on the player's library. Both have seen the same 10 coin go."""
    player.workspace.saver.flush()
    player.change(coin=990)
    player.workspace.saver.flush()
    made = Library(opened())
    assert made.wren.coin == 990
    return made


def spend_at_once(*spending):
    for library, coin in spending:
        library.change(coin=library.wren.coin - coin)
    for library, _ in spending:
        library.workspace.saver.flush()


@pytest.mark.parametrize(("theirs", "left"), [(5, 980), (3, 982), (-5, 990)])
def test_what_two_processes_spend_at_once_all_goes(player, other, theirs, left):
    spend_at_once((other, theirs), (player, 5))
    assert (player.merge_second_copy().undecided, player.wren.coin) == ([], left)
    player.workspace.saver.flush()
    player.workspace.undo()
    player.merge_second_copy()
    assert player.wren.coin == left


def test_one_change_that_is_in_two_files_counts_once(player, other):
    path = player.workspace.path_of(WREN.id)
    path.with_stem("wren (conflicted copy)").write_bytes(path.read_bytes())
    player.change(coin=985)
    player.merge_second_copy()
    assert player.wren.coin == 985


def test_a_second_copy_that_was_merged_before_is_not_added_again(player, other):
    spend_at_once((other, 5), (player, 5))
    player.merge_second_copy()
    spend_at_once((player, 1), (other, 1))
    player.workspace.refresh()
    comparison = compare_second_copy(player.workspace, *second_copies(player.workspace.listings))
    (change,) = comparison.merge.changes
    assert sorted(change.options.values()) == [979, 984]


def test_copies_that_parted_too_long_ago_are_a_choice(player, other, monkeypatch):
    monkeypatch.setattr(count_changes, "MOST_LISTED", 1)
    spend_at_once((other, 5), (player, 3))
    (change,) = player.merge_second_copy().merge.changes
    assert sorted(change.options.values()) == [985, 987]


def test_what_two_processes_take_from_a_stash_at_once_all_goes(player, opened):
    party = party_rules_of("stillpoint").party_type(stash={"supplies": {"coin": 20}})
    player.workspace.apply("Add", [party])
    player.workspace.saver.flush()
    both = opened(), player.workspace
    for each in both:
        each.apply("Take", [party.but(stash=party.stash.with_supply("coin", -5))])
    for each in both:
        each.saver.flush()
    player.merge_second_copy()
    assert player.workspace.document(party.id).stash.supplies == {"coin": 10}


@pytest.mark.parametrize("spoiled", ["7", "[7]", '[["a", "coin", "x"]]', '[[[], "coin", 1]]'])
def test_a_spoiled_list_of_changes_costs_nothing_else(player, other, opened, spoiled):
    path = player.workspace.path_of(WREN.id)
    start, key, _ = path.read_text("utf-8").partition('"count_changes": ')
    path.write_text(f"{start}{key}{spoiled}}}", "utf-8")
    again = Library(opened())
    again.change(coin=again.wren.coin - 1)
    assert again.workspace.saver.flush()
    assert Library(opened()).wren.coin == 989


def test_a_merge_that_was_redone_and_undone_can_be_made_again(player, other):
    spend_at_once((other, 5), (player, 5))
    player.merge_second_copy()
    for step in (player.workspace.undo, player.workspace.redo, player.workspace.undo):
        player.workspace.saver.flush()
        step()
    player.merge_second_copy()
    assert player.wren.coin == 980


@pytest.mark.parametrize(("first", "left"), [(Side.BOTH, 970), (Side.MINE, 975)])
def test_what_three_processes_spend_at_once_all_goes(player, other, opened, first, left):
    third, workspace = Library(opened()), player.workspace
    spend_at_once((other, 5), (third, 10), (player, 5))
    workspace.refresh()
    seconds = second_copies(workspace.listings)
    seconds.sort(key=lambda each: -workspace.document(each.id).coin)
    for listing, side in zip(seconds, (first, Side.BOTH), strict=True):
        comparison = compare_second_copy(workspace, listing)
        picks = dict.fromkeys(comparison.merge.changes, side)
        take(workspace, "Merge", [Decision(comparison, picks=picks)])
    assert player.wren.coin == left


def test_the_price_of_what_two_processes_both_took_is_left_to_the_user(player, other):
    for each in (other, player):
        each.change(level=2, hit_dice={**WREN.hit_dice, 2: 6}, coin=980)
    for each in (other, player):
        each.workspace.saver.flush()
    (doubt,) = player.merge_second_copy().undecided
    assert list(doubt.options.values()) == [980, 980, 970]
