from abc import abstractmethod
from typing import Protocol, TypeVar, runtime_checkable
import typing_extensions
T = TypeVar("T")

class Reader(Protocol[T]):
    @abstractmethod
    def read(self) -> T: ...

@runtime_checkable
class Stream(Reader[str], Protocol):
    name: str

class Closer(typing_extensions.Protocol):
    def close(self): ...

class Half(Stream): ...

class File(Half, Closer):
    def read(self): ...
