"""Every reader of what users give the app. Each tries one bad input, in a folder of its own.

It may refuse with a `UserError`. Anything else that it raises is a fault.
"""

import json
import shutil
import tomllib
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import tomli_w
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from stillpoint_desktop.app.unattended import UnattendedAsker
from stillpoint_desktop.base import typed_numbers
from stillpoint_desktop.dice import rolling
from stillpoint_desktop.dice.notation import read_roll
from stillpoint_desktop.exchange.importing import from_markdown, from_pdf
from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_characters
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.library import backup, count_changes
from stillpoint_desktop.library.files import document_bytes, parse_document, read_document
from stillpoint_desktop.library.filing import Filing
from stillpoint_desktop.library.house_rules.checking import faults_of
from stillpoint_desktop.library.house_rules.pasting import paste, read_table
from stillpoint_desktop.library.house_rules.toml_files import read_rule_file, write_rule_file
from stillpoint_desktop.library.index import read_index
from stillpoint_desktop.library.kinds import outline_of
from stillpoint_desktop.library.log import Log
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.reference.book import book_for
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.sheet.pictures import read_portrait
from tests.exchange.markdown.generated import HESTER
from tests.fuzzing.mangling import (
    ODD_TEXTS,
    ODD_VALUES,
    mangled_bytes,
    mangled_json,
    mangled_text,
    mangled_tree,
)
from tests.games.playing import party_of
from tests.library.house_rules.sample_sets import STILLPOINT, at
from tests.library.making import FORMATS

ROLLS = ["2d6+1 sword", "6x4d6kh3", "(d8[fire]+2)*3/2", "3d6<=12", "d66", "2d6r1!", "/r 2d20kl1"]
NUMBERS = ["1,200", "3+2", "1/2", "0,5", "−12", "1.200,50", "2 1/2"]
TABLES = {
    "modifiers.rows": "Score\tModifier\n3–5\t−2\n6–8\t−1\n9–14\t0\n15–18\t+1",
    "gear": '"Name","Kind","Damage","Price"\n"Longsword",melee,d10,"1,200"\nWhip,finesse,1d4,3',
    "conditions": "| Name | Description |\n|---|---|\n| Dazed | **No** turn |\n| Lost | Far off |",
}
READERS = {}


def reader(share):
    """`share` is how many of each million inputs it gets, which follows what one costs."""
    return lambda read: READERS.update({read.__name__: (read, share)})


def _file(folder, name, data):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(data)
    return folder / name


def _works_in_full(document):
    assert outline_of(document)
    assert parse_document(document_bytes(document)) == document


@cache
def _samples():
    return [path.read_bytes() for path in sorted(FORMATS.glob("*/*"))]


@cache
def _character(game):
    return game_named(game).surprise(RuleSet(), Random(1)).but(id=game[0].encode().hex() * 16)


@cache
def _sheet(game):
    return export_characters([_character(game)], PdfOptions(page_size="a4")).data


@cache
def _party(game):
    state = party_of(_character(game)).add_foes("Ogre", 2).state
    start = Request(Who(state.party.id), "start-fight")
    return catalogue.carry_out(state.copy(), start, UnattendedAsker(Random(1))).state


