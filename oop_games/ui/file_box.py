"""The box that names a file, with its buttons."""

import ipywidgets as widgets

from oop_games.storage import StorageError
from oop_games.ui.widget_support import text_box


class FileBox:
    """A file's name, and the buttons that act on that file."""

    def __init__(self, name: str, *buttons: widgets.Button) -> None:
        self.text = text_box(name, placeholder="File name")
        self.widget = widgets.HBox([self.text, *buttons]).add_class("og-file")

    def name(self) -> str:
        """What has been typed. It raises StorageError if that is nothing."""
        name: str = self.text.value.strip()
        if not name:
            raise StorageError("Type a file name in the box first.")
        return name
