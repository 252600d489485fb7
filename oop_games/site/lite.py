"""JupyterLite itself: its settings for this course, and running its builder."""

import json
import shutil
import sys
from pathlib import Path

from oop_games.course.folder import START_NOTEBOOK
from oop_games.site.downloads import run_tool

HERE = Path(__file__).resolve().parent
LAB_EXTENSION = HERE.parent / "ui" / "jupyterlab" / "extensions" / "oop-games"
EXTENSION_WHEELS = [
    "anywidget",
    "jupyterlab-pygments",
    "jupyterlab-widgets",
    "jupyterlite-pyodide-kernel",
]
REPLACED_PLUGINS = [
    "@jupyterlab/notebook-extension:cell-executor",
    "@jupyterlite/pyodide-kernel-extension:kernel",
]
SETTINGS = {
    "@jupyterlab/notebook-extension:tracker": {"autoStartDefaultKernel": True},
}


def write_lite(site: Path, lite: Path, title: str, downloads: dict[str, Path]) -> None:
    """Build the application in `site`, around the files in `lite / "files"`."""
    extension = Path(shutil.copytree(HERE / "extension", lite / "site-extension"))
    shutil.copy(LAB_EXTENSION / "entry.js", extension)
    extensions = [LAB_EXTENSION, extension, *(downloads[name] for name in EXTENSION_WHEELS)]
    page = {
        "appName": title,
        "defaultKernelName": "python3",
        "disabledExtensions": REPLACED_PLUGINS,
        "exposeAppInBrowser": True,
        "startPage": START_NOTEBOOK,
    }
    build = {
        "apps": ["lab"],
        "cache_dir": str(lite / "cache"),
        "extra_ignore_contents": [],
        "federated_extensions": list(map(str, extensions)),
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(site),
    }
    files = {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {
            "LiteBuildConfig": build,
            "ContentsManager": {"allow_hidden": True},
        },
        "overrides.json": SETTINGS,
    }
    for name, content in files.items():
        (lite / name).write_text(json.dumps(content), encoding="utf-8")
    run_tool([sys.executable, "-m", "jupyterlite_core", "build"], lite, "JupyterLite failed.")
