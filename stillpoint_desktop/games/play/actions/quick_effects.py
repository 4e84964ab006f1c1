"""What the GM makes up on the spot: an effect on anyone, and a check or save by several."""

from dataclasses import replace

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.base.typed_numbers import read_whole
from stillpoint_desktop.base.wording import capitalized, listed
from stillpoint_desktop.games.play.action import a_party, action
from stillpoint_desktop.games.play.arguments import (
    Choice,
    Data,
    Flag,
    Number,
    Options,
    Several,
    Words,
    labelled_options,
    word_options,
)
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.effects.aiming import CONDITION, ask_several, everyone_options
from stillpoint_desktop.games.play.effects.applying import Application
from stillpoint_desktop.games.play.effects.rolls import WITHOUT, ask_ticks, situation_terms
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.rules.effect_choices import (
    choices_for,
    faults_of_effect,
    fields_for,
    fitted,
)
from stillpoint_desktop.rules.effect_wording import effect_in_words
from stillpoint_desktop.rules.effects import BY_DICE, MOST_ROUNDS, STATES, Effect, HasEffects
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.questions import Option, dice_in

_BLANK = Effect(when="used")
_NONE = "(none)"
_ELSEWHERE = ("tempo", "reverse", "remind")  # these have actions of their own


def _picks(ctx: AnyContext, effect: Effect, name: str) -> Options[str]:
    for key, label in choices_for(effect, name, ctx.rules.vocabulary()).items():
        if key not in (*_ELSEWHERE, "giver_turn"):
            yield Option(id=key or _NONE, label=capitalized(label)), key


def _picker(name: str, label: str) -> Choice[str]:
    """It lists all that the field can ever take. The form has only what fits the fields before."""

    def options(ctx: AnyContext) -> Options[str]:
        kinds = [_BLANK.but(does=each) for each in ("add", "condition", "clear", *BY_DICE)]
        found = (each for effect in kinds for each in _picks(ctx, effect, name))
        return {option.id: (option, key) for option, key in found}.values()

    return Choice(name, label, options, first_by_default=True, is_compact=name == "save")


def _saves(ctx: AnyContext) -> Options[str]:
    return labelled_options(ctx.rules.vocabulary().saves)


def _skills(ctx: AnyContext) -> Options[tuple[str, str]]:
    """All that anyone in sight has."""
    party_rules = party_rules_of(ctx.state.party.game)
    seen = (who for who in ctx.state.combatants if not who.is_hidden)
    known = dict(each for who in seen for each in party_rules.skills(who).items())
    yield Option(id=_NONE, label="None"), ("", "")
    for key in sorted(known, key=lambda key: sort_key(known[key])):
        yield Option(id=key, label=known[key]), (key, known[key])


def _difficulties(ctx: AnyContext) -> Options[tuple[Term, ...]]:
    return party_rules_of(ctx.state.party.game).difficulties(ctx.state.rules)


def _no_change(ctx: AnyContext) -> str:
    return next(option.id for option, terms in _difficulties(ctx) if not terms)


DOES, ON = _picker("does", "Effect"), _picker("on", "On")
LASTS, RESIST = _picker("lasts", "Lasts"), _picker("save", "Save to avoid it")
AMOUNT = Words("amount", "Amount", default="1")
HALVES = Flag("halves", "A save only halves it")
COUNT = Number("count", "How many", low=1, high=MOST_ROUNDS, default=1)
NAME = Words("name", "Name", default="", hint="Leave it blank to name it by what it does.")
OWN = Data("own", "A whole effect")
WHO = Several("who", "Who", everyone_options)
KIND = Choice("kind", "Roll", word_options("save", "check"), first_by_default=True)
SAVE, CHECK = Choice("save", "Attribute", _saves), Choice("check", "Attribute", _saves)
SKILL = Choice("skill", "Skill", _skills, first_by_default=True)
DIFFICULTY = Choice("difficulty", "Difficulty", _difficulties, default=_no_change, is_compact=True)
MODIFIER = Number("modifier", "Modifier", low=-20, high=20, default=0)
_PARTS = (DOES, ON, AMOUNT, LASTS, COUNT, RESIST, HALVES, NAME, OWN, CONDITION)


@action("effect", "Add a quick effect…", "Harm", *_PARTS)
def quick_effect(ctx: AnyContext) -> None:
    _apply(ctx, _ask_effect(ctx), [ctx.me])


@action("effect", "An effect on several…", "Table", WHO, *_PARTS, needs=(a_party,), of_party=True)
def effect_on_several(ctx: AnyContext) -> None:
    _apply(ctx, _ask_effect(ctx), _ask_who(ctx))


