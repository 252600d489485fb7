from asyncio import Protocol

class Enum: ...

def dataclass(cls):
    return cls

def abstractmethod(function):
    return function

class Echo(Protocol): ...

class Colour(Enum):
    RED = 1

@dataclass
class Point:
    x: int

class Job:
    @abstractmethod
    def run(self): ...
