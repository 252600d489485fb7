import heapq
from collections import defaultdict, deque

class A: ...

class B: ...

class C: ...

class D: ...

class E: ...

class F: ...

class G: ...

class H: ...

class I: ...

class J: ...

class K: ...

class L: ...

class M: ...

class Store:
    def __init__(self):
        self.x: list[A] = []
        self.y = {"k": [(B(), 1)]}
        self.z = defaultdict(C)
        self.w = deque(D() for _ in "ab")
        self.v = [E()] * 2 + []
    def fill(self):
        self.x.append(A())
        self.x.insert(0, F())
        self.x.extend([G()])
        self.x += [H()]
        self.w[0] = I()
        self.y.setdefault("k", []).append(J())
        self.z.update(extra=K())
        self.y["k"].append(L())
        heapq.heappush(self.v, (1, M()))
