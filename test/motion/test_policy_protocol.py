"""The policy client, its checks on what a server sends, and its settings. No physics."""

import socket
import sys
from http import HTTPStatus

import msgpack
import numpy as np
import pytest
from policy_server import encoded, serving

from taskground_ros.agent.tools import CallContext, Cause
from taskground_ros.motion.interfaces import Failure
from taskground_ros.motion.learned.client import PolicyClient
from taskground_ros.motion.learned.layout import read_actions
from taskground_ros.motion.learned.strokes import strokes_of
from taskground_ros.motion.learned.wire import PolicyFault
from taskground_ros.motion.repertoire import Repertoire
from taskground_ros.reasoning.learned_settings import KEY_VARIABLE, LearnedSkill
from taskground_ros.reasoning.settings import Settings, load_settings
from taskground_ros.world.errors import InputError
from taskground_ros.world.extras import Unavailable

NOW = np.array([0, 1, 1, 0, 0, 0.0])
GOOD = np.tile([*NOW, 0.25], (4, 2))


def ask(url, context=None, observation=None, **settings):
    settings = LearnedSkill(url=url, **{"connect_timeout_s": 120} | settings)
    client = PolicyClient(settings)
    with client.connected(context or CallContext()):
        return read_actions(client.infer(observation or {"prompt": ""}), "right", NOW, settings)


def spoilt(row, column, value):
    chunk = GOOD.copy()
    chunk[row, column] = value
    return chunk


@pytest.fixture(scope="module")
def server():
    with serving(None) as running:
        yield running


def test_the_key_is_sent_as_openpi_expects_and_actions_come_in_metres(server, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "sesame")
    server.policy = lambda _: iter([GOOD.astype(">f4")])
    path, openings = ask(server.url, observation={"a.b": np.arange(3), "a.c": "x"}, horizon=3)
    assert path == pytest.approx(np.tile(NOW, (3, 1))) and openings == pytest.approx([0.066] * 3)
    assert server.headers[-1]["Authorization"] == "Api-Key sesame"
    assert server.observations[-1]["a"]["b"].tolist() == [0, 1, 2]


BAD_REPLIES = {
    "failed: KeyError: 'state' $": "Traceback:\n  File x\nKeyError: 'state'\x1b\n",
    "not a MessagePack map": b"\xc1",
    "sent something": msgpack.packb([1]),
    "no array named": {"actions": GOOD.tolist()},
    "not floating-point": {"actions": encoded(GOOD) | {b"dtype": "|O"}},
    "floating-point numbers": GOOD.astype(int),
    "not a table": GOOD[None],
    "one or more rows": GOOD[:0],
    "do not fit their shape": {"actions": encoded(GOOD) | {b"shape": [10**9, 14]}},
    "broke off.*too big": np.tile(GOOD, (3000, 1)),
    "16 numbers, not 14": np.zeros((4, 16)),
    "not a number": spoilt(3, 0, np.nan),
    "2 rad of left_joint1": spoilt(3, 0, 2),
    "gripper position outside 0 to 1": spoilt(2, 13, -3.4),
    "jump by 0.50 rad": spoilt(slice(None), 8, 1.5),
    "5.0 rad/s": spoilt(2, 8, 1.1),
}


@pytest.mark.parametrize("words", BAD_REPLIES)
def test_a_bad_reply_is_refused_with_its_reason(server, words):
    server.policy = lambda _: iter([BAD_REPLIES[words]])
    with pytest.raises(PolicyFault, match=words):
        ask(server.url)


def test_a_cancel_ends_the_wait_for_a_server_that_hangs(server):
    context = CallContext()
    server.policy = lambda _: iter([context.cancel.set()])
    with pytest.raises(Failure) as failure:
        ask(server.url, context, first_timeout_s=3600)
    assert failure.value.cause is Cause.CANCELLED


def test_a_port_that_is_shut_or_silent_is_reported():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        url = f"ws://127.0.0.1:{listener.getsockname()[1]}"
        with pytest.raises(PolicyFault, match="cannot be reached"):
            ask(url)
        listener.listen()
        with pytest.raises(PolicyFault, match="did not answer"):
            ask(url, connect_timeout_s=0.1)


def test_a_redirect_to_another_server_is_not_followed(server):
    def redirect(connection, _):
        response = connection.respond(HTTPStatus.FOUND, "")
        response.headers["Location"] = server.url
        return response

    calls = len(server.headers)
    with serving(None, process_request=redirect) as other, pytest.raises(PolicyFault):
        ask(other.url)
    assert len(server.headers) == calls


def test_jitter_is_passed_over_and_the_arm_stops_to_grip_and_to_turn_back():
    jitter = np.random.default_rng(0).normal(0, 0.0007, (30, 6))
    path = NOW + jitter + np.repeat([0, 0.1, 0.2, 0.3, 0.2], 6)[:, None]
    strokes = strokes_of(path, np.repeat([0.088, 0.004], 15), NOW, 0.088)
    assert [(len(stroke.path), stroke.opening) for stroke in strokes] == [
        (2, 0),
        (1, None),
        (1, None),
    ]
    assert strokes[-1].path[0] == pytest.approx(path[-1], abs=0.005)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("learned_skills: {pik: {url: 'ws://a'}}", "pick"),
        ("learned_skills: {pick: {url: 'http://a'}}", "ws://localhost"),
        ("learned_skills: {pick: {url: 'ws://me:key@a'}}", KEY_VARIABLE),
        ("learned_skills: {pick: {url: 'ws://a', api_key: x}}", "unknown key"),
        ("learned_skills: {pick: {url: 'ws://a', prompt: 'get {thng}'}}", "thing"),
        ("learned_skills: {pick: {url: 'ws://a', state_key: images}}", "used twice"),
        ("learned_skills: {pick: {url: 'ws://a', gripper_open: 1}}", "must differ"),
        ("arm_limits: {payload_kg: 0}", "payload_kg"),
    ],
)
def test_a_bad_config_is_named(tmp_path, text, words):
    (path := tmp_path / "config.yaml").write_text(f"format: taskground-config\nversion: 1\n{text}")
    with pytest.raises(InputError, match=words):
        load_settings(path)


def test_the_extra_is_needed_only_once_a_skill_is_handed_over(monkeypatch):
    monkeypatch.setitem(sys.modules, "msgpack", None)
    Repertoire(Settings())
    with pytest.raises(Unavailable, match=r"\[policy\]"):
        Repertoire(Settings(learned_skills={"pick": {"url": "ws://127.0.0.1:1"}}))
