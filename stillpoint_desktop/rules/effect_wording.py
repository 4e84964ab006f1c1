"""An effect as a sentence, the same wherever it is shown."""

from itertools import groupby

from stillpoint_desktop.base.wording import capitalized, counted, signed, with_stop
from stillpoint_desktop.rules.effect_choices import LASTS, PER, TO, WHEN, Vocabulary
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
        results = "; ".join(effect_in_words(effect, words) for effect in effects)
        if isinstance(entry, LastingMagic):
            results = results.replace(LASTS["ended"], "while it lasts")
        sentence = ": ".join(filter(None, [", ".join(filter(None, opening)), results]))
        if not (effects[0].text and sentence.startswith(effects[0].text)):  # that stays as typed
            sentence = capitalized(sentence)
        sentences.append((sentence, [*(each.source for each in effects), *of_limit * happens]))
    sentences += [(capitalized(limit), of_limit)] * (not is_limit_told)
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


def effect_in_words(effect: Effect, words: Vocabulary) -> str:
    """Who, what and for how long, without its moment."""
    verb, rest = _verb_and_rest(effect, words)
    subject = "" if effect.to == "self" else TO[effect.to]
    if effect.does == "remind":
        if effect.save:
            subject = (
                f"{subject or 'I'}, on a failed {words.saves.get(effect.save, effect.save)} save"
            )
        text = f"{subject}: {rest}" if subject else rest
    else:
        is_inflected = bool(subject) and not effect.may
        ending = "s" * is_inflected
        if verb == "have":
            verb = "has" if is_inflected else verb * bool(effect.may or effect.save)
        else:
            verb += ending
        if effect.save:
            verb = f"save{ending} with {words.saves.get(effect.save, effect.save)} or {verb}"
        subject = f"{subject or 'I'} may" if effect.may else subject
        text = " ".join(filter(None, [subject, verb, rest]))
    text += " each turn" * (effect.does in (*BY_DICE, "act_again") and effect.lasts != "instant")
    text += " (half on a save)" * effect.halves + f", if {effect.only_if}" * bool(effect.only_if)
    if effect.lasts in ("rounds", "turns"):
        return f"{text}, for {counted(effect.count, effect.lasts[:-1])}"
    return text if effect.lasts == "instant" else f"{text}, {LASTS[effect.lasts]}"


def _verb_and_rest(effect: Effect, words: Vocabulary) -> tuple[str, str]:
    on, amount = effect.on, effect.dice or str(effect.amount)
    roll, pool = words.rolls.get(on, on), words.pools.get(on, on)
    damage, condition = words.damage.get(on, on or "damage"), words.conditions.get(on, on)
    tempo = f" to {words.tempos.get(on, on)}" * bool(on)
    return {
        "add": ("have", f"{signed(effect.amount)} to {words.numbers.get(on, roll)}"),
        "advantage": ("have", f"advantage on {roll}"),
        "disadvantage": ("have", f"disadvantage on {roll}"),
        "reroll": ("reroll", f"a failure on {roll}"),
        "damage": ("take", f"{amount} {damage}"),
        "gain": ("gain" if on in words.harmful else "regain", f"{amount} {pool}"),
        "lose": ("shed" if on in words.harmful else "lose", f"{amount} {pool}"),
        "lessen": ("take", f"{amount} less {damage}"),
        "block": ("take", f"no {damage}"),
        "soak": ("soak", f"up the next {amount} {damage}"),
        "take_over": ("take", f"that harm to {pool} instead"),
        "condition": ("become", condition),
        "clear": ("recover", f"from {condition or 'one condition'}"),
        "tempo": ("change", f"the Tempo{tempo}"),
        "act_first": ("act", "first"),
        "act_last": ("act", "last"),
        "act_again": ("take", "an extra action"),
        "skip_turn": ("take", "no turn"),
        "reverse": ("reverse", "the round’s order"),
        "remind": ("", effect.text or "a reminder"),
    }[effect.does]
