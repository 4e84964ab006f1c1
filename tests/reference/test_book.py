"""The pages agree with the rules data, whatever the rule set."""

import re
from random import Random
from typing import get_args

import pytest
from pydantic import Field

from stillpoint_desktop.games.documents import Mode
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.games.stillpoint.game import Stillpoint
from stillpoint_desktop.games.stillpoint.schema import StillpointRules, numbers
from stillpoint_desktop.reference.book import Book, book_for
from stillpoint_desktop.reference.guide import guide_for, language
from stillpoint_desktop.reference.pages import CONTENTS, Span, plain, said, with_marks
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.effects import LIMIT_FIELDS, HasEffects, Usable
from stillpoint_desktop.rules.entries import Entry, RollTable, Row
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.rules.schema import branches, walk
from stillpoint_desktop.rules.sources import Source

every_game = pytest.mark.parametrize("game_id", GAME_IDS)


def house(game_id, **changes):
    return book_for(game_id, RuleSet(id="ours", name="Ours", changes=changes))


def runs(page):
    return (*page.answer, *(run for step in page.steps for run in step), *page.paragraphs)


def spans(page):
    for part in (*runs(page), *page.values):
        yield from part.words
    for line in (line for listing in page.listings for line in listing.lines):
        yield from (line.band, line.name, line.text)
        yield from (span for value in line.values for span in value.words)
    for group in page.groups:
        yield from (group.title, *group.links)


def prose(page):
    return said(runs(page))


def texts_of(notes):
    return [notes.answer, *notes.steps, *notes.says]


def cells(listing, name):
    line = next(line for line in listing.lines if line.name.text == name)
    return {value.label: (value.text, value.words[-1].source) for value in line.values}


@every_game
@pytest.mark.parametrize("extras", [True, False])
def test_every_page_can_be_reached_from_the_contents(game_id, extras):
    book = book_for(game_id, RuleSet(extras=extras))
    reached, waiting = set(), [CONTENTS]
    while waiting:
        if (path := waiting.pop()) not in reached:
            reached.add(path)
            waiting += [span.link for span in spans(book.page_at(path))]
    assert reached >= book.pages.keys()


@every_game
def test_every_entry_row_and_option_is_on_its_page(game_id):
    book, rules = book_for(game_id), game_named(game_id).rules()
    for path, entry in walk(rules):
        page = book.page_at(path)
        assert page.path.split(".")[0] == path.split(".")[0]
        if isinstance(entry, Row):
            assert path in {line.path for listing in page.listings for line in listing.lines}
        if isinstance(entry, RollTable):
            assert path in {listing.path for listing in page.rollable()}
        if entry.unclear:
            assert any(entry.unclear in doubt for doubt in page.unclear)
        if page.path == path:
            assert (page.title, page.sources) == (entry.name, (entry.source,))
            shown = {v.label for v in page.values} | {each.title for each in page.listings}
            options = entry.model_fields_set - Entry.model_fields.keys()
            if isinstance(entry, HasEffects):
                assert all(x in prose(page) for x in effects_in_words(entry, rules.vocabulary()))
                options -= set(LIMIT_FIELDS) if isinstance(entry, Usable) else set()
            written = " ".join(texts_of(guide_for(game_id).notes(path)))
            for field in options - branches(type(entry)).keys():
                is_quoted = f"{{.{field}" in written or f"{{{path}.{field}" in written
                assert is_quoted or type(entry).model_fields[field].title in shown, (path, field)


@every_game
def test_every_term_and_step_has_its_page(game_id):
    game, book = game_named(game_id), book_for(game_id)
    for mode in get_args(Mode):
        for step in game.steps(mode):
            page = book.page_at(f"step.{step.id}")
            assert page.path == f"step.{step.id}"
            assert page.sources
    known = book.pages.keys() | dict(walk(game.rules())).keys()
    for seed in range(12):
        values = game.values(game.surprise(RuleSet(), Random(seed)), game.rules())
        entries = {term.entry for value in values.values() for term in value.terms if term.entry}
        assert entries
        assert entries <= known


