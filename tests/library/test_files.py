import errno
import json
import sys
from random import Random
from types import SimpleNamespace

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import FORMAT
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.library import disk, migrations, recovery
from stillpoint_desktop.library.files import document_bytes, parse_document, read_document
from stillpoint_desktop.library.index import DAMAGED, read_listing
from stillpoint_desktop.library.kinds import KINDS, outline_of
from tests.fuzzing.mangling import mangled_json
from tests.library.making import FORMATS, FailingDisk, character

SAMPLES = sorted(FORMATS.glob("*/*"))
each_sample = pytest.mark.parametrize("path", SAMPLES, ids=lambda p: f"{p.parent.name}/{p.stem}")


def changed(**changes):
    return json.dumps({**json.loads(document_bytes(character())), **changes}).encode()


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_each_format_has_its_step_and_the_present_one_a_sample_of_everything():
    assert list(migrations.STEPS) == list(range(1, FORMAT))
    assert {int(path.parent.name) for path in SAMPLES} == set(range(1, FORMAT + 1))
    names = {path.stem for path in (FORMATS / str(FORMAT)).iterdir()}
    assert names == {f"{game}-{kind}" for game in GAME_IDS for kind in KINDS}


@each_sample
def test_every_sample_opens_with_nothing_dropped(path):
    document = read_document(path)
    assert (f"{document.game}-{document.kind}", document.name) == (path.stem, "Łucja O’Brien")
    upgraded = migrations.upgraded(json.loads(path.read_bytes()))
    assert holds(json.loads(document_bytes(document)), upgraded)


@each_sample
def test_a_file_saved_by_a_text_editor_opens_the_same(path):
    text = json.dumps(json.loads(path.read_bytes()), indent="\t", ensure_ascii=False)
    for encoding in ("utf-8-sig", "utf-16"):
        assert parse_document(text.replace("\n", "\r\n").encode(encoding)) == read_document(path)


BAD_FILES = {
    "empty": lambda: b" \n",
    "not valid JSON": lambda: changed()[:-9],
    "not UTF-8": lambda: b'{"name": "\xe9"}',
    "no format number": lambda: b"[]",
    "plain whole number": lambda: changed(format="1"),
    "newer version": lambda: changed(format=FORMAT + 1),
    "luck: unknown key": lambda: changed(luck=3),
    "stands twice": lambda: b'{"a": 1, "a": 2}',
    "its kind is “map”": lambda: changed(kind="map"),
    "no game called": lambda: changed(game="chess"),
    "200,000 characters": lambda: changed(notes="x" * 200_001),
    "2,000 entries": lambda: changed(saved_rolls=[{"name": "a", "dice": "d6"}] * 2_001),
    "limit of 20 MB": lambda: b" " * 20_000_001,
    "nested more deeply": lambda: b"[" * 200_000,
    "limit of 64 levels": lambda: changed(notes=json.loads("[" * 70 + "]" * 70)),
    "half of a character": lambda: changed(rule_set={"changes": {"\ud800": 1}}),
    "nan in place of a number": lambda: changed(coin=float("nan")),
    "is broken": lambda: changed(rule_set={"changes": {"callings": 3}}),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_listed_as_damaged_with_its_cause(tmp_path, cause):
    (tmp_path / "bad.spchar").write_bytes(BAD_FILES[cause]())
    listing = read_listing(tmp_path / "bad.spchar")
    assert listing.kind == DAMAGED
    assert cause in listing.summary
    assert "bad.spchar" in listing.summary


def test_a_character_whose_numbers_fail_is_refused(monkeypatch):
    data = changed()
    monkeypatch.setattr(type(game_named("stillpoint")), "values", lambda *_: 1 // 0)
    with pytest.raises(UserError, match="numbers cannot be worked out"):
        parse_document(data)


@each_sample
def test_a_mangled_file_is_refused_or_works_in_full(path):
    rng, refused = Random(path.name), 0
    for _ in range(200):
        try:
            document = parse_document(mangled_json(path.read_bytes(), rng))
        except UserError as error:
            refused += bool(str(error).encode())
        else:
            assert outline_of(document)
            assert parse_document(document_bytes(document)) == document
    assert 0 < refused < 200


@pytest.fixture
def old_file(home, monkeypatch):
    """A file of the present format, in an app whose next format has renamed `story` to `notes`."""

    def rename_story(raw):
        return {**{k: v for k, v in raw.items() if k != "story"}, "notes": raw["story"]}

    monkeypatch.setattr(migrations, "FORMAT", FORMAT + 1)
    monkeypatch.setitem(migrations.STEPS, FORMAT, rename_story)
    path = home / "characters" / "old.spchar"
    path.parent.mkdir(parents=True)
    path.write_bytes(changed(story="Long ago"))
    return path


def test_an_old_file_is_upgraded_only_after_its_backup(old_file, opened, monkeypatch):
    original, workspace = old_file.read_bytes(), opened()
    wren = workspace.document(*workspace.listings)
    assert (wren.format, wren.notes) == (FORMAT + 1, "Long ago")
    workspace.saver.flush()
    workspace.apply("Rename", [wren.but(name="New")])
    FailingDisk(monkeypatch).fail((1).__eq__)
    assert not workspace.saver.flush()
    assert old_file.read_bytes() == original
    assert workspace.saver.flush()
    assert json.loads(old_file.read_bytes())["format"] == FORMAT + 1
    (backup,) = (v for v in recovery.versions_of(workspace, wren.id) if v.name)
    assert backup.name == f"Before the upgrade from format {FORMAT}"
    assert backup.path.read_bytes() == original


def test_a_file_that_its_step_cannot_take_is_refused(old_file):
    with pytest.raises(UserError, match=f"not a valid file of format {FORMAT}"):
        parse_document(changed())


@pytest.mark.parametrize("is_offered", [True, False])
def test_a_mac_flushes_the_drive_itself_where_the_drive_offers_it(
    tmp_path, monkeypatch, is_offered
):
    calls = []

    def control(descriptor, command):
        if not is_offered:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        calls.append(command)

    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"))
    monkeypatch.setattr("os.fsync", lambda descriptor: calls.append("plain"))
    with disk.durable_file(tmp_path / "file") as file:
        file.write(b"kept")
    assert calls == ["full" if is_offered else "plain"]
