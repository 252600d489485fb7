"""JupyterLite itself: its settings for this course, and running its builder."""

import hashlib
import json
import shutil
import sys
from html import escape
from pathlib import Path

from oop_games.course.folder import START_NOTEBOOK
from oop_games.site.downloads import run_tool

HERE = Path(__file__).resolve().parent
LAB_EXTENSION = HERE.parent / "ui" / "jupyterlab" / "extensions" / "oop-games"
ICON = "icon-120x120.png"
EXTENSION_WHEELS = [
    "anywidget",
    "jupyterlab-pygments",
    "jupyterlab-widgets",
    "jupyterlite-pyodide-kernel",
]
REPLACED_PLUGINS = [
    "@jupyterlab/notebook-extension:cell-executor",
    "@jupyterlite/pyodide-kernel-extension:kernel",
    "@jupyterlite/services-extension:default-drive",
]
MISLEADING_PLUGINS = [
    "@jupyterlite/application-extension:clear-browser-data",  # it erases all of a student's work
    "@jupyterlite/application-extension:share-file",  # its link holds none of their work
]
# A browser may otherwise use its copy of the settings or of a lesson for days after a new release.
ASK_FOR_THE_NEWEST = """<script>
  const plainFetch = fetch;
  window.fetch = (address, options) => plainFetch(address, { cache: "no-cache", ...options });
</script>"""
SETTINGS = {
    "@jupyterlab/filebrowser-extension:browser": {
        "showLastModifiedColumn": False,  # a lesson and its fresh copy would look alike
    },
    "@jupyterlab/notebook-extension:tracker": {
        "autoStartDefaultKernel": True,
        "kernelShutdown": True,  # or each closed notebook would keep a whole Python in memory
    },
}


def write_lite(site: Path, lite: Path, title: str, downloads: dict[str, Path]) -> None:
    """Build the application in `site`, around the folder `python` in `lite`."""
    extensions = [_extension(source, lite) for source in (LAB_EXTENSION, HERE / "extension")]
    extensions += [downloads[name] for name in EXTENSION_WHEELS]
    python = f"python-{_hash_of(lite / 'python')}"
    page = {
        "appName": title,
        "defaultKernelName": "python3",
        "disabledExtensions": REPLACED_PLUGINS + MISLEADING_PLUGINS,
        "exposeAppInBrowser": True,
        "faviconUrl": f"./{ICON}",
        "pythonLoader": f"{python}/loader.js",
        "startPage": START_NOTEBOOK,
    }
    build = {
        "apps": ["lab"],
        "cache_dir": str(lite / "cache"),
        "federated_extensions": list(map(str, extensions)),
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(site),
    }
    files = {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
        "overrides.json": SETTINGS,
    }
    for name, content in files.items():
        (lite / name).write_text(json.dumps(content), encoding="utf-8")
    run_tool([sys.executable, "-m", "jupyterlite_core", "build"], lite, "JupyterLite failed.")
    (lite / "python").rename(site / python)
    for front, icon in [(site / "index.html", ICON), (site / "lab" / "index.html", f"../{ICON}")]:
        _begin_head(front, f'<title>{escape(title)}</title><link rel="icon" href="{icon}">')


def _begin_head(page: Path, tags: str) -> None:
    """The first title of a page counts. With no icon, a browser looks for one outside the site."""
    start = f'<head><meta charset="utf-8">{tags}{ASK_FOR_THE_NEWEST}'
    page.write_text(page.read_text(encoding="utf-8").replace("<head>", start, 1), encoding="utf-8")


def _extension(source: Path, lite: Path) -> Path:
    """A copy of one of our extensions, with its modules in a folder that is named by their hash."""
    package = json.loads((source / "package.json").read_text(encoding="utf-8"))
    copy, modules = lite / "extensions-of-ours" / str(package["name"]), _hash_of(source)
    shutil.copytree(source, copy / modules)
    shutil.copy(LAB_EXTENSION / "entry.js", copy)
    package["jupyterlab"]["_build"]["extension"] = f"./{modules}/plugin.js"
    (copy / "package.json").write_text(json.dumps(package), encoding="utf-8")
    return copy


def _hash_of(folder: Path) -> str:
    """Code that has changed gets a new address, so no browser's cache can mix two releases."""
    files = sorted(filter(Path.is_file, folder.rglob("*")))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:12]
