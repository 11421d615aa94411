"""The page in real Chromium."""

import os
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright
from serve.console_client import WAIT_S, wait_for

from taskground_ros.agent.outcome import Ending, Outcome
from taskground_ros.agent.tools import Tool, ToolCall

BROWSERS = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
MARKUP = "<img src=x onerror=alert(1)><b>hi</b>"

expect.set_options(timeout=1000 * WAIT_S)


@pytest.fixture(scope="module")
def browser():
    if not (path := next(filter(None, map(shutil.which, BROWSERS)), None)):
        give_up = pytest.fail if os.environ.get("REQUIRE_CHROMIUM") else pytest.skip
        give_up("no Chromium; run test/setup/chromium.sh")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def visit(browser, serve):
    """Every page is checked for script errors, and for requests to anywhere but its console."""
    faults = []

    def visit(console, **device):
        context = browser.new_context(**device)
        context.set_default_timeout(1000 * WAIT_S)
        page = context.new_page()
        own = console.url, f"blob:{console.url}"
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        page.goto(console.url)
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert faults == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def becomes(page, condition):
    expect(page.locator("#condition")).to_have_text(condition)


def send(page, request, needs_approval=False):
    page.get_by_label("Show me the plan before moving").set_checked(needs_approval)
    page.get_by_label("What do you need?").fill(request)
    button(page, "Send").click()
    expect(page.locator("#task-request")).to_have_text(request)


def test_a_snack_is_asked_about_and_brought_and_a_second_task_is_stopped_midway(serve, visit):
    console = serve(literal=False)
    page, body = visit(console), console.body
    send(page, "get me a snack")
    expect(page.locator("#question-text")).to_contain_text(re.compile(r"banana.*Which one\?"))
    expect(page.locator("#candidates button", has_text="banana").locator("img")).to_be_visible()
    page.get_by_label("Your answer").fill("the banana")
    button(page, "Answer").click()
    expect(page.locator("#task-status")).to_have_text("done")
    host = body.truth[body.truth["banana"].place.host]
    assert host.id != "fruit_bowl" and body.truth.room_of(host.id) == "living_room"
    done = page.locator("#steps [data-state=done]")
    page.locator("#earlier").click()
    expect(done.filter(has_text=f"put the banana on the {host.noun}")).to_be_visible()
    expect(page.get_by_alt_text("The latest look, with numbered marks")).to_be_visible()

    body.far_away = "desk"
    send(page, "put the banana on the desk")
    expect(page.locator("#steps [data-state=running]")).to_contain_text("go to the desk")
    expect(done.filter(has_text="pick up the banana")).to_be_visible()
    expect(page.locator("#map .route")).to_be_attached()
    body.is_on_its_way.wait()
    calls = list(body.calls)
    button(page, "Stop").click()
    becomes(page, "Stopped")
    expect(page.locator("#task-status")).to_have_text("cancelled")
    expect(page.locator("#steps [data-state='not done']").last).to_contain_text("put the banana")
    page.get_by_label("What do you need?").fill("open the fridge")
    button(page, "Send").click()
    expect(page.locator("#ask-note")).to_contain_text("resume it first")
    expect(page.get_by_label("What do you need?")).to_have_value("open the fridge")
    button(page, "Resume").click()
    becomes(page, "Ready")
    assert body.calls == calls and body.truth.robot.held == ["banana"]


def test_by_keyboard_alone_a_plan_is_rejected_approved_and_stopped(serve, visit):
    console = serve("--no-explore")
    page, body = visit(console), console.body

    def tab_to(control):
        for _ in range(60):
            if control.evaluate("element => element === document.activeElement"):
                return expect(control).to_be_enabled()
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {control}")

    def propose_and_press(name):
        tab_to(page.get_by_label("What do you need?"))
        page.keyboard.type("ON(wallet, side_table)\n")
        becomes(page, "Waiting for approval")
        expect(page.locator("#understood")).to_have_text("put the brown wallet on the small table")
        expect(page.locator("#goals")).to_contain_text("a dirty surface is cleaned")
        expect(page.locator("#steps")).to_contain_text("pick up the brown wallet")
        expect(page.locator("#map .slice[data-id=hall_table]")).to_be_visible()
        assert body.calls == []
        tab_to(button(page, name))
        page.keyboard.press("Enter")

    propose_and_press("Reject")
    expect(page.locator("#task-message")).to_contain_text("You rejected the plan.")
    body.far_away = "hall_table"
    propose_and_press("Approve")
    wait_for(body.is_on_its_way.is_set)
    page.keyboard.press("Escape")
    becomes(page, "Stopped")
    tab_to(button(page, "Resume"))
    page.keyboard.press("Enter")
    becomes(page, "Ready")


