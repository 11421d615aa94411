"""The ways in which a described thing can be tracked down: by searching, and by asking."""

from collections.abc import Callable, Sequence

from taskground_ros.planning.plan import Status
from taskground_ros.world.errors import TaskGroundError
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Thing

CALLED_OFF = "All right, I will leave it."


class Unbound(TaskGroundError):
    """A description could not be settled. The message is a question or a reason."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(message)
        self.status = status


class Inquiry:
    """This base can find nothing out: it is for planning without a robot."""

    complete = True
    """Whether the scene already lists every object."""
    can_ask = False

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    @property
    def scene(self) -> Scene:
        return self._scene

    def search(self, words: str, within: Sequence[str], until: Callable[[], bool]) -> None:
        """Look for something in these rooms or carriers (anywhere, if none) until told to stop."""

    def go_to(self, thing_id: str) -> None:
        """Stand at a thing, so that a question can be about "this one"."""

    def ask(self, question: str, candidates: Sequence[Thing] = ()) -> str:
        """`candidates` are the things to choose among, for a front end that can show them."""
        raise Unbound(Status.NEEDS_CLARIFICATION, question)
