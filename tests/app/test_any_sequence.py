"""What holds for any sequence of any actions. A new action is tried here without being named."""

import re
from collections import Counter
from random import Random

import pytest

from stillpoint_desktop.app.runner import ActionRunner
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.pillars.character import GmQuestion
from stillpoint_desktop.games.pillars.game import GAME as PILLARS
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.play.player_view import player_view
from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.games.stillpoint.character import Quickening
from stillpoint_desktop.games.stillpoint.game import GAME as STILLPOINT
from stillpoint_desktop.library.bestiary import blank_entry
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.rules.questions import GoAheadQuestion, RollQuestion
from tests.app.whims import Whims
from tests.games.pillars import playing
from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import NO_EXTRAS, attacks
from tests.games.stillpoint.oddities import odd_rule_set
from tests.library.house_rules.test_any_valid_set import odd_set

SECRET = "Hushhush"
# Foes' numbers are in the 7,000s, which nothing that players may see comes near.
SECRETS = re.compile(rf"{SECRET}|\b7,?\d{{3}}\b|Tickwarden:|ask the GM")
BUSY = ("attack", "cast", "next-turn", "push")
BLOCKS = {
    "stillpoint": {
        "grit": 7777,
        "guard": 7776,
        "quick": 7778,
        "finesse": 7779,
        "attacks": attacks(7780),
    }
    | {"workings": ["rust_and_ruin", "unspill"], "tendings": ["warm_hands"], "features": ["blur"]},
    "pillars": {"fatigue": 7777, "body": 7778, "scores": {"dex": 7779, "int": 7780}}
    | {"spells": ["missile", "push"], "features": {"howl": {"name": "Howl", "uses": 2}}},
}
NO_FLOOR = {"stillpoint": (), "pillars": ("fatigue", "body", "coin")}


def someone(game, rule_set, rng, name):
    if game == "stillpoint":
        calling = {"Ada": "warden", "Bo": "horologist"}.get(name, "marcher")
        wishes = Wishes(name, particular={"calling": calling, "level": 3})
        made = STILLPOINT.generate(RuleSet(), wishes, rng)
        return made.but(rule_set=rule_set, quickening=Quickening(name=SECRET), ticks=9)
    return playing.caster(
        *map(playing.spell, ("missile", "push")),
        name=name,
        rule_set=rule_set,
        gear=[
            playing.SWORD,
            playing.altered(playing.MAIL, uses=2),
            *(playing.listed_item("dagger", mishap=each) for each in ("dropped", "broken")),
        ],
        backstory="A barge.",
        questions=[GmQuestion(id="pay", text="How much?", settles="coin")],
        alive=name != "Bo",
        age=36,
    )


