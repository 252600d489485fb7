"""Each fault is a real one, set up through the settings that Python and Jupyter read."""

import json
import os
import shlex
import subprocess
import sys
import venv

import pytest
from click.testing import CliRunner

from oop_games.cli import main
from oop_games.cli.doctor import CHECKS

MANAGER = "@jupyter-widgets/jupyterlab-manager"


@pytest.fixture(autouse=True)
def jupyter(tmp_path, monkeypatch):
    """Jupyter's folder for this user, whose contents come before the environment's."""
    monkeypatch.delenv("JUPYTER_PATH", raising=False)
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "0")
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path / "jupyter"))
    return tmp_path / "jupyter"


@pytest.fixture
def packages(tmp_path, monkeypatch):
    """A folder whose modules hide the installed ones from every new Python."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "packages"))
    return tmp_path / "packages"


@pytest.fixture
def examine(monkeypatch):
    """What the doctor says when it makes just some of its checks, which must find a problem."""

    def examine(*subjects, exit_code=1):
        monkeypatch.setattr("oop_games.cli.doctor.CHECKS", {s: CHECKS[s] for s in subjects})
        result = CliRunner().invoke(main, ["doctor"], catch_exceptions=False)
        assert result.exit_code == exit_code, result.output
        return result.stdout

    return examine


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")


def register_kernel(jupyter, python):
    argv = [str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec = {"argv": argv, "display_name": "Other", "language": "python"}
    write(jupyter / "kernels/python3/kernel.json", spec)


def test_a_healthy_installation_passes_and_is_left_as_it_was(examine, tmp_path, monkeypatch):
    monkeypatch.setenv("OOP_GAMES_HOME", str(tmp_path / "new" / "data"))
    said = examine(*CHECKS, exit_code=0)
    assert said.count("\nok ") == len(CHECKS)
    assert not (tmp_path / "new").exists()
    assert not list(tmp_path.glob(".*"))


def test_the_doctor_starts_with_no_package_but_click():
    code = (
        "import sys; before = set(sys.modules); import oop_games.cli.doctor;"
        "print(*{m.partition('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(imported) - {"colorama"} == {"click", "oop_games"}


def test_a_kernel_in_another_environment_is_named(examine, jupyter, tmp_path, monkeypatch):
    other = tmp_path / "other"
    venv.create(other, symlinks=os.name != "nt")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))  # it borrows our ipykernel
    register_kernel(jupyter, other / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
    said = examine("Kernel")
    assert f"python3 is another environment, {other}" in said
    assert f"Rename the folder {jupyter / 'kernels' / 'python3'}" in said


def test_a_kernel_whose_python_was_deleted_is_named(examine, jupyter, tmp_path):
    register_kernel(jupyter, tmp_path / "gone" / "python")
    assert f"{jupyter / 'kernels' / 'python3'} does not start" in examine("Kernel")


@pytest.mark.parametrize(
    ("name", "code", "cause"),
    [
        ("ipywidgets", "raise ImportError('half there')", "ImportError: half there"),
        ("anywidget", "import os; os._exit(7)", "Python stopped with code 7"),
    ],
)
def test_a_widget_package_that_does_not_load_is_named(examine, packages, name, code, cause):
    write(packages / f"{name}.py", code)
    said = examine("Widgets in the kernel")
    assert f"{name} does not load ({cause})" in said
    assert "reinstall" in said


def test_a_package_that_is_too_old_is_named(examine, packages, monkeypatch):
    write(packages / "ipywidgets-7.6.5.dist-info/METADATA", "Name: ipywidgets\nVersion: 7.6.5\n")
    monkeypatch.syspath_prepend(packages)
    said = examine("Widgets in the kernel")
    assert "ipywidgets 7.6.5 is too old" in said
    assert "ipywidgets>=" in said


@pytest.mark.parametrize("entry", [MANAGER, "anywidget", f"{MANAGER}:plugin"])
def test_a_disabled_extension_is_named(examine, jupyter, entry):
    write(jupyter / "labconfig/page_config.json", {"disabledExtensions": {entry: True}})
    assert f"the extension {entry} is disabled" in examine("Widgets in JupyterLab")


def test_the_fix_for_a_disabled_extension_works(examine, jupyter):
    write(jupyter / "labconfig/page_config.json", {"disabledExtensions": {"anywidget": True}})
    fix = examine("Widgets in JupyterLab").partition("Fix: ")[2].splitlines()[0]
    subprocess.run(fix if os.name == "nt" else shlex.split(fix), check=True)
    examine("Widgets in JupyterLab", exit_code=0)


def test_missing_extensions_are_named_with_their_packages(examine, monkeypatch, tmp_path):
    monkeypatch.setattr("jupyter_core.paths.ENV_JUPYTER_PATH", [str(tmp_path)])
    monkeypatch.setattr("jupyter_core.paths.SYSTEM_JUPYTER_PATH", [])
    said = examine("Widgets in JupyterLab")
    assert f"{MANAGER} is missing" in said
    assert "anywidget is missing" in said
    assert "jupyterlab_widgets" in said.partition("reinstall")[2]


@pytest.mark.parametrize(
    ("name", "version", "script", "cause"),
    [
        (MANAGER, "3.1.0", "main.js", "does not fit"),
        ("anywidget", "0.1.0", "main.js", "does not fit"),
        (MANAGER, "5.0.0", "gone.js", "is damaged"),
    ],
)
def test_a_leftover_extension_that_hides_ours(examine, jupyter, name, version, script, cause):
    folder = jupyter / "labextensions" / name
    package = {"name": name, "version": version, "jupyterlab": {"_build": {"load": script}}}
    write(folder / "package.json", package)
    write(folder / "main.js", "")
    said = examine("Widgets in JupyterLab")
    assert cause in said
    assert f"Delete {folder}" in said


@pytest.mark.parametrize(
    ("ipywidgets", "manager", "fix"),
    [
        ("7.7.1", "3.1.11", None),
        ("7.7.1", "5.0.15", "jupyterlab_widgets~=1.1.11"),
        ("7.7.1", "3.1.1", "jupyterlab_widgets~=1.1.11"),
        ("8.0.4", "5.0.5", "jupyterlab_widgets>=3.0.8"),
        ("8.1.9", "3.1.11", "jupyterlab_widgets>=3.0.8"),
        ("8.1.9", "5.0.15", None),
    ],
)
def test_each_ipywidgets_needs_its_own_manager(
    examine, jupyter, packages, monkeypatch, ipywidgets, manager, fix
):
    details = f"Name: ipywidgets\nVersion: {ipywidgets}\n"
    write(packages / f"ipywidgets-{ipywidgets}.dist-info/METADATA", details)
    monkeypatch.syspath_prepend(packages)
    package = {"name": MANAGER, "version": manager, "jupyterlab": {"_build": {"load": "main.js"}}}
    write(jupyter / "labextensions" / MANAGER / "package.json", package)
    write(jupyter / "labextensions" / MANAGER / "main.js", "")
    said = examine("Widgets in JupyterLab", exit_code=1 if fix else 0)
    if fix:
        assert f"{manager} does not fit ipywidgets {ipywidgets}" in said
        assert fix in said


def test_no_renderer_is_a_problem_with_both_fixes(examine, packages, monkeypatch):
    write(packages / "pygraphviz.py", "raise ImportError('libX11.so.6: not here')")
    monkeypatch.setenv("PATH", str(packages))
    said = examine("Diagram renderer")
    assert "no renderer works" in said
    assert "libX11.so.6" in said
    assert "pygraphviz>=2" in said
    assert "graphviz.org" in said


def test_a_file_where_the_data_folder_should_be(examine, data_home):
    write(data_home / "progress", "in the way")
    said = examine("Data folder")
    assert f"{data_home / 'progress'} is not a folder" in said
    assert "OOP_GAMES_HOME" in said


@pytest.mark.skipif(os.name == "nt" or os.geteuid() == 0, reason="a mode does not bind this user")
@pytest.mark.parametrize("part", [".", "scores.sqlite", "progress/04"])
def test_a_read_only_part_of_the_data_folder_is_named(examine, data_home, part):
    write(data_home / "scores.sqlite", "")
    (data_home / "progress/04").mkdir(parents=True)
    (data_home / part).chmod(0o555)
    assert f"{data_home / part} is read-only" in examine("Data folder")


def test_a_check_that_breaks_does_not_hide_the_next(examine, jupyter):
    write(jupyter / "labextensions/odd/package.json", "{")
    said = examine("Widgets in JupyterLab", "Data folder")
    assert "could not be checked" in said
    assert "ok      Data folder" in said
