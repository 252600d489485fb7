"""Is JupyterLab here, with the two extensions that draw widgets in the page?"""

import shutil
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

from oop_games.cli.doctor.finding import (
    Finding,
    Health,
    install_command,
    is_in_this_environment,
    python_command,
)
from oop_games.cli.doctor.packages import package_problem

MANAGER = "@jupyter-widgets/jupyterlab-manager"
EXTENSIONS = (MANAGER, "anywidget")
# For each major version of ipywidgets: the versions of the manager that draw its widgets in
# JupyterLab 4, and the Python package that brings one. ipywidgets 7.7 lets pip bring the wrong one.
MANAGERS = {
    "7": ("~=3.1.11", "jupyterlab_widgets~=1.1.11"),
    "8": (">=5.0.8", "jupyterlab_widgets>=3.0.8"),
}


def check_jupyterlab() -> Iterator[Finding]:
    if problem := package_problem("jupyterlab", "import jupyterlab.labapp"):
        yield problem
        return
    from jupyterlab.commands import get_app_dir

    app = Path(get_app_dir())
    if not (app / "static" / "index.html").is_file():
        reinstall = install_command("jupyterlab", again=True)
        fix = f"Unset JUPYTERLAB_DIR if it is set. Otherwise run\n{reinstall}"
        yield Finding(Health.PROBLEM, f"its pages are missing from {app}.", fix)
        return
    yield Finding(Health.OK, f"version {metadata.version('jupyterlab')}.")
    on_path = shutil.which("jupyter-lab")
    if on_path and Path(on_path).resolve().parent != Path(sysconfig.get_path("scripts")).resolve():
        text = f"`jupyter lab` would start {on_path}, which may be another environment's."
        yield Finding(Health.NOTE, text, "Always start the course with `oop-games lab`.")


def check_extensions() -> Iterator[Finding]:
    try:
        from jupyter_core.paths import jupyter_path
        from jupyterlab.commands import get_app_dir
        from jupyterlab_server.config import get_federated_extensions, get_page_config
    except ImportError:
        yield Finding(Health.NOTE, "these cannot be checked until JupyterLab loads.")
        return
    folders = jupyter_path("labextensions")
    settings = Path(get_app_dir()) / "settings"
    installed = get_federated_extensions(folders)
    disabled = get_page_config(folders, str(settings))["disabledExtensions"]
    ours = [entry for entry in disabled if entry.partition(":")[0] in EXTENSIONS]
    problems = list(filter(None, (_install_problem(n, installed.get(n)) for n in EXTENSIONS)))
    problems += [_disabled(entry, settings) for entry in ours]
    yield from problems or [Finding(Health.OK, "both extensions are installed and enabled.")]


def _install_problem(name: str, extension: dict[str, Any] | None) -> Finding | None:
    from packaging.specifiers import SpecifierSet

    partner = "ipywidgets" if name == MANAGER else name
    installed = _version_of(partner)
    if name == MANAGER:
        fitting, package = MANAGERS.get(installed.partition(".")[0], MANAGERS["8"])
    else:
        fitting, package = _same_minor_version(installed), name
    fix = install_command(package, again=True)
    if extension is None:
        return Finding(Health.PROBLEM, f"the extension {name} is missing.", fix)
    folder = Path(extension["ext_path"])
    if not is_in_this_environment(folder):
        fix = f"Delete {folder}, then run\n{fix}"
    if not (folder / extension["jupyterlab"].get("_build", {}).get("load", "")).is_file():
        return Finding(Health.PROBLEM, f"the extension {name} is damaged.", fix)
    version = extension["version"]
    if installed and not SpecifierSet(fitting).contains(version, prereleases=True):
        text = f"the extension {name} {version} does not fit {partner} {installed} in JupyterLab 4."
        return Finding(Health.PROBLEM, text, fix)
    return None


def _version_of(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return ""  # the check of the kernel's side reports that


def _same_minor_version(version: str) -> str:
    return "=={}.*".format(".".join(version.split(".")[:2]))


def _disabled(entry: str, settings: Path) -> Finding:
    """`entry` is an extension's name, or one of its plugins as `name:plugin`."""
    from jupyterlab_server.config import get_static_page_config

    # It can be enabled only at the level at which it was disabled.
    fix = "\n".join(
        python_command("-m", "jupyter", "labextension", "enable", f"--level={level}", entry)
        for level in ("system", "sys_prefix", "user")
        if get_static_page_config(level=level).get("disabledExtensions", {}).get(entry)
    )
    fix = fix or f"Take it out of disabledExtensions in {settings / 'page_config.json'}."
    return Finding(Health.PROBLEM, f"the extension {entry} is disabled.", fix)
