"""A `RobotLink` to a running graph. It uses only names that any other client may use."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError
from rclpy.exceptions import InvalidTopicNameException
from rclpy.validate_topic_name import validate_topic_name
from std_msgs.msg import String
from std_srvs.srv import Trigger

import taskground_ros.msg as msg
import taskground_ros.srv as srv
from taskground_ros.agent.briefing import Briefing
from taskground_ros.agent.corrections import Correction
from taskground_ros.agent.supervision import BUSY_WITH_A_TASK, Overview, Question
from taskground_ros.nodes import names
from taskground_ros.nodes.base import LATCHED, BaseNode
from taskground_ros.nodes.console_senses import Senses
from taskground_ros.nodes.console_stop import StopButton
from taskground_ros.nodes.dds_profile import room_for_pictures
from taskground_ros.nodes.joining import joined
from taskground_ros.nodes.scene_messages import observation_from_message, scene_from_message
from taskground_ros.nodes.side_node import SideNode
from taskground_ros.nodes.task_messages import sendable
from taskground_ros.perception.frame import Pixels
from taskground_ros.world.errors import InputError, TaskGroundError
from taskground_ros.world.observation import Observation
from taskground_ros.world.scene import Scene

_SERVICES = {
    names.REQUEST: srv.Submit,
    names.APPROVE: srv.Approve,
    names.ANSWER: srv.Answer,
    names.CORRECT: srv.Correct,
    names.CANCEL: Trigger,
}
_REPLY_S = 10.0


@contextmanager
def attached(namespace: str, camera_topic: str = "") -> Iterator["RosLink"]:
    """Leaving changes nothing in the graph: a running task goes on, and a stop stays."""
    topic = camera_topic or names.camera_topics("head")[0]
    try:
        validate_topic_name(topic)
    except InvalidTopicNameException:
        raise InputError(f"{topic!r} is not a ROS topic") from None
    os.environ.update(room_for_pictures())
    with joined(namespace) as prefix:
        name = f"console_{os.getpid()}"
        owner = BaseNode(name, namespace=prefix, start_parameter_services=False)
        try:
            yield RosLink(owner, topic)
        finally:
            owner.destroy_node()


class RosLink:
    """Its side nodes spin by themselves, so pictures and scene graphs never delay the stop."""

    def __init__(self, owner: BaseNode, camera_topic: str) -> None:
        self.name = f"ROS graph {owner.get_namespace().rstrip('/')}".strip()
        self.on_look: Callable[[Observation], None] = lambda _: None
        self._button = StopButton(SideNode(owner, "stop"))
        self._senses = Senses(owner, camera_topic)
        self._node = node = SideNode(owner, "tasks")
        self._status, self._status_at = msg.TaskStatus(), 0.0
        self._briefing: Briefing | None = None
        self._scene, self._fault = Scene(), ""
        self._clients = {name: node.create_client(kind, name) for name, kind in _SERVICES.items()}
        node.create_subscription(msg.TaskStatus, names.STATUS, self._hear_status, LATCHED)
        node.create_subscription(String, names.BRIEFING, self._hear_briefing, LATCHED)
        node.create_subscription(msg.SceneGraph, names.SCENE_GRAPH, self._hear_scene, LATCHED)
        node.create_subscription(msg.Observation, names.LOOK, self._hear_look, 10)

    def overview(self) -> Overview:
        status, button = self._status, self._button
        question = Question(status.question_id, status.question, status.is_confirmation)
        return Overview(
            self._scene,
            self._senses.pose(),
            self._briefing,
            status.progress,
            question if status.question else None,
            button.is_latched,
            button.is_pressed,
            button.trouble or self._trouble(),
            list(status.left_running),
        )

    def camera(self) -> Pixels | None:
        return self._senses.picture()

    def start(self, request: str, needs_approval: bool) -> str:
        if self._button.is_pressed:
            raise TaskGroundError("the robot is being stopped")
        reply = self._call(names.REQUEST, request=sendable(request), needs_approval=needs_approval)
        return str(reply.task_id)

    def decide(self, proposal_id: str, approved: bool) -> None:
        self._call(names.APPROVE, proposal_id=sendable(proposal_id), approved=approved)

    def answer(self, question_id: str, answer: str) -> None:
        # To the planner, no id means whichever question is waiting.
        self._call(names.ANSWER, answer=sendable(answer), question_id=sendable(question_id) or "?")

    def correct(self, correction: Correction) -> str:
        if self._is_at_work and not self._is_silent:
            raise TaskGroundError(BUSY_WITH_A_TASK)
        self._call(names.CORRECT, **{key: sendable(text) for key, text in vars(correction).items()})
        return "It is saved with the robot's belief."

    def cancel(self) -> None:
        self._call(names.CANCEL)

    def stop(self) -> None:
        self._button.press()

    def resume(self) -> None:
        if self._button.is_pressed:
            raise TaskGroundError("the stop has not got through yet")
        _reply(self._node, self._button.release, Trigger.Request())

    @property
    def _is_at_work(self) -> bool:
        return self._status.state in (msg.TaskStatus.RUNNING, msg.TaskStatus.ASKING)

    @property
    def _is_silent(self) -> bool:
        """The planner repeats its status only during a task."""
        return self._is_at_work and time.monotonic() > self._status_at + self._node.patience_s

    def _trouble(self) -> str:
        if self._is_silent or not (self._status_at and self._is_there(names.REQUEST)):
            return "the planner node is not answering"
        if not self._is_there(names.CORRECT):
            return "the scene_graph node is not answering"
        return self._fault

    def _is_there(self, service: str) -> bool:
        return bool(self._clients[service].service_is_ready())

    def _call(self, service: str, **fields: object) -> Any:
        return _reply(self._node, self._clients[service], _SERVICES[service].Request(**fields))

    def _hear_status(self, status: msg.TaskStatus) -> None:
        self._status, self._status_at = status, time.monotonic()

    def _hear_briefing(self, text: String) -> None:
        try:
            briefing = Briefing.model_validate_json(text.data)
        except ValidationError:
            self._briefing = None
            self._fault = "the planner is of another release than this console"
        else:
            self._briefing, self._fault = briefing if briefing.id else None, ""

    def _hear_scene(self, graph: msg.SceneGraph) -> None:
        self._scene = scene_from_message(graph)

    def _hear_look(self, look: msg.Observation) -> None:
        if look.image:
            self.on_look(observation_from_message(look))


def _reply(node: SideNode, client: Any, request: Any) -> Any:
    """It is sent once, since a request that is repeated might be carried out twice."""
    if not node.wait(client.service_is_ready, node.patience_s):
        raise TaskGroundError(f"nothing offers {client.srv_name}; is the robot's graph running?")
    sent: list[Any] = []
    node.soon(lambda: sent.append(client.call_async(request)))
    if not node.wait(lambda: sent and sent[0].done(), _REPLY_S):
        node.soon(lambda: client.remove_pending_request(sent[0]))
        raise TaskGroundError(f"{client.srv_name} gave no reply; it may still have taken effect")
    reply = sent[0].result()
    if not (reply.success if isinstance(reply, Trigger.Response) else reply.accepted):
        raise TaskGroundError(reply.message)
    return reply
