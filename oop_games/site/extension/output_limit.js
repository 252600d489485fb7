// An endless loop that prints would freeze the page, and then fill the browser's storage.
// So a kernel's output is passed on in batches, and only up to a limit for each cell.

const MAX_LINES = 3000;
const LINE_LENGTH = 200; // a longer line counts as several
const MAX_DISPLAYS = 200;
const MAX_DISPLAYED = 10_000_000; // characters
const BATCH_MS = 50;
const TOO_MUCH =
  "\nThat is too much output, so the rest is not shown.\nIf there is a loop that never ends, " +
  "choose Kernel ▸ Interrupt Kernel.\nIn a terminal, press Ctrl+C.\n";

export class OutputLimit {
  #send;
  #batch = [];
  #timer;
  #room;

  constructor(send) {
    this.#send = send;
    this.startAgain();
  }

  /** Allow as much again, as for a new cell, or after the student has typed an answer. */
  startAgain() {
    this.#flush();
    this.#makeRoom();
  }

  dispose() {
    clearTimeout(this.#timer);
  }

  send(message) {
    const kind = message.header.msg_type;
    if (kind === "stream" || kind === "display_data") {
      this.#addIfRoom(message);
    } else if (kind === "clear_output") {
      this.#batch = [];
      this.#makeRoom();
      this.#add(message);
    } else {
      if (kind === "status") this.#makeRoom();
      this.#flush();
      this.#send(message);
    }
  }

  #makeRoom() {
    this.#room = { lines: MAX_LINES, displays: MAX_DISPLAYS, displayed: MAX_DISPLAYED };
  }

  #addIfRoom(message) {
    const room = this.#room;
    if (!room) return;
    const { content } = message;
    if (message.header.msg_type === "stream") {
      const text = String(content.text);
      content.text = this.#whatFits(text);
      this.#add(message);
      if (content.text === text) return;
    } else {
      room.displayed -= JSON.stringify(content.data).length;
      if (--room.displays >= 0 && room.displayed >= 0) return this.#add(message);
    }
    this.#room = null;
    const header = { ...message.header, msg_type: "stream", msg_id: `${message.header.msg_id}-end` };
    this.#add({ ...message, header, content: { name: "stderr", text: TOO_MUCH } });
  }

  #whatFits(text) {
    let end = 0;
    for (; end < text.length && this.#room.lines > 0; end++) {
      this.#room.lines -= text[end] === "\n" ? 1 : 1 / LINE_LENGTH;
    }
    return text.slice(0, end);
  }

  #add(message) {
    const last = this.#batch.at(-1)?.content;
    if (last?.name && last.name === message.content.name) last.text += message.content.text;
    else this.#batch.push(message);
    this.#timer ??= setTimeout(() => this.#flush(), BATCH_MS);
  }

  #flush() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const message of this.#batch.splice(0)) this.#send(message);
  }
}
