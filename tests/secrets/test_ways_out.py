"""A marker in each secret, and a search of all that is exported, copied or shown to players."""

import json
from typing import get_args

import pytest
from PySide6.QtWidgets import QApplication, QCheckBox

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.cli.main import main
from stillpoint_desktop.exchange.pdf.export import PdfOptions
from stillpoint_desktop.exchange.pdf.export_request import ExportRequest, Product, Subject, fulfil
from stillpoint_desktop.exchange.recap import recap_of
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import players_choice
from stillpoint_desktop.games.play.player_view import is_seen
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.library.exporting import SECRETS, outgoing
from stillpoint_desktop.library.files import (
    read_document,
    read_documents,
    write_document,
    write_documents,
)
from stillpoint_desktop.library.house_rules.sets import sets_in
from stillpoint_desktop.library.parties import state_for, view_for_players
from stillpoint_desktop.library.travel.absent import completed
from stillpoint_desktop.rules.events import Event
from tests.exchange.pdf.reading import GAMES
from tests.exchange.pdf.samples import ordinary
from tests.games.playing import party_of
from tests.secrets.planted import QUICKENING, character, house, markers_in, markers_in_pdf

FOES = {"zqfoe", "zqlair", "zqlurker", "zqambush", "zqtraitor"}
GM_NOTES = {"zqplot", "zqdebt"}
ALL = QUICKENING | FOES | GM_NOTES


def traitor(game_id):
    """A character of the library, on the foes' side."""
    return ordinary(game_id).but(id="b" * 32, name="Zqtraitor")


def party(game_id):
    rule_set = house(game_id).rule_set
    made = party_of(character(game_id), traitor(game_id), notes="Zqplot", rule_set=rule_set)
    made.add_foes("Zqlurker", hidden=True, text="Zqambush").add_paper_player("Pim", text="Zqdebt")
    member, turned, *others = made.document.seats
    return made.document.but(seats=[member, turned.but(is_foe=True, is_hidden=True), *others])


def draft():
    answers = {"quickening.own": players_choice("Zqquickening"), "name": players_choice("Zqname")}
    rule_set = house("stillpoint").rule_set
    return Draft(game="stillpoint", mode="manual_entry", answers=answers, rule_set=rule_set)


def seat(user, game_id):
    seated = party(game_id)
    user.add(house(game_id))
    user.add(character(game_id))
    user.add(traitor(game_id))
    user.add(seated)
    return seated


def export(user, path, *ticks, command="Export a copy…"):
    path.unlink(missing_ok=True)
    user.command(command)
    assert not any(box.isChecked() for box in user.front().findChildren(QCheckBox))
    for tick in ticks:
        user.click(f"Include {tick}")
    user.answer_file_dialog(path)
    user.click("Export…")
    return markers_in(path.read_text(encoding="utf-8"))


def play(user, party_id, action, **arguments):
    user.session.perform(Request(Who(party_id), action, arguments))
    user.settle()


def next_turn(user, party_id):
    is_fighting = user.workspace.document(party_id).encounter.round
    play(user, party_id, "next-turn" if is_fighting else "start-fight")


def heard(user, party_id):
    return recap_of(user.workspace, party_id, with_log=True) + repr(
        view_for_players(user.workspace, party_id)
    )


def test_a_copy_has_only_the_secrets_that_are_ticked(user, tmp_path):
    seat(user, "stillpoint")
    path = tmp_path / "copy.spparty"
    assert export(user, path, "the GM’s notes") & ALL == GM_NOTES
    assert export(user, path, "the foes") & ALL == FOES
    assert "foes" not in read_documents(path)[1].rule_set.changes
    assert export(user, path, "each Quickening") & ALL == QUICKENING
    assert not export(user, path) & ALL
    came, member = read_documents(path)
    assert (came.withheld, came.character_ids) == (("notes", "foes", "scenes"), [member.id])
    assert (member.notes, member.quickening_withheld) == ("Zqnotes", True)
    assert came.rule_set.is_partial
    assert member.rule_set.is_partial


@pytest.mark.parametrize(
    ("make", "file", "tick", "secret"),
    [
        (lambda: character("stillpoint"), "a.spchar", "the Quickening", QUICKENING),
        (draft, "a.spchar", "the Quickening", {"zqquickening"}),
        (lambda: house("pillars"), "a.sprules", "the foes", {"zqfoe", "zqlair"}),
        (lambda: house("pillars"), "a.toml", "the foes", {"zqfoe", "zqlair"}),
    ],
)
def test_each_kind_of_document_keeps_its_secret_unless_asked(
    user, tmp_path, make, file, tick, secret
):
    user.add(make())
    command = "Export house rules…" if file == "a.toml" else "Export a copy…"
    assert not export(user, tmp_path / file, command=command) & ALL
    assert export(user, tmp_path / f"b{file}", tick, command=command) & ALL == secret


def test_foes_in_pending_edits_stay_behind():
    rules = house("pillars")
    assert not markers_in(repr(outgoing(rules.but(pending=rules.rule_set)))) & FOES


def test_what_a_copy_was_never_given_stays_marked_as_withheld():
    received = outgoing(party("pillars"))
    assert outgoing(received, SECRETS).withheld == ("notes", "foes", "scenes")
    assert outgoing(received.but(notes="Mine"), SECRETS).withheld == ("foes", "scenes")


