"""Casting a spell: plainly, pushed, or against one that was cast away from the app."""

from dataclasses import dataclass, field, replace

from stillpoint_desktop.games.pillars.actions.casting_roll import (
    casting_roll,
    cost_of,
    flag_if_special,
    roll_to_cast,
)
from stillpoint_desktop.games.pillars.actions.combat import roll_to_hit
from stillpoint_desktop.games.pillars.actions.counters import ANSWER, ANSWERER, offer_answers
from stillpoint_desktop.games.pillars.actions.push import (
    BUY,
    EXTRA_BODY,
    EXTRA_FATIGUE,
    Stake,
    ask_stake,
    roll_push,
)
from stillpoint_desktop.games.pillars.actions.rolls import MODIFIER, require_able, situation
from stillpoint_desktop.games.pillars.actions.spell_aim import (
    ELEMENT,
    FORM,
    SECOND,
    TARGET,
    ask_casting,
    with_more_targets,
)
from stillpoint_desktop.games.pillars.actions.spell_effects import Casting, SpellApplication
from stillpoint_desktop.games.pillars.character import Spell
from stillpoint_desktop.games.pillars.combatant import Context
from stillpoint_desktop.games.pillars.shaping import pushed
from stillpoint_desktop.games.pillars.spell_wording import bought_in_words
from stillpoint_desktop.games.pillars.spells import countered_spell, is_counter, is_push
from stillpoint_desktop.games.pillars.targets import target_terms
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Number, Options
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.effects.aiming import BESIDE_TARGET
from stillpoint_desktop.games.play.effects.rolls import WITHOUT
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.questions import Option, Tone
from stillpoint_desktop.rules.target_rolls import TargetRoll

_MOST_LEVEL = 99


def _castable(ctx: Context) -> Options[Spell]:
    spells = (spell for spell in ctx.me.spells() if not is_push(ctx.rules, spell))
    return ((Option(id=spell.key, label=spell.title), spell) for spell in spells)


def _pushable(ctx: Context) -> Options[Spell]:
    return (each for each in _castable(ctx) if not is_counter(ctx.rules, each[1]))


SPELL = Choice("spell", "Spell", _castable, none="{name} knows no spell to cast.")
PUSHED = Choice("spell", "Spell", _pushable, none="{name} knows no spell to push.")
RIVAL = Number("against", "Level of the spell to counter", low=1, high=_MOST_LEVEL, default=1)
_OF_ANY_CASTING = (
    TARGET,
    *BESIDE_TARGET,
    SECOND,
    ELEMENT,
    FORM,
    ANSWER,
    ANSWERER,
    MODIFIER,
    WITHOUT,
)


@dataclass
class _Headline:
    """Its verdict is the first thing that went wrong, or else the last that went right.

    `shown` are the `steps` that players may see. `hidden` is a hidden foe that the steps name.
    """

    hidden: AnyCombatant | None
    steps: list[str] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)
    verdict: str = "Cast"
    tone: Tone = "good"

    def add(
        self,
        text: str,
        verdict: str = "",
        tone: Tone = "good",
        *,
        shown: str | None = None,
        naming: AnyCombatant | None = None,
    ) -> None:
        self.steps.append(text)
        self.shown.append(text if shown is None else shown)
        if naming and naming.is_hidden:
            self.hidden = naming
        if verdict and self.tone != "bad":
            self.verdict, self.tone = verdict, tone

    def give(self, ctx: Context, label: str) -> None:
        if not self.steps:
            return
        text, shown = (
            "; ".join(filter(None, [f"{label}: cast", *x])) for x in (self.steps, self.shown)
        )
        verdict = self.verdict
        if not ctx.me.sheet.alive:
            text, verdict = f"{text}. {ctx.me.name} dies", "Dies"
        is_shortened = ctx.me.is_foe or self.shown != self.steps
        ctx.conclude(
            text, verdict, self.tone, players_text=shown * is_shortened, naming=self.hidden
        )


@action("cast", "Cast a spell…", "Magic", SPELL, *_OF_ANY_CASTING, RIVAL, each=(SPELL, "Cast {}"))
def cast(ctx: Context) -> None:
    spell = SPELL(ctx)
    casting, roll, modifier = _prepare(ctx, spell)
    if is_counter(ctx.rules, spell):
        _counter(ctx, spell, roll, casting.target)
    else:
        _release(ctx, spell, casting, roll, modifier, Stake())


@action("push", "Push a spell…", "Magic", PUSHED, *_OF_ANY_CASTING, EXTRA_FATIGUE, EXTRA_BODY, BUY)
def cast_pushed(ctx: Context) -> None:
    me, rules, spell = ctx.me, ctx.rules, PUSHED(ctx)
    ctx.title = f"Push {spell.title}"
    casting, roll, modifier = _prepare(ctx, spell)
    if rules.push.spell and not any(is_push(rules, each) for each in me.spells()):
        ctx.ask.confirm_override("no_push", f"{me.name} has not learned {rules.push.name}.")
    stake = ask_stake(ctx, casting.shape.rule, roll, cost_of(me, spell))
    _release(ctx, spell, casting, roll, modifier, stake)


