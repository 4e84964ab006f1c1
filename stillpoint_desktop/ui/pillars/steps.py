"""The pages of Pillars creation that are not plain forms."""

from functools import partial

from stillpoint_desktop.ui.creation.form_page import FormPage
from stillpoint_desktop.ui.creation.scores_page import ScoresPage
from stillpoint_desktop.ui.games import GameSteps
from stillpoint_desktop.ui.pillars.career_step import CareerStep
from stillpoint_desktop.ui.pillars.shop import EquipmentStep
from stillpoint_desktop.ui.pillars.spell_tree import SpellsStep

STEPS = GameSteps(
    step_pages={
        "scores": ScoresPage,
        "looks": partial(FormPage, columns=(("appearance", "height"), ("weight",)), is_wide=True),
        "background": partial(
            FormPage, columns=(("class",), ("location",), ("wealth", "literacy")), is_wide=True
        ),
        "career": CareerStep,
        "spells": SpellsStep,
        "equipment": EquipmentStep,
    },
    paper_pages={"scores": ScoresPage},
)
