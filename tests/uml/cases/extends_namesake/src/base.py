class Hero:
    def __init__(self):
        self.name = ""
