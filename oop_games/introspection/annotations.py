"""Reading annotations, which from Python 3.14 may name something that does not exist.

They are then evaluated only when they are read. Such a name is given as text, as if it were quoted.
"""

import inspect
import sys
from collections.abc import Callable
from types import CodeType
from typing import Any


def is_written(code: CodeType) -> bool:
    """Did somebody write this function? Python makes one of its own to hold annotations."""
    return code.co_name != "__annotate__"


if sys.version_info >= (3, 14):
    from annotationlib import Format, ForwardRef, get_annotations

    def annotations_of(owner: Any) -> dict[str, Any]:
        """Those of a function, or those in a class's own body."""
        try:
            found = get_annotations(owner, format=Format.FORWARDREF)
        except Exception:  # an annotation is any expression, and it has never been run
            found = get_annotations(owner, format=Format.STRING)
        return {name: _as_if_quoted(annotation) for name, annotation in found.items()}

    def signature_of(function: Callable[..., object]) -> inspect.Signature:
        """As `inspect.signature`."""
        try:
            return inspect.signature(function)
        except Exception:
            return inspect.signature(function, annotation_format=Format.STRING)

    def _as_if_quoted(annotation: object) -> object:
        return annotation.__forward_arg__ if isinstance(annotation, ForwardRef) else annotation

else:
    annotations_of, signature_of = inspect.get_annotations, inspect.signature
