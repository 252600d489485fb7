import world.things.tools
import world.things.tools as t
from ..things import kit
from .. import things
shed = t

class Smith(world.things.tools.Axe):
    def __init__(self, awl: "kit.Awl"):
        self.saw = shed.Saw()
        self.awl = awl
    def cook(self):
        return things.tools.Pot()
