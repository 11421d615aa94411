"""A helper node that spins on a thread of its own, for workers to wait on.

rclpy's cost for each message grows with a node's entities, so fast topics get a small node.
"""

import threading
import time
from collections.abc import Callable

from rclpy.parameter import Parameter

from taskground_ros.nodes.base import BaseNode

_LOOK_AGAIN_S = 0.05


class SideNode(BaseNode):
    def __init__(self, owner: BaseNode, purpose: str) -> None:
        # Simulated time is read from the body's stamps, which saves hearing /clock again.
        own = {"use_sim_time": False, "startup_s": owner.startup_s, "patience_s": owner.patience_s}
        super().__init__(
            f"{owner.get_name()}_{purpose}",
            namespace=owner.get_namespace(),
            parameter_overrides=[Parameter(name, value=value) for name, value in own.items()],
            start_parameter_services=False,
        )
        self._news = threading.Condition()
        self._spinner = self.spin_in_thread(self._news)
        owner.side_nodes.append(self)

    def wait(self, condition: Callable[[], object], limit_s: float) -> bool:
        """Block a worker thread. The condition is tried after every callback."""
        deadline = time.monotonic() + limit_s
        with self._news:
            while not (met := bool(condition())) and time.monotonic() < deadline:
                self._news.wait(min(_LOOK_AGAIN_S, limit_s))
        return met

    def destroy_node(self) -> None:
        self.closing = True
        self._spinner.join()
        super().destroy_node()
