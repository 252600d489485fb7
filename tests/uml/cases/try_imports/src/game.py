from typing import TYPE_CHECKING, Any
try:
    from sound import Mixer
except ImportError:
    Mixer = None
try:
    from turbo import Engine
except ImportError:
    from sound import Slow as Engine
if TYPE_CHECKING:
    from sound import Slow
else:
    Slow = Any
try:
    import curses
except ImportError:
    class Plain: ...
else:
    class Fancy: ...
finally:
    class Last: ...

class Game:
    def __init__(self):
        self.mixer = Mixer()
        self.engine = Engine()

class Log:
    def write(self, slow: Slow): ...
