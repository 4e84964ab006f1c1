"""An effect as a sentence, the same wherever it is shown."""

from collections.abc import Iterable
from itertools import groupby

from stillpoint_desktop.base.wording import capitalized, counted, listed, signed, with_stop
from stillpoint_desktop.rules.effect_choices import (
    ANY_ROLL,
    ATTACKED,
    ATTACKED_BY_WEAPON,
    LASTS,
    PER,
    TO,
    WHEN,
    Vocabulary,
)
from stillpoint_desktop.rules.effects import BY_DICE, Effect, HasEffects, LastingMagic, Usable
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.sources import Source, marked

# A sentence has the first of these that any part of it has, or else its first part’s source.
_DOUBT: tuple[Source, ...] = ("stand-in", "house", "ruling")


def effects_in_words(entry: HasEffects, words: Vocabulary) -> list[str]:
    """A sentence for each moment, such as "Once a fight, when I fell a foe: regain 1 Quick"."""
    return [sentence for sentence, _ in sourced_sentences(entry, words)]


def sourced_sentences(entry: HasEffects, words: Vocabulary) -> list[tuple[str, Source]]:
    limit = limit_in_words(entry, words)
    of_limit = [
        entry.source_of(name) for name in ("uses", "cost") if limit and getattr(entry, name)
    ]
    sentences, is_limit_told = [], not limit
    for when, group in groupby(entry.effects.values(), lambda effect: effect.when):
        effects, happens = list(group), when != "always"
        opening = [limit * happens, WHEN[when] * (when not in ("always", "used"))]
        is_limit_told |= happens
        results = results_in_words(effects, words)
        if isinstance(entry, LastingMagic):
            results = results.replace(LASTS["ended"], "while it lasts")
        sentence = ": ".join(filter(None, [", ".join(filter(None, opening)), results]))
        if not (effects[0].text and sentence.startswith(effects[0].text)):  # that stays as typed
            sentence = capitalized(sentence)
        sentences.append((sentence, [*(each.source for each in effects), *of_limit * happens]))
    if not is_limit_told:  # beside what always holds, a bare limit would seem to limit that
        sentences.append(
            (f"Can also be used {limit}" if sentences else capitalized(limit), of_limit)
        )
    return [(text, next((x for x in _DOUBT if x in of), of[0])) for text, of in sentences]


def described(entry: Entry, words: Vocabulary, *, has_marks: bool = True) -> str:
    """Its text, then its effects. A stand-in is marked, unless the whole entry is one."""
    found = sourced_sentences(entry, words) if isinstance(entry, HasEffects) else []
    is_marked = has_marks and entry.source != "stand-in"
    sentences = (
        marked(with_stop(text), source) if is_marked else with_stop(text) for text, source in found
    )
    return " ".join(filter(None, [entry.text, *sentences]))


def limit_in_words(entry: HasEffects, words: Vocabulary) -> str:
    """Such as "once a fight, for 1 Quick"."""
    if not isinstance(entry, Usable):
        return ""
    parts = [f"{times_in_words(entry.uses)} {PER[entry.per]}"] * bool(entry.uses)
    parts += [f"for {entry.cost} {words.pools[words.cost_pool]}"] * bool(entry.cost)
    return ", ".join(parts)


def times_in_words(uses: int) -> str:
    return {1: "once", 2: "twice"}.get(uses, f"{uses} times")


def results_in_words(effects: Iterable[Effect], words: Vocabulary) -> str:
    """Neighbours that differ only in what they do say who, if and for how long just once."""
    return "; ".join(_alike_in_words(list(alike), words) for _, alike in groupby(effects, _frame))


def effect_in_words(effect: Effect, words: Vocabulary) -> str:
    """Who, what and for how long, without its moment."""
    return _alike_in_words([effect], words)


def reminder_in_words(subject: str, text: str) -> str:
    """Text that starts as "May move" does reads on from its subject. Any other follows a colon."""
    if subject and text.partition(" ")[0] in ("May", "Must", "Can", "Cannot"):
        return f"{subject}{',' * (',' in subject)} {text[0].lower()}{text[1:]}"
    return ": ".join(filter(None, [subject, text]))


def _frame(effect: Effect) -> object:
    if effect.does == "remind" or _is_on_attackers(effect) or _repeats(effect):
        return id(effect)  # each of these is a clause of its own
    lasts = (effect.lasts, effect.count)
    return (effect.to, effect.may, effect.save, effect.halves, effect.only_if, lasts)


def _is_on_attackers(effect: Effect) -> bool:
    return effect.on in (ATTACKED, ATTACKED_BY_WEAPON) and not (effect.may or effect.save)


