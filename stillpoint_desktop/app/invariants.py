"""What holds in every open library, whoever changes it."""

from collections.abc import Callable

from stillpoint_desktop.library.house_rules.syncing import sync_rule_sets
from stillpoint_desktop.library.parties import sync_parties
from stillpoint_desktop.library.workspace import Workspace

Tell = Callable[[str], object]


def keep_invariants(workspace: Workspace, tell_of_parties: Tell, tell_of_rules: Tell) -> None:
    """A character has one party, and follows the library's version of its rule set.

    Call it before the first document is read. The two hear of whatever that changes.
    """
    sync_rule_sets(workspace, tell_of_rules)
    sync_parties(workspace, tell_of_parties)