@cache
def _stored():
    """What a used library holds beside its documents, by the ends of the files' names."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        workspace, wren = Workspace(folder / "library"), _character("stillpoint")
        event = Event(kind="roll", text="A check", roll=rolling.roll("2d6", Random(1)), who="Wren")
        workspace.apply("Add", [wren], [event])
        Filing(workspace.library).tag(wren.id, ["Friday"])
        backup.back_up(workspace, folder / "backup.zip")
        workspace.close()
        for path in FORMATS.glob("*/*.sprules"):
            house = read_document(path)
            write_rule_file(folder / f"{house.game}.toml", house.game, house.rule_set)
        ends = (".jsonl", "index.json", "filing.json", ".zip", *(f"{x}.toml" for x in GAME_IDS))
        return {end: next(folder.rglob(f"*{end}")).read_bytes() for end in ends}


@cache
def _picture(kind):
    Image.radial_gradient("L").resize((24, 16)).convert("RGB").save(data := BytesIO(), kind)
    return data.getvalue()


@reader(100_000)
def documents(rng, _folder):
    _works_in_full(parse_document(mangled_json(rng.choice(_samples()), rng)))


@reader(20_000)
def changes_to_counts(rng, _folder):
    character = _character(rng.choice(GAME_IDS))
    sound = tuple(count_changes.CountChange(f"{n:08x}", "coin", n - 2) for n in range(4))
    before, key, listed = document_bytes(character, sound).partition(b'"count_changes":')
    data = before + key + mangled_json(listed.rstrip().removesuffix(b"}"), rng) + b"}"
    assert parse_document(data) == character
    read = count_changes.listed_in(data)
    count_changes.since_parting(sound, read)
    assert count_changes.listed_in(document_bytes(character, read)) == read


@reader(10_000)
def rule_files(rng, folder):
    text = _stored()[f"{rng.choice(GAME_IDS)}.toml"].decode()
    spoilt = mangled_text(text, rng)
    if rng.random() < 0.7:
        with suppress(TypeError):  # TOML has no null
            spoilt = tomli_w.dumps(mangled_tree(tomllib.loads(text), rng))
    file = read_rule_file(_file(folder, "rules.toml", spoilt.encode(errors="replace")))
    assert file.faults() or file.game.surprise(file.rule_set, rng)


@reader(20_000)
def pasted_tables(rng, _folder):
    address = rng.choice(list(TABLES))
    section = _section(address)
    table = read_table(mangled_text(TABLES[address], rng), section)
    pasted = paste(RuleSet(), section, table, replace=False)
    if rng.random() < 0.1:
        faults_of(STILLPOINT, pasted)


_section = cache(at)


@reader(1_000)
def pdf_sheets(rng, _folder):
    data = _sheet(rng.choice(GAME_IDS))
    if rng.random() < 0.5:
        data = mangled_bytes(data, rng)
    else:
        writer = PdfWriter(clone_from=PdfReader(BytesIO(data)))
        boxes = [each.get_object() for page in writer.pages for each in page.get("/Annots", ())]
        for box in rng.sample(boxes, 12):
            box[NameObject("/V")] = TextStringObject(mangled_text(str(box.get("/V", "")), rng))
        writer.write(edited := BytesIO())
        data = edited.getvalue()
    for arrival in from_pdf(data):
        _works_in_full(arrival.incoming(None).document)


@reader(20_000)
def markdown(rng, _folder):
    (arrival,) = from_markdown(mangled_text(HESTER, rng).encode())
    _works_in_full(arrival.incoming(None).document)


@reader(9_000)
def backups(rng, folder):
    shutil.rmtree(library := folder / "library", ignore_errors=True)
    source = _file(folder, "backup.zip", mangled_bytes(_stored()[".zip"], rng))
    backup.restore_backup(library, source)


@reader(60_000)
def logs(rng, folder):
    line = mangled_json(_stored()[".jsonl"], rng)
    log = Log(_file(folder, "log/2026-01-01-a.jsonl", line).parent, folder, lambda: None)
    assert len(list(log.newest())) <= 1


@reader(40_000)
def indexes_and_tags(rng, folder):
    read_index(_file(folder, "index.json", mangled_json(_stored()["index.json"], rng)))
    _file(folder, "filing/filing.json", mangled_json(_stored()["filing.json"], rng))
    assert Filing(folder).refresh()


@reader(40_000)
def portraits(rng, folder):
    kind = rng.choice(("PNG", "JPEG", "WEBP", "GIF", "BMP"))
    assert read_portrait(_file(folder, "picture", mangled_bytes(_picture(kind), rng)))


@reader(280_000)
def dice(rng, _folder):
    typed = read_roll(mangled_text(rng.choice(ROLLS), rng))
    low, high = rolling.bounds(typed.dice)
    assert low <= rolling.roll(typed.dice, rng).total <= high


@reader(200_000)
def numbers(rng, _folder):
    text = mangled_text(rng.choice(NUMBERS), rng)
    if rng.random() < 0.3:
        assert 3 <= rolling.read_real_dice("3d6", text).total <= 18
    else:
        read = rng.choice((typed_numbers.read_number, typed_numbers.read_whole))
        assert -99 <= read(text, -99, 9999, decimal_mark=rng.choice(".,")) <= 9999


@reader(180_000)
def action_arguments(rng, _folder):
    state = _party(rng.choice(GAME_IDS))
    who = Who(rng.choice(state.combatants).id, state.party.id)
    ctx = catalogue.context_for(state, who)
    action = rng.choice(list(catalogue.actions_for(ctx).values()))
    values = [*ODD_VALUES, *ODD_TEXTS, "Ogre 1", "2d6", "3", "yes"]
    values.remove("\ud800")  # no keyboard or command line gives half a character as text
    names = [each.name for each in action.arguments if rng.random() < 0.5]
    request = Request(who, action.id, {name: rng.choice(values) for name in names})
    outcome = catalogue.run(state, request, UnattendedAsker(rng, anyway=True))
    json.dumps([each.model_dump(mode="json") for each in (*outcome.changes, *outcome.events)])


@reader(20_000)
def searches(rng, _folder):
    book_for(rng.choice(GAME_IDS)).search(mangled_text('how do I "heal" 2d6 OR rest*', rng))
