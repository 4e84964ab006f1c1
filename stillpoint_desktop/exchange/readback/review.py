"""What a file would do to a character, to look over before any of it is done."""

from collections.abc import Iterable, Sequence

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.exchange.readback.differences import Difference, EditedCopy, Stage, Unread
from stillpoint_desktop.games.documents import Character

NOTES_HEADING = "Not understood on the sheet:"


class Review:
    """`unread` goes into the notes, and `effects` say what is not plain from a difference.

    `withheld` tells of a secret that the sheet came without.
    """

    def __init__(
        self,
        target: Character,
        found: Sequence[Difference] = (),
        remarks: Iterable[str] = (),
        *,
        withheld: str = "",
    ) -> None:
        self.target, self.remarks = target, list(remarks)
        self.withheld = withheld
        self.effects = {each: each.effect for each in found if each.effect}
        copy = EditedCopy(target)
        changing: set[Difference] = set()
        failing: set[Difference] = set()
        for difference, before, faults in _work(copy, found):
            if copy.character != before:
                changing.add(difference)
            if faults:
                failing.add(difference)
            for added in set(copy.character.adjustments) - set(before.adjustments):
                self.effects[difference] = f"Becomes an adjustment of {signed(added.amount)}"
        self._edited, self.unread = copy.character, copy.unread
        # One that only follows from the others is listed too.
        self.differences = [
            each
            for each in found
            if each in changing or (each not in failing and _changes(target, each))
        ]

    def result(self) -> Character:
        return _noted(self._edited, dict.fromkeys(self.unread))


def _work(
    copy: EditedCopy, differences: Sequence[Difference]
) -> Iterable[tuple[Difference, Character, int]]:
    """Take each step in its turn. Yields the character before it, and how much went unread."""
    for stage in Stage:
        for difference in differences:
            for step in (step for when, step in difference.steps if when == stage):
                before, unread = copy.character, len(copy.unread)
                step(copy)
                yield difference, before, len(copy.unread) - unread


def _changes(character: Character, difference: Difference) -> bool:
    copy = EditedCopy(character)
    return any(copy.character != character or faults for *_, faults in _work(copy, [difference]))


def _noted(character: Character, unread: Iterable[Unread]) -> Character:
    lines = [each.line for each in unread if each.line not in character.notes]
    if not lines:
        return character
    parts = (character.notes.rstrip(), "\n".join([NOTES_HEADING, *lines]))
    try:
        return character.but(notes="\n\n".join(filter(None, parts)))
    except UserError as error:
        raise UserError(f"What was not understood does not fit in the {error}.") from error
