"""How a `taskground` command joins a running graph for a while."""

from collections.abc import Iterator
from contextlib import contextmanager

import rclpy
from rclpy.exceptions import InvalidNamespaceException
from rclpy.signals import SignalHandlerOptions

from taskground_ros.world.errors import InputError


@contextmanager
def joined(namespace: str) -> Iterator[str]:
    """Yield the namespace as nodes take it. Signals stay the command's own, to end in order."""
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    try:
        yield f"/{namespace.strip('/')}"
    except InvalidNamespaceException:
        raise InputError(f"{namespace!r} is not a ROS namespace") from None
    finally:
        rclpy.shutdown()
