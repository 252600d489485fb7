"""How long class diagrams take to draw or to refuse, for our packages and for awkward shapes.

python benchmarks/uml_layout.py [PATTERN]

Each case is drawn three ways: split, with every part; as one picture; and as a Mermaid design.
The figures are seconds of CPU. It exits 1 if Monopoly takes over 3 s, or anything over 10 s.
"""

import random
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatch
from itertools import permutations, product
from pathlib import Path

import oop_games
from oop_games import class_diagram, design_diagram
from oop_games.uml import Diagram, DiagramError
from oop_games.uml.classes import ClassDiagram
from oop_games.uml.classes.model import ClassModel, Method, Parameter, Relation, UmlClass

Pairs = Iterable[tuple[int, int]]


def model(
    count: int, has: Pairs = (), is_a: Pairs = (), methods: int = 1, modules: int = 1
) -> ClassModel:
    """Classes C0, C1 and so on, with arrows between those of these numbers."""
    parameters = tuple(Parameter(f"parameter_{n}", "int") for n in range(min(methods, 30)))
    members = [Method(f"method_{n}", parameters) for n in range(methods)]
    boxes = [UmlClass(f"C{n}", f"C{n}", f"m{n % modules}", methods=members) for n in range(count)]
    arrows = [
        Relation("association", f"C{a}", f"C{b}", "1", f"to_{n}") for n, (a, b) in enumerate(has)
    ]
    arrows += [Relation("inheritance", f"C{a}", f"C{b}") for a, b in is_a]
    return ClassModel({box.key: box for box in boxes}, arrows)


def tangle(count: int, arrows: int, modules: int = 1) -> ClassModel:
    """Arrows at random."""
    pairs = random.Random(1).sample(list(permutations(range(count), 2)), arrows)
    return model(count, pairs, modules=modules)


def cases() -> Iterator[tuple[str, Callable[[], ClassModel]]]:
    """Sizes lie on both sides of the limits, since the slowest case is the last one not refused."""
    for name in ("monopoly", "maze", "snakes"):
        folder = Path(oop_games.__file__).parent / name
        yield name, lambda folder=folder: class_diagram(folder).model
    sizes = [(30, 60), (30, 100), (40, 120), (60, 150), (60, 250), (100, 200), (100, 480)]
    for size in [*sizes, (200, 220), (300, 300), (400, 1000), (400, 4000)]:
        yield "tangle of {} classes, {} arrows".format(*size), lambda size=size: tangle(*size)
    for count, arrows in [(30, 60), (60, 100), (100, 100)]:
        yield f"{count} classes in 12 packages", lambda n=count, a=arrows: tangle(n, a, modules=12)
    for n in (10, 13, 16, 20, 60):
        yield f"complete graph of {n}", lambda n=n: model(n, permutations(range(n), 2))
    for n in (8, 12, 16, 22):
        pairs = list(product(range(n), range(n, 2 * n)))
        yield f"{n} owners of {n} parts", lambda n=n, pairs=pairs: model(2 * n, pairs)
        yield f"{n} children of {n} parents", lambda n=n, pairs=pairs: model(2 * n, (), pairs)
    for n in (60, 100, 299, 399):
        chain, star = [(k + 1, k) for k in range(n)], [(k + 1, 0) for k in range(n)]
        yield f"has-a chain of {n}", lambda n=n, pairs=chain: model(n + 1, pairs)
        yield f"is-a chain of {n}", lambda n=n, pairs=chain: model(n + 1, (), pairs)
        yield f"parent of {n}", lambda n=n, pairs=star: model(n + 1, (), pairs)
        yield f"child of {n}", lambda n=n, pairs=star: model(n + 1, (), [p[::-1] for p in pairs])
        yield f"part of {n}", lambda n=n, pairs=star: model(n + 1, pairs)
        yield f"owner of {n}", lambda n=n, pairs=star: model(n + 1, [p[::-1] for p in pairs])
        yield f"{n} unconnected", lambda n=n: model(n)
    for count, n in [(1, 500), (6, 20), (24, 20)]:
        for name, step in [("the next", 1), ("itself", 0)]:
            pairs = [(k, k + step) for k in range(count)] * n
            yield f"{count} with {n} arrows to {name}", lambda c=count, p=pairs: model(c + 1, p)
    for count, methods in [(1, 5000), (7, 300), (9, 40), (50, 8), (150, 4), (300, 3), (400, 5)]:
        yield f"{count} boxes of {methods} methods", lambda n=count, m=methods: model(n, methods=m)


def timed(draw: Callable[[], Diagram]) -> tuple[float, str]:
    """The time to make the diagram and draw all its pictures, and what came of it."""
    start = time.process_time()
    try:
        pictures = draw().export("html").count(b"<svg")
        outcome = f"{pictures} drawn"
    except DiagramError:
        outcome = "refused"
    return time.process_time() - start, outcome


def main(pattern: str = "*") -> int:
    """Print a row for each case whose name matches."""
    print(f"{'':38}{'split':18}{'one picture':18}design")
    is_slow = False
    for name, make in cases():
        if fnmatch(name, pattern):
            packages = "packages" in name
            mermaid = ClassDiagram(make(), packages=packages).to_mermaid()
            results = [
                timed(lambda m=make, p=packages: ClassDiagram(m(), packages=p)),
                timed(lambda m=make, p=packages: ClassDiagram(m(), packages=p, split=False)),
                timed(lambda text=mermaid: design_diagram(text)),
            ]
            print(f"{name:36}" + "".join(f"{s:6.2f} {what:11}" for s, what in results), flush=True)
            is_slow |= max(results)[0] > 10 or (name == "monopoly" and results[0][0] > 3)
    return int(is_slow)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
