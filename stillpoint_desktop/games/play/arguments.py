"""The typed arguments of actions. An action calls one to get its value, given or asked for."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, replace
from functools import lru_cache
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import JsonValue

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.suggestions import unknown_name
from stillpoint_desktop.base.typed_numbers import plain_number_text
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.rules import questions
from stillpoint_desktop.rules.asker import option_for
from stillpoint_desktop.rules.entries import EntryT
from stillpoint_desktop.rules.questions import Option, Question
from stillpoint_desktop.rules.sources import Source

_T = TypeVar("_T")
_KeyT = TypeVar("_KeyT", bound=str)
_ModelT = TypeVar("_ModelT", bound=Frozen)
_QuestionT = TypeVar("_QuestionT", bound=Question)
Options = Iterable[tuple[Option, _T]]
_YES_OR_NO = {"yes": True, "true": True, "on": True, "1": True}
_YES_OR_NO |= {"no": False, "false": False, "off": False, "0": False}


@frozen
class Argument(ABC):
    """One that is `kept` sets up a combatant's rolls, and stays with that combatant.

    One that is kept or `is_quiet` takes its default unseen, unless the request asks first.
    """

    takes: ClassVar[str]
    name: str
    label: str
    _: KW_ONLY
    kept: Literal["", "next roll", "until changed"] = ""
    is_quiet: bool = False
    only_with: tuple[str, str] | None = None  # another argument, and the value that it must have

    @abstractmethod
    def question(self, ctx: AnyContext) -> Question | None:
        """How it is asked for, with its options and default. None if it can only be given."""

    def counts_with(self, others: Mapping[str, JsonValue]) -> bool:
        return self.only_with is None or others.get(self.only_with[0]) == self.only_with[1]

    def is_given(self, ctx: AnyContext) -> bool:
        return self.name in ctx.request.arguments

    def check(self, ctx: AnyContext) -> None:
        """Refuse a given value that is wrong, also if the dice would never lead to its use."""
        if callable(self):
            self(ctx)

    def still_fits(self, ctx: AnyContext, value: JsonValue) -> bool:
        """Whether a kept value can be used again."""
        return True

    def refusal(self, ctx: AnyContext) -> str:
        """Why it can have no value at all, if it cannot."""
        return ""

    def _is_unseen(self, ctx: AnyContext, question: Question) -> bool:
        return question.default is not None and self._is_unasked(ctx)

    def _is_unasked(self, ctx: AnyContext) -> bool:
        return (self.is_quiet or bool(self.kept)) and not ctx.request.asks_first

    def _given_text(self, ctx: AnyContext) -> str:
        given = ctx.request.arguments[self.name]
        return given if isinstance(given, str) else json.dumps(given)

    def _for(self, question: _QuestionT, whose: AnyCombatant | None) -> _QuestionT:
        """The same question for one of several people. A given value counts for them all."""
        if whose is None:
            return question
        key, label = f"{whose.id}.{question.key}", f"{whose.name}: {question.label}"
        return replace(question, key=key, label=label, asked_of=whose.id)


@frozen
class _FromOptions(Argument, Generic[_T]):
    """`none` is the refusal for when there are no options; {name} in it is the actor's.

    `noun` is what a refusal calls an option, where the argument's name will not do.
    """

    options: Callable[[Any], Options[_T]]
    _: KW_ONLY
    none: str = ""
    noun: str = ""

    @property
    def _noun(self) -> str:
        return self.noun or self.name.replace("-", " ")

    def refusal(self, ctx: AnyContext) -> str:
        if not self.none or next(iter(self.options(ctx)), None):
            return ""
        return self.none.format(name=ctx.actor.name if ctx.actor else ctx.state.party.title)

    def named(self, ctx: AnyContext, text: str) -> tuple[Option, _T]:
        """By id, by label, or by the label without its closing brackets."""
        for each in self.options(ctx):
            if each[0].id == text:
                return each
        options, wanted = list(self.options(ctx)), folded(text)
        spellings: tuple[Callable[[Option], str], ...] = (
            lambda option: option.id,
            lambda option: option.label,
            lambda option: re.sub(r" \([^()]*\)$", "", option.label),
        )
        for spelling in spellings:
            for option, value in options:
                if folded(spelling(option)) == wanted:
                    return option, value
        raise unknown_name(self._noun, text, (o.label for o, _ in options if not o.is_secret))


@frozen
class Choice(_FromOptions[_T]):
    """`default` gives an option's id. `keeps` says whether a kept option is still of use."""

    takes = "choice"
    _: KW_ONLY
    default: Callable[[Any], str | None] | None = None
    first_by_default: bool = False
    is_compact: bool = False
    keeps: Callable[[_T], bool] = lambda _value: True

    def question(self, ctx: AnyContext) -> questions.ChoiceQuestion:
        return self._question(ctx, [option for option, _ in self.options(ctx)])

    def still_fits(self, ctx: AnyContext, value: JsonValue) -> bool:
        """A hidden target counts only on the party's page, as a sheet must not give it away."""
        for_gm = bool(ctx.request.who.party)
        return any(
            option.id == value and self.keeps(each) and (for_gm or not option.is_secret)
            for option, each in self.options(ctx)
        )

    def __call__(
        self, ctx: AnyContext, *, unattended: str | None = None, default: str | None = None
    ) -> _T:
        """A `default` passed here follows the action's other answers, so it is not held."""
        if self.is_given(ctx):
            return self.named(ctx, self._given_text(ctx))[1]
        options = {option.id: (option, value) for option, value in self.options(ctx)}
        question = self._question(ctx, [option for option, _ in options.values()])
        if question.default is not None:
            # An action runs again at each answer. Dice rolled at one foe must not land on another.
            held = ctx.ask.answers.setdefault(self.name, questions.Answer(value=question.default))
            if held.value not in options:
                raise UserError(f"The {self._noun} is no longer there. Cancel “{ctx.title}”.")
            if self._is_unseen(ctx, question):
                return options[str(held.value)][1]
        question = replace(question, default=default or question.default)
        return options[ctx.ask.choose(replace(question, unattended=unattended))][1]

    def _question(self, ctx: AnyContext, options: list[Option]) -> questions.ChoiceQuestion:
        shown = tuple(option for option in options if not option.is_secret)
        default = self.default(ctx) if self.default else None
        if default not in {option.id for option in shown}:
            default = shown[0].id if self.first_by_default and shown else None
        return questions.ChoiceQuestion(
            key=self.name,
            label=self.label,
            options=shown,
            default=default,
            is_compact=self.is_compact,
        )


