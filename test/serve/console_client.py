"""Talks to a console's HTTP API as a user's script would."""

import time

import httpx2

WAIT_S = 90
JSON = {"Content-Type": "application/json"}


def wait_for(condition):
    deadline = time.monotonic() + WAIT_S
    while not (met := condition()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.03)
    return met


class ConsoleClient:
    def __init__(self, url):
        self.url = url
        self.http = httpx2.Client(base_url=f"{url}api/", trust_env=False, timeout=WAIT_S)

    def read(self, path, **query):
        reply = self.http.get(path, params=query)
        assert reply.status_code == 200, reply.text
        return reply.json() if reply.headers["content-type"] == "application/json" else reply

    def attempt(self, path, **body):
        """It waits out the limit on the rate of commands."""
        while (reply := self.http.post(path, json=body)).status_code == 429:
            time.sleep(0.2)
        return reply

    def do(self, path, **body):
        reply = self.attempt(path, **body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def until(self, holds):
        """Return the first state for which it holds."""
        return wait_for(lambda: holds(state := self.read("state")) and state)

    def start(self, request, needs_approval=False):
        task_id = self.do("request", request=request, needs_approval=needs_approval)["task_id"]
        self.until(lambda state: state["task"] and state["task"]["id"] == task_id)
        return task_id

    def proposing(self):
        return self.until(lambda state: state["task"]["proposal"])

    def question(self):
        return self.until(lambda state: state["question"])["question"]

    def ended(self):
        return self.until(lambda state: state["task"]["status"] != "running")["task"]

    def things(self):
        return {thing["id"]: thing for thing in self.read("home")["things"]}
