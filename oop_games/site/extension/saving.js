// Saves each document soon after it changes, and shows what a kernel or another tab wrote in it.

import { SITE, typedIn } from "./storage.js";

const SAVE_AFTER_MS = 1000;
const RETRY_AFTER_MS = 60_000; // each failure shows a dialog

/** Each open document's context, with the save that does not wait for its turn. */
const documents = new Map();
let queue = Promise.resolve();
let savingEdits = null;

/** One thing at a time: JupyterLab takes two saves that overlap for a conflict. */
export function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Save what has been typed, in every document. It never fails. Callers go on in their order. */
export function saveEdits() {
  savingEdits ??= inTurn(async () => {
    for (const document of documents.values()) if (document.isEdited) await document.save();
    savingEdits = null;
    // More may have been typed meanwhile, by a caller who is waiting for this.
    for (const document of documents.values()) if (document.isEdited) await document.save();
  });
  return savingEdits;
}

export const openDocuments = () => [...documents.values()].filter(({ context }) => context.isReady);

class OpenDocument {
  #contents;
  #saveNow;
  #timer = null;
  #restUntil = 0;

  constructor(context, contents) {
    this.context = context;
    this.#contents = contents;
    this.#saveNow = context.save.bind(context);
    context.save = () => inTurn(this.#saveNow).then(() => void (this.#restUntil = 0));
    context.model.contentChanged.connect(() => this.#saveSoon());
    this.#saveSoon();
  }

  /** As it would be stored. */
  get file() {
    const { model, path } = this.context;
    const isNotebook = path.endsWith(".ipynb") && model.cells;
    return isNotebook ? { format: "json", content: model.toJSON() } : { format: "text", content: model.toString() };
  }

  /** Has anything been typed since it was read or saved? New outputs do not count. */
  get isEdited() {
    const { model, contentsModel } = this.context;
    return model.dirty && typedIn(this.file.content) !== contentsModel?.hash;
  }

  async save() {
    if (this.context.isDisposed || !this.context.model.dirty) return;
    if (Date.now() >= this.#restUntil) {
      await this.#saveNow().catch(() => (this.#restUntil = Date.now() + RETRY_AFTER_MS));
    }
    if (Date.now() < this.#restUntil) this.#saveSoon();
  }

  /** Show what is stored, if that has changed and nothing that was typed here would be lost. */
  async follow() {
    const { context } = this;
    const stored = await this.#contents.get(context.path, { content: false, hash: true }).catch(() => null);
    if (!stored || context.isDisposed || stored.hash === context.contentsModel.hash || this.isEdited) return;
    if (stored.size) await context.revert().catch(() => {}); // an empty file is about to be written
  }

  #saveSoon() {
    this.#timer ??= setTimeout(() => {
      this.#timer = null;
      inTurn(() => this.follow().then(() => this.save()));
    }, SAVE_AFTER_MS);
  }
}

export async function savingPlugin(importShared) {
  const { IDocumentManager, IDocumentWidgetOpener } = await importShared("@jupyterlab/docmanager");
  return {
    id: "oop-games-site:saving",
    description: "Saves each document a moment after it changes.",
    autoStart: true,
    requires: [IDocumentManager, IDocumentWidgetOpener],
    activate(app, manager, opener) {
      const { contents } = app.serviceManager;
      opener.opened.connect(async (_, { context }) => {
        await context.ready;
        if (documents.has(context) || context.isDisposed) return;
        documents.set(context, new OpenDocument(context, contents));
        context.disposed.connect(() => documents.delete(context));
      });

      const otherTabs = new BroadcastChannel(SITE);
      const follow = (path) => {
        for (const open of openDocuments()) if (open.context.path === path) inTurn(() => open.follow());
      };
      otherTabs.onmessage = ({ data }) => follow(data);
      contents.fileChanged.connect((_, { newValue }) => {
        if (!newValue) return;
        follow(newValue.path);
        otherTabs.postMessage(newValue.path);
      });

      document.addEventListener("visibilitychange", saveEdits);
      // Firefox asks the student about this, so it waits until they have begun.
      document.addEventListener("keydown", () => navigator.storage?.persist(), { once: true, capture: true });
      document.addEventListener("pointerdown", () => navigator.storage?.persist(), { once: true, capture: true });
    },
  };
}
