"""Lesson 13: Observer, and model-view-controller."""

from typing import Any

from oop_games.core import Message
from oop_games.course import (
    Lesson,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_equal,
    expect_method,
    expect_unshared,
)
from oop_games.course.expect.behaviour import expect_no_error
from oop_games.course.expect.collaborators import expect_kept
from oop_games.course.expect.widgets import expect_no_widgets, expect_widget
from oop_games.course.syllabus.stand_ins import stand_in, stand_in_log
from oop_games.maze import events

lesson = Lesson("13", "Observer and model-view-controller")

lesson.prediction(
    "stored_method",
    code="""
        class Counter:
            def __init__(self):
                self.count = 0

            def tick(self):
                self.count += 1

        counter = Counter()
        later = counter.tick
        later()
        later()
        print(counter.count)
    """,
    choices={
        "1": "`counter.tick` has no brackets, so that line calls nothing. Which lines do?",
        "2": "Without brackets, `counter.tick` is the method itself, and it remembers its object. "
        "Each `later()` is `counter.tick()`.",
        "TypeError": "`later` needs no `self` from you. The method was taken from `counter`, and "
        "remembers it.",
    },
    answer="2",
)

lesson.reordering(
    "listening",
    question="Ada takes the bell and then the rope. The listener should hear of only the bell.",
    lines="""
        game = MazeGame("Ada", plan=bell_and_rope)
        game.audience.add(print)
        game.do("take bell")
        game.audience.remove(print)
        game.do("take rope")
    """,
    rules={
        (1, 2): "There is no audience to join until the game has been made.",
        (2, 3): "A listener hears only what happens after it has been added.",
        (3, 4): "A listener that has been removed hears nothing more, so it would miss the bell.",
        (4, 5): "The listener is still in the audience when the rope is taken.",
    },
)

lesson.prediction(
    "undone_event",
    code="""
        from oop_games.maze import MazeGame

        maze = MazeGame("Ada", seed=1, harmless=True)
        heard = []
        maze.audience.add(heard.append)
        maze.do("wait")
        maze.undo()
        print(maze.turns, len(heard))
    """,
    choices={
        "0 0": "Undo puts the game back as it was. But is `heard` a part of the game?",
        "0 1": "The game went back, and the listener did not. The game knows nothing about its "
        "listeners, so it cannot undo what they have done.",
        "1 1": "`undo` takes the turn back, so `turns` is 0 again.",
    },
    answer="0 1",
)


@lesson.exercise(
    "A signal",
    hints=[
        "In `__init__`, make an empty list for the listeners.",
        "`add` only appends the listener. It does not call it.",
        "In `send`, loop over the list, and call each one: `listener()`.",
    ],
    praise="That is the whole of Observer: a list of things to call, and a loop.",
)
def signal(signal_class: Any) -> None:
    expect_class(signal_class)
    expect_method(signal_class, "add", "listener")
    expect_method(signal_class, "send")
    mine, yours = signal_class(), signal_class()
    expect_unshared(mine, yours)
    calls: list[str] = []
    mine.add(lambda: calls.append("first"))
    expect(not calls, "`add` called the listener. Only keep it, with no brackets, for later.")
    mine.add(lambda: calls.append("second"))
    yours.send()
    expect(not calls, "One signal called another's listeners. Keep them on `self`.")
    why = "A listener takes no arguments: call `listener()`."
    with expect_no_error(TypeError, why, "<lambda>"):
        mine.send()
    expect(calls, "`send` called nobody. A listener is called with brackets: `listener()`.")
    what = "With two listeners, the list of those that `send` called"
    expect_equal(calls, ["first", "second"], what, "Keep them all, and call each in turn.")
    mine.send()
    expect(len(calls) == 4, "A second `send` should call them all again, so keep the list.")


@lesson.exercise(
    "A quest log",
    starter="""
        class QuestLog:
            def __init__(self, wanted: list[str]) -> None:
                self.wanted = list(wanted)
                self.found = []
                self.changed = Signal()

            def clear_found(self) -> None:
                self.found = []
                self.changed.send()

            def hear(self, event) -> None:
                'To be written.'
    """,
    hints=[
        "`hear` gets every event, and most have no `item`. Test the kind of event first.",
        "`if isinstance(event, events.Taken) and event.item in self.wanted:`",
        "Inside the `if`, remove the name from one list, append it to the other, and then call "
        "`self.changed.send()`.",
    ],
    praise="The maze has quests now, and it does not know that it has.",
)
def quest_log(log_class: Any) -> None:
    expect_class(log_class, "wanted")
    expect_method(log_class, "hear", "event")
    log = log_class(["harp", "comb", "ring"])
    expect_no_widgets(log)
    seen: list[list[list[str]]] = []
    log.changed = stand_in("Signal", send=lambda: seen.append([[*log.wanted], [*log.found]]))
    why = "`hear` gets every event, and most have no `item`. Test `isinstance` first."
    with expect_no_error(AttributeError, why, "no attribute 'item'"):
        log.hear(Message("Ada waits."))
    log.hear(events.Traded("Ada", "Ben", "comb", 3))
    why = "Only a `Taken` event counts."
    expect_attribute(log, "found", [], "After Ada sold a comb", why)
    log.hear(events.Taken(0, "Ada", "sock"))
    why = "Only what is in `self.wanted` counts."
    expect_attribute(log, "found", [], "After Ada took a sock that nobody wanted", why)
    expect(not seen, "The log sent `changed` though nothing had changed. Send it inside the `if`.")
    log.hear(events.Taken(0, "Ada", "comb"))
    when = "After Ada took the comb"
    why = "Move `event.item` from `wanted` to `found`, if `isinstance(event, events.Taken)`."
    expect_attribute(log, "found", ["comb"], when, why)
    expect_attribute(log, "wanted", ["harp", "ring"], when, why)
    expect(seen, "The log changed and told nobody. Call `self.changed.send()`.")
    expect(
        seen[-1] == [["harp", "ring"], ["comb"]],
        "The signal was sent too early, so a listener would see the old lists. Send it last.",
    )
    log.hear(events.Taken(0, "Ada", "comb"))
    log.hear(events.Taken(5, "Ben", "harp"))
    expect_attribute(log, "found", ["comb", "harp"], "After a second comb and then the harp", why)


