"""The students' pages as one zip, under the names by which their platform takes files back."""

import io
import re
import zipfile
from collections.abc import Mapping
from pathlib import PurePosixPath

from oop_games.course.grading.platforms import Upload
from oop_games.files.notebooks import Json, notebook_bytes

# What each of these can hold, from the best to the worst.
CARRIERS = (".html", ".ipynb", ".zip", ".md", ".txt", ".py")


def best_upload(uploads: list[Upload]) -> Upload | None:
    """The upload of a student's to answer, if their platform takes feedback as a zip."""
    possible = [
        u for u in uploads if u.platform.feedback and (not u.number or _kind(u) in CARRIERS)
    ]
    possible = [u for u in possible if u.number or "{number}" not in u.platform.feedback]
    return min(possible, key=lambda u: CARRIERS.index(_kind(u)) if u.number else 0, default=None)


def feedback_zip(pages: Mapping[Upload, str]) -> bytes:
    """Both platforms split a name at `_`, and take the first number in it for the student's."""
    files = {}
    for upload, page in pages.items():
        name = re.sub(r"^(?=\d+$)", "student", re.sub(r"[^\w ,.'-]|_", "", upload.name))
        fields = {"name": name, "id": upload.id, "number": upload.number, "suffix": _kind(upload)}
        filename = upload.platform.feedback.format(**fields)
        files[filename] = _as_kind(page, PurePosixPath(filename).suffix)
    return _zipped(files)


def _kind(upload: Upload) -> str:
    return PurePosixPath(upload.file).suffix.lower()


def _as_kind(page: str, suffix: str) -> bytes:
    """Canvas gives a file the name of the one that it answers, so it must be of the same kind."""
    if suffix == ".html":
        return page.encode()
    if suffix == ".zip":
        return _zipped({"feedback.html": page.encode()})
    from bs4 import BeautifulSoup

    body = BeautifulSoup(page, "html.parser").find_all("main")[0]
    for script in body.find_all("script"):
        script.decompose()
    if suffix == ".ipynb":
        shown = {"output_type": "display_data", "metadata": {}, "data": {"text/html": str(body)}}
        source = "# Your feedback is below. There is nothing to run."
        cell: Json = {"cell_type": "code", "execution_count": None, "metadata": {}}
        cells = [cell | {"source": source, "outputs": [shown]}]
        return notebook_bytes({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
    for block in body.find_all(["h1", "h2", "h3", "div", "pre", "p", "li", "tr", "summary"]):
        block.insert_before("\n")
    lines = [line for line in body.get_text().splitlines() if line.strip()]
    return "".join(f"# {line}\n" if suffix == ".py" else f"{line}\n" for line in lines).encode()


def _zipped(files: Mapping[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()
