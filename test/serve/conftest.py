from contextlib import ExitStack

import pytest
from serve.console_rig import serving


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def no_token(monkeypatch):
    for variable in ("TASKGROUND_MCP_TOKEN", "TASKGROUND_CONSOLE_TOKEN"):
        monkeypatch.delenv(variable, raising=False)


@pytest.fixture
def serve(monkeypatch):
    """Return a function from flags of `taskground serve` to a running console."""
    with ExitStack() as stack:
        yield lambda *flags, **options: stack.enter_context(serving(monkeypatch, *flags, **options))
