"""Whether Python is running in a browser, as it does on the site that `oop-games site` builds.

A browser has no threads, no other processes and no Graphviz of the usual kind. Only the few modules
that need one of those ask this one. docs/architecture.md lists them.
"""

import sys

IN_BROWSER = sys.platform == "emscripten"
