"""The pages of STILLPOINT creation that are not plain forms."""

from collections.abc import Callable, Mapping
from functools import partial

from stillpoint_desktop.ui.creation.form_page import FormPage, StepPage
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.creation.scores_page import ScoresPage
from stillpoint_desktop.ui.games import GameSteps
from stillpoint_desktop.ui.stillpoint.gear_step import GearStep

_PAGES: Mapping[str, Callable[[DraftModel], StepPage]] = {
    "scores": ScoresPage,
    "calling": partial(FormPage, is_wide=True),
    "gear": GearStep,
    "quickening": partial(FormPage, is_wide=True),
}

STEPS = GameSteps(step_pages=_PAGES, paper_pages=_PAGES)
