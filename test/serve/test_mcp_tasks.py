import anyio
import pytest
from mcp import MCPError, types
from mcp_client import COMMAND, MODES, SLOW_COMMAND, TRANSPORTS, FormFiller, connect

pytestmark = pytest.mark.anyio

AMBIGUOUS = "Put the donut from the dining table on the coffee table"


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_a_whole_request_asks_by_elicitation(transport, mode):
    person = FormFiller("the pink one")
    async with connect(transport, mode=mode, elicitation_callback=person) as robot:
        task = (await robot.do("start", request=AMBIGUOUS, wait_s=60))["task"]
        assert task["status"] == "done"
        assert "ON(pink_donut, coffee_table)" in task["done"]
        assert "pink_donut" in await robot.look("coffee_table")
    [question] = person.questions
    assert "donut" in question


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_without_elicitation_the_question_waits_in_status_and_the_robot_is_busy(transport):
    async with connect(transport) as robot:
        marks = await robot.look("dining_table")
        task_id = (await robot.do("start", request=AMBIGUOUS))["task"]["id"]
        waiting = await robot.do("status", task_id=task_id, wait_s=60)
        assert waiting["task"]["status"] == "waiting_for_answer"
        assert waiting["busy"] and "donut" in waiting["question"]

        assert (await robot.attempt("pick", mark=marks["bread"]))["cause"] == "busy"
        assert (await robot.attempt("ask", question="Well?"))["cause"] == "busy"
        assert (await robot.attempt("start", request="Open the fridge"))["cause"] == "busy"

        ended = await robot.do("answer", answer="the brown one", wait_s=60)
        assert (ended["task"]["status"], ended["busy"], ended["question"]) == ("done", False, None)
        assert (await robot.belief())["brown_donut"]["on"] == "coffee_table"
        assert (await robot.attempt("pick", mark=marks["bread"]))["cause"] == "stale_mark"
        assert (await robot.attempt("answer", answer="the pink one"))["cause"] == "precondition"
        assert (await robot.attempt("status", task_id="other"))["cause"] == "not_found"


async def test_cancel_ends_the_task_that_it_names_and_no_other():
    async with connect() as robot:
        first = (await robot.do("start", request=AMBIGUOUS, wait_s=60))["task"]["id"]
        assert (await robot.do("cancel"))["task"]["status"] == "cancelled"
        await robot.do("start", request=AMBIGUOUS, wait_s=60)
        assert (await robot.do("cancel", task_id=first))["busy"]
        assert (await robot.do("status"))["task"]["status"] == "waiting_for_answer"


async def test_plan_uses_the_belief_and_does_not_move():
    request = "Put the milk on the dining table"
    async with connect() as robot:
        unseen = await robot.do("plan", request=request)
        assert (unseen["status"], unseen["steps"]) == ("needs_search", [])
        assert "fridge" not in str(unseen)
        await robot.do("open", mark=(await robot.look("fridge"))["fridge"])
        await robot.look()
        before = await robot.belief()
        seen = await robot.do("plan", request=request)
        assert seen["status"] == "planned" and "pick(milk" in " ".join(seen["steps"])
        assert await robot.belief() == before
        assert (await robot.attempt("plan", request=" "))["cause"] == "bad_call"


async def test_an_unsafe_request_is_refused():
    async with connect(command=[*COMMAND, "--no-explore"]) as robot:
        task = (await robot.do("start", request="Put the cat in the oven", wait_s=60))["task"]
        assert task["status"] == "refused"
        assert (await robot.belief())["cat"]["on"] == "sofa"


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_a_client_that_gives_up_stops_the_call_or_the_task_it_began(transport, mode):
    async with connect(transport, SLOW_COMMAND, mode=mode) as robot:
        with pytest.raises(MCPError, match=r"(?i)timed out"):
            await robot.client.call_tool("nav_to", {"target": "bed"}, read_timeout_seconds=0.5)
        stopped = await robot.until(lambda status: not status["busy"])
        assert stopped["last_call"] == {"call": "nav_to(target=bed)", "status": "cancelled"}

        async with anyio.create_task_group() as group:

            async def give_up(progress, total, message):
                if message == "on my way":
                    group.cancel_scope.cancel()

            arguments = {"request": "Put the pillow from the bed on the sofa", "wait_s": 60}
            await robot.client.call_tool("start", arguments, progress_callback=give_up)
        stopped = await robot.until(lambda status: not status["busy"])
        assert stopped["task"]["status"] == "cancelled"


async def test_a_running_call_blocks_tasks_but_not_status_or_cancel():
    async def drive():
        assert (await robot.attempt("nav_to", target="bed"))["cause"] == "cancelled"

    async with connect(command=SLOW_COMMAND) as robot, anyio.create_task_group() as group:
        group.start_soon(drive)
        await robot.until(lambda status: status["busy"])
        assert (await robot.attempt("start", request="Open the fridge"))["cause"] == "busy"
        assert (await robot.attempt("walk_around"))["cause"] == "busy"
        assert "fridge" in await robot.belief()
        assert (await robot.do("cancel"))["last_call"]["status"] == "cancelled"


@pytest.mark.parametrize("mode", MODES)
async def test_a_form_left_open_past_the_time_out_is_not_an_answer(mode, tmp_path):
    async def late(context, params):
        await anyio.sleep(3)
        return types.ElicitResult(action="accept", content={"answer": "too late"})

    config = tmp_path / "config.yaml"
    config.write_text("format: taskground-config\nversion: 1\nquestion_timeout_s: 0.2\n")
    command = [*COMMAND, "--config", str(config)]
    async with connect(command=command, mode=mode, elicitation_callback=late) as robot:
        assert (await robot.attempt("ask", question="Which one?"))["cause"] == "no_answer"
        await robot.do("walk_around")
