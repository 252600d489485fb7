"""What a piece of work is worth, when it is due, and what lateness costs."""

import math
import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta


@dataclass(frozen=True)
class Terms:
    """Scores are scaled to `points`. Each day begun after `due` costs a percentage of them."""

    points: float | None = None
    due: date | None = None
    late_penalty: float = 0

    def days_late(self, handed_in: datetime | None, platform_says: int = 0) -> int:
        """The clock decides if it can. Canvas gives no time, and only says that work is late."""
        if self.due is None or handed_in is None:
            return platform_says
        due = self.due if isinstance(self.due, datetime) else datetime.combine(self.due, time.max)
        # Work that is due at 23:59 may come in at any second of that minute.
        delay = _to_the_minute(handed_in) - _to_the_minute(due)
        return max(0, math.ceil(delay / timedelta(days=1)))


def read_time(text: str) -> datetime | None:
    """A time as one of the platforms writes it, or None if it cannot be read for certain."""
    if not text:
        return None
    from dateutil import parser

    text = re.sub(r"^(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-", r"\1 \2:\3:", text)  # Blackboard
    text = re.sub(r"(?i)(\d{4}.* \d\d?)_?(\d\d(\s?[AP]M)?)$", r"\1:\2", text)  # Brightspace
    try:
        times = {parser.parse(text, dayfirst=first) for first in (False, not text[:4].isdigit())}
    except (ValueError, OverflowError):
        return None
    return times.pop() if len(times) == 1 and ":" in text else None


def _to_the_minute(moment: datetime) -> datetime:
    """A time with no zone is on this computer's clock."""
    local = moment.astimezone().replace(tzinfo=None) if moment.tzinfo else moment
    return local.replace(second=0, microsecond=0)
