"""Moving a tracker by hand. Each game says what follows from it, in its own `track` action."""

from stillpoint_desktop.base import limits
from stillpoint_desktop.games.play.arguments import Choice, Number, Options
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.rules.questions import Option


def _trackers(ctx: AnyContext) -> Options[str]:
    return ((Option(id=key, label=ctx.me.label_of(key)), key) for key in ctx.me.trackers())


TRACKER = Choice("tracker", "Tracker", _trackers)
CHANGE = Number("change", "Change", low=-limits.NUMBER, takes_dice=True)


def tracker_change(ctx: AnyContext) -> tuple[str, int]:
    key, change = TRACKER(ctx), CHANGE(ctx)
    ctx.title = f"{'Raise' if change > 0 else 'Lower'} {ctx.me.label_of(key)}"
    return key, change
