"""Runs attempts side by side, on this machine or on a Ray cluster."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from functools import lru_cache

from tqdm import tqdm

from taskground_ros.bench.home.answer import Result
from taskground_ros.bench.home.methods import Candidate
from taskground_ros.bench.home.tasks import Task
from taskground_ros.models.chat_replies import ModelError, excerpt
from taskground_ros.reasoning.settings import Settings
from taskground_ros.world.errors import InputError, TaskGroundError
from taskground_ros.world.extras import require

Attempt = Callable[[str, Task], Result]

MAX_UNANSWERED_IN_A_ROW = 10


def run_all(
    attempt: Attempt, work: Sequence[tuple[str, Task]], jobs: int, *, is_exporting: bool
) -> Iterator[Result]:
    """Yield results as they come. A server that has stopped answering ends the run."""
    pool = ThreadPoolExecutor(jobs)
    unanswered = 0
    try:
        futures = [pool.submit(attempt, method, task) for method, task in work]
        for future in tqdm(as_completed(futures), total=len(work), unit="task", disable=None):
            yield (result := future.result())
            unanswered = unanswered + 1 if result.is_unanswered and not is_exporting else 0
            if unanswered == MAX_UNANSWERED_IN_A_ROW:
                raise ModelError(f"{unanswered} tasks in a row failed: {result.answer.message}")
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def on_cluster(address: str, settings: Settings) -> Iterator[tuple[Attempt, int]]:
    """An attempt that runs on any node, and the number of CPUs that the cluster has."""
    if settings.llm.export_prompts or settings.llm.record:
        raise InputError("--export-prompts and --record write one file, so they cannot use Ray")
    ray = require("ray", "ray")
    try:
        ray.init(address, log_to_driver=False)
    except (ConnectionError, RuntimeError, ValueError) as error:
        raise TaskGroundError(f"no Ray cluster at {address}: {excerpt(error)}") from None
    remote = ray.remote(_attempt_on_worker)
    stored = settings.model_dump_json()

    def attempt(method: str, task: Task) -> Result:
        try:
            result: Result = ray.get(remote.remote(stored, method, task))
        except ray.exceptions.RayError as error:
            cause = getattr(error, "cause", None) or error
            raise TaskGroundError(f"a Ray worker failed: {excerpt(cause)}") from None
        return result

    try:
        yield attempt, max(1, int(ray.cluster_resources().get("CPU", 1)))
    finally:
        ray.shutdown()


def _attempt_on_worker(settings: str, method: str, task: Task) -> Result:
    return _candidate(settings).attempt(method, task)


@lru_cache(maxsize=1)
def _candidate(settings: str) -> Candidate:
    return Candidate(Settings.model_validate_json(settings))
