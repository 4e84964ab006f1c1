"""Who sits at the table, and on which side."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import without_number
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.play.action import a_party, action
from stillpoint_desktop.games.play.actions.fight import begin_turn
from stillpoint_desktop.games.play.arguments import (
    Choice,
    Data,
    Flag,
    Number,
    Options,
    Several,
    Words,
)
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.foes import foe_options, foe_with_id
from stillpoint_desktop.games.play.party import Seat
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.scenes import MOST_AT_ONCE
from stillpoint_desktop.games.play.seating import (
    cross_over,
    free_name,
    name_of,
    seat_foes,
    seat_stat_block,
    send_off,
)
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option


def _foes(ctx: AnyContext) -> Options[Option]:
    return ((option, option) for option in foe_options(ctx.state))


def _absent(ctx: AnyContext) -> Options[str]:
    state = ctx.state
    names, here = state.characters.names(state.party.game), set(state.party.character_ids)
    return ((Option(id=key, label=name), key) for key, name in names.items() if key not in here)


def _seats(ctx: AnyContext) -> Options[Seat]:
    seats: tuple[Seat, ...] = ctx.state.party.seats
    return ((Option(id=s.id, label=s.title, is_secret=s.is_hidden), s) for s in seats)


FOE = Choice("foe", "Which foe", _foes)
STAT_BLOCK = Data("stat-block", "A stat block")
NAME = Words("name", "Name", default="", is_quiet=True)
COUNT = Number("count", "How many", low=1, high=MOST_AT_ONCE, default=1)
HIDDEN = Flag("hidden", "Hidden")
CHARACTERS = Several(
    "who",
    "Characters",
    _absent,
    noun="character to add",
    none="The library has no more characters of this game.",
)
AS_FOES = Flag("as-foes", "On the foes’ side")
SEAT = Choice("who", "Who", _seats, noun="member or foe", none="Nobody is at the table.")


def _a_foe(ctx: AnyContext) -> str:
    return "" if ctx.me.is_foe else f"{ctx.me.name} is not a foe."


def _in_sight(ctx: AnyContext) -> str:
    return f"{ctx.me.name} is hidden already." if ctx.me.is_hidden else ""


def _in_hiding(ctx: AnyContext) -> str:
    return "" if ctx.me.is_hidden else f"{ctx.me.name} is not hidden."


def _a_stat_block(ctx: AnyContext) -> str:
    return "" if ctx.me.stat_block else f"{ctx.me.name} has a full sheet, and no stat block."


@action(
    "add-characters",
    "Add characters…",
    "Table",
    *(CHARACTERS, AS_FOES, HIDDEN),
    needs=(a_party,),
    of_party=True,
)
def add_characters(ctx: AnyContext) -> None:
    state, keys, is_foe = ctx.state, CHARACTERS(ctx), AS_FOES(ctx)
    seat_type, is_hidden = party_rules_of(state.party.game).seat_type, is_foe and HIDDEN(ctx)
    for key in keys:
        character = state.characters.get(key)
        if character is None:
            name = state.characters.names(state.party.game)[key]
            raise UserError(f"The file of {name} cannot be opened.")
        state.put_seat(seat_type(id=key, name=character.name, is_foe=is_foe, is_hidden=is_hidden))
    names = [state.combatant(key).name for key in keys]
    _announce(state, names)


@action(
    "add-paper-player",
    "Add a paper player…",
    "Table",
    *(NAME, STAT_BLOCK),
    needs=(a_party,),
    of_party=True,
)
def add_paper_player(ctx: AnyContext) -> None:
    block = _own_stat_block(ctx, is_foe=False)
    name = _required(NAME(ctx) or block.name)
    seat_stat_block(ctx.state, name, block, is_foe=False, is_hidden=False)
    _announce(ctx.state, [name])


@action(
    "add-foes",
    "Add foes…",
    "Table",
    *(FOE, COUNT, HIDDEN, NAME, STAT_BLOCK),
    needs=(a_party,),
    of_party=True,
)
def add_foes(ctx: AnyContext) -> None:
    """From the bestiary or the rules, from a stat block, or with only a name."""
    is_own = STAT_BLOCK.is_given(ctx) or (NAME.is_given(ctx) and not FOE.is_given(ctx))
    if not is_own and not FOE.question(ctx).options:
        raise UserError("The rules list no foes. Give one of your own a name.")
    foe = _own_stat_block(ctx, is_foe=True) if is_own else foe_with_id(ctx.state, FOE(ctx).id)
    if foe is None:
        raise UserError(f"The file of {FOE(ctx).label} cannot be opened.")
    stem = _required(NAME(ctx) or name_of(foe))
    names = seat_foes(ctx.state, foe, COUNT(ctx), is_hidden=HIDDEN(ctx), stem=stem)
    ctx.title = "Add foes" if HIDDEN(ctx) else f"Add {stem}"  # Undo shows it on every page
    _announce(ctx.state, names)


@action(
    "edit-stat-block", "Edit the stat block…", "Table", NAME, STAT_BLOCK, needs=(_a_stat_block,)
)
def edit_stat_block(ctx: AnyContext) -> None:
    """Wounds and conditions stay."""
    me = ctx.me
    block = STAT_BLOCK(ctx, party_rules_of(ctx.state.party.game).stat_block_type)
    sheet = me.sheet.but(name=_required(NAME(ctx) or me.sheet.name), stat_block=block)
    ctx.state.update(me, sheet, Event(kind="membership", text="Stat block changed", private=True))


@action("hide", "Hide", "Table", needs=(_a_foe, _in_sight))
def hide(ctx: AnyContext) -> None:
    _set_hidden(ctx, is_hidden=True)


@action("reveal", "Reveal", "Table", needs=(_in_hiding,))
def reveal(ctx: AnyContext) -> None:
    _set_hidden(ctx, is_hidden=False)


@action("change-sides", "Change sides", "Table", needs=(a_party,))
def change_sides(ctx: AnyContext) -> None:
    cross_over(ctx.state, ctx.me)


@action("move-up", "Move up", "Table", needs=(a_party,))
def move_up(ctx: AnyContext) -> None:
    """List order breaks the last tie in a round."""
    state, me = ctx.state, ctx.me
    seats = list(state.party.seats)
    here = seats.index(me.seat)
    if above := [at for at in range(here) if seats[at].is_foe == me.is_foe]:
        seats[here], seats[above[-1]] = seats[above[-1]], me.seat
        state.party = state.party.but(seats=tuple(seats))
        state.say(me, Event(kind="membership", text="Moves up the list", private=True))


@action("remove", "Remove someone…", "Table", SEAT, needs=(a_party,), of_party=True)
def remove(ctx: AnyContext) -> None:
    """It is the party's action, as a seat whose file is missing has nobody to act."""
    state, seat = ctx.state, SEAT(ctx)
    ctx.title = f"Remove {'someone' if seat.is_hidden else seat.title}"
    who = state.find(seat.id)
    is_escape = who is not None and who.is_foe and not who.is_out and _is_seen(state, who.seat)
    state.note(Event(kind="membership", text=f"{seat.title} leaves", private=not is_escape))
    send_off(state, [seat.id])
    if state.encounter.acting == seat.id and (following := next(state.still_to_act(), None)):
        begin_turn(ctx, following, f"{seat.title} leaves")


