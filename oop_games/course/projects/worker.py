"""The program that runs a project's checks, and with them any code that they import.

It writes a line of JSON for each part, so that if it dies, the parts before are not lost.
"""

import faulthandler
import io
import json
import os
import sys
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from oop_games.course.projects.crashes import describe_crash
from oop_games.course.projects.definition import BrokenProject
from oop_games.course.projects.program import Program
from oop_games.course.projects.results import Marks, NotAttempted, Outcome
from oop_games.course.verdict import Mistake
from oop_games.introspection.watchdog import BUSY_FACTOR, supervise

Check = Callable[[Program], object]

MAX_MESSAGE = 5000
RETURNS = "A check returns None, a sentence of praise or Marks(...), and fails by raising."


def serve(request: dict[str, Any], replies: Path) -> None:
    """Judge each part that is asked for, unless it needs one that has not passed."""
    folder, passed = Path(request["folder"]), set(request["passed"])
    with replies.open("w", encoding="utf-8", buffering=1) as file:
        try:
            checks = _load_checks(request["parts"])
            print(json.dumps({"ready": True}), file=file)
            for part, check in zip(request["parts"], checks, strict=True):
                outcome = Outcome(0)
                if passed.issuperset(part["needs"]):
                    program = Program(folder, request["entry"], part["name"])
                    outcome = _judge(check, program, part["seconds"])
                if outcome.share == 1:
                    passed.add(part["name"])
                print(json.dumps(asdict(outcome)), file=file)
        except BrokenProject as error:
            print(json.dumps({"broken": str(error)}), file=file)


def _load_checks(parts: list[dict[str, Any]]) -> list[Check]:
    modules = {file: _load(Path(file)) for file in dict.fromkeys(part["file"] for part in parts)}
    for part in parts:
        if not callable(getattr(modules[part["file"]], part["check"], None)):
            raise BrokenProject(
                f"{part['file']} has no function `{part['check']}` for the part `{part['name']}`."
            )
    return [getattr(modules[part["file"]], part["check"]) for part in parts]


def _load(file: Path) -> ModuleType:
    spec = spec_from_file_location(f"_{file.parent.name}_checks", file)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    sys.path.append(str(file.parent))
    sys.dont_write_bytecode, usual = True, sys.dont_write_bytecode
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        problem = describe_crash(error, str(file.parent)).removeprefix("Your program stopped here:")
        raise BrokenProject(f"{file} does not load. {problem}") from error
    sys.dont_write_bytecode = usual
    _forget_modules_in(file.parent, but=module)  # a student's may have the same names
    return module


def _judge(check: Check, program: Program, seconds: float) -> Outcome:
    os.chdir(program.folder)
    # This ends the process if the code is stuck where it cannot be stopped.
    faulthandler.dump_traceback_later((BUSY_FACTOR + 1) * seconds, exit=True, file=2)
    try:
        result = supervise(partial(check, program), seconds, io.StringIO())
    except Mistake as error:
        return Outcome(0, str(error)[:MAX_MESSAGE], not isinstance(error, NotAttempted))
    except BaseException as error:
        return Outcome(0, _describe(error, program.folder))
    finally:
        faulthandler.cancel_dump_traceback_later()
        _forget_modules_in(program.folder)
    if isinstance(result, Marks):
        return Outcome(result.earned / result.out_of, str(result.message)[:MAX_MESSAGE])
    if result is None or isinstance(result, str):
        return Outcome(1, (result or "")[:MAX_MESSAGE])
    raise BrokenProject(f"The check of `{program.part}` returned {result!r}. {RETURNS}")


def _describe(error: BaseException, folder: Path) -> str:
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    is_theirs = trace and trace.tb_frame.f_code.co_filename.startswith(str(folder))
    if isinstance(error, AssertionError) and error.args and not is_theirs:
        return str(error)[:MAX_MESSAGE]
    return describe_crash(error, str(folder))


def _forget_modules_in(folder: Path, but: ModuleType | None = None) -> None:
    for name, module in list(sys.modules.items()):
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        if module is not but and file.startswith(f"{folder}{os.sep}"):
            del sys.modules[name]


if __name__ == "__main__":
    serve(json.loads(Path(sys.argv[1]).read_bytes()), Path(sys.argv[2]))
    os._exit(0)  # with no wait for a thread that the student's code has left running