def _prepare(ctx: Context, spell: Spell) -> tuple[Casting, TargetRoll, tuple[Term, ...]]:
    """The Modifier is asked for once, and goes on the roll to hit too."""
    casting = ask_casting(ctx, spell)
    require_able(ctx)
    SpellApplication(ctx, casting).confirm_if_wasted()
    modifier, target = situation(ctx), casting.target
    label = f"{spell.title} on {target.name}" if target else spell.title
    return casting, casting_roll(ctx, ctx.me, spell, label, modifier), modifier


def _counter(ctx: Context, spell: Spell, roll: TargetRoll, target: AnyCombatant | None) -> None:
    """One that stops any spell first asks what it is up against."""
    only = countered_spell(ctx.rules, spell)
    if only and not RIVAL.is_given(ctx):
        level, rival = 0, only
    else:
        level = RIVAL(
            ctx, default=spell.level - ctx.rules.learning.counter_levels_above * spell.is_counter
        )
        rival = f"the level-{level} spell"
    if level > spell.level:
        reason = f"{spell.title} cannot stop a spell above level {spell.level}."
        ctx.ask.confirm_override("weak", reason)
    elif level:
        ctx.confirm("Counter it", roll.odds)
    if roll_to_cast(ctx, ctx.me, spell, roll, target) and spell.level >= level:
        ctx.conclude(f"{roll.label}: {rival} is countered", "Countered", "good", naming=target)
    else:
        ctx.conclude(f"{roll.label}: {rival} goes through", "Not countered", "bad", naming=target)


def _release(
    ctx: Context,
    spell: Spell,
    casting: Casting,
    roll: TargetRoll,
    modifier: tuple[Term, ...],
    stake: Stake,
) -> None:
    """The roll, the push, others' answers, the roll to hit and the effects, as far as it gets."""
    me, was_alive, headline = ctx.me, ctx.me.sheet.alive, _Headline(casting.target)
    to_hit = (*target_terms(me.values, ctx.rules, ctx.rules.attacks.score), *modifier)
    if not roll_to_cast(ctx, me, spell, roll, casting.target):
        return
    if stake.points:
        casting = _push(ctx, casting, stake, headline)
    left = _answered(ctx, spell, casting, headline) if me.sheet.alive == was_alive else None
    if left and spell.must_hit and headline.verdict != "Reflected":
        left = _aimed(ctx, spell, left, to_hit, headline)
    if left:
        results = SpellApplication(ctx, left).apply()
        is_secret = me.is_foe or results.give_foe_away
        for words in results.words:
            headline.add(
                words,
                shown="" if is_secret and not words.endswith(" falls") else None,
                naming=results.hidden,
            )
        if results.is_resisted and headline.tone != "bad":
            headline.verdict, headline.tone = "Resisted", "bad"
    headline.give(ctx, roll.label)


def _push(ctx: Context, casting: Casting, stake: Stake, headline: _Headline) -> Casting:
    event = roll_push(ctx, stake)
    holds = event.tone == "good"
    bought = bought_in_words(casting.shape.rule, stake.bought) * holds
    # What a push cost would give a foe's Fatigue away.
    shown = event.verdict.lower() if ctx.me.is_foe else None
    headline.add(event.text + f" ({bought})" * bool(bought), event.verdict, event.tone, shown=shown)
    if not holds:
        return casting
    return with_more_targets(ctx, replace(casting, shape=pushed(casting.shape, stake.bought)))


def _answered(ctx: Context, spell: Spell, casting: Casting, headline: _Headline) -> Casting | None:
    left, replies = offer_answers(ctx, spell, casting)
    for reply in replies:
        headline.add(reply.text, naming=reply.who)
        if reply.verdict:
            headline.verdict, headline.tone = reply.verdict, "bad"
    return left


def _aimed(
    ctx: Context, spell: Spell, casting: Casting, terms: tuple[Term, ...], headline: _Headline
) -> Casting | None:
    """None if it misses. What protects one creature is no help against a spell for an area."""
    target, form = casting.target, casting.shape.form
    if form.hits_armour and target and target.amount_of("armour") > 0:
        terms = (
            *terms,
            Term(f"{form.name} on armour", form.hits_armour, form.source_of("hits_armour")),
        )
    is_area = any(each.to == "several" for each in casting.shape.rule.effects.values())
    aim = roll_to_hit(ctx, f"{spell.name} to hit", terms, None if is_area else target)
    flag_if_special(ctx, ctx.me, aim.roll)
    headline.add(aim.verdict.lower(), aim.verdict, aim.tone)
    if aim.tone == "bad":
        return None
    attacks, total = ctx.rules.attacks, aim.roll.total
    is_critical = total <= attacks.critical_up_to
    return replace(casting, is_critical=is_critical, multiplier=attacks.multiplier(total))
