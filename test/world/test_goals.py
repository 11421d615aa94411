import pytest
from homemade import small_scene

from taskground_ros.world.errors import InputError
from taskground_ros.world.goals import Description, Goal, Predicate, Quantity
from taskground_ros.world.skills import Skill, Step
from taskground_ros.world.wording import say_goal, say_step


@pytest.mark.parametrize("text", ["ON(2009, 226)", "INSIDE(all:mug@kitchen, one:sink)"])
def test_a_goal_reads_back_as_it_was_written(text):
    assert str(Goal.parse(text)) == text


def test_case_spaces_and_quotes_do_not_matter():
    assert Goal.parse(" on ( 'cup',table ) ") == Goal(Predicate.ON, ("cup", "table"))


def test_a_description_is_not_bound():
    goal = Goal.parse("HOLDING(any:snack@dining_table)")
    assert goal.args == (Description("snack", Quantity.ANY, "dining_table"),)
    assert not goal.is_bound


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("open the door", "write it like"),
        ("CLOSE(door)", "did you mean .*CLOSED'"),
        ("ON(cup)", "takes 2"),
        ("OPEN(a, b)", "takes 1"),
        ("OPEN()", "cannot read"),
    ],
)
def test_a_bad_goal_says_what_is_wrong(text, cause):
    with pytest.raises(InputError, match=cause):
        Goal.parse(text)


def test_an_unknown_state_meets_neither_goal():
    scene = small_scene("id: window, in: kitchen")
    assert not any(Goal.parse(text).holds(scene) for text in ("OPEN(window)", "CLOSED(window)"))


def test_a_thing_is_in_a_room_at_any_depth_but_not_while_carried(home):
    assert Goal.parse("INSIDE(passport, study)").holds(home)
    home.move("keys", None, "left")
    assert not Goal.parse("INSIDE(keys, hall)").holds(home)


def test_goals_and_steps_are_said_without_ids(home):
    goal = Goal.parse("ON(blue_cup, side_table)")
    assert say_goal(home, goal) == "put the blue cup on the small table"
    assert say_step(home, Step(Skill.NAV_TO, "sofa")) == "go to the sofa in the living room"


def test_what_the_speaker_calls_mine_the_robot_calls_yours(home):
    goal = Goal.parse("ON(one:my cup, side_table)")
    assert say_goal(home, goal) == "put your cup on the small table"
    assert say_goal(home, Goal.parse("CLEAN(all:my cup)")) == "clean every cup of yours"
