// Notes in a check's cell how many of its folded hints have been opened, for `oop-games hand-in`.

const HINT = /^Hint (\d+) of \d+$/;
const KEY = "oop_games_hints";

export function countHintsIn(notebook) {
  const count = ({ target }) => {
    const number = Number(HINT.exec(target.querySelector("summary")?.textContent)?.[1]);
    const model = notebook.widgets.find((cell) => cell.node.contains(target))?.model;
    if (target.open && number > (model?.getMetadata(KEY) ?? 0)) model?.setMetadata(KEY, number);
  };
  notebook.node.addEventListener("toggle", count, true); // this event does not bubble
}
