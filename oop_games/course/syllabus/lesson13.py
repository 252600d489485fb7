"""Lesson 13: Observer, and model-view-controller."""

import re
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
from oop_games.introspection.attributes import attribute_values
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
    praise="That is all that a subject needs: a list of listeners, and a loop that calls them.",
)
def signal(signal_class: Any) -> None:
    expect_class(signal_class)
    expect_method(signal_class, "add", "listener")
    expect_method(signal_class, "send")
    mine, yours = signal_class(), signal_class()
    expect_unshared(mine, yours)
    calls: list[str] = []
    mine.add(lambda: calls.append("first"))
    expect(not calls, "`add` called the listener, and should only keep it for later.")
    mine.add(lambda: calls.append("second"))
    yours.send()
    expect(not calls, "One signal called another's listeners. Each signal needs its own list.")
    why = "`send` passed the listener an argument, but a listener takes no arguments."
    with expect_no_error(TypeError, why, "<lambda>"):
        mine.send()
    expect(calls, "Two listeners were added, but `send` called neither of them.")
    what = "With two listeners, the list of those that `send` called"
    why = "Only the listener that was added last is called." if calls == ["second"] else ""
    expect_equal(calls, ["first", "second"], what, why)
    calls.clear()
    mine.add(lambda: calls.append("third"))
    mine.send()
    what = "After a third is added, the list of those that a second `send` called"
    why = "The first `send` made the signal forget its listeners." if calls == ["third"] else ""
    expect_equal(calls, ["first", "second", "third"], what, why)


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
    praise="The maze now has quests, and you did not edit any of its code.",
)
def quest_log(log_class: Any) -> None:
    expect_class(log_class, "wanted")
    expect_method(log_class, "hear", "event")
    given = ["harp", "comb", "ring"]
    log = log_class(given)
    expect_no_widgets(log)
    expect(hasattr(log, "changed"), "A new QuestLog has no `changed` signal. Keep the given line.")
    seen: list[list[list[str]]] = []
    log.changed = stand_in("Signal", send=lambda: seen.append([[*log.wanted], [*log.found]]))
    why = "`hear` read `item` from an event that is not a `Taken`, and most have no `item`."
    with expect_no_error(AttributeError, why, "no attribute 'item'"):
        log.hear(Message("Ada waits."))
    log.hear(events.Traded("Ada", "Ben", "comb", 3))
    why = "Only a `Taken` event counts."
    expect_attribute(log, "found", [], "After Ada sold a comb", why)
    log.hear(events.Taken(0, "Ada", "sock"))
    why = "Only what is in `self.wanted` counts."
    expect_attribute(log, "found", [], "After Ada took a sock that nobody wanted", why)
    expect(not seen, "The log sent `changed` for an event that changed nothing.")
    log.hear(events.Taken(0, "Ada", "comb"))
    when = "After Ada took the comb"
    expect(
        not any(isinstance(each, events.Taken) for each in log.found),
        f"{when}, `found` holds the event itself. It should hold the name, `event.item`.",
    )
    expect_attribute(log, "found", ["comb"], when)
    expect_attribute(log, "wanted", ["harp", "ring"], when)
    expect(
        given == ["harp", "comb", "ring"],
        f"{when}, it also went from the list that was passed to `QuestLog`, which belongs to the "
        "caller. The log needs a copy of its own.",
    )
    expect(seen, f"{when}, the log changed but did not send its `changed` signal.")
    expect(
        seen[-1] == [["harp", "ring"], ["comb"]],
        "The signal was sent before both lists had changed, so a listener would see the old ones.",
    )
    log.hear(events.Taken(0, "Ada", "comb"))
    log.hear(events.Taken(5, "Ben", "harp"))
    when = "After a second comb and then the harp"
    expect_attribute(log, "found", ["comb", "harp"], when)
    expect_attribute(log, "wanted", ["ring"], when)
    if hasattr(log, "clear_found"):
        log.clear_found()
        expect(
            seen[-1] == [["ring"], []],
            "`clear_found` should still empty `found` and then send the signal, as it was given.",
        )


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
        "Which class has to read the log? Which has to call one of its methods?",
        "The log makes and owns its signal. No other arrow starts at the log.",
        "Write `QuestLog *-- Signal`, and a `-->` to the log from each of the other two.",
    ],
    praise="The model has no arrow to a view or a controller, so it works without a screen.",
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
    expect_design(design, model, why=why, optional="classDiagram\nQuestView ..> Signal")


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
    praise="The log can have any number of views, without any change to its code.",
)
def quest_view(view_class: Any) -> None:
    expect_class(view_class, "log")
    expect_method(view_class, "refresh")
    expect_kept(view_class, "log")
    log = stand_in_log()
    view = view_class(log)
    with expect_widget(view, "value") as label:
        expect(log.listeners, "A new view added no listener to the log's `changed` signal.")
        expect(
            None not in log.listeners,
            "The view added `None` as its listener, which is what a call such as `self.refresh()` "
            "returns. To add the method itself, leave the brackets off.",
        )
        expect(all(map(callable, log.listeners)), "The view's listener is not a method to call.")
        at_first, listeners = label.value, list(log.listeners)
        view.refresh()
        expect(
            log.listeners == listeners,
            "Each `refresh` adds another listener. The view should add itself only once, in "
            "`__init__`.",
        )
        expect(
            view.widget is label,
            "`refresh` replaced the widget with a new one, so the one on the screen never changes. "
            "Change the `value` of the same widget.",
        )
        _expect_shown(label.value)
        expect(
            at_first, "A new view is blank until it is refreshed. It should show the log at once."
        )
        expect(
            (log.wanted, log.found) == (["harp", "comb"], ["ring"]),
            "The view changed the log. A view only reads its model.",
        )
        log.wanted, log.found, before = ["drum"], [], label.value
        for listener in listeners:
            listener()
        expect(
            "drum" in label.value and not re.search(r"\b(harp|comb|ring)\b", label.value),
            "The log changed to want only a drum, with nothing found, and sent its signal. But the "
            f'view says "{label.value}". {_why_stale(view, before)}'.strip(),
        )


def _why_stale(view: Any, before: str) -> str:
    for name, value in attribute_values(view).items():
        if value in (["harp", "comb"], ["ring"]):
            return (
                f"It keeps the old list in `self.{name}`. `refresh` should read the log each time."
            )
    is_added = view.widget.value.startswith(before) and view.widget.value != before
    return "The new text was added to the old text, and should replace it." if is_added else ""


def _expect_shown(text: str) -> None:
    expect(text, "After `refresh`, the label's `value` is still blank.")
    start = f'The log wants a harp and a comb and has found a ring, but the view says "{text}".'
    expect(all(name in text for name in ("harp", "comb", "ring")), start)
    expect(
        not re.search(r"wanted:\W*ring.*found:\W*(harp|comb)", text.lower()),
        f"{start} The two lists are swapped.",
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
    praise="The controller knows only the model, and a click will still update every view.",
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
            "The controller changes `found` itself, and that is the model's responsibility. Ask "
            "the log to do it, with its `clear_found`, which also tells the views.",
        )
        expect(log.cleared, "`clicked` ran, but it never called the log's `clear_found`.")
    log = stand_in_log()
    with expect_widget(controller_class(log), "click") as button:
        expect(
            "on_click" not in vars(button),
            "`on_click` is a method of the button, and your code assigns to it. Call it instead, "
            "with the listener between its brackets.",
        )
        button.click()
        expect(
            log.cleared,
            "`clicked` works, but a click on a new controller's button does not call it, so it is "
            "not one of the button's listeners.",
        )
