"""A whole task across processes, with Nav2 for the base and MoveIt for the arms and the lift."""

from pathlib import Path

import pytest
from action_msgs.msg import GoalStatus, GoalStatusArray
from ament_index_python.packages import get_packages_with_prefixes

from taskground_ros.nodes.base import LATCHED
from taskground_ros.world.things import Place, Relation


def start_stacks(home):
    graph, simulator = home.graph, {}
    cameras = {"obstacle_cameras": "[head]", "obstacle_period_s": 1.0}
    if "nav2_bt_navigator" in get_packages_with_prefixes():
        # The real one keeps its own time, and needs pictures at its own rate.
        simulator, cameras = {"lockstep": False, "clock_period_s": 0}, {}
        launch_file = str(Path(__file__).with_name("nav2.launch.py"))
        graph.run("nav2", ["ros2", "launch", launch_file, f"namespace:={graph.namespace}"])
    else:
        graph.start("nav2", "nav2_servers.py")
    graph.start("trajectories", keep_alive_s=15, **home.shared)
    home.start(simulator=simulator, navigation="nav2", manipulation="moveit", **cameras)


def succeeded(graph, action):
    """Returns a function that counts the goals that have succeeded since."""
    heard = graph.listen(GoalStatusArray, f"{action}/_action/status", LATCHED)
    return lambda: len(
        {
            goal.goal_info.goal_id.uuid.tobytes()
            for goals in heard
            for goal in goals.status_list
            if goal.status == GoalStatus.STATUS_SUCCEEDED
        }
    )


@pytest.mark.timeout(600)
def test_a_spoken_request_puts_the_bread_in_the_microwave(graph):
    from ros.physics_graph import PhysicsGraph

    home = PhysicsGraph(graph)
    journeys = succeeded(graph, "navigate_to_pose")
    lifts, left, right = (
        succeeded(graph, f"{group}_controller/follow_joint_trajectory")
        for group in ("lift", "left_arm", "right_arm")
    )
    start_stacks(home)

    outcome = home.say("Put the bread in the microwave")

    assert outcome.status == "done", outcome.message
    assert home.truth()["bread"].place == Place(Relation.INSIDE, "microwave")
    assert home.collisions == 0
    assert journeys() >= 1 and lifts() >= 1 and left() + right() >= 6
    assert not any(home.twist)
