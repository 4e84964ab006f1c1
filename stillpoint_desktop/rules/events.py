"""What happened in an action, for the log and for whatever follows from it."""

from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.rules.questions import Tone

GM_PROMPT = "tickwarden"  # the kind of event that asks the GM to decide; players never hear of it


class Event(Frozen):
    """`kind` is for code and the rest for people.

    `text` is the line in the log ("Longsword: hit"). With a roll against a target, `against` is the
    comparison ("7 ≤ 14") and `verdict` its outcome in a word or two. `detail` has the terms.

    Players never hear of a `private` event. Where the words or the target would give a secret
    away, `told` is what they hear instead. `party` is set on what was done at a party's table.
    """

    kind: str
    text: str
    detail: str = ""
    roll: Roll | None = None
    against: str = ""
    verdict: str = ""
    tone: Tone = "plain"
    subject: str = ""
    who: str = ""
    party: str = ""
    private: bool = False
    told: str = ""
