"""Install oop-games as a user would, away from the checkout, and try what it promises.

python tools/check_install.py            build a wheel from this checkout, and try that
python tools/check_install.py SOURCE     try a wheel, an sdist or a git+ URL instead

It needs only the standard library, and tries the Python that runs it.
"""

import csv
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ["oop_games", "lessons", "pyproject.toml", "README.md", "LICENSE"]
LITTER = [
    "lessons/.ipynb_checkpoints/04_inheritance-checkpoint.ipynb",
    "lessons/.DS_Store",
    "lessons/Untitled.ipynb",
    "lessons/snakes-and-ladders.json",
    "lessons/solutions/__pycache__/04_inheritance.cpython-311.pyc",
    "oop_games/.ruff_cache/CACHEDIR.TAG",
]
LESSON, EXERCISE = "04_inheritance.ipynb", "grass_snake"
ANSWER = "class GrassSnake(Snake):\n    def points(self):\n        return -1\n"
PATIENCE_SECONDS = 900


def require(holds, complaint):
    if not holds:
        sys.exit(f"FAILED: {complaint}")


class User:
    """Somebody with a new environment and no settings, in a folder with an awkward name."""

    def __init__(self, home):
        self.home = home
        self.scripts = home / "env" / ("Scripts" if os.name == "nt" else "bin")
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "JUPYTER"))}
        self.environment = inherited | {
            "PYTHONIOENCODING": "utf-8",
            "OOP_GAMES_HOME": str(home / "data"),
            "IPYTHONDIR": str(home / "ipython"),
            "JUPYTER_CONFIG_DIR": str(home / "jupyter"),
            "JUPYTER_DATA_DIR": str(home / "jupyter"),
        }
        subprocess.run([sys.executable, "-m", "venv", home / "env"], check=True)

    def run(self, program, *arguments, typing="", exit_code=0, folder=""):
        """Run a program of the new environment, and return all that it prints."""
        done = subprocess.run(
            [self.scripts / program, *arguments],
            cwd=self.home / folder,
            env=self.environment,
            input=typing,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
        complaint = f"{program} {arguments} ended with {done.returncode}:\n{done.stdout}"
        require(done.returncode == exit_code, complaint)
        return done.stdout

    def pip(self, *arguments):
        return self.run("python", "-m", "pip", "--disable-pip-version-check", "-q", *arguments)


def build_wheel(user):
    """Build from a littered copy of the sources: all of them must go in, and none of the litter."""
    copy = user.home / "sources"
    copy.mkdir()
    for name in SOURCES:
        if (ROOT / name).is_dir():
            unwanted = shutil.ignore_patterns(".*", "__pycache__")
            shutil.copytree(ROOT / name, copy / name, ignore=unwanted)
        else:
            shutil.copy(ROOT / name, copy)
    files = [path.relative_to(copy).as_posix() for path in copy.glob("*/**/*") if path.is_file()]
    expected = {name if name.startswith("oop_games/") else f"oop_games/{name}" for name in files}
    for name in LITTER:
        (copy / name).parent.mkdir(exist_ok=True)
        (copy / name).touch()
    user.pip("wheel", "--no-deps", "--wheel-dir", user.home, copy)
    shutil.rmtree(copy)
    (wheel,) = user.home.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if name.startswith("oop_games/")}
    require(not expected - packed, f"The wheel lacks {sorted(expected - packed)}")
    require(not packed - expected, f"The wheel should not hold {sorted(packed - expected)}")
    return wheel


def the_doctor_finds_nothing(user):
    user.run("oop-games", "doctor")


