import os
import re
import socket
import subprocess
import sys

import httpx2
import pytest
from serve.console_client import JSON, ConsoleClient

from taskground_ros.cli.main import main
from taskground_ros.serve.console import guards

TOKEN = "a-token-for-this-test-only"
ERRAND = {"request": "OPEN(fridge)", "needs_approval": False}


def test_the_command_answers_before_it_has_any_model_and_only_to_its_own_site(tmp_path):
    """So its start never waits for a download."""
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    arguments = [sys.executable, "-m", "taskground_ros.cli", "serve", "--port", "0"]
    options = {"env": os.environ | offline, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(arguments, **options) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stderr.readline())[0]
            console = ConsoleClient(url)
            assert "TaskGround" in console.http.get(url).text
            assert "fridge" in console.things()
            for path in (url, "state"):
                assert console.http.get(path, headers={"Host": "other.example"}).status_code == 421
            for origin in ("http://other.example", "http://127.0.0.1:1", "null"):
                for path in ("request", "stop"):
                    reply = console.http.post(path, json=ERRAND, headers={"Origin": origin})
                    assert reply.status_code == 403
            state = console.read("state")
            assert not (state["task"] or state["stopped"])
            assert console.http.post("stop", headers={"Origin": url[:-1]}).status_code == 200
            console.do("resume")
            console.start("get me a snack")
            assert "cannot get the embedding model" in console.ended()["message"]
        finally:
            process.terminate()
        assert "Traceback" not in process.stderr.read()


def test_with_a_token_every_route_needs_it(serve, monkeypatch):
    monkeypatch.setenv("TASKGROUND_CONSOLE_TOKEN", TOKEN)
    console = serve("--allow-host", "robot.example")
    for path in ("state", "home", "camera", "look", "portrait", "tasks", "trace"):
        assert console.http.get(path, params={"token": TOKEN}).status_code == 401
    for path in ("request", "approve", "answer", "correct", "cancel", "stop", "resume"):
        wrong = {"Authorization": f"Bearer {TOKEN}x"}
        assert console.http.post(path, json=ERRAND, headers=wrong).status_code == 401
    console.http.headers.update({"Authorization": f"Bearer {TOKEN}", "Host": "robot.example"})
    assert console.read("state")["task"] is None


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--host 0.0.0.0", "set TASKGROUND_CONSOLE_TOKEN"),
        ("--allow-host robot.example", "set TASKGROUND_CONSOLE_TOKEN"),
        ("--port 70000", "not a port"),
        ("--time-scale nan", "at least 0.1"),
        ("--namespace robot", "need --ros"),
        ("--ros --body mujoco", "--body is for the simulator"),
        ("--ros --no-explore", "--no-explore is for the simulator"),
    ],
)
def test_unsafe_or_senseless_flags_stop_it_in_one_line(arguments, complaint, monkeypatch, capsys):
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it listened"))
    assert main(["serve", *arguments.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert complaint in line


def test_a_bad_command_is_refused_with_its_cause_and_starts_nothing(serve):
    console = serve()
    for path, body, status, cause in [
        ("request", b'{"request": " "}', 400, "empty"),
        ("request", b'{"request": "%b"}' % (b"x" * 9000), 400, "limit"),
        ("request", b'{"request": "%b"}' % (b"x" * 70_000), 413, "64 KiB"),
        ("request", b'{"request": "x", "needs_aproval": false}', 400, "needs_aproval"),
        ("request", b'{"request": "x", "needs_approval": "no"}', 400, "needs_approval"),
        ("request", b"\xff{", 400, "JSON"),
        ("request", b"[" * 60_000, 400, "nested"),
        ("answer", b'{"question_id": "x", "answer": " "}', 400, "from 1 to 2,000"),
        ("answer", b'{"question_id": "x", "answer": "yes"}', 409, "no longer waiting"),
        ("approve", b'{"proposal_id": "x", "approved": true}', 409, "no longer waiting"),
        ("correct", b'{"thing": "fridge", "name": "\\ud800"}', 400, "name"),
        ("cancel", b"{}", 409, "no task"),
    ]:
        reply = console.http.post(path, content=body, headers=JSON)
        assert (reply.status_code, cause in reply.text) == (status, True), reply.text
    assert console.http.post("request", data=ERRAND).status_code == 415
    assert console.http.get("stop").status_code == 405
    assert console.http.get("trace", params={"id": "../belief"}).status_code == 400
    assert console.read("state")["task"] is None


def test_a_flood_of_commands_is_limited_but_the_stop_never_is(serve, monkeypatch):
    monkeypatch.setattr(guards, "monotonic", lambda: 0.0)
    console = serve()
    statuses = [console.http.post("resume", json={}).status_code for _ in range(22)]
    assert statuses == [200] * 20 + [429] * 2
    assert httpx2.post(f"{console.url}api/stop", trust_env=False).status_code == 200
    assert console.read("state")["stopped"]
