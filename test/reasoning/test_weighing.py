import pytest
from helpers import MATCHER
from hypothesis import given, settings
from hypothesis import strategies as st

from taskground_ros.models.embedder import Embedder
from taskground_ros.reasoning.embedded.reasoner import EmbeddedReasoner
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.weighing.weigher import MAX_WORDS, Weigher
from taskground_ros.sim.bodies import BUILT_IN_HOME
from taskground_ros.world.scene import Scene
from taskground_ros.world.scene_file import load_scene

WEIGHER = Weigher(MATCHER)
PLANNER = Planner(EmbeddedReasoner(MATCHER), MATCHER)
HOME = load_scene(BUILT_IN_HOME)


@pytest.mark.parametrize(
    ("request_", "goals"),
    [
        (
            "Those jeans and socks are filthy. Into the machine with them, and get it going.",
            {
                "INSIDE(jeans, washing_machine)",
                "INSIDE(socks, washing_machine)",
                "SWITCHED_ON(washing_machine)",
            },
        ),
        (
            "The bread and the milk, please, on the dining table. I'm making breakfast soon.",
            {"ON(bread, dining_table)", "ON(milk, dining_table)"},
        ),
    ],
)
def test_loose_talk_is_understood(request_, goals, home):
    plan = PLANNER.plan(request_, home)
    assert {str(goal) for goal in plan.goals if not goal.added} == goals


def test_a_machine_is_loaded_before_it_is_started(home):
    request = "Start the washing machine, with my jeans in it."
    goals, _ = WEIGHER.weigh(request, home, {})
    assert [goal.predicate for goal in goals] == ["INSIDE", "SWITCHED_ON"]


def test_a_changed_scene_is_seen_afresh(home):
    request = "Put the newspaper on the desk."
    assert list(map(str, WEIGHER.weigh(request, home, {})[0])) == ["ON(newspaper, desk)"]
    without = Scene([thing for thing in home if thing.id != "newspaper"], speaker=home.speaker)
    assert all(goal.args[0] in without for goal in WEIGHER.weigh(request, without, {})[0])


def test_a_bare_room_affords_nothing(home):
    assert WEIGHER.weigh("Tidy up", Scene(home.rooms), {}) == ((), 0.0)


def test_it_declines_a_speech_and_another_embedder(home):
    class Negated(Embedder):
        def embed(self, texts):
            return -MATCHER.embedder.embed(texts)

    assert WEIGHER.suits("tea " * MAX_WORDS, home)
    assert not WEIGHER.suits("tea " * (MAX_WORDS + 1), home)
    assert not Weigher(Matcher(MATCHER.household, Negated())).suits("tea", home)


PIECES = "put my her 's the cup it them in on not and then , . ? - something cat off 杯 🙂 3"


@settings(max_examples=40)
@given(st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=25))
def test_any_words_give_goals_about_the_scene(words):
    goals, certainty = WEIGHER.weigh(" ".join(words), HOME, {})
    assert 0 <= certainty <= 1
    assert all(thing in HOME for goal in goals for thing in goal.ids)
