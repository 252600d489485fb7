class Dice: ...

class Board: ...

class Clock: ...

class Bank: ...

class Judge: ...

class Coach: ...

class Game:
    def __init__(self, dice: Dice | None = None, board: Board | None = None, clock: Clock | None = None, bank=None, judge: Judge | None = None, coach: Coach = None):
        self.dice = dice or Dice()
        self.board = Board() if board is None else board
        if clock is None:
            clock = Clock()
        self.clock = clock
        if bank:
            self.bank = bank
        else:
            self.bank = Bank()
        if judge is not None:
            print(judge)
        self.judge = judge
        self.coach = coach
