"""A confirmation across processes, and then a power cut."""

from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String
from taskground_ros.action import Skill

from taskground_ros import msg, srv

PATIENT = {"startup_s": 90, "patience_s": 15}
TAP = "the kitchen tap in the kitchen"


def start(graph):
    graph.start("scene_graph", **PATIENT)
    graph.start("skills", confirm_by_default=True, **PATIENT)
    graph.start("planner", "literal_planner.py", **PATIENT)


def test_a_tap_is_confirmed_once_and_reported_after_a_kill(graph):
    graph.start("stop", **PATIENT)
    start(graph)
    said = graph.listen(String, "speech/say")
    every_state = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    bodies = graph.listen(msg.BodyState, "taskground/body/state", every_state)
    graph.until(lambda: bodies)
    task = graph.submit("SWITCHED_ON(kitchen_tap)")
    graph.until(lambda: graph.status.question)
    graph.publisher(String, "speech/text").publish(String(data="Yes, please."))
    outcome = graph.outcome(task)
    graph.until(lambda: len(said) == 2)
    assert (outcome.status, outcome.questions) == ("done", 0)
    assert said[0].data == "May I switch on the kitchen tap? Water will run."
    # Speech is judged by whether the robot may be moving, which it is once it has its yes.
    was_asking = [bool(body.question) for body in bodies if body.call.startswith("switch")]
    assert any(was_asking) and not was_asking[-1]

    # A caller that claims to be the planner is asked like any other.
    def skill(tool, **fields):
        return graph.send_goal(Skill, f"skills/{tool}", from_planner=True, **fields)

    [seen] = graph.result(skill("nav_to", target="stove")).result.observation
    switching = skill("switch", mark=seen.marks[seen.marked.index("stove")], setting="on")
    graph.until(lambda: graph.status.question)
    assert graph.call(srv.Answer, "answer", answer="yes, but not the stove").accepted
    assert graph.result(switching).result.cause == "declined"

    for name in ("planner", "skills", "scene_graph"):
        graph.kill(name)
    graph.statuses.clear()
    graph.graphs.clear()
    start(graph)
    graph.until(lambda: "restarted" in said[-1].data and graph.status.left_running and graph.graphs)
    assert said[-1].data == f"I have restarted, and may have left {TAP} running. Please check."
    assert (graph.status.left_running, graph.graphs[-1].robot.at) == ([TAP], "")
