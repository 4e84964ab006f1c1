"""The grammar of a typed roll: repeats, an expression, a target and labels."""

import re
from typing import NoReturn

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import plain_dashes, shortened
from stillpoint_desktop.dice.expression import Node, Pool, Product, Quotient, Sum, pools
from stillpoint_desktop.dice.hints import hint_for_form, hint_for_label

DIGIT_DICE = ("66", "666")

# One character for one, so that a place in the plain text is a place in the typed one.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_SMALL = {code: code + 32 for code in range(ord("A"), ord("Z") + 1)}

_LETTER = r"(?:(?!≤)(?!≥)[^\s\d\x00-\x60\x7b-\xbf×÷])"  # a set beyond Latin-1 is slow to compile
_X = rf"x(?:(?!{_LETTER})|(?=[dw]\s*[0-9%]))"  # the sign, and not the start of "xp"
_WORD_ENDS = rf"(?:(?!{_LETTER})|(?={_X}))"
_WORD = rf"(?![dw]{_WORD_ENDS}|{_X}){_LETTER}+(?:['’-]{_LETTER}+)*(?!{_LETTER}|\d)[,.!?]?"
_DIE = rf"(?P<count>[0-9]*)\s*[dw](?:\s*(?P<sides>[0-9]+|%)|{_WORD_ENDS})"
_REROLL = r"(?P<how>r[or]?)(?P<faces><=|≤|>=|≥|=?)(?P<face>[0-9]+)"
_KEEP = rf"(?P<rule>k[hl]?|d[hl]|(?<!\s)d(?=[0-9])|-\s*[hl](?![0-9]))(?P<n>[0-9]+|{_WORD_ENDS})"
_COMMAND = rf"(?:[/!.]r(?:oll)?|roll)(?!{_LETTER})"
_NAME = rf"(?![dw]\s*[0-9%])({_LETTER}[^:#]*):"
_REPEATS = rf"([0-9]+)\s*(?:#|×|{_X})(?=[^#]*[dw])"
_NOT_DICE = rf"(?![\s0-9+*/-]*(?:[dw]{_WORD_ENDS}|[])]))"
_BRACKETED_LABEL = rf"\[{_NOT_DICE}([^][]*)\]|\({_NOT_DICE}([^()]*)\)"
_BARE_LABEL = rf"(?<=\s){_WORD}(?:\s+{_WORD})*"
_TARGET = r"(<=|=<|>=|=>|==|[<>=≤≥])"
_COMPARISONS = {"<=": "≤", "=<": "≤", ">=": "≥", "=>": "≥", "==": "="}
_CLOSERS = {"(": ")", "[": "]"}


@frozen
class TypedRoll:
    """`dice` is the bare expression, typed at `span`. `labelled` has the labels in [brackets]."""

    node: Node
    dice: str
    span: tuple[int, int]
    labelled: str
    labels: tuple[str, ...]
    times: int
    comparison: str
    target: int | None


def quoted(notation: str) -> str:
    """For a message, whose cause a long expression would push out of sight."""
    return f"“{shortened(' '.join(notation.split()), 40)}”"


def refusal(notation: str, cause: str) -> UserError:
    return UserError(f"Cannot roll {quoted(notation)}: {cause}.")