class Evening:
    """Members, a paper player, foes of every kind, and someone in no party, in one library.

    `done` counts each action that completes. Those done least are tried most.
    """

    def __init__(self, workspace, game, rule_set, rng, done):
        self.workspace, self.game, self.rng = workspace, game, rng
        *seated, lone = (someone(game, rule_set, rng, n) for n in ("Ada", "Bo", "Rival", "Lone"))
        named = blank_entry(game, rule_set).but(name="Ferrywoman", is_named=True).with_notes("Toll")
        workspace.apply("Add", [named])
        scene = {"name": SECRET, "notes": SECRET, "foes": [{"foe": named.id}], "award": 2}
        scenes = [scene | {"loot": {"supplies": {"coin": 5}}}]
        self.party = party_of(
            *seated, workspace=workspace, rule_set=rule_set, notes=SECRET, scenes=scenes
        )
        self.lone = alone(lone, workspace)
        workspace.apply("Add", [someone(game, rule_set, rng, "Spare")])
        self.party.add_paper_player("Pim")["Rival"].do("change-sides")
        self.runner = ActionRunner(workspace, rng)
        self.runner.on_outcome.append(self._check_outcome)
        objects = [{"name": "Thing"}, {"fallback": {"name": "Thing"}}]
        self.whims, self.done, self.previews = Whims(rng, objects), done, 0
        self.start, self.first_steps = self._documents(), len(workspace.steps.done)

    def play(self, steps):
        """Gives how many rolls were compared with their preview."""
        for _ in range(steps):
            self._step()
        self._undo_all()
        return self.previews

    def _step(self):
        self._renew_secrets()
        party = self.party.who
        seated = [Who(each.id, party.id) for each in self.runner.state(party).combatants]
        senders = [party, self.lone.who, *self.rng.sample(seated, min(3, len(seated)))]
        choices = [
            (c, a) for c in map(self.runner.context, senders) for a in catalogue.available(c)
        ]
        weights = [
            (1 + self.done[a.id, a.of_party]) ** -2 * (1 + 20 * (a.id in BUSY)) for _, a in choices
        ]
        ((ctx, action),) = self.rng.choices(choices, weights)
        before = self._documents(), len(self.workspace.steps.done)
        self.outcome = None
        try:
            self._perform(self.whims.request(ctx, action))
        except UserError:
            assert (self._documents(), len(self.workspace.steps.done)) == before
            self.runner.cancel()
        else:
            is_told = self.outcome.events or self.outcome.unlogged
            assert is_told or self._documents() == before[0], action.id
            self.done[action.id, action.of_party] += 1

    def _undo_all(self):
        assert self._documents() != self.start
        for document in self._documents().values():
            assert type(document).model_validate_json(document.model_dump_json()) == document
        while len(self.workspace.steps.done) > self.first_steps:
            self.workspace.undo()
        assert self._documents() == self.start

    def _renew_secrets(self):
        """Foes whose secrets came out in the open leave, and new ones arrive."""
        for who in self._exposed():
            self.party.do("remove", who=who.id)
        foes = [who for who in self.runner.state(self.party.who).combatants if _has_secrets(who)]
        for name, hidden in (("Ogre", False), (SECRET, True)):
            if not any(who.is_hidden == hidden for who in foes):
                self.party.add_foes(name, hidden=hidden, text=SECRET, **BLOCKS[self.game])

    def _exposed(self):
        return [
            who
            for who in self.runner.state(self.party.who).combatants
            if (SECRET in who.name and not who.is_hidden) or (_has_secrets(who) and not who.is_foe)
        ]

    def _perform(self, request):
        """With real dice, so that each roll stops to be compared with the preview."""
        runner = self.runner
        runner.real_dice, preview, is_foreseen = True, runner.preview(request), True
        runner.perform(request)
        while runner.waiting:
            question = runner.waiting.question
            self._check_secrets(question=question)
            if is_foreseen and isinstance(question, RollQuestion) and question.chance is not None:
                assert question == preview, request
                self.previews, preview = self.previews + 1, None
            is_foreseen &= isinstance(question, GoAheadQuestion)
            runner.answer({question.key: self.whims.answer(question)})
        assert not (is_foreseen and preview), request

    def _check_outcome(self, outcome):
        self.outcome = outcome
        # Where the GM's headline is a secret, the players have one of their own.
        audiences = [event.private for event in outcome.events if event.kind == "outcome"]
        assert audiences in ([], [False], [True], [False, True]), outcome.title
        assert outcome.headline.strip()
        for who in (self.party.who, self.lone.who):
            for each in self.runner.state(who).combatants:
                self._check_trackers(each)
        self._check_secrets(outcome.events)

    def _check_trackers(self, who):
        for key in who.trackers():
            assert who.amount_of(key) >= 0 or key in NO_FLOOR[self.game]
            if most := who.values.get(f"{key}_max"):
                assert who.amount_of(key) <= max(0, most.value)
        if self.game == "pillars":
            assert (
                who.wound_state != "Dead" or not who.sheet.alive or who.sheet in self.start.values()
            )

    def _check_secrets(self, events=(), question=None):
        state = self.runner.state(self.party.who)
        view = player_view(state, [events], question)
        assert self._exposed() or not SECRETS.search(repr(view))
        foes = {who.id for who in state.combatants if who.is_foe}
        for event in (event for each in view.story for event in each if event.subject in foes):
            assert "→" not in event.text
            assert not event.against or event.text.startswith("Casts ")  # the Backlash die

    def _documents(self):
        return {key: self.workspace.document(key) for key in self.workspace.listings}


def _has_secrets(who):
    return who.stat_block and who.stat_block.text == SECRET


@pytest.mark.parametrize("game", ["stillpoint", "pillars"])
def test_every_action_completes_and_keeps_to_the_rules_of_the_table(open_library, game):
    """Evenings go on until every action has been done, each short enough to be undone whole."""
    wanted = {(each.id, each.of_party) for each in catalogue.catalogue_of(game)}
    done, previews = Counter(), 0
    for seed in range(8):
        previews += Evening(open_library(), game, RuleSet(), Random(seed), done).play(100)
        if seed and done.keys() == wanted:
            break
    assert done.keys() == wanted
    assert previews > 15


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("stillpoint", lambda _rng: NO_EXTRAS),
        *[("stillpoint", odd_rule_set)] * 2,
        *[("pillars", lambda rng: odd_set(rng, PILLARS, 40))] * 2,
    ],
)
def test_odd_but_valid_rules_end_in_a_result_or_a_refusal(workspace, game, rules, request):
    rng = Random(request.node.name)
    done = Counter()
    Evening(workspace, game, rules(rng), rng, done).play(40)
    assert done.total() > 20
