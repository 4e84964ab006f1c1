"""A player who does whatever comes to mind."""

from functools import partial

from stillpoint_desktop.games.stillpoint.play import (
    advancement,
    checks,
    combat,
    harm,
    inventory,
    magic,
    march,
    pluck,
    quick,
    trackers,
)

from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.games.stillpoint.gear import attacks
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import NumberQuestion
from tests.games.stillpoint.making import RULES


class Whimsical(Asker):
    """Often changes an amount that is proposed."""

    def answer(self, question):
        if isinstance(question, NumberQuestion) and self._rng.random() < 0.5:
            self.answers[question.key] = question.invent(self._rng)
        return super().answer(question)


def open_actions(character, rules, rng):
    def any_of(entries):
        return rng.choice(list(entries) or [""])

    values, amount = GAME.values(character, rules), rng.randint(1, 12)
    how = checks.Circumstances(any_of(rules.difficulties), *(rng.randint(0, 1) for _ in range(3)))
    key = any_of(key for key in trackers.TRACKERS if key in values)
    yield lambda c, r, _: trackers.change_tracker(c, r, key, rng.randint(-15, 15))
    yield lambda c, r, _: trackers.add_condition(c, any_of(RULES.conditions.values()))
    yield lambda c, r, _: advancement.award_grains(c, r, amount)
    yield partial(checks.make_check, attribute=any_of(rules.attributes), how=how)
    yield partial(pluck.pluck, lift=pluck.Lift(any_of(rules.pluck_objects)), how=how)
    yield from (
        partial(each, amount=amount) for each in (harm.take_hurt, harm.take_chill, harm.heal)
    )
    yield from (pluck.new_scene, harm.use_salt, march.pass_watch, quick.drink_dropglass)
    yield from (quick.spend_quick, quick.act_out_of_tick)
    yield from (advancement.gain_level, advancement.gain_level, advancement.lose_level)
    yield partial(march.take_rest, rest=any_of((rules.rests or RULES.rests).values()))
    yield partial(inventory.buy, ware=any_of(inventory.wares(rules)))
    yield partial(magic.cast_working, working=any_of((rules.workings or RULES.workings).values()))
    yield partial(
        magic.perform_tending, tending=any_of((rules.tendings or RULES.tendings).values())
    )
    if character.items:
        index = rng.randrange(len(character.items))
        yield lambda c, r, _: inventory.equip(c, r, index, equipped=amount > 6)
        yield partial(inventory.sell, item=character.items[index])
    for attack in attacks(character, rules, values)[:1]:
        yield partial(combat.make_attack, attack=attack, guard=amount, how=how)