class Reader:
    def __init__(self, notation: str) -> None:
        self._typed = notation
        self._text = plain_dashes(notation).translate(_NARROW).translate(_SMALL)
        self._at = 0
        self._labels: list[tuple[int, int, str]] = []  # each with where it starts and ends

    def whole(self) -> TypedRoll:
        self._take(_COMMAND)
        if name := self._take(_NAME):
            self._note_label(0, name.span(1))
        times = self._repeats()
        start = self._next()
        node = self._sum(depth=0)
        end = self._at
        comparison, target = self._target(node)
        if comment := self._take(r"#(.*)"):
            self._note_label(comment.start(), comment.span(1))
        if self._next() < len(self._text):
            self._refuse_next()
        if self._labels and not any(pools(node)):
            self._refuse("it has no dice")
        dice, labelled = self._notation(start, end)
        end = next((begins for begins, ends, _ in self._labels if ends == end), end)
        labels = tuple(label for _, _, label in self._labels if label)
        return TypedRoll(node, dice, (start, end), labelled, labels, times, comparison, target)

    def _repeats(self) -> int:
        repeats = self._take(_REPEATS)
        if repeats and self._sees(_REPEATS):
            self._refuse("a roll can be repeated only once over. To multiply, type *")
        times = int(repeats[1]) if repeats else 1
        if not 1 <= times <= limits.REPEATS:
            self._refuse(f"a roll can be made 1 to {limits.REPEATS} times. To multiply, type *")
        return times

    def _target(self, node: Node) -> tuple[str, int | None]:
        is_bare_pool = isinstance(node, Pool) and not self._text[: self._at].endswith(")")
        if not (sign := self._take(_TARGET)):
            return "", None
        if not (figure := self._take(r"[+-]?[0-9]{1,9}(?![0-9]|\s*[-+*/dw](?![a-z]))")):
            self._refuse("a target is one whole number, and comes after the sums")
        comparison, target = _COMPARISONS.get(sign[0], sign[0]), int(figure[0])
        if isinstance(node, Pool) and is_bare_pool and comparison in "≥>":
            dice = self._typed[slice(*node.span)]
            if node.keep > 2 and target <= node.sides:
                self._refuse(
                    "some rollers count the dice that reach such a target. "
                    f"To test the total, type ({dice}){sign[0]}{target}"
                )
        self._label()
        return comparison, target

    def _sum(self, depth: int) -> Node:
        parts = [self._product(depth)]
        while sign := self._take("[+-]"):
            parts.append(_signed(sign, self._product(depth)))
        return Sum(tuple(parts)) if len(parts) > 1 else parts[0]

    def _product(self, depth: int) -> Node:
        sign, parts = self._take("[+-]"), [self._operand(depth)]
        while operator := self._take(rf"[*×/÷]|{_X}"):
            if operator[0] in "/÷":
                parts = [Quotient(_product_of(parts), self._divisor())]
            elif operator[0] == "x" and self._sees(r"[-+<>=]|$"):
                self._refuse("some rollers explode on x. Type ! to explode, or * to multiply")
            else:
                parts.append(_signed(self._take("[+-]"), self._operand(depth)))
        return _signed(sign, _product_of(parts))

    def _divisor(self) -> int:
        figure = None if self._sees(_DIE) else self._take("[0-9]+")
        if not figure or not int(figure[0]):
            self._refuse("it can be divided only by a number above 0. For half a d6, type d6/2")
        self._label()
        return int(figure[0])

    def _operand(self, depth: int) -> Node:
        node: Node
        if opener := self._take(r"[(\[]"):
            node = self._bracketed(_CLOSERS[opener[0]], depth + 1)
        elif die := self._take(_DIE):
            node = self._pool(die)
        elif figure := self._take("[0-9]+"):
            node = int(figure[0])
        elif self._sees("$"):
            self._refuse("it ends where dice or a number should follow")
        else:
            self._refuse_next()
        self._label()
        return node

    def _bracketed(self, closer: str, depth: int) -> Node:
        if depth > limits.BRACKET_DEPTH:
            raise UserError(f"Brackets can be nested {limits.BRACKET_DEPTH} deep at most.")
        node = self._sum(depth)
        if self._sees("$"):
            self._refuse(f"a closing {closer} is missing")
        if not self._take(re.escape(closer)):
            self._refuse_next()
        return node

    def _pool(self, die: re.Match[str]) -> Pool:
        count = int(die["count"] or 1)
        name = "100" if die["sides"] in ("%", "00") else die["sides"] or "6"
        sides, digits = (6, len(name)) if name in DIGIT_DICE else (int(name), 1)
        if count < 1:
            self._refuse("a roll needs at least one die")
        if sides < 1:
            self._refuse("a die needs at least one side")
        if sides > limits.SIDES:
            self._refuse(f"a die can have {limits.SIDES:,} sides at most")
        rerolls, once = self._rerolls(sides)
        explodes = self._explodes(sides)
        if explodes + bool(rerolls) + (digits > 1) > 1:
            self._refuse("rollers disagree on how rerolls, ! and d66 combine. Use one of them")
        spelling = f"d{name}{self._text[die.end() : self._at]}"
        keep, highest = self._kept(count)
        span = (die.start(), self._at)
        return Pool(count, sides, keep, highest, explodes, digits, rerolls, once, spelling, span)

    def _rerolls(self, sides: int) -> tuple[frozenset[int], bool]:
        faces, ways = set[int](), set[bool]()
        while reroll := self._take(_REROLL):
            face, reach = int(reroll["face"]), _COMPARISONS.get(reroll["faces"], reroll["faces"])
            if not 1 <= face <= sides:
                self._refuse(f"a d{sides} has no {face} to reroll")
            faces.update(range(1 if reach == "≤" else face, (sides if reach == "≥" else face) + 1))
            ways.add(reroll["how"] == "ro")
        if len(ways) > 1:
            self._refuse("a die can take r or ro, but not both")
        if len(faces) == sides:
            self._refuse("every face would be rerolled")
        return frozenset(faces), True in ways

    def _explodes(self, sides: int) -> bool:
        if not self._take("!!?"):
            return False
        if sides == 1:
            self._refuse("a one-sided die would explode for ever")
        if re.match(r"[<>=≤≥0-9]", self._text[self._at :]):
            self._refuse("a die explodes on its top face only. For a target, put a space after !")
        return True

    def _kept(self, count: int) -> tuple[int, bool]:
        if not (kept := self._take(_KEEP)):
            return count, True
        rule, amount = kept["rule"], int(kept["n"] or 1)
        keeps = rule.startswith("k")
        keep = amount if keeps else count - amount
        if keep < 1:
            self._refuse("no die would be left to count")
        if keep > count:
            self._refuse(f"it keeps {keep} dice but rolls only {count}")
        return keep, not rule.endswith("l" if keeps else "h")

    def _label(self) -> None:
        start = self._at
        if found := self._take(_BRACKETED_LABEL):
            span = found.span(found.lastindex or 0)
        elif found := self._take(_BARE_LABEL):
            span = found.span()
        else:
            return
        if not found[0].startswith("[") and (hint := hint_for_label(found[0])):
            self._refuse(hint)
        if not found.lastindex and not self._sees(rf"$|[])#]|{_TARGET}|[+-]\s*{_DIE}"):
            self._refuse("it is unclear where the label ends. Put it last, after #")
        self._note_label(start, span)

    def _note_label(self, start: int, words: tuple[int, int]) -> None:
        self._labels.append((start, self._at, " ".join(self._typed[slice(*words)].split())))

    def _notation(self, start: int, end: int) -> tuple[str, str]:
        """The expression without its labels, and with each in brackets."""
        bare = labelled = outer = ""
        for begins, ends, label in self._labels:
            bracketed = f"[{re.sub(r'[][]', '', label)}]" * bool(label)
            if start <= begins < end:
                bare += self._typed[start:begins]
                labelled += self._typed[start:begins] + bracketed
                start = ends
            else:
                outer += bracketed
        rest = self._typed[start:end]
        return bare + rest, (labelled + rest + outer).replace("][", ", ")

    def _next(self) -> int:
        """Where the next thing starts, past any spaces."""
        return len(self._text) - len(self._text[self._at :].lstrip())

    def _sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern, re.S).match(self._text, self._next())

    def _take(self, pattern: str) -> re.Match[str] | None:
        is_over = self._next() == len(self._text)  # so plain dice leave most patterns uncompiled
        if found := None if is_over else self._sees(pattern):
            self._at = found.end()
        return found

    def _refuse_next(self) -> NoReturn:
        if hint := hint_for_form(self._text[self._next() :]):
            self._refuse(hint)
        if operand := self._sees(rf"{_DIE}|[0-9]+|[(\[]"):
            self._refuse(f"+, − or * is missing before “{operand[0]}”")
        stray = self._sees(rf"{_LETTER}+|.")
        shown = self._typed[slice(*stray.span())] if stray else ""
        self._refuse(f"“{shortened(shown, 20)}” does not belong there")

    def _refuse(self, cause: str) -> NoReturn:
        raise refusal(self._typed, cause)


def _product_of(parts: list[Node]) -> Node:
    return Product(tuple(parts)) if len(parts) > 1 else parts[0]


def _signed(sign: re.Match[str] | None, node: Node) -> Node:
    return Product((-1, node)) if sign and sign[0] == "-" else node
