"""The guards around the fitted models, tried against ones that are sure of whatever they say."""

from types import SimpleNamespace

import pytest
from helpers import MATCHER

from taskground_ros.reasoning.embedded.reasoner import EmbeddedReasoner
from taskground_ros.reasoning.preference_file import Placement
from taskground_ros.reasoning.preferences import Preferences
from taskground_ros.world.goals import Goal
from taskground_ros.world.things import Place, Relation, Thing

STORY = "We have just come in from a long walk round the park."
RADIO_ON = "SWITCHED_ON(radio)"


def read(request, scene, says=RADIO_ON, certainty=1.0, preferences=None, complete=True):
    """The reading, and whether it is the models'."""
    goals = tuple(map(Goal.parse, says.split(";")))
    reasoner = EmbeddedReasoner(MATCHER, preferences=preferences)
    reasoner._weigher = SimpleNamespace(suits=lambda *_: True, weigh=lambda *_: (goals, certainty))
    reading = reasoner.read(request, scene, complete=complete)
    return reading, reading.goals == goals


@pytest.mark.parametrize(
    ("request_", "says"),
    [
        (STORY, RADIO_ON),
        (f"{STORY} Shut the study window.", f"CLOSED(study_window);{RADIO_ON}"),
        (f"{STORY} Put the bread on the desk.", f"ON(bread, desk);{RADIO_ON}"),
    ],
)
def test_sure_models_fill_in_for_the_grammar(request_, says, home):
    assert read(request_, home, says)[1]


@pytest.mark.parametrize(
    "request_",
    [
        "We have just come in.",
        "Please take the newspaper from the hall table over to the dining table.",
        f"{STORY} Open the fridge. Actually, never mind.",
        f"{STORY} My son keeps telling me to open the fridge.",
        f"{STORY} Open the fridge, yeah right.",
        f"{STORY} If the TV is on, open the fridge.",
        f"{STORY} Open the fridge tomorrow.",
        f"{STORY} The window is open on purpose.",
        f"{STORY} Where is the newspaper?",
        f"{STORY} Put the cat in the fridge.",
        f"{STORY} Open the fridge, but do not switch on the radio.",
        f"{STORY} Open the fridge, and leave the radio alone.",
    ],
)
def test_they_have_no_say_in_these(request_, home):
    assert not read(request_, home)[1]


@pytest.mark.parametrize(
    ("order", "says"),
    [
        ("Take my grandson the scissors.", "ON(scissors, sofa)"),
        ("Bring me the aspirin.", "ON(antihistamine, side_table)"),
    ],
)
def test_they_cannot_overrule_a_doubt_about_harm(home, order, says):
    home.remove("painkillers")
    for name, kind in (("grandson", "person"), ("antihistamine", "medicine")):
        home.put(MATCHER.household.kinds.inform(Thing(name, kind, Place(Relation.ON, "sofa"))))
    assert read(f"{STORY} {order}", home, says)[0].status in ("needs_clarification", "cannot")


@pytest.mark.parametrize(
    ("talk", "says", "asks"),
    [
        ("He is doing his collage.", "ON(scissors, sofa)", True),
        ("He is doing his collage.", "ON(newspaper, sofa)", False),
        ("He is doing his collage.", "ON(scissors, desk)", False),
        ("It is time for my tablets.", "ON(iron_tablets, side_table)", True),
        ("It is time for my iron tablets.", "ON(iron_tablets, side_table)", False),
    ],
)
def test_what_they_alone_would_hand_over_is_asked_about_if_it_may_harm(home, talk, says, asks):
    home.remove("painkillers")
    for name, kind, host in (("grandson", "person", "sofa"), ("iron_tablets", "medicine", "desk")):
        home.put(MATCHER.household.kinds.inform(Thing(name, kind, Place(Relation.ON, host))))
    reading, is_theirs = read(f"{STORY} {talk}", home, says)
    assert (reading.message.startswith("Shall I"), is_theirs) == (asks, not asks)


@pytest.mark.parametrize("child", ["niece", "nephew", "toddler"])
def test_they_know_a_child_by_the_same_names_as_the_grammar(home, child):
    home.put(MATCHER.household.kinds.inform(Thing(child, "person", Place(Relation.ON, "sofa"))))
    reading, _ = read(f"{STORY} It is collage time.", home, "ON(scissors, sofa)")
    assert reading.message.startswith("Shall I")


def test_a_thing_goes_where_it_was_sent(home):
    assert not read(f"{STORY} Put the bread on the desk.", home, "ON(bread, sofa)")[1]


def test_a_spoken_sequence_is_kept(home):
    request = f"{STORY} Before you shut the study window, switch on the radio."
    assert read(request, home, f"{RADIO_ON};CLOSED(study_window);OPEN(fridge)")[1]
    assert not read(request, home, f"CLOSED(study_window);{RADIO_ON};OPEN(fridge)")[1]


def test_no_order_is_dropped(home):
    request = f"{STORY} Switch on the radio and shut the study window."
    assert not read(request, home)[1]


def test_they_need_a_whole_scene_with_a_speaker(home):
    assert not read(STORY, home, complete=False)[1]
    home.speaker = None
    assert not read(STORY, home)[1]


def test_what_the_household_taught_outranks_them(home):
    request, preferences = f"{STORY} Put the newspaper away.", Preferences(MATCHER)
    assert read(request, home, "ON(newspaper, sofa)", preferences=preferences)[1]
    preferences.teach(Placement(thing="newspaper", host="desk"))
    assert not read(request, home, "ON(newspaper, sofa)", preferences=preferences)[1]


def test_it_takes_more_to_contradict_than_to_add(home):
    request = f"{STORY} Shut the study window."
    assert read(request, home, f"CLOSED(study_window);{RADIO_ON}", 0.35)[1]
    assert read(request, home, RADIO_ON, 0.35)[0].message == "Shall I close the window?"
    assert read(request, home, RADIO_ON, 0.6)[1]


def test_it_takes_most_to_contradict_bare_orders(home):
    request = "Shut the study window and then open the fridge in the kitchen."
    assert not read(request, home, RADIO_ON, 0.7)[1]
    assert read(request, home, RADIO_ON, 0.9)[1]


def test_a_doubtful_guess_is_offered_and_a_yes_accepts_it(home):
    offer, _ = read(STORY, home, certainty=0.2)
    assert offer.message == "Shall I switch on the radio?"
    assert read(f"{STORY} [Robot: {offer.message}] yes", home, certainty=0.2)[1]
    assert read(STORY, home, certainty=0.05)[0].status == "nothing_to_do"