@frozen
class Several(_FromOptions[_T]):
    """Given as a list, or with commas between. Asked for with a tick box each."""

    takes = "list"
    _: KW_ONLY
    all_by_default: bool = False

    def question(self, ctx: AnyContext) -> questions.ChoiceQuestion:
        options = tuple(option for option, _ in self.options(ctx) if not option.is_secret)
        default = tuple(option.id for option in options) if self.all_by_default else None
        return questions.ChoiceQuestion(
            key=self.name, label=self.label, options=options, default=default
        )

    def __call__(self, ctx: AnyContext) -> list[_T]:
        if self.is_given(ctx):
            found = (self.named(ctx, name) for name in self._given_names(ctx))
            return list({option.id: value for option, value in found}.values())
        if not self.all_by_default:
            return [self.named(ctx, ctx.ask.choose(self.question(ctx)))[1]]
        return [
            value
            for option, value in self.options(ctx)
            if ctx.ask.flag(
                questions.FlagQuestion(
                    key=f"{self.name}.{option.id}", label=option.label, default=True
                )
            )
        ]

    def _given_names(self, ctx: AnyContext) -> list[str]:
        given = ctx.request.arguments[self.name]
        if given == []:
            raise UserError(f"{self.name}: it cannot be empty.")
        if isinstance(given, list):
            return [str(each) for each in given]
        is_one = any(folded(o.label) == folded(str(given)) for o, _ in self.options(ctx))
        return [str(given)] if is_one else str(given).split(",")


@frozen
class Number(Argument):
    takes = "number"
    _: KW_ONLY
    low: int = 0
    high: int = limits.NUMBER
    default: int | None = None
    takes_dice: bool = False

    def question(self, ctx: AnyContext) -> questions.NumberQuestion:
        return questions.NumberQuestion(
            key=self.name,
            label=self.label,
            low=self.low,
            high=self.high,
            default=self.default,
            takes_dice=self.takes_dice,
        )

    def __call__(
        self,
        ctx: AnyContext,
        *,
        label: str = "",
        default: int | None = None,
        high: int | None = None,
        hint: str = "",
        source: Source | None = None,
        whose: AnyCombatant | None = None,
    ) -> int:
        """What is passed here is what only the action can know."""
        high = self.high if high is None else high
        default = self.default if default is None else max(self.low, min(default, high))
        if default is not None and self._is_unasked(ctx) and not self.is_given(ctx):
            return default
        question = replace(self.question(ctx), label=label or self.label, hint=hint, source=source)
        question = self._for(replace(question, default=default, high=high), whose)
        if self.is_given(ctx):
            sign, given = self._read(ctx, question)
            if isinstance(given, int):
                return given
            amount = sign * min(
                high, ctx.ask.roll_amount(f"{question.key}.dice", question.label, given)
            )
        else:
            amount = ctx.ask.number(question)
        ctx.log_amount_rolls(whose)
        return amount

    def out_of(self, ctx: AnyContext, held: int, *, default: int | None = None) -> int:
        """How many of those that are held. Of only one, it is not asked."""
        return self(ctx, default=default, high=held) if held > 1 or self.is_given(ctx) else held

    def check(self, ctx: AnyContext) -> None:
        self._read(ctx, self.question(ctx))

    def _read(self, ctx: AnyContext, question: questions.NumberQuestion) -> tuple[int, int | str]:
        """A number, or dice with the sign that stood before them."""
        text = plain_number_text(self._given_text(ctx))
        try:
            if self.takes_dice and self.low < 0 and (dice := questions.dice_in(text.lstrip("+-"))):
                return -1 if text.startswith("-") else 1, dice
            return 1, question.read(text)
        except UserError as error:
            raise UserError(f"{self.name}: {error}") from error


