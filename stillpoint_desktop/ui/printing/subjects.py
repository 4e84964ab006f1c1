"""Whose sheets and rules to print, given what is open in the window."""

from stillpoint_desktop.exchange.pdf.export_request import Subject
from stillpoint_desktop.games.documents import Character, Document, HouseRules
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.library.house_rules.sets import sets_in, sound_rules, starting_rules
from stillpoint_desktop.library.parties import state_for
from stillpoint_desktop.library.workspace import Workspace


def subject_of(workspace: Workspace, document: Document | None, game_id: str) -> Subject:
    """For another game than the document's, it is the rules that new characters start under."""
    if document is None or document.game != game_id:
        return Subject(game_id, starting_rules(sets_in(workspace, game_id)))
    if isinstance(document, Character):
        return Subject.of_character(document)
    if isinstance(document, Party):
        return Subject.of_party(state_for(workspace, Who(document.id)))
    if isinstance(document, HouseRules):
        return Subject(game_id, sound_rules(document))
    return Subject(game_id, document.rule_set)
