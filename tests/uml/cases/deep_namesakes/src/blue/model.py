from red.model import Unit as Foe

class Unit:
    foe: Foe
