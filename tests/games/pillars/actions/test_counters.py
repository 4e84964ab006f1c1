import pytest

from stillpoint_desktop.app.unattended import GivenDice, UnattendedAsker
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.play.requests import Who
from tests.games.pillars.playing import caster, spell
from tests.games.playing import CombatantInPlay, party_of

BOLT = {"spell": "Bolt", "target": "Marta", "element": "earth"}


def against(*known):
    return party_of(caster(*known)).add_foes("Witch", spells=["bolt"])


def offered(party):
    question = party["Witch"].stops_at("cast", 5, **BOLT)
    return [option.id for option in getattr(question, "options", ())][:-1]


@pytest.mark.parametrize(
    ("known", "answers"),
    [
        (spell("counter_2"), []),
        (spell("counter_3"), ["counter"]),
        (spell("bolt", is_counter=True), ["counter"]),
        (spell("barrier", is_counter=True), []),
        (spell("storm_counter"), []),
        (spell("bolt", mastery=2), []),
        (spell("bolt", mastery=3), ["protect"]),
        (spell("bolt", mastery=4), ["protect", "halt"]),
        (spell("bolt", mastery=5), ["protect", "halt", "reflect"]),
        (spell("bolt", mastery=6), ["protect", "halt", "reflect", "invert"]),
        (spell("missile", mastery=5), []),
        (spell("missile", mastery=6), ["reflect"]),
    ],
)
def test_what_fits_is_offered(known, answers):
    assert offered(against(known)) == answers


def test_a_counter_is_rolled_and_paid_for():
    party = against(spell("counter_3"))
    party["Witch"].do("cast", 5, 9, answer="counter", **BOLT)
    assert party.headline == "Bolt on Marta: cast; countered by Marta"
    assert (party["Marta"].vitals[0], party["Witch"].vitals[0]) == (37, 27)
    party["Witch"].do("cast", 5, 15, 9, "3 4", answer="counter", **BOLT)
    assert party.headline.endswith("Marta fails to counter it; hit; Marta takes 7 earth damage")


@pytest.mark.parametrize(
    ("answer", "dice", "verdict", "witch"),
    [
        ("protect", (), "Protected", 27),
        ("halt", (), "Halted", 27),
        ("reflect", ("3 4",), "Reflected", 20),
        ("invert", (), "Inverted", 27),
    ],
)
def test_mastery_answers_for_nothing(answer, dice, verdict, witch):
    party = against(spell("bolt", mastery=6))
    party["Witch"].do("cast", 5, *dice, answer=answer, **BOLT)
    assert (party.verdict, party["Marta"].vitals[0], party["Witch"].vitals[0]) == (
        verdict,
        40,
        witch,
    )


def test_a_foe_is_offered_its_counter_and_the_command_line_declines():
    party = party_of(caster(spell("missile"))).add_foes("Witch", spells=["counter_1"])
    marta = party["Marta"]
    assert marta.stops_at("cast", 9, spell="Missile", target="Witch").label.startswith("Witch")
    asker = UnattendedAsker(GivenDice([3] * 7))
    outcome = catalogue.run(marta.state, marta.request("cast", spell="Missile"), asker)
    assert outcome.headline.endswith("hit; Witch takes 3 fire damage")


def test_a_hidden_foe_is_asked_only_on_the_partys_page_and_never_named_to_players():
    party = party_of(caster(spell("light"))).add_foes("Lurker", hidden=True, spells=["counter_1"])
    sheet = CombatantInPlay(party.store, Who(party["Marta"].id))
    outcome = catalogue.run(
        party.state,
        sheet.request("cast", spell="Light", answer="counter"),
        UnattendedAsker(GivenDice([3] * 3)),
    )
    assert "counter" not in outcome.headline
    assert not any("Lurker" in repr(event) for event in outcome.events if not event.private)
    party["Marta"].do("cast", 9, 5, spell="Light", answer="counter")
    assert party.verdict == "Countered"
    assert "Lurker" not in repr(party.view)
