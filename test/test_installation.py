"""The README's commands away from the checkout, with only the dependencies that are declared."""

import json
import os
import subprocess
import sys
import zipfile

import pytest
from project_copy import ROOT, copy_of_project

pytestmark = pytest.mark.timeout(600)


def run(*command, **options):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder


def wheel(project):
    run(sys.executable, "-m", "build", project)  # by way of the source archive
    [path] = (project / "dist").glob("*.whl")
    with zipfile.ZipFile(path) as archive:
        shipped = set(archive.namelist())
    sources = (file for file in (project / "taskground_ros").rglob("*") if file.is_file())
    names = {file.relative_to(project).as_posix() for file in sources if file.suffix != ".md"}
    assert names - shipped == set()
    assert all(name.startswith("taskground_ros") for name in shipped)
    return path


def git_url(project):
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *step, cwd=project)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_commands_run_from_an_installed_copy(package, venv, tmp_path):
    install = ROOT / "test/setup/install.sh", sys.prefix, "--python", venv
    run(*install, "--reinstall-package", "taskground_ros", package(copy_of_project(tmp_path)))
    (tmp_path / "project").rename(tmp_path / "gone")

    def status(*words):
        command = venv / "bin/taskground", *words, "--json"
        return json.loads(run(*command, cwd=venv, stdin=subprocess.DEVNULL))["status"]

    assert status("demo") == "done"
    assert status("plan", "It's too dark to read in the study") == "planned"
