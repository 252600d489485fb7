from base import Hero

class Hero(Hero):
    def __init__(self):
        self.name = "x"
        self.cape = True

class Party:
    def __init__(self):
        self.leader = Hero()
