class Pet: ...

class Hat: ...

class Sword: ...

class Bow: ...

class Map: ...

class Guild: ...

class Hero:
    def __init__(self, rich):
        self.pet = None
        self.hat = Hat() if rich else None
        self.weapon = Sword() if rich else Bow()
        self.map: Map | None = Map()
        self.guild = None
    def adopt(self):
        self.pet = Pet()
    def join(self, guild: Guild):
        self.guild = guild
