"""`oop-games review`: what is good in a program's design, and what to improve."""

import sys
from pathlib import Path

import click

from oop_games import review as reviewing
from oop_games.core.errors import OopGamesError
from oop_games.files.writing import write_atomically

FORMAT_OF_SUFFIX = {"": "text", ".txt": "text", ".json": "json", ".html": "html", ".htm": "html"}


@click.command()
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write this file; its extension is the format.",
)
@click.option(
    "--format", "format_", type=click.Choice(["text", "json", "html"]), help="Write this format."
)
def review(paths: tuple[Path, ...], output: Path | None, format_: str | None) -> None:
    """Review the design of Python files, notebooks and folders, without running them.

    It exits with 1 if there is something to improve, or a file that could not be read.
    For a page with the class diagram and the code, add: -o review.html
    """
    if output and _is_code(output, paths):
        raise click.UsageError(f"The review would overwrite {output}. Choose another name.")
    format_ = format_ or FORMAT_OF_SUFFIX.get(output.suffix.lower() if output else "")
    if format_ is None:
        raise click.UsageError(f"End {output} in .html, .json or .txt, or give a --format.")
    result = reviewing.review(*paths)
    if result.problems and not result.concepts["classes"]:
        raise OopGamesError("\n".join(["No class could be read.", *result.problems]))
    writers = {"text": lambda: f"{result}\n", "json": result.to_json, "html": result.to_html}
    text = writers[format_]()
    if output:
        write_atomically(output, text.encode(errors="backslashreplace"))
    else:
        click.echo(text if format_ == "text" else text.encode(errors="backslashreplace"), nl=False)
    if result.findings or result.problems:
        sys.exit(1)


def _is_code(output: Path, paths: tuple[Path, ...]) -> bool:
    is_given = output.exists() and any(p.exists() and p.samefile(output) for p in paths)
    return is_given or output.suffix.lower() in (".py", ".pyw", ".ipynb")
