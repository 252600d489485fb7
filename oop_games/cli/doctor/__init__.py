"""`oop-games doctor`: find out why the course does not work here.

Any other package may be what is broken, so these modules import one only while examining it.
"""

import os
import platform
import sys

import click

from oop_games.cli.doctor.data import check_data_folder
from oop_games.cli.doctor.finding import Finding, Health
from oop_games.cli.doctor.jupyterlab import check_extensions, check_jupyterlab
from oop_games.cli.doctor.kernel import check_kernel
from oop_games.cli.doctor.packages import check_packages, check_renderer, check_widgets

CHECKS = {
    "Packages": check_packages,
    "JupyterLab": check_jupyterlab,
    "Kernel": check_kernel,
    "Widgets in the kernel": check_widgets,
    "Widgets in JupyterLab": check_extensions,
    "Diagram renderer": check_renderer,
    "Data folder": check_data_folder,
}
COLOURS = {Health.OK: "green", Health.NOTE: "yellow", Health.PROBLEM: "red"}


@click.command()
def doctor() -> None:
    """Check this installation, and say how to fix what is wrong.

    The exit code is 0 if all is well, and 1 if there is a problem.
    """
    click.echo(f"Python {platform.python_version()} on {platform.system()}, in {sys.prefix}\n")
    problems = 0
    for subject, check in CHECKS.items():
        try:
            findings = list(check())
        except Exception as error:  # one check that cannot be made must not hide the others
            cause = f"{type(error).__name__}: {error}"
            fix = "Put that right, or install oop-games in a new environment."
            findings = [Finding(Health.PROBLEM, f"this could not be checked. {cause}", fix)]
        for finding in findings:
            _show(subject, finding)
        problems += sum(finding.health is Health.PROBLEM for finding in findings)
    if not problems:
        click.echo("\nAll is well.")
        return
    count = "1 problem" if problems == 1 else f"{problems} problems"
    click.echo(
        f"\n{count}. Start at the top, as one fix may cure several. Then restart JupyterLab."
    )
    sys.exit(1)


def _show(subject: str, finding: Finding) -> None:
    label = click.style(f"{finding.health.value:8}", fg=COLOURS[finding.health])
    click.echo(f"{label}{subject}: {finding.text}")
    if finding.fix:
        click.echo(f"{'':8}Fix: " + finding.fix.replace("\n", f"\n{'':13}"))
        if os.name == "nt" and f'"{sys.executable}"' in finding.fix:
            click.echo(f"{'':13}In PowerShell, type & and a space before the quoted path.")
