"""`oop-games uml`: a class diagram of any Python code."""

import atexit
import gc
import sys
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from oop_games.files.writing import write_atomically
from oop_games.uml.classes import ClassDiagram, class_diagram
from oop_games.uml.classes.diagram import part_files
from oop_games.uml.diagram import FORMAT_OF_SUFFIX, PICTURE_FORMATS, Diagram, format_of

FORMATS = list(dict.fromkeys(FORMAT_OF_SUFFIX.values()))
DESIGN_SUFFIXES = (".mmd", ".mermaid", ".md")
A_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("-o", "--output", type=A_FILE, help="Write this file; its extension is the format.")
@click.option("--format", "format_", type=click.Choice(FORMATS), help="Write this format.")
@click.option("--focus", metavar="CLASS", multiple=True, help="Keep this class and its neighbours.")
@click.option(
    "--depth", type=click.IntRange(min=0), help="How many arrows --focus reaches.  [default: 1]"
)
@click.option("--only", type=click.Choice(["is-a", "has-a"]), help="Keep one family of arrows.")
@click.option(
    "--exclude", metavar="PATTERN", multiple=True, help="Leave out classes, modules or packages."
)
@click.option("--members/--no-members", default=True, help="Show attributes and methods.")
@click.option("--private/--no-private", default=True, help="Show members that start with _.")
@click.option("--domain", is_flag=True, help="A domain model: no methods and no dependencies.")
@click.option("--packages", is_flag=True, help="Group the classes by package.")
@click.option("--highlight", metavar="CLASS", multiple=True, help="Light up this class.")
@click.option("--tests", is_flag=True, help="Draw test classes too.")
@click.option(
    "--split/--no-split", default=True, help="Draw a large program as an overview and parts."
)
@click.option(
    "--against",
    metavar="DESIGN",
    type=A_FILE,
    help="Compare with a Mermaid design; exit 1 if they differ.",
)
@click.option("--skeleton", is_flag=True, help="Write Python classes for the design in PATH.")
def uml(
    paths: tuple[Path, ...],
    output: Path | None,
    format_: str | None,
    against: Path | None,
    skeleton: bool,
    depth: int | None,
    **view: Any,
) -> None:
    """Draw the classes in Python files, notebooks and folders, without running them.

    With neither -o nor --format, the diagram is described in words. PATH may also be
    a design written in Mermaid. --focus, --exclude and --highlight can be repeated.
    """
    atexit.register(gc.freeze)  # or Python would search all the syntax trees before it ends
    if depth is not None and not view["focus"]:
        raise click.UsageError("--depth needs --focus CLASS, to say where to start.")
    design = _design_among(paths)
    if skeleton:
        if design is None or against or format_:
            raise click.UsageError("--skeleton takes one design file, and at most -o FILE.py.")
        _write_skeleton(design, output)
        return
    if output:
        format_ = format_ or format_of(output)
        _refuse_to_overwrite(output, [*paths, *filter(None, [against])])
    diagram = _diagram(paths, design, view | {"depth": 1 if depth is None else depth})
    for problem in diagram.problems:
        click.echo(f"Not read: {problem}", err=True)
    if against:
        _compare(against, diagram, output, format_)
    elif format_:
        _write(diagram, output, format_)
        _explain(diagram, output, format_)
    else:
        click.echo(diagram)
        click.echo("\nFor a picture, add: -o diagram.svg", err=True)


def _design_among(paths: tuple[Path, ...]) -> Path | None:
    designs = [p for p in paths if p.suffix.lower() in DESIGN_SUFFIXES and not p.is_dir()]
    if designs and len(paths) > 1:
        raise click.UsageError(f"To compare code with {designs[0]}, put --against before it.")
    return designs[0] if designs else None


def _diagram(paths: tuple[Path, ...], design: Path | None, view: dict[str, Any]) -> ClassDiagram:
    if design is None:
        return class_diagram(*paths, **view)
    from oop_games.uml.design import design_diagram

    # Only an unfiltered design keeps its notes, its plain links and its direction.
    context, drawn = click.get_current_context(), design_diagram(design)
    is_filtered = any(
        context.get_parameter_source(name) != ParameterSource.DEFAULT
        for name in view.keys() - {"tests", "split"}
    )
    return class_diagram(drawn, **view) if is_filtered else drawn


def _compare(design: Path, code: ClassDiagram, output: Path | None, format_: str | None) -> None:
    from oop_games.uml.design import compare_design

    comparison = compare_design(design, code)
    if format_:
        _write(comparison, output, format_)
    # When standard output holds the picture, it holds nothing else.
    click.echo(comparison, err=bool(format_ and not output))
    if comparison.differences:
        sys.exit(1)


def _write(diagram: Diagram, output: Path | None, format_: str) -> None:
    if output is None and format_ in ("png", "pdf") and sys.stdout.isatty():
        raise click.UsageError(f"A terminal cannot show {format_}. Add: -o diagram.{format_}")
    if output is None:
        click.echo(diagram.export(format_), nl=False)
    else:
        diagram.save(output, format=format_)


def _explain(diagram: ClassDiagram, output: Path | None, format_: str) -> None:
    """Say what the picture leaves out, and where the rest of it is."""
    if diagram.left_out and format_ not in ("json", "mermaid", "plantuml"):
        click.echo(diagram.left_out, err=True)
    if format_ not in (*PICTURE_FORMATS, "html") or not diagram.parts:
        return
    count = len(diagram.parts)
    lines = [f"That is too large for one picture, so it is an overview with {count} parts."]
    if format_ != "html":
        files = part_files(diagram, output, format_) if output else {}
        lines += [f"  {file}  {title}" for file, title in zip(files, diagram.parts, strict=False)]
        if files and (old := [*files][-1].with_stem(f"{count + 1}")).exists():
            lines.append(f"The files from {old} on are not from this run.")
        lines.append("For all of them on one page that can be searched, use: -o diagram.html")
    click.echo("\n".join([*lines, "For one large picture, add: --no-split"]), err=True)


def _refuse_to_overwrite(output: Path, inputs: list[Path]) -> None:
    is_source = output.suffix.lower() in (".py", ".ipynb")
    if output.exists() and (is_source or any(p.exists() and p.samefile(output) for p in inputs)):
        raise click.UsageError(f"The diagram would overwrite {output}. Choose another name.")


def _write_skeleton(design: Path, output: Path | None) -> None:
    from oop_games.uml.design import skeleton

    code = skeleton(design).encode()
    if output is None:
        click.echo(code, nl=False)
    elif output.exists():
        raise click.UsageError(f"{output} is already there, and may hold your work.")
    else:
        write_atomically(output, code)
