"""How much time and memory a student's code is given."""

import threading
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Limits:
    """What one cell may use. Setting `cancelled` stops every kernel."""

    seconds: float = 10
    megabytes: int = 1000
    cancelled: threading.Event = field(default_factory=threading.Event)
