"""The parts of the bench, as HTML. Everything that a student wrote is escaped here."""

from collections.abc import Iterable
from html import escape

from oop_games.ui import markup
from oop_games.ui.bench.arguments import Field
from oop_games.ui.bench.forms import Form
from oop_games.ui.bench.workbench import Interaction
from oop_games.ui.source_view import source_html

MAX_CHIPS = 12


def chooser(group: str, label: str, options: Iterable[str], chosen: str) -> str:
    """A row of radio buttons that look like chips, or a menu if there are too many."""
    names = list(options)
    if len(names) > MAX_CHIPS and group == "class":
        items = "".join(f"<option {'selected' * (n == chosen)}>{escape(n)}</option>" for n in names)
        return f'<select name="{group}" aria-label="{label}" data-id="{group}">{items}</select>'
    chips = "".join(
        f'<label class="{"og-words" * (" " in name)}"><input type="radio" name="{group}" '
        f'value="{escape(name)}" data-id="{group} {escape(name)}" {"checked" * (name == chosen)}>'
        f"<span>{escape(name)}</span></label>"
        for name in names
    )
    # A form of its own keeps these radio buttons apart from those of another bench.
    return f'<form class="og-chips" role="radiogroup" aria-label="{label}">{chips}</form>'


def form_html(form: Form, place: str, bench_id: str) -> str:
    """The boxes, the place where the line of Python appears, and the button."""
    about = f'<p class="og-about">{escape(form.about)}</p>' if form.about else ""
    boxes = "".join(_box(field, f"{place} {form.title}", bench_id) for field in form.fields())
    return (
        f'<form data-place="{place}" autocomplete="off">{about}{boxes}'
        f'<div class="og-go"><output></output>'
        f'<button class="og-main" data-id="{place}">{form.button}</button></div></form>'
    )


def hint(text: str) -> str:
    """What to do next, in a part that is still empty."""
    return f'<p class="og-empty">{escape(text)}</p>'


def outcome(step: Interaction, number: int) -> str:
    """What the last line did. Its number shows that it ran, even if it gave the same again."""
    line = f"<code>{escape(step.line)}</code>"
    if step.failure:
        failed = markup.problem(step.failure, "The objects are as they were before.")
        return f'<p class="og-ran">{line}</p>{markup.printed(step.printed)}{failed}'
    if step.result is None:
        result = "is done."
    elif step.result == "None":
        result = "gave back nothing (<code>None</code>)."
    else:
        result = f"gave back <b><code>{escape(step.result)}</code></b>"
    return f'<p class="og-ran"><i>{number}</i> {line} {result}</p>{markup.printed(step.printed)}'


def script(text: str) -> str:
    """The lines so far, with the newest marked."""
    if not text:
        return hint("Each click adds a line of Python here.")
    return source_html(text, marked=[text.count("\n") + 1])


def _box(field: Field, form_id: str, bench_id: str) -> str:
    box_id = escape(f"{form_id} {field.key}")
    list_id = f"{bench_id}-{box_id.replace(' ', '-')}"
    choices = "".join(f'<option value="{escape(choice)}">' for choice in field.choices)
    look = "og-parameter" if field.key.startswith("argument") else ""
    return (
        f'<label class="og-field"><span class="{look}">{escape(field.label)}</span>'
        f'<input type="text" name="{escape(field.key)}" data-id="{box_id}" spellcheck="false" '
        f'value="{escape(field.value)}" placeholder="{escape(field.hint)}" '
        f"""{f'list="{list_id}"' if choices else ""}></label>"""
        f'<datalist id="{list_id}">{choices}</datalist>'
    )
