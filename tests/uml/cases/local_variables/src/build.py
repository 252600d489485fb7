class Room: ...

class Tile: ...

class Key: ...

class Note: ...

class Lamp: ...

class Rat: ...

class Maze:
    def __init__(self):
        room = Room()
        self.start = room
        rows = []
        for _ in range(3):
            row = []
            row.append(Tile())
            rows.append(row)
        self.rows = rows
        thing = Note()
        thing = Key()
        self.key = thing
        self.lamp = (lamp := Lamp())
        self.rats = []
    def breed(self):
        rats = self.rats
        rats.append(Rat())
