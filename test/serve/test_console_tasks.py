import io
import json

from helpers import MATCHER
from PIL import Image
from serve.console_client import JSON

from taskground_ros.agent.outcome import Ending, Outcome
from taskground_ros.agent.tools import Tool, ToolCall
from taskground_ros.reasoning.questions import are_alike, understand_choice
from taskground_ros.serve.console.history import PAGE
from taskground_ros.serve.console.state import answer_for


def test_the_page_learns_only_what_the_robot_has_seen(serve):
    console = serve()
    assert "wallet" not in console.things() and not console.things()["fridge"]["states"]
    assert console.http.get("portrait", params={"id": "wallet"}).status_code == 404
    assert console.http.get("look").status_code == 404
    console.start("OPEN(fridge)")
    console.ended()
    assert console.things()["fridge"]["states"][0] == "open" and "wallet" not in console.things()
    assert Image.open(io.BytesIO(console.read("look").content)).format == "PNG"


def test_a_proposal_shows_its_steps_and_route_and_takes_one_decision(serve):
    console = serve("--no-explore")
    console.start("ON(wallet, desk)", needs_approval=True)
    state = console.proposing()
    task = state["task"]
    assert {"wallet", "hall_table", "desk"} <= set(task["slice"])
    assert {step["state"] for step in task["steps"]} == {"planned"}
    assert len(state["route"]) >= 3 and console.body.calls == []
    decision = {"proposal_id": task["proposal"]["id"], "approved": True}
    console.do("approve", **decision)
    assert console.attempt("approve", **decision).status_code == 409
    assert {step["state"] for step in console.ended()["steps"]} == {"done"}
    assert console.body.truth["wallet"].place.host == "desk"


def test_a_cancel_sets_down_what_is_held(serve):
    console = serve("--no-explore")
    console.body.far_away = "desk"
    console.start("ON(wallet, desk)")
    console.body.is_on_its_way.wait()
    assert "busy" in console.attempt("request", request="OPEN(fridge)").text
    assert "once it has ended" in console.attempt("correct", thing="desk", name="bureau").text
    console.do("cancel")
    assert console.ended()["status"] == "cancelled"
    assert console.body.truth.robot.held == []


def test_after_a_stop_nothing_moves_even_if_resume_follows_at_once(serve):
    console = serve("--no-explore")
    console.body.far_away = "desk"
    console.start("ON(wallet, desk)")
    console.body.is_on_its_way.wait()
    calls = list(console.body.calls)
    console.do("stop")
    console.do("resume")
    assert "I am holding" in console.ended()["message"]
    assert console.body.calls == calls
    console.start("ON(wallet, hall_table)")
    assert console.ended()["status"] == "done"


def test_a_late_answer_is_not_taken_for_the_next_question(serve):
    class AskingTwice:
        def run(self, _, toolbox):
            answers = [toolbox.call(ToolCall(Tool.ASK, question="Sure?")).answer for _ in "12"]
            return Outcome(Ending.DONE, " ".join(answers))

    console = serve()
    console.agent.policy = AskingTwice()
    console.start("ask me")
    first = console.question()["id"]
    console.do("answer", question_id=first, answer="one")
    second = console.question()["id"]
    assert console.attempt("answer", question_id=first, answer="late").status_code == 409
    half_a_character = json.dumps({"question_id": second, "answer": "two\ud800"})
    console.http.post("answer", content=half_a_character, headers=JSON)
    assert console.ended()["message"] == "one two?"


def test_the_answer_behind_a_picture_picks_that_thing_from_all_of_its_kind(home):
    scene = MATCHER.understand(home)
    for thing in scene:
        options = [other for other in scene if other.kind == thing.kind]
        if len(options) > 1 and not thing.is_room:
            choice = understand_choice(answer_for(scene, thing), options, scene, MATCHER)
            assert thing in choice.things and are_alike(scene, choice.things), thing.id
            assert not (choice.wants_all or choice.any_will_do)


def test_a_new_name_is_understood_and_outlasts_a_restart(serve, tmp_path):
    flags = "--no-explore", "--belief", str(tmp_path / "belief.json")
    console = serve(*flags)
    assert "saved" in console.do("correct", thing="desk", name="writing bureau")["message"]
    console.close()
    console = serve(*flags, literal=False)
    console.start("put the wallet on the writing bureau")
    assert console.ended()["message"] == "Done: put the brown wallet on the writing bureau."
    assert console.body.truth["wallet"].place.host == "desk"


def test_past_tasks_come_in_pages_and_a_damaged_trace_hides_no_other(serve):
    console = serve("--no-explore")
    task_id = console.start("OPEN(fridge)")
    console.ended()
    whole = (console.traces / f"{task_id}.jsonl").read_text()
    start, *events = whole.splitlines(keepends=True)
    damaged = {
        "1-killed": whole[:-20],
        "2-empty": "",
        "3-newer": json.dumps(json.loads(start) | {"version": 99}) + "\n",
        "4-misshapen": start + '{"event": "step"}\n' + events[-1],
    }
    for name, text in (damaged | {f"0-{n:02}": whole for n in range(PAGE)}).items():
        (console.traces / f"{name}.jsonl").write_text(text)
    first = console.read("tasks")
    rest = console.read("tasks", before=first["tasks"][-1]["id"])
    statuses = {task["id"]: task["status"] for task in first["tasks"] + rest["tasks"]}
    assert (first["has_more"], rest["has_more"], len(statuses)) == (True, False, PAGE + 5)
    assert [statuses[name] for name in damaged] == ["unfinished", *["unreadable"] * 2, "done"]
    assert console.read("trace", id=task_id)["moments"][-1]["title"] == "Ended: done"
    assert console.read("trace", id="1-killed")["moments"][-1]["title"] != "Ended: done"
    assert "cannot be read" in console.http.get("trace", params={"id": "4-misshapen"}).text