def _repeats(effect: Effect) -> bool:
    return effect.does in (*BY_DICE, "act_again") and effect.lasts != "instant"


def _alike_in_words(effects: list[Effect], words: Vocabulary) -> str:
    effect = effects[0]
    text = _who_does_what(effects, words) + " each turn" * _repeats(effect)
    text += " (half on a save)" * effect.halves + f", if {effect.only_if}" * bool(effect.only_if)
    if effect.lasts in ("rounds", "turns"):
        return f"{text}, for {counted(effect.count, effect.lasts[:-1])}"
    is_told = effect.lasts == "instant" or all(_next_roll(each, words) for each in effects)
    return text if is_told else f"{text}, {LASTS[effect.lasts]}"


def _next_roll(effect: Effect, words: Vocabulary) -> str:
    """Such as "the next attack", for an effect on one roll of a kind that can be counted."""
    if effect.lasts != "roll" or effect.on in (ATTACKED, ATTACKED_BY_WEAPON):
        return ""
    rolls = "rolls" if effect.on == ANY_ROLL else words.rolls.get(effect.on, "")
    one = f"{rolls[:-3]}y" if rolls.endswith("ies") else rolls[:-1]
    return f"the next {one}" if rolls.endswith("s") else ""


def _who_does_what(effects: list[Effect], words: Vocabulary) -> str:
    effect = effects[0]
    subject = "" if effect.to == "self" else TO[effect.to]
    save = words.saves.get(effect.save, effect.save)
    if effect.does == "remind":
        subject = f"{subject or 'I'}, on a failed {save} save" if save else subject
        return reminder_in_words(subject, effect.text or "a reminder")
    if _is_on_attackers(effect):
        attacks = words.rolls.get(effect.on, effect.on) + f" on {subject}" * bool(subject)
        change = {"add": f"are at {signed(effect.amount)}", "reroll": "reroll a failure"}
        return f"{attacks} {change.get(effect.does, f'have {effect.does}')}"
    ending = "s" * (bool(subject) and not effect.may)
    have = "has" if ending else "have" * bool(effect.may or save or not _only_have(effects))
    parts = [_verb_and_rest(each, words) for each in effects]
    clauses = []
    for (verb, lead), same in groupby(parts, lambda part: part[:2]):
        said = [have if verb == "have" else verb + ending, lead, listed(x[2] for x in same)]
        clauses.append(" ".join(filter(None, said)))
    subject = f"{subject or 'I'} may" if effect.may else subject
    resists = f"save{ending} with {save} or" * bool(save)
    return " ".join(filter(None, [subject, resists, listed(clauses)]))


def _only_have(effects: list[Effect]) -> bool:
    return all(each.does in ("add", "advantage", "disadvantage") for each in effects)


def _verb_and_rest(effect: Effect, words: Vocabulary) -> tuple[str, str, str]:
    """The verb, the words that several objects can share, and the object."""
    on, amount = effect.on, effect.dice or str(effect.amount)
    next_roll = _next_roll(effect, words)
    roll = next_roll or words.rolls.get(on, on)
    pool = words.pools.get(on, on)
    damage, condition = words.damage.get(on, on or "damage"), words.conditions.get(on, on)
    tempo = f" to {words.tempos.get(on, on)}" * bool(on)
    return {
        "add": ("have", f"{signed(effect.amount)} to", next_roll or words.numbers.get(on, roll)),
        "advantage": ("have", "advantage on", roll),
        "disadvantage": ("have", "disadvantage on", roll),
        "reroll": ("reroll", "a failure on", roll),
        "damage": ("take", "", f"{amount} {damage}"),
        "gain": ("gain" if on in words.harmful else "regain", "", f"{amount} {pool}"),
        "lose": ("shed" if on in words.harmful else "lose", "", f"{amount} {pool}"),
        "lessen": ("take", "", f"{amount} less {damage}"),
        "block": ("take", "", f"no {damage}"),
        "soak": ("soak", "up", f"the next {amount} {damage}"),
        "take_over": ("take" if on in words.harmful else "lose", "", f"the {pool} in their place"),
        "condition": ("become", "", condition),
        "clear": ("recover", "from", condition or "one condition"),
        "tempo": ("change", "", f"the Tempo{tempo}"),
        "act_first": ("act", "", "first"),
        "act_last": ("act", "", "last"),
        "act_again": ("take", "", "an extra action"),
        "skip_turn": ("take", "", "no turn"),
        "reverse": ("reverse", "", "the round’s order"),
    }[effect.does]