def lab_serves_the_lessons(user):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port, token = probe.getsockname()[1], secrets.token_hex(16)
    config = {"ServerApp": {"ip": "127.0.0.1", "port": port}, "LabApp": {"open_browser": False}}
    (user.home / "jupyter").mkdir(exist_ok=True)
    (user.home / "jupyter/jupyter_lab_config.json").write_text(json.dumps(config), "utf-8")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ask(path, data=None):
        with direct.open(f"http://127.0.0.1:{port}/{path}?token={token}", data, 60) as reply:
            return reply.read()

    log = user.home / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            [user.scripts / "oop-games", "lab"],
            cwd=user.home,
            env=user.environment | {"JUPYTER_TOKEN": token},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while f"127.0.0.1:{port}".encode() not in log.read_bytes():
            waiting = server.poll() is None and time.monotonic() < deadline
            require(waiting, f"JupyterLab did not start:\n{log.read_text('utf-8', 'replace')}")
            time.sleep(0.2)
        served = {entry["name"] for entry in json.loads(ask("api/contents"))["content"]}
        page = ask("lab")
        ask("api/shutdown", b"")
        server.wait(60)
    finally:
        server.kill()
    require(LESSON in served and not served & {"solutions", "instructor"}, f"It serves {served}")
    require(b"jupyterlab-manager" in page and b"anywidget" in page, "The page loads no widgets")
    extension = user.home / "env/share/jupyter/labextensions/oop-games/entry.js"
    require(extension.is_file(), "A plain `jupyter lab` would not find our extension")


def the_games_play_in_a_terminal(user):
    for game in ("snakes", "monopoly", "maze"):
        report = user.run("oop-games", "simulate", game, "--games", "2", "--json")
        require('"games": 2' in report, report)
    story = user.run("oop-games", "play", "snakes", "--dice", "1", typing="Zoé\n\n")
    require("Zoé has reached" in story, story)


def the_games_and_diagrams_run_in_a_notebook(user):
    code = [
        "from oop_games import class_diagram, play",
        "from oop_games.maze import MazeGame",
        "from oop_games.monopoly import Monopoly",
        "from oop_games.snakes import Floor, SnakesAndLadders",
        "for game in SnakesAndLadders('A'), Monopoly(['A', 'B']), MazeGame('A'):",
        "    display(play(game))",
        "assert '<svg' in class_diagram(Floor).to_svg()",
    ]
    cell = {"cell_type": "code", "id": "a", "metadata": {}, "source": "\n".join(code)}
    cells = [cell | {"outputs": [], "execution_count": None}]
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": cells}
    (user.home / "games.ipynb").write_text(json.dumps(notebook), "utf-8")
    user.run("python", "-m", "nbconvert", "--execute", "--inplace", "games.ipynb")
    (ran,) = json.loads((user.home / "games.ipynb").read_bytes())["cells"]
    widgets = [output for output in ran["outputs"] if "widget-view" in str(output.get("data"))]
    require(len(widgets) == 3, f"Three games should show, not {ran['outputs']}")


def a_students_code_is_drawn(user):
    (user.home / "élan.py").write_text("class Élan: ...\nclass Faon(Élan): ...\n", "utf-8")
    user.run("oop-games", "uml", "élan.py", "-o", "mon dessin.png")
    require((user.home / "mon dessin.png").read_bytes().startswith(b"\x89PNG"), "That is no PNG")