def test_a_party_comes_home_to_the_notes_of_its_stat_blocks():
    ours = party("pillars")
    back = completed(outgoing(ours), ours)
    assert {seat.id: seat for seat in back.seats} == {seat.id: seat for seat in ours.seats}


def test_a_character_without_the_foes_comes_home_to_the_whole_set(user):
    rules = house("stillpoint")
    user.add(rules)
    user.add(outgoing(character("stillpoint")))
    assert user.document.rule_set == rules.rule_set
    assert sets_in(user.workspace, "stillpoint") == [rules]


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        (lambda: "Wren", "not a list"),
        (lambda: [character("stillpoint").model_dump(mode="json")], "not a character of its game"),
        (lambda: [character("pillars").model_dump(mode="json")] * 2, "same member twice"),
        (lambda: [7], "no format number"),
    ],
)
def test_a_party_with_faulty_members_is_refused_with_the_cause(tmp_path, members, cause):
    path = tmp_path / "a.spparty"
    path.write_text(json.dumps(party("pillars").model_dump(mode="json") | {"members": members()}))
    with pytest.raises(UserError, match=cause):
        read_documents(path)


def test_a_party_is_never_read_without_the_members_in_its_file(tmp_path):
    write_documents(path := tmp_path / "a.spparty", [party("pillars"), character("pillars")])
    with pytest.raises(UserError, match="with its members"):
        read_document(path)


@pytest.mark.parametrize("game_id", GAMES)
def test_printing_the_clipboard_and_the_players_get_no_secret(user, game_id):
    seated = seat(user, game_id)
    subject = Subject.of_party(state_for(user.workspace, Who(seated.id)))
    for product in (
        set(get_args(Product)) - {"scenes"} - ({"prices"} if game_id != "pillars" else set())
    ):
        data = fulfil(ExportRequest(product, subject, PdfOptions("a4"), 1)).data
        assert not markers_in_pdf(data) & ALL, product
    for _ in range(3):
        next_turn(user, seated.id)
    assert markers_in(heard(user, seated.id)) - {"zqstate"} == {"zqname"}
    user.window.pages.open(character(game_id).id)
    user.command("Copy as Markdown")
    copied = markers_in(QApplication.clipboard().text())
    assert "zqnotes" in copied
    assert not copied & ALL


def test_the_command_line_gives_no_secret_unless_asked(home, tmp_path, capsys):
    def run(*words):
        assert main(list(map(str, words))) == 0
        return markers_in("".join(capsys.readouterr()))

    write_document(wren := tmp_path / "wren.spchar", character("stillpoint"))
    for command in (["show"], ["show", "--json"], ["markdown"]):
        assert not run(*command, wren) & ALL
    for command in ("show", "markdown"):
        assert run(command, wren, "--secrets") & ALL == QUICKENING
    run("pdf", wren, "-o", pdf := tmp_path / "wren.pdf")
    assert not markers_in_pdf(pdf.read_bytes()) & ALL
    (home / "characters").mkdir(parents=True)
    write_document(home / "characters" / "ours.sprules", house("stillpoint"))
    run("new", "stillpoint", "--rules", "Zqtable", "-o", made := tmp_path / "new.spchar")
    assert not markers_in(made.read_text(encoding="utf-8")) & FOES
    assert read_document(made).quickening  # it has no other copy


def test_the_rules_panel_has_house_foes_for_the_party_and_not_for_a_character(user):
    seated = seat(user, "stillpoint")
    user.press("F1")
    panel = user.window.side.reveal("Rules")
    for key, is_shown in (
        (seated.id, True),
        (character("stillpoint").id, False),
        (seated.id, True),
    ):
        user.window.pages.open(key)
        assert ("zqfoe" in markers_in(repr(dict(panel.book.pages)))) == is_shown


def test_private_holds_on_every_screen_and_after_a_restart(user):
    seated = seat(user, "stillpoint")
    next_turn(user, seated.id)
    before = heard(user, seated.id).partition("##")[2]
    user.window.side.reveal("Dice")
    user.click("Private")
    user.restart()
    user.window.pages.open(character("stillpoint").id)
    user.command("Type a roll")
    assert user.find("Private").isChecked()
    user.type("Dice to roll", "d20")
    user.click("Attack with Zqblade")
    user.window.rule_requested.emit("tumult")
    assert user.find("Private").isChecked()
    user.click("Roll d*")
    steps = list(user.workspace.log.newest())[:3]
    assert all(any(event.roll for event in step.events) for step in steps)
    assert heard(user, seated.id).partition("##")[2] == before
    user.click("Private")
    user.click("Roll d*")
    assert "Tumult" in heard(user, seated.id)


def test_a_foe_that_joins_hidden_leaves_no_trace(user):
    seated = seat(user, "stillpoint")

    for _ in range(2):  # before the fight, and in it
        play(user, seated.id, "add-foes", name="Zqthief", hidden=True)
        play(user, seated.id, "add-foes", name="Rat")
        for _ in range(5):
            next_turn(user, seated.id)
    recap = heard(user, seated.id)
    assert "zqthief" not in markers_in(recap)
    assert [line for line in recap.splitlines() if line.startswith("- Enter")] == [
        "- Enter Rat",
        "- Enter Rat 2",
    ]


def test_players_never_hear_the_prompts_for_the_gm():
    seated = party("stillpoint")
    assert not is_seen(seated, Event(kind="for_gm", text="Did anything hear?", party=seated.id))
