"""Solutions to lesson 13. Each `# %%` part replaces the notebook's cell with that grade_id."""

from ipywidgets import Button, Label

from oop_games.maze import events


# %% signal
class Signal:
    """Calls its listeners when it is sent."""

    def __init__(self) -> None:
        self._listeners = []

    def add(self, listener) -> None:
        self._listeners.append(listener)

    def send(self) -> None:
        for listener in self._listeners:
            listener()


# %% quest_log
class QuestLog:
    """Knows which things are still wanted, and which have been found."""

    def __init__(self, wanted: list[str]) -> None:
        self.wanted = list(wanted)
        self.found = []
        self.changed = Signal()

    def clear_found(self) -> None:
        self.found = []
        self.changed.send()

    def hear(self, event) -> None:
        if isinstance(event, events.Taken) and event.item in self.wanted:
            self.wanted.remove(event.item)
            self.found.append(event.item)
            self.changed.send()


# %% draw_mvc
mvc_design = """
classDiagram
    QuestView --> QuestLog
    QuestController --> QuestLog
    QuestLog *-- Signal
"""


# %% quest_view
class QuestView:
    """Shows a quest log."""

    def __init__(self, log: QuestLog) -> None:
        self.log = log
        self.widget = Label()
        log.changed.add(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        wanted, found = ", ".join(self.log.wanted), ", ".join(self.log.found)
        self.widget.value = f"Wanted: {wanted} | Found: {found}"


# %% quest_controller
class QuestController:
    """Turns a click into a call on a quest log."""

    def __init__(self, log: QuestLog) -> None:
        self.log = log
        self.widget = Button(description="Clear found")
        self.widget.on_click(self.clicked)

    def clicked(self, button: Button) -> None:
        self.log.clear_found()
