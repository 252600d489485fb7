import sys

class Old: ...

class Board(Old):
    class Gone: ...
    size = 3

class Board:
    width = 4
if sys.platform == "win32":
    class Screen:
        def beep(self): ...
else:
    class Screen:
        def flash(self): ...

class Game:
    def __init__(self):
        self.screen = Screen()
