"""What skill points buy, and growing older."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import called, folded
from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.games.pillars.character import Skill, Spell, named
from stillpoint_desktop.games.pillars.combatant import Context, PillarsCombatant
from stillpoint_desktop.games.pillars.shaping import rule_of
from stillpoint_desktop.games.pillars.skills import (
    WEAPON_USES,
    add_skill,
    current_skill,
    skill_named,
    skill_titles,
)
from stillpoint_desktop.games.pillars.spells import (
    cost_to_reach,
    put_spell,
    unknown_spells,
    unmet_need,
)
from stillpoint_desktop.games.play.action import a_full_sheet, a_party, action
from stillpoint_desktop.games.play.arguments import (
    Choice,
    Options,
    Words,
    entry_options,
    word_options,
)
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import differences
from stillpoint_desktop.rules.questions import Option


def _teachable(ctx: Context) -> Options[Spell]:
    sheet, rules = ctx.me.sheet, ctx.rules
    for spell in unknown_spells(sheet, rules):
        need, cost = unmet_need(sheet, rules, spell), counted(cost_to_reach(rules, spell), "point")
        text = f"Level {spell.level}, for {cost}.{f' Needs {need}.' if need else ''}"
        text = f"{text} {rule_of(rules, spell).text}".strip()
        label = spell.title if sheet.schools[1:] else spell.short_title
        yield Option(id=spell.key, label=label, text=text), spell


def _known(ctx: Context) -> Options[Spell]:
    return ((Option(id=spell.key, label=spell.title), spell) for spell in ctx.me.spells())


def _schools(ctx: Context) -> Options[Entry]:
    joined = {school.entry for school in ctx.me.sheet.schools}
    return entry_options(each for each in ctx.rules.schools.values() if each.id not in joined)


NAME = Words(
    "name",
    "Skill to learn",
    hint="One from the rules, or your own. It takes 1 point.",
    completions=lambda ctx: skill_titles(ctx.rules),
)
USE = Choice("use", "Hit or parry", word_options(*WEAPON_USES))
NEW_SPELL = Choice(
    "name", "Spell to learn", _teachable, none="{name} has no school with a spell left to learn."
)
KNOWN_SPELL = Choice("spell", "Spell", _known, none="{name} knows no spell.")
SCHOOL = Choice("school", "School", _schools, none="There is no other school to join.")


@action("learn", "Learn a skill…", "Growth", NAME, USE)
def learn(ctx: Context) -> None:
    """A point in a skill, held or new. The name of a spell learns that spell."""
    me, rules, name = ctx.me, ctx.rules, NAME(ctx)
    if spell := _spell_to_learn(ctx, name):
        _learn_spell(ctx, spell)
        return
    held = {folded(current_skill(rules, each).title): each for each in me.sheet.skills}
    skill = held.get(folded(name)) or _new_skill(ctx, name)
    if ctx.request.asks_first:
        ctx.confirm("Learn it")
    title, before = current_skill(rules, skill).title, me.values.get(skill.key)
    ctx.title = f"Train {title}"
    _pay(ctx, 1, title)
    me.sheet = add_skill(me.sheet, skill.but(points=1))
    level = me.amount_of(skill.key)
    how = "still" if before and before.value == level else "now"
    text = f"A point in {title}: {how} level {level}"
    ctx.state.say(me, Event(kind="advancement", text=text, tone="good"))


@action("learn-spell", "Learn a spell…", "Growth", NEW_SPELL)
def learn_spell(ctx: Context) -> None:
    _learn_spell(ctx, NEW_SPELL(ctx))


@action("master", "Raise a spell’s mastery…", "Growth", KNOWN_SPELL)
def master_spell(ctx: Context) -> None:
    known = KNOWN_SPELL(ctx)
    spell, ctx.title = known.but(mastery=known.mastery + 1), f"Master {known.title}"
    if spell.mastery > (most := ctx.rules.mastery.span()[1]):
        ctx.ask.confirm_override("most", f"Mastery ends at {most}.")
    _buy(ctx, spell, f"{spell.title}: mastery {spell.mastery}")


@action("join-school", "Join a school…", "Growth", SCHOOL)
def join_school(ctx: Context) -> None:
    sheet, school = ctx.me.sheet, named(SCHOOL(ctx))
    ctx.ask.confirm_override("no_craft", "By our ruling, a school comes only with the Magic craft.")
    event = Event(kind="advancement", text=f"Joined the {school.name} school", tone="good")
    ctx.state.update(ctx.me, sheet.but(schools=(*sheet.schools, school)), event)


@action("birthday", "Birthday", "Growth", needs=(a_full_sheet,))
def have_birthday(ctx: Context) -> None:
    if not ctx.me.sheet.alive:
        ctx.ask.confirm_override("dead", f"{ctx.me.name} is dead, and grows no older.")
    _grow_older(ctx, ctx.me)


def _aging(ctx: Context) -> list[PillarsCombatant]:
    return [who for who in ctx.state.members if who.sheet.alive and not who.stat_block]


def _someone_ages(ctx: Context) -> str:
    return "" if _aging(ctx) else "No living member has an age."


@action("year-passes", "A year passes…", "Growth", needs=(a_party, _someone_ages), of_party=True)
def pass_year(ctx: Context) -> None:
    ages = listed(f"{who.name} turns {who.sheet.age + 1}" for who in _aging(ctx))
    if ctx.request.asks_first:
        ctx.confirm("Let it pass", ages)
    ctx.state.note(Event(kind="time", text=f"A year passes: {ages}"))
    for who in _aging(ctx):
        _grow_older(ctx, who)


def _grow_older(ctx: Context, me: PillarsCombatant) -> None:
    rules = me.rules
    older = me.sheet.but(age=me.sheet.age + 1)
    after = ctx.state.game.values(older, rules)
    moves = differences(me.values, after, (*rules.scores, "fatigue_max", "body_max"))
    text = f"Turned {older.age}{', and feels it' if moves else ''}"
    ctx.state.update(me, older, Event(kind="advancement", text=text, detail=", ".join(moves)))


def _spell_to_learn(ctx: Context, name: str) -> Spell | None:
    """One of another school takes joining that school, which breaks a rule."""
    me, rules = ctx.me, ctx.rules

    def among(spells: list[Spell]) -> Spell | None:
        return called(spells, name, lambda s: s.title) or called(
            spells, name, lambda s: s.short_title
        )

    if spell := among(unknown_spells(me.sheet, rules)):
        return spell
    if known := among(me.spells()):
        raise UserError(f"{me.name} knows {known.title} already.")
    others = tuple(named(school) for _, school in _schools(ctx))
    if spell := among(unknown_spells(me.sheet.but(schools=others), rules)):
        reason = f"{spell.name} is of the {spell.school.name} school, and {me.name} is not."
        ctx.ask.confirm_override(f"school.{spell.key}", reason)
        me.sheet = me.sheet.but(schools=(*me.sheet.schools, spell.school))
    return spell


def _new_skill(ctx: Context, name: str) -> Skill:
    rules, skill = ctx.rules, skill_named(ctx.rules, name)
    if not skill.entry:
        known = [*skill_titles(rules), *(rule.name for rule in rules.spells.values())]
        ctx.confirm_own_name("skill or spell", name, known)
    elif rules.skills[skill.entry].is_weapon and not skill.use:
        return skill.but(use=USE(ctx))
    return skill


def _learn_spell(ctx: Context, spell: Spell) -> None:
    ctx.title = f"Learn {spell.title}"
    if need := unmet_need(ctx.me.sheet, ctx.rules, spell):
        ctx.ask.confirm_override(f"need.{spell.key}", f"{spell.title} needs {need} first.")
    _buy(ctx, spell, f"Learned {spell.title}")
    ctx.confirm("Learn it")


def _buy(ctx: Context, spell: Spell, text: str) -> None:
    cost = cost_to_reach(ctx.rules, spell)
    _pay(ctx, cost, spell.title)
    detail = f"{counted(cost, 'point')}. {ctx.rules.mastery.row_for(spell.mastery).gains}"
    event = Event(kind="advancement", text=text, detail=detail, tone="good")
    ctx.state.update(ctx.me, put_spell(ctx.me.sheet, spell), event)


def _pay(ctx: Context, cost: int, what: str) -> None:
    me, held = ctx.me, ctx.me.sheet.unspent_points
    if cost > held:
        takes = f"{what} takes {counted(cost, 'point')}"
        ctx.ask.confirm_override("points", f"{takes}, and {me.name} has {held or 'none'} to spend.")
    me.sheet = me.sheet.but(unspent_points=max(0, held - cost))
