import signal
import time

import pytest
from contract import ANSWER, SHORTEST_DRIVE_S, RobotContract, call, do, look_at, mark_of
from taskground_ros.action import Skill
from taskground_ros.msg import Reply

from taskground_ros.agent.tools import CallContext, Cause, Tool, ToolCall
from taskground_ros.nodes.ros_body import RosBody


@pytest.fixture(scope="module")
def robot(shared_graph):
    graph = shared_graph
    graph.start("stop")
    graph.start("skills", explore=True, seconds_per_call=2 * SHORTEST_DRIVE_S)
    graph.start("scene_graph", explore=True)
    answers = graph.publisher(Reply, "taskground/body/answer")

    def answer(state):
        if state.question == "Which one?":
            answers.publish(Reply(question_id=state.question_id, answer=ANSWER))

    graph.node.create_subscription(type(graph.body), "taskground/body/state", answer, 10)
    return RosBody(graph.node)


class TestRosBody(RobotContract):
    pass


def test_a_question_that_nobody_answers_ends_at_its_deadline(robot):
    context = CallContext(deadline=time.time() + 2)
    assert robot.call(ToolCall(Tool.ASK, question="Anyone?"), context).cause is Cause.NO_ANSWER


def test_the_safety_rules_hold_for_a_direct_caller_who_does_not_look(robot, shared_graph):
    seen = look_at(robot, "kitchen_counter")
    microwave = mark_of(seen, "microwave")
    do(robot, Tool.OPEN, mark=mark_of(seen, "cutlery_drawer"))
    do(robot, Tool.OPEN, mark=microwave)
    do(robot, Tool.PICK, mark=mark_of(do(robot, Tool.WALK_AROUND), "fork"))
    do(robot, Tool.PLACE, mark=microwave)
    do(robot, Tool.CLOSE, mark=microwave)
    refused = call(robot, Tool.SWITCH, mark=microwave, on=True)
    assert refused.cause is Cause.UNSAFE and "fork" in refused.message
    do(robot, Tool.WALK_AROUND)
    assert shared_graph.scene()["microwave"].is_("off")


@pytest.mark.parametrize("fields", [{"setting": "maybe"}, {"setting": "on", "relation": "under"}])
def test_a_word_that_a_field_does_not_take_is_a_bad_call(robot, shared_graph, fields):
    handle = shared_graph.send_goal(Skill, "skills/switch", mark=1, **fields)
    assert shared_graph.result(handle).result.cause == "bad_call"


def test_a_second_call_is_refused_while_one_runs(robot, shared_graph):
    first = shared_graph.send_goal(Skill, "skills/ask", question="Anyone?")
    shared_graph.until(lambda: shared_graph.body.question)
    second = call(robot, Tool.NAV_TO, target="desk")
    shared_graph.on_executor(first.cancel_goal_async)
    assert (second.cause, second.message) == (Cause.UNAVAILABLE, "the robot is busy with ask")
    assert shared_graph.result(first).result.cause == "cancelled"


def test_a_late_answer_is_not_taken_for_the_next_question(robot, shared_graph):
    graph, replies = shared_graph, shared_graph.publisher(Reply, "taskground/body/answer")
    ids = [""]
    for answer in ("first", "second"):
        asking = graph.send_goal(Skill, "skills/ask", question="Anyone?")
        graph.until(lambda: graph.body.question_id not in ["", *ids])
        ids.append(graph.body.question_id)
        replies.publish(Reply(question_id=ids[-2], answer="late"))
        replies.publish(Reply(question_id=ids[-1], answer=answer))
        assert graph.result(asking).result.answer == answer


def test_no_server_is_unavailable(graph):
    graph.node.startup_s = 0.3
    assert call(RosBody(graph.node), Tool.WALK_AROUND).cause is Cause.UNAVAILABLE


def test_a_goal_that_a_frozen_server_takes_late_is_cancelled(graph):
    graph.start("stop")
    graph.start("scene_graph")
    skills = graph.start("skills", seconds_per_call=1)
    robot = RosBody(graph.node)
    do(robot, Tool.WALK_AROUND)
    skills.send_signal(signal.SIGSTOP)
    result = call(robot, Tool.NAV_TO, target="desk")
    skills.send_signal(signal.SIGCONT)
    assert result.cause is Cause.UNAVAILABLE
    time.sleep(2)
    assert do(robot, Tool.WALK_AROUND).robot.room == "hall"
