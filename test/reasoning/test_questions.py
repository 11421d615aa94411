import pytest
from helpers import MATCHER

from taskground_ros.reasoning.questions import understand_choice, understand_claim, which_object

SNACKS = ("bread", "pink_donut", "brown_donut")


def choice(home, answer, ids=SNACKS):
    return understand_choice(answer, [home[thing] for thing in ids], home, MATCHER)


def test_the_question_says_what_was_found(home):
    question = which_object(home, [home[thing] for thing in SNACKS])
    assert question == "I found a bread and two donuts. Which one?"


def test_things_of_one_kind_are_told_apart_by_colour_and_place(home):
    question = which_object(home, [home["red_cup"], home["blue_cup"]])
    assert "a red cup on the tray in the living room" in question
    assert "a blue cup on the kitchen counter in the kitchen" in question


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ("the pink one", ["pink_donut"]),
        ("Chocolate, please!", ["brown_donut"]),
        ("a doughnut", ["pink_donut", "brown_donut"]),
        ("a donut, but not the pink one", ["brown_donut"]),
        ("No, the bread", ["bread"]),
        ("the first", ["bread"]),
        ("what's the weather like?", []),
    ],
)
def test_an_answer_narrows_the_options(home, answer, left):
    assert [thing.id for thing in choice(home, answer).things] == left


def test_a_room_picks_among_furniture(home):
    left = choice(home, "the one in the kitchen", ("hall_table", "dining_table")).things
    assert [thing.id for thing in left] == ["dining_table"]


@pytest.mark.parametrize("answer", ["either", "I don't mind", "whichever is closest", "you choose"])
def test_indifference_is_understood(home, answer):
    assert choice(home, answer).any_will_do


@pytest.mark.parametrize(
    "answer", ["neither, forget it", "none of them", "No thanks.", "never mind"]
)
def test_calling_it_off_is_understood(home, answer):
    assert choice(home, answer).called_off


@pytest.mark.parametrize(
    ("offered", "answer", "claimed"),
    [
        (["green_cup"], "Yes, that's mine", ["green_cup"]),
        (["green_cup"], "that’s mine", ["green_cup"]),
        (["green_cup"], "it is", ["green_cup"]),
        (["green_cup"], "the green one", ["green_cup"]),
        (["green_cup"], "that isn't my cup", []),
        (["green_cup"], "No, the green one is Dad's", []),
        (["green_cup"], "yes, if it is the blue cup", []),
        (["green_cup"], "eh?", []),
        (["green_cup", "white_cup"], "the white cup", ["white_cup"]),
        (["green_cup", "white_cup"], "not the white one", ["green_cup"]),
        (["green_cup", "white_cup"], "neither", []),
        (["green_cup", "white_cup"], "neither, it's a blue cup", []),
        (["green_cup", "white_cup"], "the green one is not mine", ["white_cup"]),
        (["green_cup", "white_cup"], "either will do", ["green_cup", "white_cup"]),
    ],
)
def test_an_answer_claims_only_what_it_says_is_the_speakers(home, offered, answer, claimed):
    choice = understand_claim(answer, [home[cup] for cup in offered], home, MATCHER)
    assert ([thing.id for thing in choice.things], choice.called_off) == (claimed, False)
