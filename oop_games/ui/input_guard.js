// Keeps the keys of a game or a bench from JupyterLab, and makes a double click act once.
// It listens on the whole page, because the first click may put a new widget under the second.

function guardInput() {
  const listen = (type, handle) => document.addEventListener(type, (event) => {
    const widget = event.target.closest?.(".og-frame, .og-bench");
    if (widget) handle(event, widget);
  }, { capture: true });

  // JupyterLab would cut, merge or rerun the cell. It keeps its keys with Ctrl, such as Ctrl+S.
  // The mark must be on the very element that has the focus.
  listen("keydown", ({ target, key, ctrlKey, metaKey }) => {
    target.toggleAttribute("data-lm-suppress-shortcuts", key === "Enter" || !(ctrlKey || metaKey));
  });

  // A click on plain text, or on a button that is switched off, would give the cell the focus.
  listen("pointerdown", (_, widget) => { widget.tabIndex = -1; });
  listen("pointerup", (_, widget) => {
    if (!widget.contains(document.activeElement)) widget.focus({ preventScroll: true });
  });

  // `detail` counts the clicks in a quick series. It is 0 for the keyboard.
  listen("click", (event) => {
    if (event.target.closest(".og-pane")) return; // a reader may step through calls quickly
    if (event.detail !== 2 || !event.target.closest("button, [data-click]")) return;
    event.preventDefault();
    event.stopPropagation();
  });
  return true;
}

window.oopGamesGuardsInput ??= guardInput();

