class Member: ...

class Guest: ...

class Prize: ...

class Room: ...

class Team: ...

class Club:
    def __init__(self, members: list[Member], *guests: Guest, **prizes: Prize):
        self.members = list(members)
        self.guests = guests
        self.prizes = prizes
        self.rooms = []
        self.scores = {}
    def rent(self, room: Room):
        self.rooms.append(room)
    def score(self, team: Team):
        self.scores[team] = 0

class Roll:
    def __init__(self, members: list[Member]):
        self.names = [member.name for member in members]
        self.count = len(members)
