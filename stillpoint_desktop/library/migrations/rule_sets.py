"""House rules of format 1, where a foe's one attack stood among its other numbers."""

from collections.abc import Callable
from functools import partial

from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.migrations.effects import house_rules
from stillpoint_desktop.library.migrations.stored import Raw, changed, found, only, without

_BUNDLED_FOES = (
    "lurcher",
    "glass_hound",
    "tick_robber",
    "echo_wraith",
    "regulator",
    "thawing_colossus",
)
# The spells' figures name these attributes, so a table that removed one goes on without them.
_IN_SPELLS = ("str", "dex", "int", "wis", "con")


def rule_set(game: str, raw: Raw) -> Raw:
    def of_foes(foes: Raw) -> Raw:
        for key, foe in foes.items():
            if found(foe, "removed") is not True:
                foes = changed(foes, key, converter(key))
        return _apart_from_later_foes(game, foes)

    def converter(key: str) -> Callable[[Raw], Raw]:
        if game == "pillars":
            return partial(_pillars_foe, raw["changes"])
        return partial(_stillpoint_foe, is_whole=key not in _BUNDLED_FOES or not has_extras)

    has_extras = raw.get("extras", True)
    if game == "stillpoint":
        raw = changed(raw, "changes", partial(house_rules, has_extras=bool(has_extras)))
    if game == "pillars":
        raw = changed(raw, "changes", _without_removed_usual_scores)
        if any(found(raw, "changes", "scores", key, "removed") is True for key in _IN_SPELLS):
            raw = raw | {"extras": False}
    return changed(raw, "changes", partial(changed, key="foes", change=of_foes))


def _apart_from_later_foes(game: str, foes: Raw) -> Raw:
    """A table's foe that had the id of one of our newer ones must take no numbers from it."""
    for key in game_named(game).rules().foes:
        if key not in _BUNDLED_FOES and found(foes, key, "name"):
            foes = foes | {key: {"removed": True}, f"own_{key}": foes[key]}
    return foes


def _without_removed_usual_scores(changes: Raw) -> Raw:
    """Skills had no usual attribute, so a table could remove one that they now name."""
    rules = game_named("pillars").rules()

    def cleared(holder: Raw, key: str, field: str, score: str) -> Raw:
        if found(changes, "scores", score, "removed") is not True or found(holder, key, "removed"):
            return holder
        return changed({key: {}} | holder, key, lambda entry: {field: ""} | entry)

    def of_skills(skills: Raw) -> Raw:
        for key, skill in rules.skills.items():
            skills = cleared(skills, key, "score", skill.score)
        return skills

    changes = cleared(changes, "checks", "usual_score", rules.checks.usual_score)
    return changed({"skills": {}} | changes, "skills", of_skills) if of_skills({}) else changes


def _stillpoint_foe(foe: Raw, *, is_whole: bool) -> Raw:
    """A change to a bundled foe goes on following it in all else."""
    attack = only(foe, ("attack_value", "damage", "damage_kind"))
    return _with_attack(foe, attack) if attack or is_whole else foe


def _pillars_foe(changes: Raw, foe: Raw) -> Raw:
    """Its `dex` and `con` stood for whichever attributes the rules used in their place."""

    def score(rule: str, field: str, usual: str) -> Raw:
        return {str(found(changes, rule, field, default=usual)): foe.get(usual, 10)}

    scores = score("wounds", "save_score", "con")
    scores |= score("turn_order", "score", "dex") | score("attacks", "score", "dex")
    attack = only(foe, ("hit", "parry", "damage"))
    return _with_attack({"scores": scores} | without(foe, "dex", "con"), attack)


def _with_attack(foe: Raw, attack: Raw) -> Raw:
    """A rule file with no `format` may list attacks already."""
    if "attacks" in foe:
        return foe
    return without(foe, *attack) | {"attacks": {"main": attack}}