def _own_stat_block(ctx: AnyContext, *, is_foe: bool) -> Entry:
    party_rules = party_rules_of(ctx.state.party.game)
    if STAT_BLOCK.is_given(ctx):
        return STAT_BLOCK(ctx, party_rules.stat_block_type, name=NAME(ctx))
    return party_rules.usual_stat_block(ctx.state.rules, is_foe=is_foe)


def _announce(state: AnyState, names: list[str]) -> None:
    state.note(Event(kind="membership", text=f"Added {listed(names)}", private=True))


def _set_hidden(ctx: AnyContext, *, is_hidden: bool) -> None:
    state, me = ctx.state, ctx.me
    if me.seat.sheet:
        stem = without_number(me.sheet.name)
        name = free_name(state, stem, is_hidden=is_hidden, is_numbered=stem != me.sheet.name)
        me.sheet = me.sheet.but(name=name)
    state.put_seat(me.seat.but(is_hidden=is_hidden))
    text = f"{me.name} is hidden" if is_hidden else f"Enter {me.name}"
    state.note(Event(kind="membership", text=text, private=not _is_seen(state, me.seat)))


def _is_seen(state: AnyState, seat: Seat) -> bool:
    """Whether players have it in their order of turns."""
    return not seat.is_hidden and any(place.seat == seat.id for place in state.encounter.order)


def _required(name: str) -> str:
    if not name.strip():
        raise UserError("Type a name.")
    return name.strip()
