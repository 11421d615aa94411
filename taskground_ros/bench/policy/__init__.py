"""The tool policy on composed tasks: the environment that it is trained in and judged on."""

from taskground_ros.bench.policy.command import EXAMPLE, add_arguments, measure

__all__ = ["EXAMPLE", "add_arguments", "measure"]
