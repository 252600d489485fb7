"""Set up oop-games in .venv, then open the course or run its tests.

python start.py              open JupyterLab on your copy of the lessons
python start.py test         run every test (further arguments go to pytest)
python start.py COMMAND ...  run `oop-games COMMAND ...`, such as `doctor` or `lab --fresh 4`
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"

# Each of these brings all that the ones before it do.
STUDENT, INSTRUCTOR, TESTER = REQUIREMENTS = (".", ".[instructor,site]", ".[test]")
STUDENT_COMMANDS = (
    *("lab", "doctor", "project", "check", "report", "review", "hand-in"),
    *("play", "scores", "uml", "diagrams", "simulate", "course", "grade"),
)
INSTRUCTOR_COMMANDS = ("nbgrader", "site")
LAB_FILE_OPTIONS = ("--course", "--restore")
LAB_VALUE_OPTIONS = ("--fresh", *LAB_FILE_OPTIONS)


def run(*command: object, folder: Path = ROOT) -> int:
    with subprocess.Popen([str(part) for part in command], cwd=folder) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue  # the program heard Ctrl+C too, and stops in its own time


def venv_works() -> bool:
    """After an upgrade, the Python that it was made with may be gone, or be another version."""
    try:
        version = subprocess.check_output([PYTHON, "-V"], text=True).split()[1].split(".")
        settings = (VENV / "pyvenv.cfg").read_text(encoding="utf-8", errors="replace")
    except (OSError, subprocess.CalledProcessError):
        return False
    return f"= {version[0]}.{version[1]}" in settings


def set_up(requirement: str) -> None:
    """Install, unless that is done for this folder and this pyproject.toml."""
    project = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}\n"
    works = venv_works()
    stamp = STAMP.read_text(encoding="utf-8") if works and STAMP.exists() else ""
    if stamp in [project + enough for enough in REQUIREMENTS[REQUIREMENTS.index(requirement) :]]:
        return
    print("Setting up in .venv. The first time takes a minute or two.", flush=True)
    # Without a stamp there may be a .venv that has no pip: one from uv, or one left half made.
    fresh = [] if works else ["--clear"]
    if not stamp and run(sys.executable, "-m", "venv", *fresh, VENV):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    if run(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-q", "-e", requirement):
        sys.exit("Could not install oop-games. Check your connection, then try again.")
    spell_our_path_in_ascii()
    STAMP.write_text(project + requirement, encoding="utf-8")


def spell_our_path_in_ascii() -> None:
    """pip points here with a file in UTF-8, which an older Python on Windows would misread."""
    if not str(ROOT).isascii():
        for pointer in VENV.glob("**/site-packages/*oop_games*.pth"):
            pointer.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"oop-games needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    arguments = [part for word in arguments for part in option_and_value(word)]
    if not arguments or arguments[0] in ("--no-start", *LAB_VALUE_OPTIONS):
        arguments = ["lab", *arguments]
    command, *rest = arguments
    if command == "test":
        set_up(TESTER)
        # Two workers. The cells of one notebook must all go to the same one, in order.
        options = ["--nbval", "--nbval-current-env", "-n", 2, "--dist", "loadfile"]
        return run(PYTHON, "-m", "pytest", *options, *rest)
    if command not in STUDENT_COMMANDS + INSTRUCTOR_COMMANDS:
        print(__doc__, file=sys.stderr)
        return 0 if command in ("-h", "--help") else 2
    set_up(INSTRUCTOR if command in INSTRUCTOR_COMMANDS else STUDENT)
    # The lessons are beside this file, wherever it is run from. A name that you type is yours.
    folder = ROOT if command == "lab" and not names_a_folder(rest) else Path.cwd()
    for place, (before, word) in enumerate(zip(arguments, rest, strict=False), start=1):
        if before in LAB_FILE_OPTIONS and Path(word).exists():
            arguments[place] = str(Path(word).resolve())
    return run(PYTHON, "-P", "-m", "oop_games", *arguments, folder=folder)


def option_and_value(word: str) -> "list[str]":
    return word.split("=", 1) if word.partition("=")[0] in LAB_VALUE_OPTIONS else [word]


def names_a_folder(options: "list[str]") -> bool:
    return any(
        not word.startswith("-") and before not in LAB_VALUE_OPTIONS
        for before, word in zip(["", *options], options, strict=False)
    )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
