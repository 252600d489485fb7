class Owner: ...

class Door: ...

class Plan: ...

class Street: ...

class House:
    def __init__(self):
        self._door = Door()
        self._owner = None
    @property
    def door(self) -> Door:
        return self._door
    @property
    def owner(self):
        return self._owner
    @owner.setter
    def owner(self, value: Owner):
        self._owner = value
    @property
    def plan(self) -> Plan:
        return Plan()
    @property
    def street(self) -> Street:
        return lookup(self)
