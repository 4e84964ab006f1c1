from contextlib import ExitStack

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library import lock
from stillpoint_desktop.library.files import read_document
from stillpoint_desktop.library.visit import visiting
from stillpoint_desktop.rules.events import Event
from tests.library.making import character, logged, on_disk, visitor
from tests.library.visitor import pay_everyone


@pytest.fixture
def wren(workspace):
    made = character(coin=0)
    workspace.apply("Add", [made, character("Marta", coin=0)])
    workspace.saver.flush()
    return made


def coins(home):
    documents = map(read_document, (home / "characters").glob("*.spchar"))
    return sorted((each.name, each.coin) for each in documents)


def test_commands_at_once_beside_a_busy_window_lose_nothing(workspace, wren, home, opened):
    hosts, turns = [character("Host"), character("Host")], 0
    assert logged(workspace) == []
    with ExitStack() as stack:
        processes = [stack.enter_context(visitor(home, 10)) for _ in range(3)]
        while any(process.poll() is None for process in processes):
            turns += 1
            event = Event(kind="roll", text="Turn")
            workspace.apply("Pay", [each.but(coin=turns) for each in hosts], [event])
            workspace.saver.flush()
            workspace.refresh()
    assert [process.returncode for process in processes] == [0, 0, 0]
    assert workspace.saver.flush()
    workspace.refresh()
    assert coins(home) == [("Host", turns), ("Host", turns), ("Marta", 30), ("Wren", 30)]
    for each in (workspace, opened()):
        texts = [record.events[0].text for record in logged(each)]
        assert [text for text in texts if text != "Turn"] == [f"Coin {n}" for n in range(1, 31)]
        assert texts.count("Turn") == turns
        assert (len(each.listings), each.document(wren.id).coin) == (4, 30)


def test_the_window_completes_the_step_of_a_command_that_died(workspace, wren, home):
    with visitor(home, 1, "die") as process:
        assert process.wait() == 9
    assert sorted(coin for _, coin in coins(home)) == [0, 1]
    assert workspace.saver.flush()
    workspace.refresh()
    assert coins(home) == [("Marta", 1), ("Wren", 1)]
    assert workspace.document(wren.id).coin == 1


def test_the_window_waits_for_a_command_and_a_clash_keeps_both(workspace, wren, home, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 0.05)
    second_copies = []
    workspace.on_duplicate.append(second_copies.append)
    with visitor(home, 1, "linger") as process:
        assert process.stdout.readline() == "inside\n"
        workspace.apply("Pay", [wren.but(coin=50)])
        assert not workspace.saver.flush()
        assert "Another Stillpoint process" in workspace.saver.trouble
        process.communicate("\n")
    assert workspace.saver.flush()
    workspace.refresh()
    assert coins(home) == [("Marta", 1), ("Wren", 1), ("Wren", 50)]
    assert len(second_copies) == 1


def test_a_journal_that_is_in_use_is_not_replayed(workspace, wren, home, opened):
    journal, path = home / "local" / "home" / "journal.json", workspace.path_of(wren.id)
    with workspace.store.writing():
        journal.write_text('[["characters/half.spchar", "", "e30="]]')
        opened().saver.flush()
        assert journal.exists()
        assert not path.with_name("half.spchar").exists()
        journal.unlink()


def test_a_command_that_cannot_save_says_so_and_logs_nothing(wren, home):
    def pay_into_a_blocked_folder():
        with visiting(home) as visited:
            pay_everyone(visited)
            (home / "characters").rename(home / "away")
            (home / "characters").touch()

    with pytest.raises(UserError, match=r"^Not saved\. Cannot write"):
        pay_into_a_blocked_folder()
    assert not (home / "log").exists()


def test_a_command_tells_a_failed_log_from_a_failed_save(wren, home):
    (home / "log").touch()
    with pytest.raises(UserError, match=r"^Not logged"), visiting(home) as visited:
        pay_everyone(visited)
    assert coins(home) == [("Marta", 1), ("Wren", 1)]


def test_a_command_that_fails_half_way_saves_nothing(workspace, wren, home):
    def fail():
        with visiting(home) as visited:
            visited.apply("Note", [wren.but(notes="half")])
            raise UserError("No such spell.")

    with pytest.raises(UserError, match="No such spell"):
        fail()
    assert on_disk(home) == [("Marta", ""), ("Wren", "")]
    workspace.apply("Note", [wren.but(notes="free")])
    assert workspace.saver.flush()
