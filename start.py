"""Set up oop-games in .venv, then open the course or run its tests.

python start.py         open JupyterLab on your copy of the lessons
python start.py test    run every test (further arguments go to pytest)
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"


def run(*command: object) -> int:
    with subprocess.Popen([str(part) for part in command], cwd=ROOT) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue  # the program heard Ctrl+C too, and stops in its own time


def set_up(requirement: str) -> None:
    """Install, unless that is done for this folder and this pyproject.toml."""
    project = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}\n"
    stamp = STAMP.read_text(encoding="utf-8") if STAMP.exists() and PYTHON.exists() else ""
    if stamp.startswith(project + requirement):
        return
    print("Setting up in .venv. The first time takes a minute or two.", flush=True)
    # Without a stamp there may be a .venv that has no pip: one from uv, or one left half made.
    fresh = [] if PYTHON.exists() else ["--clear"]
    if not stamp and run(sys.executable, "-m", "venv", *fresh, VENV):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    if run(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-q", "-e", requirement):
        sys.exit("Could not install oop-games. Check your connection, then try again.")
    STAMP.write_text(project + requirement, encoding="utf-8")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"oop-games needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        set_up(".[test]")
        # Two workers. The cells of one notebook must all go to the same one, in order.
        options = ["--nbval", "--nbval-current-env", "-n", 2, "--dist", "loadfile"]
        return run(PYTHON, "-m", "pytest", *options, *arguments[1:])
    if arguments not in ([], ["--no-start"]):
        print(__doc__, file=sys.stderr)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    set_up(".")
    return run(PYTHON, "-m", "oop_games", "lab", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
