// What a terminal shows, and its keys: Enter, the arrows, Tab, Ctrl+C and Ctrl+D.

const CTRL_D = "\x04"; // as the answer to input(), kernel/waiting.py takes it for the input's end
const COLOUR_CODE = /\x1b\[[0-9;?]*[A-Za-z]/g;
const MAX_KEPT = 300_000; // characters

export class TerminalView {
  node = Object.assign(document.createElement("div"), { className: "og-terminal", tabIndex: -1 });
  #screen = document.createElement("pre");
  #prompt = document.createElement("span");
  #line = document.createElement("input");
  #shell;
  #history = [];
  #placeInHistory = 0;
  #typedAhead = [];
  #reader; // whoever is waiting for a line

  /** `shell` has two functions: `interrupt()`, and `namesIn(folder)`. */
  constructor(shell) {
    this.#shell = shell;
    Object.assign(this.#line, { ariaLabel: "Terminal", spellcheck: false, autocapitalize: "off" });
    const lastRow = document.createElement("label");
    lastRow.append(this.#prompt, this.#line);
    this.#screen.role = "log";
    this.node.append(this.#screen, lastRow);
    this.node.addEventListener("keydown", (event) => this.#press(event));
    this.node.addEventListener("focus", () => this.node.matches(":active") || this.#line.focus());
    this.node.addEventListener("click", () => this.#hasSelection() || this.#line.focus());
  }

  /** The last line stays beside the place for typing, until it is ended. */
  write(text) {
    const written = (this.#prompt.textContent + text).replace(COLOUR_CODE, "");
    const lines = written.split(/\r?\n/).map((line) => line.slice(line.lastIndexOf("\r", line.length - 2) + 1));
    this.#prompt.textContent = lines.pop();
    const ended = lines.map((line) => `${line}\n`).join("");
    if (ended) this.#screen.textContent = (this.#screen.textContent + ended).slice(-MAX_KEPT);
    this.node.scrollTop = this.node.scrollHeight;
  }

  clear() {
    this.#screen.textContent = "";
  }

  async readCommand(prompt) {
    if (this.#prompt.textContent) this.write("\n");
    const line = await this.#read(prompt, true);
    if (line.trim() && line !== this.#history.at(-1)) this.#history.push(line);
    this.#placeInHistory = this.#history.length;
    return line;
  }

  readAnswer(prompt) {
    return this.#read(this.#reader ? "" : prompt, false); // a long wait makes Python ask again
  }

  #read(prompt, isCommand) {
    this.write(prompt);
    this.node.classList.remove("og-running");
    return new Promise((resolve) => {
      this.#reader = { resolve, isCommand };
      if (this.#typedAhead.length) this.#enter(this.#typedAhead.shift());
    });
  }

  #enter(line, shown = line) {
    if (!this.#reader) return this.#typedAhead.push(line);
    this.write(`${shown}\n`);
    this.node.classList.add("og-running");
    this.#reader.resolve(line);
    this.#reader = undefined;
  }

  #press(event) {
    const key = `${event.ctrlKey ? "Ctrl+" : ""}${event.key.toLowerCase()}`;
    const typed = this.#line.value;
    const isCommand = this.#reader?.isCommand;
    if (event.isComposing) return;
    if (key === "enter") {
      this.#line.value = "";
      this.#enter(typed);
    } else if (key === "Ctrl+c" && !this.#hasSelection()) {
      this.#cancel();
    } else if (key === "Ctrl+d") {
      if (isCommand === false && !typed) this.#enter(CTRL_D, "");
    } else if (isCommand && (key === "arrowup" || key === "arrowdown")) {
      this.#recall(key === "arrowup" ? -1 : 1);
    } else if (isCommand && key === "tab" && typed && !event.shiftKey) {
      this.#complete(typed);
    } else {
      if (key.length === 1 && !event.metaKey) this.#line.focus();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  #cancel() {
    const shown = `${this.#line.value}^C`;
    this.#line.value = "";
    this.#typedAhead = [];
    if (this.#reader?.isCommand) return this.#enter("", shown);
    this.#reader = undefined;
    this.write(`${shown}\n`);
    this.#shell.interrupt();
  }

  #recall(step) {
    this.#placeInHistory = Math.max(0, Math.min(this.#history.length, this.#placeInHistory + step));
    this.#line.value = this.#history[this.#placeInHistory] ?? "";
  }

  /** Add as much of a file's name as is certain. If that is nothing, list the names that fit. */
  async #complete(typed) {
    const lastWord = typed.match(/(\\.|\S)*$/)[0].replace(/\\(.)/g, "$1");
    const [, folder = "", start] = lastWord.match(/(.*\/)?(.*)/);
    const fits = (name) => name.startsWith(start) && (name.endsWith("/") || !typed.startsWith("cd "));
    const names = (await this.#shell.namesIn(folder)).filter(fits).sort();
    if (this.#line.value !== typed) return;
    let shared = names[0] ?? start;
    while (!names.every((name) => name.startsWith(shared))) shared = shared.slice(0, -1);
    this.#line.value += shared.slice(start.length).replace(/[ '"]/g, "\\$&");
    if (shared === start && names.length > 1) this.write(`${typed}\n${names.join("  ")}\n${this.#prompt.textContent}`);
  }

  #hasSelection() {
    return String(getSelection()) !== "" || this.#line.selectionStart !== this.#line.selectionEnd;
  }
}
