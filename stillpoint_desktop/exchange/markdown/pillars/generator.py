"""A character from the web generator, whose later rules give other numbers than ours."""

import re
from collections.abc import Iterator
from contextlib import suppress

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.typed_numbers import plain_number_text
from stillpoint_desktop.base.wording import listed, signed
from stillpoint_desktop.exchange.boxes.numbers import adjusted_to
from stillpoint_desktop.exchange.boxes.typed_text import number_in, pounds
from stillpoint_desktop.exchange.markdown.outline import MarkdownLine, Outline
from stillpoint_desktop.exchange.markdown.pillars.lists import with_career, with_gear
from stillpoint_desktop.exchange.markdown.pillars.skills import with_skills
from stillpoint_desktop.games.pillars.character import PillarsCharacter, Pool
from stillpoint_desktop.games.pillars.creation.career import usual_epitaph
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.games.pillars.naming import named_in, with_class
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.registry import values_of
from stillpoint_desktop.games.trackers import trackers_of

NOTES_HEADING = "From the web generator, with no place on this sheet:"

_REASON = "as the web generator has it"
_FOOTER = "exported from pillars character editor"
_SCORE = re.compile(r"(?P<score>[^(]+)(\((?P<aging>[+-]\d{1,4})(?P<pending> aging)?\))?")
_POOL = re.compile(r"(?P<most>[^(]+)(\(rolled (?P<die>\d{1,4})\))?")
_HEIGHT = re.compile(r"(\d{1,2}) ?['’′] ?(?:(\d{1,2}) ?(?:[\"”″]|'')?)?")
_INCHES = re.compile(r"(\d{2,3}) ?(?:in\.?|inches|[\"”″])?")
_LIKELY_INCHES = range(36, 109)  # a bare 17 or 173 is in some other unit
_COIN = re.compile(r"\(([^()]+) coins?\)")
_NO_NOTES = ("_No notes_", "*No notes*")


def read_generated(data: bytes) -> tuple[PillarsCharacter, list[str]]:
    """The character, and remarks on how it came in."""
    lines, notes, is_whole = _split(_text_of(data))
    outline, rules = Outline(lines), GAME.rules()
    character = _with_scores(GAME.blank(rules).but(name=outline.title), rules, outline)
    for fill in (_with_looks, _with_background, with_gear, with_skills, _with_pools, with_career):
        character = fill(character, rules, outline)
    character = _with_death(character, outline)
    remarks = ["Pools, skills, spells, gear and history are kept as the web generator has them."]
    values = values_of(character)
    if adjusted := [values[a.key].label for a in character.adjustments if a.key in values]:
        remarks.append(f"Its rules differ from ours, so these are adjusted: {listed(adjusted)}.")
    remarks += _remarks_on_skills(character, rules, outline)
    if left := list(outline.left_over()):
        notes = "\n\n".join(filter(None, (notes, NOTES_HEADING, *left)))
        remarks.append(
            f"These have no place here, and are in the notes: {listed(outline.left_names())}."
        )
    if not is_whole:
        remarks.append("The file lacks the generator’s last line, so it may have been cut short.")
    return character.but(notes=notes), remarks


def _remarks_on_skills(
    character: PillarsCharacter, rules: PillarsRules, outline: Outline
) -> Iterator[str]:
    grants = character.score_grants
    if gains := listed(f"{rules.scores[g.score].name} {signed(g.amount)}" for g in grants):
        yield f"It lists gains to scores as skills. They are added to the scores: {gains}."
    if any(row.cell("skill").casefold().startswith("weapon") for row in outline.under("skills")):
        weapon = rules.skills[rules.career.usual_weapon].name
        yield f"Its Weapon skill is {weapon} here, and the weapons that came with it use that."
    if own := listed(spell.name for spell in character.spells if not spell.entry):
        yield f"Our rules lack these spells, so they are your own, at level 1: {own}."


