import zipfile
from random import Random

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library import backup, housekeeping, recovery
from stillpoint_desktop.library.backup import Restored
from stillpoint_desktop.library.files import document_bytes
from stillpoint_desktop.rules.events import Event
from tests.library.making import FailingDisk, character, logged, on_disk


@pytest.fixture
def wren():
    return character(notes="then")


@pytest.fixture
def archive(workspace, wren, tmp_path):
    gone = character("Gone")
    workspace.apply("Add", [wren, character("Marta"), gone], [Event(kind="roll", text="Hit")])
    recovery.keep_version(workspace, wren.id, "Start")
    housekeeping.trash(workspace, gone.id)
    assert backup.back_up(workspace, tmp_path / "backup.zip") == 2
    return tmp_path / "backup.zip"


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as made:
        for name, data in members.items():
            made.writestr(name, data)
    return path


def test_a_backup_brings_back_documents_trash_history_and_log(archive, wren, opened, tmp_path):
    assert backup.restore_backup(tmp_path / "new", archive) == Restored(added=2)
    restored = opened(tmp_path / "new")
    assert restored.document(wren.id) == wren
    assert [listing.title for listing in housekeeping.in_trash(restored)] == ["Gone"]
    assert [version.name for version in recovery.versions_of(restored, wren.id)] == ["Start"]
    assert len(logged(restored)) == 1


def test_restoring_overwrites_nothing_however_often(archive, workspace, wren, home, opened):
    workspace.apply("Note", [wren.but(notes="now")], [Event(kind="roll", text="Miss")])
    workspace.saver.flush()
    for _ in range(2):
        assert backup.restore_backup(home, archive) == Restored(beside=1, same=1)
    assert on_disk(home) == [("Marta", ""), ("Wren", "now"), ("Wren", "then")]
    again = opened()
    assert (again.document(wren.id).notes, len(logged(again))) == ("now", 2)


def test_a_document_is_known_by_its_id_and_content_not_its_file(archive, workspace, wren, home):
    workspace.apply("Note", [wren.but(notes="now")])
    workspace.saver.flush()
    for key in workspace.listings:
        path = workspace.path_of(key)
        path.with_stem(f"renamed {key}").write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        path.unlink()
    workspace.refresh()
    restored = backup.restore_backup(home, archive, workspace.listings.values())
    workspace.refresh()
    assert (restored, workspace.document(wren.id).notes) == (Restored(beside=1, same=1), "now")


def test_a_backup_has_the_work_that_the_library_cannot_save(workspace, wren, home, tmp_path):
    workspace.apply("Add", [wren])
    home.write_text("in the way")
    backup.back_up(workspace, tmp_path / "backup.zip")
    backup.restore_backup(tmp_path / "new", tmp_path / "backup.zip")
    assert on_disk(tmp_path / "new") == [("Wren", "then")]


def test_a_failed_backup_leaves_the_earlier_one(archive, workspace, monkeypatch):
    earlier, disk = archive.read_bytes(), FailingDisk(monkeypatch)
    disk.fail((2).__eq__)
    with pytest.raises(UserError, match="No space left"):
        backup.back_up(workspace, archive)
    assert archive.read_bytes() == earlier
    assert not list(archive.parent.glob(".*.tmp"))


def test_a_backup_that_was_zipped_again_restores_only_its_own(wren, home, tmp_path):
    data = document_bytes(wren)
    names = ["My backup/characters/CON.spchar", "__MACOSX/characters/._w.spchar", "settings.ini"]
    backup.restore_backup(home, zipped(tmp_path / "again.zip", dict.fromkeys(names, data)))
    (only,) = (path for path in home.rglob("*") if path.is_file())
    assert (only.parent.name, only.name[:10], only.read_bytes()) == (
        "characters",
        "con-sheet-",
        data,
    )


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("characters/../../out.spchar", 1, "points outside"),
        ("..\\characters\\out.spchar", 1, "points outside"),
        ("characters/big.spchar", 2_000_001, "limit of 2 MB"),
    ],
)
def test_a_bad_backup_is_refused_whole(home, tmp_path, name, size, cause, monkeypatch):
    monkeypatch.setattr(backup, "BACKUP_FILE_BYTES", 2_000_000)
    path = zipped(tmp_path / "bad.zip", {"characters/fine.spchar": b"{}", name: bytes(size)})
    with pytest.raises(UserError, match=cause):
        backup.restore_backup(home, path)
    assert list(tmp_path.iterdir()) == [path]


def test_a_mangled_zip_is_refused_whole_or_restores_true_content(archive, tmp_path):
    rng, sound, refused = Random(3), archive.read_bytes(), 0
    with zipfile.ZipFile(archive) as original:
        contents = {original.read(name) for name in original.namelist()}
    for attempt in range(300):
        data, library = bytearray(sound), tmp_path / "fuzzed" / str(attempt)
        for _ in range(rng.randint(1, 4)):
            data[-rng.randint(1, rng.choice((600, len(data))))] = rng.randrange(256)
        archive.write_bytes(data[: rng.randrange(len(data))] if attempt % 10 == 0 else data)
        try:
            backup.restore_backup(library, archive)
        except UserError:
            refused += 1
            assert not library.exists()
        else:
            assert {p.read_bytes() for p in library.rglob("*") if p.is_file()} <= contents
    assert 0 < refused < 300


def test_a_backup_restores_a_log_and_a_damaged_file_of_any_size(workspace, wren, home, tmp_path):
    workspace.apply("Add", [wren], [Event(kind="roll", text="Hit")])
    workspace.saver.flush()
    (log,), damaged = (home / "log").iterdir(), home / "characters" / "huge.spchar"
    log.write_bytes(log.read_bytes() + b"\n" * 20_000_001)
    damaged.write_bytes(bytes(20_000_001))
    backup.back_up(workspace, tmp_path / "backup.zip")
    backup.restore_backup(tmp_path / "new", tmp_path / "backup.zip")
    for path in (log, damaged):
        assert (tmp_path / "new" / path.relative_to(home)).read_bytes() == path.read_bytes()


def test_a_backup_that_could_not_be_restored_is_not_made(archive, workspace, monkeypatch):
    earlier = archive.read_bytes()
    monkeypatch.setattr(backup, "BACKUP_FILE_BYTES", 100)
    with pytest.raises(UserError, match="larger than the limit"):
        backup.back_up(workspace, archive)
    assert archive.read_bytes() == earlier


def test_a_change_too_large_to_save_is_refused_and_blocks_nothing(workspace, wren, tmp_path):
    workspace.apply("Add", [wren])
    huge = wren.but(saved_rolls=[{"name": "x" * 200_000, "dice": "d6"}] * 101)
    with pytest.raises(UserError, match="Wren would be larger than the limit of 20 MB"):
        workspace.apply("Paste", [huge])
    assert workspace.document(wren.id) == wren
    assert len(recovery.save_elsewhere(workspace, tmp_path / "stick")) == 1
    assert backup.back_up(workspace, tmp_path / "backup.zip") == 1


def test_a_backup_has_the_rolls_that_the_library_cannot_save(workspace, home, tmp_path, opened):
    workspace.apply("Roll", events=[Event(kind="roll", text="Hit")])
    home.write_text("in the way")
    backup.back_up(workspace, tmp_path / "backup.zip")
    backup.restore_backup(tmp_path / "new", tmp_path / "backup.zip")
    assert len(logged(opened(tmp_path / "new"))) == 1