def test_on_a_phone_a_picture_answers_and_the_stop_is_always_in_view(serve, visit):
    class Offering:
        def run(self, _, toolbox):
            toolbox.offered = ["red_apple", "green_apple", "banana"]
            return Outcome(Ending.DONE, toolbox.call(ToolCall(Tool.ASK, question="Which?")).answer)

    console = serve("--no-explore")
    console.agent.policy = Offering()
    page = visit(console, **PHONE)
    send(page, "x" * 300)
    pictures = page.locator("#candidates img")
    expect(pictures).to_have_count(3)
    for picture in pictures.all():
        expect(picture).not_to_have_js_property("naturalWidth", 0)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.get_by_role("button", name="green apple").tap()
    expect(page.locator("#task-message")).to_contain_text("the green apple")
    page.get_by_role("heading", name="Past tasks").scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > PHONE["viewport"]["height"]
    expect(button(page, "Stop")).to_be_in_viewport(ratio=1)
    button(page, "Stop").tap()
    becomes(page, "Stopped")


def test_a_confirmation_takes_a_yes_or_a_no(serve, visit, tmp_path):
    (tmp_path / "config.yaml").write_text("{format: taskground-config, version: 1, confirm: true}")
    console = serve("--no-explore", "--config", str(tmp_path / "config.yaml"))
    page = visit(console)
    for choice, ending, state in (("No", "declined", "off"), ("Yes", "done", "on")):
        send(page, "SWITCHED_ON(kettle)")
        expect(page.locator("#question-text")).to_contain_text("May I switch on the kettle?")
        expect(page.get_by_label("Your answer")).to_be_hidden()
        button(page, choice).click()
        expect(page.locator("#task-status")).to_have_text(ending)
        assert console.body.truth["kettle"].is_(state)


def test_corrections_and_traces_work_and_names_and_requests_stay_text(serve, visit):
    console = serve("--no-explore")
    page = visit(console)
    page.locator("#map [data-id=sofa]").click(position={"x": 2, "y": 2})
    page.get_by_label("New name").fill(MARKUP)
    button(page, "Rename").click()
    expect(page.locator("#thing-facts")).to_contain_text(MARKUP)
    page.get_by_label("Choose a thing").select_option("fridge")
    button(page, "open").click()
    expect(button(page, "open")).to_have_attribute("aria-pressed", "true")
    assert console.agent.belief.snapshot()["fridge"].is_("open")
    assert console.body.truth["fridge"].is_("closed")

    read = console.agent.planner.reasoner.read
    console.agent.planner.reasoner.read = lambda _, *a, **k: read("ON(wallet, sofa)", *a, **k)
    send(page, MARKUP)
    expect(page.locator("#task-message")).to_have_text(
        f"Done: put the brown wallet on the {MARKUP}."
    )
    page.locator("#history button:has([data-status=done])").click()
    expect(page.locator("#moment")).to_contain_text(MARKUP)
    at_first = page.locator("#map .robot").count()
    button(page, "Next").click()
    expect(page.locator("#moment")).to_contain_text(f"put the brown wallet on the {MARKUP}")
    page.get_by_label("Moment of the trace").press("End")
    expect(page.locator("#moment")).to_contain_text("Ended: done")
    assert (at_first, page.locator("#map .robot").count()) == (0, 1)
    assert page.locator("b, img[onerror]").count() == 0


def test_it_asks_for_the_token_and_says_when_the_stop_cannot_get_through(serve, visit, monkeypatch):
    token = "a-token-for-this-test-only"
    monkeypatch.setenv("TASKGROUND_CONSOLE_TOKEN", token)
    console = serve()
    page = visit(console)
    page.get_by_label("This console needs its token").fill("a wrong one")
    button(page, "Connect").click()
    expect(page.locator("#token-note")).to_contain_text("not accepted")
    page.get_by_label("This console needs its token").fill(token)
    button(page, "Connect").click()
    becomes(page, "Ready")
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    button(page, "Stop").click()
    expect(page.get_by_role("alert")).to_contain_text("use the emergency stop")
    page.context.set_offline(False)
    becomes(page, "Stopped")
    expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()


def test_another_site_in_the_same_browser_can_neither_command_nor_watch(serve, visit, tmp_path):
    console = serve("--no-explore")
    context = visit(console).context
    (tmp_path / "index.html").write_text("<title>Another site</title>")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=(0.02,), daemon=True).start()
        other = context.new_page()
        other.goto(f"http://127.0.0.1:{site.server_port}/")
        site.shutdown()
    has_read = other.evaluate(
        """async (url) => {
          const body = JSON.stringify({ request: "OPEN(fridge)", needs_approval: false });
          const post = { method: "POST", body, headers: { "Content-Type": "application/json" } };
          const picture = Object.assign(new Image(), { src: `${url}api/portrait?id=fridge` });
          const frame = Object.assign(document.createElement("iframe"), { src: url });
          await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
          const tries = await Promise.allSettled([
            fetch(`${url}api/request`, post),
            fetch(`${url}api/request`, { ...post, mode: "no-cors" }).then(() => Promise.reject()),
            fetch(`${url}api/stop`, { ...post, mode: "no-cors" }).then(() => Promise.reject()),
            fetch(`${url}api/home`),
            picture.decode(),
          ]);
          return tries.some(({ status }) => status === "fulfilled");
        }""",
        console.url,
    )
    state = console.read("state")
    assert not (has_read or state["task"] or state["stopped"])
    assert other.frames[1].url != console.url