def _text_of(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError("it is not UTF-8 text. Save it as UTF-8 and try again.") from error
    if not text.strip():
        raise UserError("the file is empty.")
    if len(text) > 2 * limits.TEXT_CHARACTERS:
        raise UserError(
            f"it is longer than the limit of {2 * limits.TEXT_CHARACTERS:,} characters."
        )
    return text


def _split(text: str) -> tuple[list[str], str, bool]:
    """The generator's own lines, the player's notes, and whether the footer is there.

    The notes are not escaped, so nothing in them can be read as a heading or a table.
    """
    lines = text.splitlines()
    plain = [" ".join(line.casefold().split()) for line in lines]
    footers = [index for index, line in enumerate(plain) if line.strip("*_") == _FOOTER]
    end = footers[-1] if footers else len(lines)
    start = plain.index("## notes") if "## notes" in plain[:end] else end
    added = (i for i in range(end - 1, start, -1) if plain[i].startswith("## additional skills"))
    stop = next(added, end)
    notes = "\n".join(line.rstrip() for line in lines[start + 1 : stop]).strip()
    if footers and stop == end:
        notes = notes.removesuffix("---").rstrip()
    own = [*lines[:start], *lines[stop:end], "## At the end", *lines[end + 1 :]]
    return own, "" if notes in _NO_NOTES else notes, bool(footers)


def _with_scores(
    character: PillarsCharacter, rules: PillarsRules, outline: Outline
) -> PillarsCharacter:
    rows = {row.cell("attr").strip("*").casefold(): row for row in outline.under("attributes")}
    if not rows.keys() & rules.scores.keys():
        raise UserError(
            "it has no table of Attributes, so it is neither a PDF sheet nor a character from the "
            "Pillars web generator."
        )
    scores = {key: _score(rows.get(key), score.name) for key, score in rules.scores.items()}
    ages = (outline.labelled(label) for label in ("Current Age", "Age"))
    age = character.age
    for line in ages:
        if (stated := number_in(line.text)) is not None and stated >= 0:
            age, line.is_taken = stated, True
    character = character.but(
        scores=scores, score_origin="manual_entry", age=age, entered_at_age=age
    )
    for key in scores:
        modifier = number_in(rows[key].cell("modifier"))
        if modifier is not None:
            character = adjusted_to(character, f"{key}_mod", modifier, _REASON)
        # A score from before aging has no place of its own, so its row stays for the notes.
        rows[key].is_taken = modifier is not None and "(" not in rows[key].text
        rows[key].left_part = "scores before aging" if modifier is not None else ""
    return character


def _score(row: MarkdownLine | None, name: str) -> int:
    if row is None:
        raise UserError(f"its table of Attributes has no {name}.")
    text = row.cell("adjusted", "value")
    parts = _SCORE.fullmatch(plain_number_text(text))
    if not parts or (score := number_in(parts["score"])) is None or score < 0:
        raise UserError(f"its {name} is “{text}”, which is not a whole number.")
    return score + (int(parts["aging"]) if parts["pending"] else 0)


def _with_pools(
    character: PillarsCharacter, _rules: PillarsRules, outline: Outline
) -> PillarsCharacter:
    for key in trackers_of(PillarsCharacter, "vital"):
        line = outline.labelled(f"{key} points")
        parts = _POOL.fullmatch(line.text)
        if parts and (most := number_in(parts["most"])) is not None and most >= 0:
            line.is_taken = True
            character = character.with_fields({key: Pool(die=int(parts["die"] or 0))})
            character = adjusted_to(character, f"{key}_max", most, _REASON)
    return character


def _with_looks(
    character: PillarsCharacter, rules: PillarsRules, outline: Outline
) -> PillarsCharacter:
    line = outline.labelled("Height")
    if inches := _inches_in(line.text):
        hands = inches / rules.height.inches_per_hand
        line.is_taken = hands.is_integer()
        character = character.but(height_hands=round(hands))
    with suppress(UserError):
        if weight := pounds((line := outline.labelled("Weight")).text):
            character = character.but(entered_weight_lb=round(weight))
            line.is_taken = weight.is_integer()
    return character.but(appearance=named_in(rules.appearance.rows, outline.take("Appearance")))


def _inches_in(text: str) -> int:
    if height := _HEIGHT.fullmatch(text):
        return 12 * int(height[1]) + int(height[2] or 0)
    bare = _INCHES.fullmatch(text)
    return int(bare[1]) if bare and int(bare[1]) in _LIKELY_INCHES else 0


def _with_background(
    character: PillarsCharacter, rules: PillarsRules, outline: Outline
) -> PillarsCharacter:
    social, sub = outline.take("Social Class"), outline.take("Sub-Class")
    provenance = outline.labelled("Provenance")
    provenance.is_taken = provenance.text in (social, f"{social} - {sub}")
    for label in ("Literacy", "Wealth"):
        outline.labelled(label).left_part = f"the roll for {label}"
    coin = _COIN.search(outline.labelled("Wealth").text)
    return with_class(character, rules, social, sub).but(
        location=named_in(rules.locations.rows, outline.take("Location")),
        wealth=named_in(rules.wealth.rows, outline.take("Wealth Level")),
        coin=max(0, number_in(coin[1]) or 0) if coin else 0,
    )


def _with_death(character: PillarsCharacter, outline: Outline) -> PillarsCharacter:
    notices = [line for line in outline.under("") if "DECEASED" in line.text]
    for notice in notices:
        notice.is_taken = True
    if not notices and all(year.survived for year in character.career):
        return character
    in_a_track = character.career and character.career[-1].track.name
    return character.but(alive=False, epitaph=usual_epitaph(character) if in_a_track else "")
