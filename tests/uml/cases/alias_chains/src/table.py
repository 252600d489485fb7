import kinds as k
from kinds import Hand as H, Plain as P, Loop, Tree
Cards = H
Rows = dict[int, Cards]
Maker = P

class Joker(Maker): ...

class Odd(Loop): ...

class Table:
    def __init__(self, rows: Rows, stake: k.Stake, chair: k.Chair, loop: Loop):
        self.rows = rows
        self.stake = stake
        self.chair = chair
        self.loop = loop

class Dealer:
    bank: Tree
    def __init__(self):
        self.burnt = Maker()
