"""What a course's `nbgrader_config.py` calls."""

import os
from typing import Any


def configure_nbgrader(config: Any) -> None:
    """Make nbgrader hand out starter code, put deleted checks back, and use this Python."""
    config.GenerateAssignment.preprocessors.prepend([f"{__package__}.starters.HandOutStarters"])
    config.HandOutStarters.enabled = True
    config.ClearSolutions.enabled = False
    config.OverwriteCells.add_missing_cells = True
    config.Execute.timeout = 60  # the slowest check stops an endless loop after 40 seconds
    # Another kernel called python3 may be installed for this user, and it would lack our package.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