def work_is_graded(user):
    notebook = json.loads((user.home / "my-lessons" / LESSON).read_bytes())
    for student in ("Idle", "Zoé"):
        (user.home / "hand ins" / student).mkdir(parents=True)
        (user.home / "hand ins" / student / LESSON).write_text(json.dumps(notebook), "utf-8")
        next(cell for cell in notebook["cells"] if cell["id"] == EXERCISE)["source"] = ANSWER
    user.run("oop-games", "grade", "hand ins", "-o", "grades.csv")
    with (user.home / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        scores = {row["student"]: float(row["score"]) for row in csv.DictReader(file)}
    require(scores == {"Idle": 0, "Zoé": 1}, f"The scores are {scores}")


def an_edition_goes_from_its_author_to_the_gradebook(user):
    """Four commands for the instructor: course new, course add, course release and grade."""
    course = user.home / "oop"
    user.run("oop-games", "course", "new", "oop")
    contents = "version = 1\ntitle = 'OOP'\n[contents]\n04_inheritance = { points = 4 }\n"
    (course / "course.toml").write_text(contents, "utf-8")
    user.run("oop-games", "course", "add", "oop", "week3")
    user.run("oop-games", "course", "add", "oop", "tickets", "--project")
    user.run("oop-games", "course", "release", "oop")
    right = (course / "week3/solutions/week3.py").read_text("utf-8")
    # The second passes the check that students have, and fails the hidden test.
    answers = {
        "ann": right,
        "bo": right.replace("self.items.append", "item in self.items or self.items.append"),
    }
    for student, answer in answers.items():
        user.run("oop-games", "lab", student, "--course", "oop.course", "--no-start")
        write_in(user.home / student / "week3.ipynb", "basket", answer)
    project = user.home / "ann/tickets-project"
    shutil.copytree(course / "tickets/solution", project, dirs_exist_ok=True)

    write_in(course / "week3/week3.ipynb", "title", "# Baskets, corrected")
    (course / "tickets/brief.md").write_text("# Tickets, corrected", "utf-8")
    user.run("oop-games", "course", "release", "oop")
    with zipfile.ZipFile(user.home / "submissions.zip", "w") as download:
        for number, student in enumerate(answers, 11):
            news = user.run("oop-games", "lab", student, "--no-start")
            require("Kept your edited week3" in news and "Refreshed tickets" in news, news)
            said = user.run("oop-games", "hand-in", "-o", "work.zip", folder=student)
            require("week3.ipynb: 1 of 1" in said, said)
            download.write(
                user.home / student / "work.zip", f"{student}_{number}_90{number}_work.zip"
            )

    export = (
        "Student,ID,Section,Lab 1 (4411)\nPoints Possible,,,22\nAnn,11,A,\nBo,12,A,\nCy,13,A,\n"
    )
    (user.home / "export.csv").write_text(export, "utf-8")
    options = ["--course", "oop", "--gradebook", "export.csv", "--column", "Lab 1"]
    said = user.run("oop-games", "grade", "submissions.zip", "-o", "term.csv", *options)
    filled = (user.home / "term-gradebook.csv").read_text("utf-8")
    require(filled == export.replace("11,A,", "11,A,22").replace("12,A,", "12,A,0"), said + filled)
    require("Cy" in said, f"The absent student is not named:\n{said}")


def write_in(path, cell_id, source):
    notebook = json.loads(path.read_bytes())
    next(cell for cell in notebook["cells"] if cell["id"] == cell_id)["source"] = source
    path.write_text(json.dumps(notebook), "utf-8")


def step(action, user):
    started = time.monotonic()
    action(user)
    print(
        f"ok  {action.__name__.replace('_', ' ')} ({time.monotonic() - started:.0f} s)", flush=True
    )


def main(source=None):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch).resolve() / "mes cours à l'été"
        user = User(home)
        source = source or str(build_wheel(user))
        url = source if "://" in source else Path(source).resolve().as_uri()
        url = url.replace("git+file:///", "git+file://localhost/")  # older pips want a host
        user.pip("install", "--no-compile", f"oop-games @ {url}")
        step(the_doctor_finds_nothing, user)
        step(lab_serves_the_lessons, user)
        step(the_games_play_in_a_terminal, user)
        step(the_games_and_diagrams_run_in_a_notebook, user)
        step(a_students_code_is_drawn, user)
        step(work_is_graded, user)
        step(an_edition_goes_from_its_author_to_the_gradebook, user)


if __name__ == "__main__":
    if len(sys.argv) > 2 or sys.argv[1:] in (["-h"], ["--help"]):
        sys.exit(__doc__)
    main(*sys.argv[1:])