@frozen
class Flag(Argument):
    takes = "yes or no"

    def question(self, ctx: AnyContext) -> questions.FlagQuestion:
        return questions.FlagQuestion(key=self.name, label=self.label, default=False)

    def __call__(self, ctx: AnyContext) -> bool:
        if self.is_given(ctx):
            return self._given_flag(ctx)
        return not self._is_unasked(ctx) and ctx.ask.flag(self.question(ctx))

    def _given_flag(self, ctx: AnyContext) -> bool:
        text = self._given_text(ctx)
        if folded(text) not in _YES_OR_NO:
            raise UserError(f"{self.name}: it takes yes or no, not “{text}”.")
        return _YES_OR_NO[folded(text)]


@frozen
class Offered(Flag):
    """Something that is offered in the middle of an action, such as a parry."""

    def offer(
        self,
        ctx: AnyContext,
        who: AnyCombatant,
        label: str,
        yes: Option,
        no: str,
        *,
        unattended: bool = False,
    ) -> bool:
        if self.is_given(ctx):
            return self._given_flag(ctx)
        question = questions.ChoiceQuestion(
            key=ctx.fresh_key(self.name),
            label=label,
            options=(replace(yes, id="yes"), Option(id="no", label=no)),
            unattended="yes" if unattended else "no",
            asked_of=who.id,
        )
        return ctx.ask.choose(question) == "yes"


@frozen
class Words(Argument):
    takes = "text"
    _: KW_ONLY
    default: str | None = None
    hint: str = ""
    completions: Callable[[Any], Iterable[str]] = lambda _ctx: ()

    def question(self, ctx: AnyContext) -> questions.TextQuestion:
        return questions.TextQuestion(
            key=self.name,
            label=self.label,
            hint=self.hint,
            default=self.default,
            completions=tuple(self.completions(ctx)),
        )

    def __call__(self, ctx: AnyContext, *, default: str | None = None, hint: str = "") -> str:
        if self.is_given(ctx):
            text = self._given_text(ctx).strip()
            if not text and self.default != "":
                raise UserError(f"{self.name}: it cannot be empty.")
            return text
        question = self.question(ctx)
        question = replace(question, default=default or self.default, hint=hint or self.hint)
        return str(question.default) if self._is_unseen(ctx, question) else ctx.ask.text(question)


@frozen
class Data(Argument):
    """Something of the user's own making, such as a stat block: an object, or its JSON."""

    takes = "object"

    def question(self, ctx: AnyContext) -> None:
        return None

    def check(self, ctx: AnyContext) -> None:
        """Only the action knows the model to check it against."""

    def __call__(self, ctx: AnyContext, model: type[_ModelT], *, name: str = "") -> _ModelT:
        """`name` is for an object that has none of its own."""
        if not self.is_given(ctx):
            raise UserError(f"This needs {self.name}=, with {self.label.lower()} as JSON.")
        try:
            given = json.loads(self._given_text(ctx))
            is_named_apart = name and isinstance(given, dict)
            return model.checked({"name": name, **given} if is_named_apart else given)
        except (ValueError, RecursionError, UserError) as error:
            raise UserError(f"{self.name}: {error}") from error


def labelled_options(labels: Mapping[_KeyT, str]) -> Options[_KeyT]:
    return ((Option(id=key, label=label), key) for key, label in labels.items())


def word_options(*words: _KeyT) -> Callable[[AnyContext], Options[_KeyT]]:
    """Fixed words, each its own label."""
    return lambda _ctx: labelled_options({word: word.capitalize() for word in words})


def entry_options(entries: Iterable[EntryT]) -> Iterator[tuple[Option, EntryT]]:
    return ((option_for(entry), entry) for entry in entries)


def combatant_option(who: AnyCombatant, text: str = "") -> Option:
    return _named_option(who.id, who.name, text, who.is_hidden)


@lru_cache(maxsize=256)
def _named_option(key: str, label: str, text: str, is_secret: bool) -> Option:
    """Every attack lists everyone at the table."""
    return Option(id=key, label=label, text=text, is_secret=is_secret)
