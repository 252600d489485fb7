"""Stopping a special method or a property that keeps calling itself, before it ends the kernel.

Python calls those through C, which uses the browser's own small stack. That is full long before
Python's limit is reached, and Pyodide does not survive it. Ordinary calls do not use it.
"""

import sys
from traceback import walk_stack
from types import CodeType, FrameType

MOST_NESTED = 60
LIBRARIES = ("/lib/", "<frozen ")
MONITORING_TOOL = 4  # an id that Python keeps for no debugger or profiler


def guard_recursion() -> None:
    """From now on, raise RecursionError in good time. Other functions run at full speed."""
    monitoring = vars(sys)["monitoring"]  # a laptop's Python may be too old to have it
    watched: set[CodeType] = set()

    def started(code: CodeType, _offset: int) -> object:
        frame = sys._getframe(1)
        if code not in watched:
            if code.co_filename.startswith(LIBRARIES) or not _is_called_through_c(frame):
                return monitoring.DISABLE
            watched.add(code)
        if _is_deep() and sum(f.f_code in watched for f, _ in walk_stack(frame)) > MOST_NESTED:
            raise RecursionError("maximum recursion depth exceeded")
        return None

    monitoring.use_tool_id(MONITORING_TOOL, "oop-games")
    monitoring.register_callback(MONITORING_TOOL, monitoring.events.PY_START, started)
    monitoring.set_events(MONITORING_TOOL, monitoring.events.PY_START)


def _is_called_through_c(frame: FrameType) -> bool:
    code = frame.f_code
    if not code.co_argcount:
        return False
    owner = type(frame.f_locals.get(code.co_varnames[0]))
    members = [vars(cls).get(code.co_name) for cls in owner.__mro__]
    return code.co_name.startswith("__") or property in map(type, members)


def _is_deep() -> bool:
    try:
        sys._getframe(MOST_NESTED)
    except ValueError:
        return False
    return True
