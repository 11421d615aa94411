"""`taskground serve --ros`, as a fifth process beside the common graph."""

import io
import re
import signal
import sys

import pytest
from geometry_msgs.msg import TransformStamped
from PIL import Image as Picture
from sensor_msgs.msg import Image
from serve.console_client import ConsoleClient, wait_for

from taskground_ros import srv

PATIENT = {"patience_s": 30}


@pytest.fixture(scope="module")
def graph(shared_graph):
    command = ["-m", "taskground_ros.cli", "serve", "--ros", "--port", "0"]
    shared_graph.run("console", [sys.executable, *command, "--namespace", shared_graph.namespace])
    shared_graph.start("planner", "literal_planner.py", **PATIENT)
    for program in ("skills", "scene_graph", "stop"):
        shared_graph.start(program, **PATIENT)
    return shared_graph


@pytest.fixture
def console(graph):
    graph.until(lambda: "serving" in graph.log("console"))
    console = ConsoleClient(re.search(r"http://\S+/", graph.log("console"))[0])
    graph.until(lambda: graph.bodies and graph.status.state == "idle" and not graph.status.stopped)
    console.until(lambda state: not state["trouble"] and state["robot"]["room"])
    return console


def test_a_request_is_asked_about_approved_done_and_kept(graph, console):
    task_id = console.start("?", needs_approval=True)
    question = console.question()
    assert console.attempt("answer", question_id="", answer="OPEN(fridge)").status_code == 409
    console.do("answer", question_id=question["id"], answer="ON(keys, desk)")
    state = console.proposing()
    proposal = state["task"]["proposal"]
    graph.until(lambda: graph.status.proposal_id == proposal["id"])
    assert graph.status.proposal == proposal["text"] and state["route"]
    assert graph.scene().robot.at is None
    assert not graph.call(srv.Approve, "approve", proposal_id="", approved=True).accepted
    console.do("approve", proposal_id=proposal["id"], approved=True)
    assert {step["state"] for step in console.ended()["steps"]} == {"done"}
    assert graph.outcome(task_id).status == "done" and not graph.status.proposal
    graph.until(lambda: console.things()["keys"]["where"] == "on the desk in the study")
    console.until(lambda state: state["look"] and state["marks"])
    assert console.read("trace", id=task_id)["moments"][-1]["title"] == "Ended: done"


def test_its_stop_is_the_graphs_own(graph, console):
    task_id = console.start("OPEN(fridge)", needs_approval=True)
    console.proposing()
    console.do("stop")
    assert graph.outcome(task_id).status == "cancelled"
    graph.until(lambda: graph.body.stopped)
    console.until(lambda state: state["stopped"] and not state["stopping"])
    assert "stopped" in console.attempt("request", request="OPEN(fridge)").text
    console.do("resume")
    graph.until(lambda: not (graph.body.stopped or graph.status.stopped))


def test_it_shows_the_pose_and_the_camera(graph, console):
    from tf2_ros import TransformBroadcaster

    pose = TransformStamped(child_frame_id="base_footprint")
    pose.transform.translation.x = 1.5
    image = Image(height=8, width=8, step=24, encoding="rgb8", data=bytes([255, 0, 0] * 64))
    poses = TransformBroadcaster(graph.node)
    images = graph.node.create_publisher(Image, "camera/head/rgb", 1)

    def is_shown():
        pose.header = graph.node.header("map")
        poses.sendTransform(pose)
        images.publish(image)
        robot, picture = console.read("state")["robot"], console.http.get("camera")
        return robot["is_tracked"] and picture.is_success and (robot["pose"], picture.content)

    shown, picture = wait_for(is_shown)
    assert shown["x"] == 1.5
    assert Picture.open(io.BytesIO(picture)).getpixel((4, 4)) == pytest.approx((255, 0, 0), abs=5)


def test_a_correction_reaches_the_belief_and_a_name_outlasts_forgetting(graph, console):
    console.do("correct", thing="desk", name="writing bureau")
    console.do("correct", thing="fridge", state="open")
    assert "cannot be 'on'" in console.attempt("correct", thing="desk", state="on").text
    assert graph.scene()["fridge"].is_("open")
    graph.until(lambda: console.things()["desk"]["noun"] == "writing bureau")
    graph.trigger("forget")
    assert graph.scene()["desk"].name == "writing bureau"


def test_a_stop_that_finds_no_stop_node_is_shown_as_unheard_and_gets_through_later(graph, console):
    graph.kill("stop", signal.SIGINT)
    console.do("stop")
    state = console.until(lambda state: "stop node" in state["trouble"])
    assert state["stopping"] and not state["stopped"]
    graph.start("stop", **PATIENT)
    console.until(lambda state: state["stopped"] and not state["stopping"])
    assert graph.kill("console", signal.SIGTERM) == 130
    assert "Traceback" not in graph.log("console")
