"""The installed package, started as a user would, with the default reasoner."""

import json
import os
import signal
import site
import subprocess
import sys
import sysconfig

import pytest
import yaml
from physics_homes import scene_of
from project_copy import copy_of_project
from ros.physics_graph import PATIENT

from taskground_ros import srv
from taskground_ros.world.scene_file import save_scene


def patient(graph):
    """A parameter file for a loaded machine."""
    path = graph.folder / "patient.yaml"
    path.write_text(yaml.dump({"/**": {"ros__parameters": PATIENT}}))
    return path


def test_the_symbolic_body_finishes_a_task_and_every_node_ends_cleanly(ros, tmp_path):
    graph = ros.Graph(tmp_path, namespace="/")
    try:
        graph.launch("sim.launch.py", body="symbolic", explore=True, params_file=patient(graph))
        assert "wallet" not in graph.scene()
        assert graph.call(srv.Plan, "plan", request="Open the fridge").status == "planned"
        assert graph.call(srv.Plan, "plan", request="Bring me my wallet").status == "needs_search"
        outcome = graph.outcome(graph.submit("Move the wallet from the hall table to the desk"))
        assert (outcome.status, outcome.reasoner) == ("done", "embedded")
        assert graph.scene()["wallet"].place.host == "desk"
        graph.kill("sim.launch.py", signal.SIGINT)
        assert graph.log("sim.launch.py").count("process has finished cleanly") == 4
    finally:
        graph.close()


@pytest.mark.timeout(600)
def test_the_benchmark_resets_mujoco_and_judges_a_task_by_simulation_interfaces(graph):
    things = ("id: desk, in: study", "id: side_table, in: study", "id: apple, on: desk")
    save_scene(scene_of(*things, rooms=["study"]), graph.folder / "home.yaml")
    given = {"scene": "home.yaml", "sim_control": True, "params_file": patient(graph)}
    graph.launch("sim.launch.py", namespace=graph.namespace, **given)
    graph.until(lambda: graph.statuses and graph.bodies)
    flags = ["--scene", "home.yaml", "--episodes", "1", "--json", "--namespace", graph.namespace]
    command = [sys.executable, "-m", "taskground_ros.cli", "bench", "ros", *flags]
    ended = subprocess.run(command, cwd=graph.folder, capture_output=True, text=True, timeout=500)
    assert ended.returncode == 0, ended.stderr + graph.log("sim.launch.py")
    [run] = json.loads(ended.stdout)["runs"]
    assert (run["status"], run["cause"]) == ("done", None), run["said"]


def test_a_pip_installed_copy_does_not_hide_the_generated_interfaces(tmp_path):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    packages = sysconfig.get_path("purelib", "venv", {"base": venv})
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", packages]
    subprocess.run([*pip, copy_of_project(tmp_path)], check=True)
    # In place of --system-site-packages, since ROS may itself be in a virtual environment here.
    with open(f"{packages}/system.pth", "w") as file:  # noqa: PTH123
        file.write("\n".join(site.getsitepackages()))

    def imported(module, environment):
        command = [venv / "bin" / "python", "-c", f"import {module} as m; print(m.__file__)"]
        return subprocess.run(command, env=environment, cwd=venv, capture_output=True, text=True)

    unsourced = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    assert imported("taskground_ros", unsourced).stdout.startswith(packages)
    for module in ("taskground_ros.msg", "taskground_ros.srv", "taskground_ros.action"):
        assert imported(module, unsourced).returncode != 0
        assert imported(module, os.environ).returncode == 0