@every_game
def test_our_own_words_name_only_what_exists(game_id):
    guide, book = guide_for(game_id), book_for(game_id)
    named = {*guide.pages, *(path for _, path in guide.glossary.values())}
    named |= {path for paths in guide.topics.values() for path in paths}
    entries = dict(walk(game_named(game_id).rules()))
    for notes in map(guide.notes, book.pages):
        written = " ".join(texts_of(notes))
        named |= {*notes.see, *re.findall(r"\]\(([^)]+)\)", written)}
        assert set(re.findall(r"\{(\w[\w.]*)\.\w+", written)) <= entries.keys()
        assert set(re.findall(r"@(\S+)", written)) <= set(get_args(Source))
        assert set(notes.about) <= language().subjects.keys()
    assert named <= book.pages.keys()


@every_game
@pytest.mark.parametrize("extras", [True, False])
def test_every_page_begins_with_an_answer(game_id, extras):
    guide, book = guide_for(game_id), book_for(game_id, RuleSet(extras=extras))
    for path, page in book.pages.items():
        if path != CONTENTS:
            answer = said(page.answer)
            assert guide.notes(path).answer, f"{path} has only its entry’s text"
            assert re.fullmatch(r"[A-Z].{8,400}\.", answer), (path, answer)
            assert not re.search(r"[{}<>@]|  | [,.]|\bNone\b", prose(page)), (path, prose(page))
            assert page.source or all(run.source for run in page.answer), path


@every_game
def test_where_the_book_has_no_rule_the_page_says_so_and_names_the_nearest(game_id):
    paths = guide_for(game_id).topics["Not in the book"]
    assert {"surprise", "fleeing", "grappling", "cover", "falling"} <= set(paths)
    for page in map(book_for(game_id).pages.get, paths):
        assert re.search("has no rule .* The nearest", said(page.answer))
        assert any(span.link for run in page.answer for span in run.words)
        assert page.sources == ("ruling",)


def test_shedding_hush_is_given_with_its_amounts():
    assert "Wellspring sheds 1. A dose of salt cancels 1" in prose(
        book_for("stillpoint").pages["hush"]
    )
    rests = {"camp": {"sheds_hush": 2}, "wellspring": {"removed": True}}
    answer = said(house("stillpoint", rests=rests, salt={"cancels": 3}).pages["hush"].answer)
    assert answer.endswith(
        "Still. An ordinary rest sheds 2. A dose of salt cancels 3 as you gain it."
    )


@pytest.mark.parametrize(
    ("game_id", "changes", "path", "words"),
    [
        (
            "stillpoint",
            {"damage": {"perfect_beat": "maximum damage"}},
            "critical",
            "maximum damage",
        ),
        ("stillpoint", {"attack": {"formula": "score"}}, "attack", "Prowess + a score"),
        ("pillars", {"checks": {"ties_succeed": True}}, "casting", "at or"),
        ("pillars", {"aging": {"adds_up": True}}, "aging", "Each row adds to those before it."),
    ],
)
def test_a_house_option_changes_the_answer_and_is_marked(game_id, changes, path, words):
    assert words not in said(book_for(game_id).pages[path].answer)
    page = house(game_id, **changes).pages[path]
    assert (words, "house") in {(span.text, span.source) for span in spans(page)}


def test_each_sentence_from_another_source_is_marked():
    page = book_for("stillpoint").pages["hush"]
    marked = [span for span in with_marks(page.answer, "book") if span.source]
    assert marked == [Span(".", source="stand-in"), Span(" as you gain it.", source="stand-in")]


def test_a_house_text_is_kept_beside_the_answer():
    page = house("stillpoint", guard={"text": "Cloaks count too."}).pages["guard"]
    assert (plain(page.paragraphs[0].words), page.paragraphs[0].source) == (
        "Cloaks count too.",
        "house",
    )


