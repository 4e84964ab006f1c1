"""Reading back a cell that has an entry's text and then the sentences of its effects."""

import re
from contextlib import suppress
from itertools import product

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import with_stop
from stillpoint_desktop.exchange.boxes.typed_text import count
from stillpoint_desktop.rules.effect_choices import Vocabulary
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.effects import BY_DICE, Effect, HasEffects

_FIGURE = re.compile(r"\d{0,4}d\d{1,4}(?:[+-]\d{1,4})?|\d{1,4}")


def text_and_effects(
    typed: str, entry: HasEffects, words: Vocabulary
) -> tuple[str, dict[str, Effect]]:
    """A sentence goes back to its effect, even with a new figure. Any other words are text."""
    for position in range(len(effects_in_words(entry, words))):
        for version in (entry, *_with_other_figures(entry, typed)):
            sentence = with_stop(effects_in_words(version, words)[position])
            if said := list(
                re.finditer(r"\s*" + r"\s+".join(map(re.escape, sentence.split())), typed)
            ):
                entry, typed = version, typed[: said[-1].start()] + typed[said[-1].end() :]
                break
    effects = dict(entry.effects)
    for name, shorthand in entry.shorthands.items():
        if shorthand.label and (
            short := re.search(rf" ?\b{shorthand.label}: *([^.\n]*)\.?", typed)
        ):
            key, figure = shorthand.key_in(effects) or name, short[1].strip()
            effect = _with_figure(effects.get(key, shorthand.effect), figure)
            if effect.dice or effect.amount:
                effects[key] = effect
            else:
                effects.pop(key, None)
            typed = typed.replace(short[0], "", 1)
    return typed.strip(), effects


def _with_other_figures(entry: HasEffects, typed: str) -> list[HasEffects]:
    figures = list(dict.fromkeys(_FIGURE.findall(typed)))[-20:]
    versions = []
    for (key, effect), figure in product(entry.effects.items(), figures):
        if effect.does in BY_DICE:
            with suppress(UserError):
                versions.append(
                    entry.but(effects={**entry.effects, key: _with_figure(effect, figure)})
                )
    return versions


def _with_figure(effect: Effect, figure: str) -> Effect:
    is_count = not figure or figure.isdecimal()
    wanted = effect.but(amount=count(figure), dice="") if is_count else effect.but(dice=figure)
    is_same = wanted == effect or figure == effect.dice != ""
    return effect if is_same else wanted.but(source="house", sources={})
