// Shift+Enter selects the next cell, which then stays where it is on the screen. A game or a diagram
// grows above it, and would push its own buttons off the top.

import { outputsOf } from "./stale_outputs.js";

const PATIENCE_MS = 10000; // a widget is drawn after its cell has ended

/** Keep the top of a cell's new output in view while it grows, until the student does something. */
export function keepTopInView(notebook, cell) {
  const isAtHand = () => [0, 1].includes(notebook.activeCellIndex - notebook.widgets.indexOf(cell));
  if (!cell.outputArea || !isAtHand() || !outputsOf(cell).some(({ data }) => data)) return;
  const { node } = cell.outputArea;
  const growth = new ResizeObserver(() => {
    const edge = notebook.node.getBoundingClientRect().top;
    const { top, bottom } = node.getBoundingClientRect();
    if (isAtHand() && top < edge && edge < bottom) node.scrollIntoView({ block: "start" });
  });
  growth.observe(node);
  const stop = () => growth.disconnect();
  setTimeout(stop, PATIENCE_MS);
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    notebook.node.addEventListener(type, stop, { once: true, capture: true, passive: true });
  }
}