def test_each_field_has_its_own_source():
    book = book_for("stillpoint")
    (levels,) = book.pages["levels"].listings
    assert cells(levels, "Level 6")["Prowess"] == ("3", "book")
    assert cells(levels, "Level 5")["Prowess"] == ("2", "stand-in")
    assert book.pages["quickenings"].all_sources == ("book", "stand-in")


def test_house_numbers_show_in_prose_and_tables():
    rows = {"from_16": {"high": 16}, "from_18": {"low": 17, "modifier": 4}}
    book = house("stillpoint", slots={"base": 12}, modifiers={"rows": rows})
    assert "You have 12 plus" in prose(book.pages["slots"])
    assert ("12", "house") in {(span.text, span.source) for span in spans(book.pages["slots"])}
    assert cells(book.pages["modifiers"].listings[0], "17–18") == {"Modifier": ("+4", "house")}


def test_a_house_calling_gets_a_page_and_is_found():
    book = house("stillpoint", callings={"bell": {"name": "Bellringer", "kit": ["rope"]}})
    page = book.search("belringer")[0]
    assert (page.path, page.sources) == ("callings.bell", ("house",))
    assert "The hit die is d6" in said(page.answer)
    assert "callings.bell" in {span.link for span in spans(book.pages["gear.rope"])}


def test_a_removed_entry_takes_its_sentences_with_it():
    book = house("pillars", methods={"points": {"removed": True}})
    assert "65" in prose(book_for("pillars").pages["step.scores"])
    assert "65" not in prose(book.pages["step.scores"])
    assert book.page_at("methods.points").path == "methods"


def test_a_table_without_its_extras_cannot_be_rolled():
    page = book_for("stillpoint", RuleSet(extras=False)).pages["backlash"]
    assert [listing.lines for listing in page.listings] == [()]
    assert not list(page.rollable())


def test_a_number_that_does_not_apply_is_not_shown():
    book = book_for("pillars")
    assert cells(book.pages["tracks"].listings[0], "Random")["Survive over"][0] == "–"
    assert "Accepted on at least" not in {v.label for v in book.pages["tracks.worker"].values}


def test_a_school_lists_its_spells_by_level():
    (spells,) = book_for("pillars").pages["schools.fire"].listings
    names = ["Missile", "Ball", "Bolt", "Shield", "Barrier", "Elemental"]
    assert [line.name.text for line in spells.lines] == names


def test_what_is_added_to_a_schema_shows_up():
    class Salt(numbers.SaltRules):
        spoils: bool = Field(False, title="Spoils in the rain")

    class Rules(StillpointRules):
        salt: Salt
        omens: dict[str, Entry] = Field(default_factory=dict, title="Omens")

    class Game(Stillpoint):
        rules_type = Rules

    book = Book(Game(), RuleSet())
    assert ("Spoils in the rain", "No") in {(v.label, v.text) for v in book.pages["salt"].values}
    assert "omens" in {span.link for span in spans(book.pages[CONTENTS])}


@every_game
def test_spells_and_foes_are_told_in_sentences(game_id):
    for path, page in book_for(game_id).pages.items():
        if path.startswith(("spells.", "foes.", "summoned.")) and path != "spells.push":
            assert not page.values, path


def test_a_spells_page_has_its_range_what_a_push_buys_and_a_house_figure():
    changes = {"bolt": {"forms": {"lightning": {"hits_armour": 3}}}}
    text = prose(house("pillars", spells=changes).pages["spells.bolt"])
    assert "Its range is 40 hexes." in text
    assert "A Push buys +d6 damage (for 2), +10 hexes of range or +1 armour ignored" in text
    assert "It has +3 to hit someone in armour." in text


def test_a_foes_page_has_each_of_its_attacks():
    text = prose(book_for("pillars").pages["foes.poacher"])
    assert "It attacks with Hunting bow, for 2d6 damage. Its skill adds 1 to hit." in text
    assert "It attacks with Skinning knife, for d6-1 damage." in text
