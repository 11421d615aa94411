"""Runs a launched simulation from outside: resets it, gives it tasks, and reads its true poses."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rclpy.action import ActionClient
from simulation_interfaces.msg import Result
from simulation_interfaces.srv import GetEntityState, ResetSimulation
from std_srvs.srv import Trigger

from taskground_ros.action import Execute
from taskground_ros.msg import Outcome
from taskground_ros.nodes import names
from taskground_ros.nodes.base import BaseNode
from taskground_ros.nodes.joining import joined
from taskground_ros.nodes.side_node import SideNode
from taskground_ros.perception.frame import Floats
from taskground_ros.perception.messages import pose_matrix
from taskground_ros.sim.isaac.prims import prim_path
from taskground_ros.srv import Answer
from taskground_ros.world.errors import TaskGroundError

WAIT_S = 60.0


class SimOperator:
    def __init__(self, node: SideNode) -> None:
        self._node = node
        self._resetter = node.create_client(ResetSimulation, names.RESET_SIMULATION)
        self._states = node.create_client(GetEntityState, names.GET_ENTITY_STATE)
        self._forgetters = [
            node.create_client(Trigger, name) for name in (names.FORGET, names.BODY_FORGET)
        ]
        self._answers = node.create_client(Answer, names.ANSWER)
        self._tasks = ActionClient(node, Execute, names.EXECUTE)

    def reset(self) -> None:
        """Put the home back, and have the robot forget all but its map."""
        scope = ResetSimulation.Request.SCOPE_STATE | ResetSimulation.Request.SCOPE_SPAWNED
        _check(self._call(self._resetter, scope=scope).result)
        for client in self._forgetters:
            if not (response := self._call(client)).success:
                raise TaskGroundError(f"{client.srv_name} failed: {response.message}")

    def pose(self, body: str) -> Floats:
        """4x4, of a body named as in `prim_path`."""
        response = self._call(self._states, entity=prim_path(body))
        _check(response.result)
        at, turn = response.state.pose.position, response.state.pose.orientation
        return pose_matrix([at.x, at.y, at.z], [turn.x, turn.y, turn.z, turn.w])

    def run(self, request: str, answer: Callable[[str], str], limit_s: float) -> Outcome:
        """A task that outlasts `limit_s`, or is interrupted, is cancelled."""

        def hear(message: Any) -> None:
            if question := message.feedback.question:
                self._answers.call_async(Answer.Request(answer=answer(question)))

        self._need(self._tasks.server_is_ready, names.EXECUTE)
        goal = self._finish(
            lambda: self._tasks.send_goal_async(Execute.Goal(request=request), hear)
        )
        ending = self._start(goal.get_result_async)
        try:
            self._node.wait(ending.done, limit_s)
        finally:
            if not ending.done():
                self._finish(goal.cancel_goal_async)
        if not self._node.wait(ending.done, limit_s):
            raise TaskGroundError("the planner did not end a cancelled task")
        return ending.result().result.outcome

    def _call(self, client: Any, **fields: Any) -> Any:
        self._need(client.service_is_ready, client.srv_name)
        return self._finish(lambda: client.call_async(client.srv_type.Request(**fields)))

    def _need(self, is_ready: Callable[[], bool], name: str) -> None:
        if not self._node.wait(is_ready, WAIT_S):
            raise TaskGroundError(
                f"nothing offers {name}; launch isaac_sim.launch.py, "
                "or sim.launch.py with sim_control:=true"
            )

    def _start(self, send: Callable[[], Any]) -> Any:
        sent: list[Any] = []
        self._node.soon(lambda: sent.append(send()))
        self._node.wait(lambda: sent, WAIT_S)
        return sent[0]

    def _finish(self, send: Callable[[], Any]) -> Any:
        future = self._start(send)
        if not self._node.wait(future.done, WAIT_S):
            raise TaskGroundError(f"the simulation gave no reply in {WAIT_S:g} s")
        return future.result()


def _check(result: Result) -> None:
    if result.result != Result.RESULT_OK:
        raise TaskGroundError(f"the simulator refused: {result.error_message}")


@contextmanager
def operating(namespace: str) -> Iterator[SimOperator]:
    with joined(namespace) as prefix:
        owner = BaseNode("bench", namespace=prefix)
        try:
            yield SimOperator(SideNode(owner, "operator"))
        finally:
            owner.destroy_node()
