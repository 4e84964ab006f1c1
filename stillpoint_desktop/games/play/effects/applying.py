"""Making effects happen to those that they reach."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from stillpoint_desktop.base.model import row_id_for
from stillpoint_desktop.base.wording import listed, with_stop
from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.effects.aiming import (
    HARM,
    TEMPO,
    Aim,
    ask_aim,
    ask_condition,
    is_needless,
)
from stillpoint_desktop.games.play.effects.bearing import sort_the_waiting
from stillpoint_desktop.games.play.effects.lasting import end_conditions, give_condition
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.rules.effect_wording import (
    effect_in_words,
    effects_in_words,
    reminder_in_words,
)
from stillpoint_desktop.rules.effects import (
    BY_DICE,
    STATES,
    ConditionRule,
    Effect,
    HasEffects,
    LastingMagic,
    When,
)
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import RollQuestion
from stillpoint_desktop.rules.sources import marked


@dataclass
class Results:
    """What came of it, for a headline.

    `hidden` is a hidden foe that the words name. Words that `give_foe_away` have a foe's numbers.
    """

    words: list[str] = field(default_factory=list)
    give_foe_away: bool = False
    is_resisted: bool = False
    hidden: AnyCombatant | None = None

    def tell(self, text: str, *named: AnyCombatant) -> None:
        self.words.append(text)
        self.hidden = self.hidden or next((who for who in named if who.is_hidden), None)

    def conclude(self, ctx: AnyContext, opening: Event) -> None:
        if not self.words:
            return
        text = f"{opening.text}: {'; '.join(self.words)}"
        if ctx.actor is None or opening.private:
            is_private = opening.private or self.give_foe_away or self.hidden is not None
            ctx.log(Event(kind="outcome", text=text, private=is_private))
            return
        for_players = opening.text if ctx.me.is_foe or self.give_foe_away else ""
        ctx.conclude(
            text, opening.verdict, opening.tone, players_text=for_players, naming=self.hidden
        )


class Application:
    """One use of an entry's effects. Targets are asked for at once, and `apply` does the rest.

    `user` is None for what the GM or the dice bring about. `path` leads to the entry's rule.
    One that `is_nameless` is only named for what it does, which saves and harm need not repeat.
    """

    def __init__(
        self,
        ctx: AnyContext,
        rule: HasEffects,
        user: AnyCombatant | None,
        *,
        when: When = "used",
        path: str = "",
        aim: Aim | None = None,
        is_nameless: bool = False,
    ) -> None:
        self._ctx, self._rule, self._user, self._path = ctx, rule, user, path
        self._effects = rule.effects_at(when)
        self._cause = "" if is_nameless else rule.name
        self._aim = ask_aim(ctx, self._effects.values(), user, aim)
        self._party_rules = party_rules_of(ctx.state.party.game)
        self._words = (user or ctx.state).rules.vocabulary()
        self._saved: dict[tuple[str, str], bool] = {}
        self._results = Results()

    @property
    def is_wasted(self) -> bool:
        """Whether it only gives relief, which none of those that it reaches needs."""
        return bool(self._effects) and all(
            (reached := self._aim.get(each.to)) and all(is_needless(each, who) for who in reached)
            for each in self._effects.values()
        )

    def confirm_if_wasted(self) -> None:
        if self.is_wasted:
            reached = (who for each in self._effects.values() for who in self._aim[each.to])
            names = listed(dict.fromkeys(who.name for who in reached))
            reason = f"{self._rule.name} would do nothing for {names}."
            self._ctx.ask.confirm_override("wasted", reason)

    def apply(self) -> Results:
        ctx, lasting = self._ctx, self._lasting()
        dealer, ctx.dealer = ctx.dealer, self._user
        for key, effect in self._effects.items():
            if effect.does in BY_DICE and effect.lasts == "instant":
                self._change_pools(effect)
            elif key in lasting:
                self._mark(effect, lasting[key])
            elif effect.lasts == "instant" or effect.does == "condition":
                self._do(effect)
        ctx.dealer = dealer
        return self._results

    def _lasting(self) -> dict[str, dict[str, Effect]]:
        """Those that last alike become one condition, which is listed under the first one's id."""
        alike: dict[object, dict[str, Effect]] = {}
        for key, each in self._effects.items():
            if each.lasts != "instant" and each.does != "condition":
                likeness = (each.to, each.save, each.lasts, each.count)
                alike.setdefault(likeness, {})[key] = each
        return {next(iter(group)): group for group in alike.values()}

    def _saves(self, effect: Effect) -> list[tuple[AnyCombatant, bool]]:
        """Everyone that it reaches, and whether they saved. Nobody makes the same save twice."""
        reached, save = self._aim[effect.to], effect.save

        def has_saved(who: AnyCombatant) -> bool:
            if save in who.rules.vocabulary().saves and (who.id, save) not in self._saved:
                saved = self._party_rules.roll_save(self._ctx, who, save, self._cause)
                self._saved[who.id, save] = saved
                if saved:
                    self._results.tell(f"{who.name} saves", who)
            return self._saved.get((who.id, save), False)

        saves = self._ctx.ask_each(reached, has_saved) if save else [False] * len(reached)
        return list(zip(reached, saves, strict=True))

    def _affected(self, effect: Effect) -> list[AnyCombatant]:
        return [who for who, saved in self._saves(effect) if not saved]

    def _change_pools(self, effect: Effect) -> None:
        """The dice are rolled once for all. For someone not at the table they are read out."""
        saves = self._saves(effect)
        hit = [(who, saved) for who, saved in saves if effect.halves or not saved]
        if saves and not hit:
            return
        amount = self._amount(effect, [who for who, _ in hit])
        if not saves:
            read_out = effect.but(amount=amount, dice="", save="", halves=False, may=False)
            self._results.tell(effect_in_words(read_out, self._words))
        shares = [(who, amount // 2 if saved else amount) for who, saved in hit]
        if effect.does == "damage" and len(shares) > 1:
            self._damage_several(effect.on, shares)
            return
        for who, share in shares:
            self._change_pool(effect, who, share)

    def _damage_several(self, kind: str, shares: list[tuple[AnyCombatant, int]]) -> None:
        """The headline gives each amount once, and then who falls."""
        standing = [who for who, _ in shares if not who.is_out]
        by_amount: dict[int, list[AnyCombatant]] = {}
        for who, amount in shares:
            self._party_rules.deal_damage(self._ctx, who, kind, amount, self._cause)
            by_amount.setdefault(amount, []).append(who)
        for amount, hit in by_amount.items():
            names = listed(who.name for who in hit)
            self._results.tell(f"{amount} {self._words.damage.get(kind, kind)} to {names}", *hit)
        if fallen := [who.name for who in standing if who.is_out]:
            self._results.tell(f"{listed(fallen)} fall{'s' * (len(fallen) == 1)}")

    def _amount(self, effect: Effect, reached: list[AnyCombatant]) -> int:
        if not effect.dice:
            return effect.amount
        ctx, user, name = self._ctx, self._user, self._rule.name
        what = {**self._words.pools, **self._words.damage}.get(effect.on, effect.on)
        is_chosen = user is not None and user is ctx.actor  # so the form has named them already
        seen = [who.name for who in reached if not (is_chosen or who.is_hidden)]
        question = RollQuestion(
            key=ctx.fresh_key("effect.dice"),
            label=f"{name}: {what}" + f" for {listed(seen)}" * bool(seen),
            dice=effect.dice,
            asked_of=user.id if user else "",
        )
        rolled = ctx.ask.roll(question)
        amount = max(0, rolled.total)
        kind = "damage" if effect.does == "damage" else "magic"
        event = Event.checked({"kind": kind, "text": f"{name}: {amount} {what}", "roll": rolled})
        if user:
            ctx.state.say(user, event, naming=next((x for x in reached if x.is_hidden), None))
        else:
            is_unseen = bool(reached) and all(who.is_hidden for who in reached)
            ctx.state.note(event.but(private=is_unseen))
        return amount

    def _change_pool(self, effect: Effect, who: AnyCombatant, amount: int) -> None:
        ctx, name, pool = self._ctx, self._cause, effect.on
        if effect.does == "damage":
            ending = self._party_rules.deal_damage(ctx, who, pool, amount, name)
            self._results.tell(
                f"{amount} {self._words.damage.get(pool, pool)} to {who.name}{ending}", who
            )
        elif pool in who.trackers():
            change = amount if effect.does == "gain" else -amount
            moved = abs(self._party_rules.change_pool(ctx, who, pool, change, name))
            self._results.give_foe_away |= who.is_foe
            if moved or len(self._aim[effect.to]) == 1:
                is_harmful = pool in self._words.harmful
                rises, falls = ("gains", "sheds") if is_harmful else ("regains", "loses")
                verb = rises if effect.does == "gain" else falls
                self._results.tell(f"{who.name} {verb} {moved} {who.label_of(pool)}", who)

    def _mark(self, first: Effect, effects: Mapping[str, Effect]) -> None:
        rule = self._rule
        borne = {key: _as_borne(each) for key, each in effects.items() if each.does != "remind"}
        text = " ".join(with_stop(each.text) for each in effects.values() if each.does == "remind")
        if isinstance(rule, LastingMagic) and first.lasts == "ended":
            borne |= {key: each for key, each in rule.effects.items() if each.when != "used"}
        name = first.name or rule.name
        mark = ConditionRule(name=name, text=text, source=rule.source, effects=borne)
        key = row_id_for(" ".join([name, *effects]))
        if affected := self._affected(first):
            row = self._timed(Condition(id=key, fallback=mark, rule=self._path), first)
            for who in affected:
                self._give(who, row, ". ".join(effects_in_words(mark, self._words)))
            names = listed(who.name for who in affected)
            on = "lasts on" if name == rule.name else f"{name} on"
            self._results.tell(f"{on} {names} {row.duration or 'until ended'}", *affected)

    def _give(self, who: AnyCombatant, row: Condition, detail: str) -> None:
        give_condition(self._ctx.state, who, row, detail)

    def _timed(self, row: Condition, effect: Effect) -> Condition:
        giver = self._user
        row = row.but(given_by=giver.id if giver else "")
        if giver and effect.lasts == "giver_turn" and not giver.is_foe:
            row = row.but(giver_name=giver.name)
        if effect.lasts in ("rounds", "turns"):
            return row.with_fields({effect.lasts: effect.count, "until": "ended"})
        return row if effect.lasts == "instant" else row.but(until=effect.lasts)

    def _do(self, effect: Effect) -> None:
        ctx = self._ctx
        if effect.does == "tempo" and self._words.tempos:
            self._party_rules.set_tempo(ctx, effect.on or TEMPO(ctx))
        elif effect.does == "reverse" and ctx.state.encounter.round:
            sort_the_waiting(ctx.state, reverse=True)
        elif effect.does == "take_over":
            self._take_over(effect.on)
        else:
            for who in self._affected(effect):
                self._do_to(who, effect)

    def _do_to(self, who: AnyCombatant, effect: Effect) -> None:
        ctx, state, name = self._ctx, self._ctx.state, marked(self._rule.name, self._rule.source)
        if effect.does == "condition" and (rule := who.known_conditions.get(effect.on)):
            give_condition(state, who, self._timed(who.new_condition(rule), effect))
            self._results.tell(f"{who.name} is {rule.name}", who)
        elif effect.does == "clear":
            named = (row for row in who.sheet.conditions if row.entry == effect.on)
            row = next(named, None) if effect.on else ask_condition(ctx, who)
            end_conditions(state, who, lambda each: each == row)
            self._results.tell(
                f"{row.name} ends on {who.name}" if row else "no condition ends", who
            )
        elif effect.does == "act_again":
            state.interrupt(who)
            state.say(who, Event(kind="turn", text=f"{name}: an extra action"), is_open=True)
            self._results.tell(f"{who.name} acts now", who)
        elif effect.does == "remind":
            state.say(who, Event(kind="feature", text=f"{name}: {effect.text or self._rule.text}"))
            if effect.text and effect.to != "self":
                self._results.tell(reminder_in_words(who.name, effect.text), who)

    def _take_over(self, pool: str) -> None:
        """The harm is done already, so it is taken back, as far as it still can be."""
        ctx, user, name = self._ctx, self._user, self._rule.name
        for ally in self._aim["other"]:
            if user and ally is not user and pool in ally.trackers():
                relief = -self._words.harm_in(pool, ctx.harm_answered or HARM(ctx))
                moved = self._party_rules.change_pool(ctx, ally, pool, relief, name)
                self._party_rules.change_pool(ctx, user, pool, -moved, name)
                self._results.tell(
                    f"{abs(moved)} {ally.label_of(pool)} in place of {ally.name}", ally
                )


def _as_borne(effect: Effect) -> Effect:
    """As its bearer has it: a state holds, and anything else happens at each of their turns."""
    when = "always" if effect.does in (*STATES, "act_again") else "turn"
    return effect.with_fields(
        {name: Effect.model_fields[name].default for name in _OF_THE_GIVING} | {"when": when}
    )


_OF_THE_GIVING = ("to", "may", "save", "halves", "lasts", "count")
