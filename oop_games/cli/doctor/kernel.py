"""Which Python runs the notebooks' cells? The only sure way to know is to start it and ask."""

import ast
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from oop_games.cli.doctor.finding import Finding, Health, install_command, python_command
from oop_games.cli.doctor.packages import PATIENCE_SECONDS, package_problem

KERNEL = "python3"  # the name that every lesson asks for


class KernelFailure(Exception):
    """The kernel did not start, or did not answer."""


def check_kernel() -> Iterator[Finding]:
    if problem := package_problem("ipykernel", "import ipykernel.kernelapp"):
        yield problem
        return
    from jupyter_client.kernelspec import KernelSpecManager

    folder = Path(KernelSpecManager().find_kernel_specs()[KERNEL])
    try:
        prefix = _environment_of_kernel()
    except KernelFailure as failure:
        trouble = f"the {KERNEL} kernel in {folder} does not start ({failure})."
    else:
        if Path(prefix).resolve() == Path(sys.prefix).resolve():
            yield Finding(Health.OK, f"{KERNEL} runs in this environment.")
            return
        trouble = f"{KERNEL} is another environment, {prefix}, as set in {folder}."
    yield Finding(Health.PROBLEM, trouble, _fix(folder))


def _fix(folder: Path) -> str:
    from jupyter_core.paths import jupyter_data_dir

    register = python_command("-m", "ipykernel", "install", "--sys-prefix")
    if folder.resolve() == Path(sys.prefix, "share/jupyter/kernels", KERNEL).resolve():
        return f"{register}\nIf that is not enough: {install_command('ipykernel', again=True)}"
    rename = f"Rename the folder {folder} to {KERNEL}-other. That kernel stays in Jupyter's list."
    if folder.is_relative_to(jupyter_data_dir()):
        return f"{rename}\nOr start with `oop-games lab`, which puts this environment first."
    return rename


def _environment_of_kernel() -> str:
    from jupyter_client.manager import run_kernel

    client: Any
    question = {"prefix": "__import__('sys').prefix"}
    with tempfile.TemporaryFile() as output:
        try:
            with run_kernel(
                kernel_name=KERNEL, startup_timeout=PATIENCE_SECONDS, stdout=output, stderr=output
            ) as client:
                reply = client.execute_interactive(
                    "", silent=True, user_expressions=question, timeout=PATIENCE_SECONDS
                )
            answer = reply["content"]["user_expressions"]["prefix"]["data"]["text/plain"]
            return str(ast.literal_eval(answer))
        except Exception as error:  # a kernel can be any program at all
            output.seek(0)
            last_words = output.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise KernelFailure(last_words or str(error)) from error