@action(
    "group-save",
    "A check or save by several…",
    "Table",
    *(WHO, SAVE, CHECK, SKILL, DIFFICULTY, MODIFIER, WITHOUT),
    needs=(a_party,),
    of_party=True,
)
def group_save(ctx: AnyContext) -> None:
    given = [each.name for each in (SAVE, CHECK) if each.is_given(ctx)]
    if SAVE.is_given(ctx) and (CHECK.is_given(ctx) or SKILL.is_given(ctx)):
        raise UserError("save= cannot go with check= or skill=.")
    kind = given[0] if given else KIND(ctx)
    attribute = (CHECK if CHECK.is_given(ctx) else SAVE)(ctx)
    has_skills = kind == "check" and len(SKILL.question(ctx).options) > 1
    skill, skill_name = SKILL(ctx) if has_skills else ("", "")
    situation = DIFFICULTY(ctx) if len(DIFFICULTY.question(ctx).options) > 1 else ()
    situation += situation_terms(MODIFIER(ctx))
    rollers = _ask_who(ctx)
    ask_ticks(ctx, rollers, f"{kind}s", f"{attribute}_{kind}")
    ctx.confirm(f"Roll the {kind}s")
    party_rules = party_rules_of(ctx.state.party.game)

    def succeeds(who: AnyCombatant) -> bool:
        if kind == "check":
            return party_rules.roll_check(ctx, who, attribute, skill, situation)
        return party_rules.roll_save(ctx, who, attribute, "", situation)

    results = ctx.ask_each(rollers, succeeds)
    failed = [who for who, won in zip(rollers, results, strict=True) if not won]
    ctx.title = f"{skill_name or ctx.rules.vocabulary().saves[attribute]} {kind}"
    text, shown = (
        f"{ctx.title}: {listed(names) or 'nobody'} fail{'s' * (len(names) < 2)}"
        for names in ([x.name for x in failed], [x.name for x in failed if not x.is_hidden])
    )
    is_unseen = all(who.is_hidden for who in rollers)
    event = Event(kind="outcome", text=text, players_text=shown * (shown != text))
    ctx.state.note(event.but(private=is_unseen))


def _ask_who(ctx: AnyContext) -> list[AnyCombatant]:
    return ask_several(ctx, WHO, ctx.state.combatants, ctx.state.members)


def _ask_effect(ctx: AnyContext) -> Effect:
    words = ctx.rules.vocabulary()
    if OWN.is_given(ctx):
        effect = OWN(ctx, Effect).but(when="used", to="self", source="house", sources={})
    else:
        effect = _BLANK
        for picker in (DOES, ON, LASTS, RESIST):
            if picker.name in fields_for(effect):
                effect = effect.with_fields({picker.name: _pick(ctx, picker, effect)})
                effect = fitted(effect, words)
            if picker is ON and "amount" in fields_for(effect):
                hint = "Such as 3 or 2d6." if effect.does in BY_DICE else "Such as 1 or −2."
                effect = _with_amount(effect, AMOUNT(ctx, hint=hint))
            if picker is LASTS and "count" in fields_for(effect):
                effect = effect.but(count=COUNT(ctx))
        effect = effect.but(halves="halves" in fields_for(effect) and HALVES(ctx), name=NAME(ctx))
    if fault := next(faults_of_effect(effect, words), ""):
        raise UserError(f"{fault}.")
    return effect


def _pick(ctx: AnyContext, picker: Choice[str], effect: Effect) -> str:
    options = list(_picks(ctx, effect, picker.name))
    if not options:
        raise UserError("The rules list no condition. Use “Add a condition…” to make one up.")
    is_counted = effect.does in STATES or COUNT.is_given(ctx)
    usual = "rounds" if picker is LASTS and is_counted else None
    return replace(picker, options=lambda _ctx: options, default=lambda _ctx: usual)(ctx)


def _with_amount(effect: Effect, typed: str) -> Effect:
    try:
        dice = dice_in(typed)
        return effect.but(dice=dice) if dice else effect.but(amount=read_whole(typed))
    except UserError as error:
        raise UserError(f"amount: {error}") from error


def _apply(ctx: AnyContext, effect: Effect, reached: list[AnyCombatant]) -> None:
    words = ctx.rules.vocabulary()
    bare = effect.but(lasts="instant", save="", halves=False)
    name = effect.name or effect_in_words(bare, words)
    ctx.title = name = capitalized(name)
    ctx.confirm("Apply it", capitalized(effect_in_words(effect, words)))
    rule = HasEffects(name=name, effects={"main": effect})
    results = Application(
        ctx, rule, None, aim={"self": reached}, is_nameless=not effect.name
    ).apply()
    if ctx.actor is None:
        results.conclude(ctx, Event(kind="feature", text=name))
