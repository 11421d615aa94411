"""Importing optional packages, with an error that says how to install them."""

from importlib import import_module
from typing import Any

from taskground_ros.world.errors import TaskGroundError


class Unavailable(TaskGroundError):
    """A package or a model's weights cannot be had."""


def require(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise Unavailable(
            f'{error.name} is not installed; in the project folder, run: pip install ".[{extra}]"'
        ) from None
