// Covers each stale output with a note, whose button runs the cells again.
// A note changes only the page, never the notebook, and nothing runs until the button is pressed.

import "./viewer.js";
import { countHintsIn } from "./hints.js";
import { KernelState } from "./kernel_state.js";
import { previewMarkdownLinks } from "./markdown_links.js";
import {
  hasLiveWidget,
  isDone,
  noteFor,
  outputsOf,
  sourceOf,
  usesOurPackage,
} from "./stale_outputs.js";
import { keepTopInView } from "./tall_outputs.js";

const NOTE = `
  <div><b></b><div></div></div>
  <button type="button" data-lm-suppress-shortcuts="true">Carry on</button>`;

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export async function createPlugins(importShared) {
  const { INotebookTracker, NotebookActions } = await importShared("@jupyterlab/notebook");
  return {
    id: "oop-games:carry-on",
    description: "Offers to run a lesson's cells again when Python has restarted.",
    autoStart: true,
    requires: [INotebookTracker],
    activate(app, notebooks) {
      const href = new URL("note.css", import.meta.url);
      document.head.append(element("link", { rel: "stylesheet", href }));
      const watch = (panel) => {
        new NotebookNotes(panel, NotebookActions);
        countHintsIn(panel.content);
      };
      previewMarkdownLinks(app, notebooks);
      NotebookActions.executed.connect((_, { notebook, cell }) => {
        if (usesOurPackage(notebook.widgets)) keepTopInView(notebook, cell);
      });
      notebooks.forEach(watch);
      notebooks.widgetAdded.connect((_, panel) => watch(panel));
    },
  };
}

/** Bring a board into view and give it the keys, which would otherwise edit the notebook. */
function goTo(board) {
  board.closest(".og-frame").scrollIntoView({ block: "nearest" });
  board.focus({ preventScroll: true });
}

/** Accept each board's offer of the game that was left on it. A board is drawn after its cell ends. */
function continueGamesIn(cell, notebook) {
  const accepted = new Set();
  let board = null;
  const looking = setInterval(() => {
    if (accepted.size && !board && !cell.node.querySelector(".og-asking")) {
      board = cell.node.querySelector(".og-board:not([hidden])");
      if (board && notebook.activeCell === cell) goTo(board);
    }
    for (const button of cell.node.querySelectorAll(".og-prompt button")) {
      if (button.textContent !== "Continue" || accepted.has(button)) continue;
      accepted.add(button);
      button.click();
    }
  }, 100);
  const stop = () => clearInterval(looking);
  setTimeout(stop, 10000);
  for (const type of ["pointerdown", "keydown"]) cell.node.addEventListener(type, stop, { once: true });
}

class NotebookNotes {
  #panel;
  #actions;
  #kernel;
  #frame;
  #isRunning = false;

  constructor(panel, actions) {
    this.#panel = panel;
    this.#actions = actions;
    const refresh = () => {
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(() => this.#refresh());
    };
    this.#kernel = new KernelState(panel.sessionContext, refresh);
    panel.content.modelContentChanged.connect(refresh);
  }

  get #cells() {
    return this.#panel.content.widgets.filter((cell) => cell.model.type === "code");
  }

  #refresh() {
    if (this.#panel.isDisposed || !this.#kernel.isKnown) return;
    const cells = this.#cells;
    if (!usesOurPackage(cells)) return;
    cells.forEach((cell, place) => {
      const outputs = outputsOf(cell);
      cell.outputArea.widgets.forEach(({ node }, index) => {
        const output = outputs[index] ?? {};
        this.#cover(node, noteFor(output, cell, cells.slice(0, place), this.#kernel), cell);
      });
    });
  }

  #cover(outputNode, words, cell) {
    let note = outputNode.querySelector(":scope > .og-stale");
    if (!words) return note?.remove();
    if (!note) {
      note = element("div", { className: "og-stale", innerHTML: NOTE });
      note.querySelector("b").textContent = `→ ${words.heading}`;
      note.querySelector("b + div").textContent = words.text;
      note.querySelector("button").onclick = () => this.#carryOn(cell);
      outputNode.append(note);
    }
    const button = note.querySelector("button");
    button.disabled = this.#isRunning;
    button.textContent = this.#isRunning ? "Running…" : "Carry on";
  }

  /** Run the cells one at a time, so that an error in one does not cancel the rest. */
  async #carryOn(pressed) {
    const { content: notebook, sessionContext: session } = this.#panel;
    this.#isRunning = true;
    this.#refresh();
    try {
      if (session.hasNoKernel) await session.startKernel();
      for (const cell of this.#cellsToRun(pressed)) {
        if (cell.isDisposed) continue;
        await this.#actions.runCells(notebook, [cell], session);
        const wasInterrupted = outputsOf(cell).some(({ ename }) => ename === "KeyboardInterrupt");
        if (wasInterrupted || cell.model.executionCount === null) break;
        if (cell === pressed) await notebook.scrollToCell(pressed, "start");
      }
      continueGamesIn(pressed, notebook);
    } finally {
      this.#isRunning = false;
      this.#refresh();
    }
  }

  /** Every cell down to the pressed one, and those below that had been run. Live games stay. */
  #cellsToRun(pressed) {
    const cells = this.#cells.filter((cell) => sourceOf(cell).trim());
    const reached = cells.filter(
      (cell, place) => place <= cells.indexOf(pressed) || cell.model.executionCount !== null,
    );
    const first = reached.findIndex((cell) => cell === pressed || !isDone(cell, this.#kernel));
    return reached
      .slice(first)
      .filter((cell) => cell === pressed || !hasLiveWidget(cell, this.#kernel));
  }
}