@lesson.exercise(
    "Who knows whom",
    starter="""
        classDiagram
            class QuestLog
            class QuestView
            class QuestController
            class Signal
    """,
    hints=[
        "Who has to read the log? Who has to call one of its methods?",
        "The log makes and owns its signal. No other arrow starts at the log.",
        "Write `QuestLog *-- Signal`, and a `-->` to the log from each of the other two.",
    ],
    praise="No arrow leads from the model to the screen, so the model works without one.",
)
def draw_mvc(design: Any) -> None:
    model = """
        classDiagram
            QuestView --> QuestLog
            QuestController --> QuestLog
            QuestLog *-- Signal
    """
    why = {
        "QuestLog": "The model keeps only its signal, and knows no view or controller.",
        "QuestView": "A view keeps only the model that it shows.",
        "QuestController": "A controller keeps only the model that it changes.",
    }
    expect_design(design, model, why=why)


@lesson.exercise(
    "The view",
    starter="""
        class QuestView:
            def __init__(self, log: QuestLog) -> None:
                self.log = log
                self.widget = Label()

            def refresh(self) -> None:
                'To be written.'
    """,
    hints=[
        '`refresh` sets `self.widget.value`. `", ".join(names)` makes one text from a list.',
        "`__init__` needs two more lines: one to listen, and one to show the log as it is now.",
        "They are `log.changed.add(self.refresh)`, with no brackets after `refresh`, and "
        "`self.refresh()`.",
    ],
    praise="The log can have any number of views, and it will never know.",
)
def quest_view(view_class: Any) -> None:
    expect_class(view_class, "log")
    expect_method(view_class, "refresh")
    expect_kept(view_class, "log")
    log = stand_in_log()
    view = view_class(log)
    with expect_widget(view, "value") as label:
        expect(log.listeners, "The view is not listening. Add `self.refresh` to `log.changed`.")
        why = "A listener gets called later, so add `self.refresh` itself. Leave the brackets off."
        expect(all(map(callable, log.listeners)), why)
        at_first = label.value
        view.refresh()
        expect(view.widget is label, "`refresh` replaced the widget. Set `self.widget.value`.")
        expect(label.value, "After `refresh`, the label is blank. Set `self.widget.value`.")
        expect(
            all(name in label.value for name in ("harp", "comb", "ring")),
            "The log wants a harp and a comb and has found a ring, but the view says "
            f'"{label.value}". Show every name in both lists.',
        )
        expect(at_first, "A new view is blank. Call `self.refresh()` at the end of `__init__`.")
        expect(
            (log.wanted, log.found) == (["harp", "comb"], ["ring"]),
            "The view changed the log. A view only reads its model.",
        )
        log.wanted, log.found = ["drum"], []
        for listener in log.listeners:
            listener()
        expect(
            "drum" in label.value and "ring" not in label.value,
            f'The log changed, but the view says "{label.value}". Keep no copy: in `refresh`, '
            "read `self.log.wanted` and `self.log.found` afresh.",
        )


@lesson.exercise(
    "The controller",
    starter="""
        class QuestController:
            def __init__(self, log: QuestLog) -> None:
                self.log = log
                self.widget = Button(description="Clear found")

            def clicked(self, button: Button) -> None:
                'To be written.'
    """,
    hints=[
        "A button is a subject too. Its `add` is called `on_click`.",
        "In `__init__`: `self.widget.on_click(self.clicked)`.",
        "`clicked` is one line, which calls a method that the log already has.",
    ],
    praise="The controller has never heard of the view, and yet a click will change it.",
)
def quest_controller(controller_class: Any) -> None:
    expect_class(controller_class, "log")
    expect_method(controller_class, "clicked", "button")
    expect_kept(controller_class, "log")
    log, too_soon = stand_in_log(), "`clicked` ran before any click. Leave its brackets off."
    with expect_no_error(TypeError, too_soon, "clicked()"):
        controller = controller_class(log)
    with expect_widget(controller, "click") as button:
        expect(not log.cleared, too_soon)
        controller.clicked(button)  # called by a button, its errors would be swallowed
        expect(
            log.found,
            "The controller changes `found` itself, so no signal is sent and the views go stale. "
            "Ask the model: `self.log.clear_found()`.",
        )
        expect(log.cleared, "`clicked` should call `self.log.clear_found()`.")
        log.cleared.clear()
        button.click()
        expect(log.cleared, "A click does nothing yet. Add `self.widget.on_click(self.clicked)`.")
