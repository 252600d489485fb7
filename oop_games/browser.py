"""Whether Python is running in a browser, as it does on the site that `oop-games site` builds.

A browser has no threads, no other processes and no Graphviz of the usual kind. Only the few modules
that need one of those ask this one. docs/architecture.md lists them.
"""

import sys

IN_BROWSER = sys.platform == "emscripten"

# Python is slower there, and so is a Chromebook. A check's time limits are this many times as long.
SLOWDOWN = 4 if IN_BROWSER else 1
