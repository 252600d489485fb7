// What the notebook's present kernel has done, as opposed to the kernel that wrote its outputs.

const GONE = ["restarting", "autorestarting", "dead"];

export class KernelState {
  #widgets = new Set();
  #sources = []; // of the cells that it has run, in order

  /** False until a kernel that may have been running before the page opened has been asked. */
  isKnown = false;

  constructor(session, onChange) {
    const ask = async () => {
      this.#forget();
      await this.#ask(session.session?.kernel).catch(console.warn);
      this.isKnown = true;
      onChange();
    };
    session.ready.then(() => {
      session.kernelChanged.connect(ask);
      ask();
    });
    session.statusChanged.connect((_, status) => {
      if (!GONE.includes(status)) return;
      this.#forget();
      onChange();
    });
    session.iopubMessage.connect((_, { header, content }) => {
      if (header.msg_type === "comm_open") this.#widgets.add(content.comm_id);
      if (header.msg_type === "execute_input") this.#sources.push(content.code.trim());
    });
  }

  hasMade(widgetId) {
    return this.#widgets.has(widgetId);
  }

  hasRun(source) {
    return this.#sources.includes(source.trim());
  }

  /** What it had run when it last ran this source. That is nothing, if it never has. */
  runBefore(source) {
    return this.#sources.slice(0, Math.max(0, this.#sources.lastIndexOf(source.trim())));
  }

  #forget() {
    this.#widgets.clear();
    this.#sources = [];
  }

  async #ask(kernel) {
    if (!kernel) return;
    const thisSession = { hist_access_type: "range", session: 0, start: 1, raw: true, output: false };
    const [comms, past] = await Promise.all([
      kernel.requestCommInfo({ target_name: "jupyter.widget" }),
      kernel.requestHistory(thisSession),
    ]);
    for (const id of Object.keys(comms.content.comms ?? {})) this.#widgets.add(id);
    this.#sources.unshift(...(past.content.history ?? []).map(([, , source]) => source.trim()));
  }
}
