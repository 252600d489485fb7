import threading
from queue import Queue
from collections import Counter
from decimal import Context

class Early(Context): ...

class Context(Context): ...

class Late(Context): ...

class Till(threading.Timer):
    def __init__(self, tally: Counter):
        self.line = Queue()
        self.tally = tally
        self.timer = Timer()
