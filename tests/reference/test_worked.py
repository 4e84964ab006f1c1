"""A page's rule, worked for a character."""

from random import Random

import pytest

from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.play.catalogue import catalogue_of, context_for, preview
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.reference.book import book_for
from stillpoint_desktop.reference.pages import plain
from stillpoint_desktop.reference.worked import numbers_for, offers_for
from stillpoint_desktop.rules.layers import RuleSet


def alone(game_id, seed=1, scores=(), **particular):
    wishes = Wishes(scores=scores, particular=particular)
    character = game_named(game_id).generate(RuleSet(), wishes, Random(seed))
    return context_for(party_rules_of(game_id).party_of_one(character), Who(character.id))


def labels(ctx, path):
    page = book_for(ctx.state.party.game).pages[path]
    return [offer.label for offer in offers_for(ctx, page)]


def test_a_number_comes_with_its_terms():
    ctx = alone("stillpoint", scores=(16, 10, 10, 10))
    slots, _ = numbers_for(ctx, book_for("stillpoint").pages["slots"])
    assert slots.label == "Slots 12"
    assert plain(slots.words) == "Base 10, VIGOR +2"


def test_only_someone_who_has_a_spell_is_offered_it():
    caster = alone("stillpoint", calling="horologist")
    known = {f"workings.{each.entry}" for each in caster.me.sheet.workings}
    pages = [path for path in book_for("stillpoint").pages if path.startswith("workings.")]
    assert {path for path in pages if labels(caster, path)} == known
    assert not any(labels(alone("stillpoint", calling="marcher"), path) for path in known)


def test_choices_that_get_no_button_are_in_a_form():
    assert labels(alone("pillars"), "checks")[-2:] == ["WIS check", "Check…"]


def test_a_skill_is_rolled_with_its_level():
    ctx = alone("pillars")
    skill = next(each for each in ctx.me.sheet.skills if each.entry and not each.use)
    (offer,) = offers_for(ctx, book_for("pillars").pages[f"skills.{skill.entry}"])
    assert skill.name in {term.label for term in preview(ctx.state, offer.request).target.terms}


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_page_names_real_numbers_and_actions(game_id):
    callings = game_named("stillpoint").rules().callings
    wishes = [{"calling": each} for each in callings] if game_id == "stillpoint" else [{}]
    contexts = [alone(game_id, **each) for each in wishes]
    keys = {key for ctx in contexts for key in ctx.me.values}
    actions = {action.id for action in catalogue_of(game_id)}
    for page in book_for(game_id).pages.values():
        assert set(page.yours) <= keys, page.path
        assert {text.split()[0] for text in page.does} <= actions, page.path
        assert all(offer.label for offer in offers_for(contexts[0], page))
