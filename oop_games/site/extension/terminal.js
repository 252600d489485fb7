// File ▸ New ▸ Terminal. A browser has no shell, so each line goes to kernel/shell.py, which runs
// in a kernel of the terminal's own.

import { saveEdits } from "./saving.js";
import { TerminalView } from "./terminal_view.js";

const COMMAND = "oop-games:open-terminal";

export async function terminalPlugin(importShared) {
  const { MainAreaWidget } = await importShared("@jupyterlab/apputils");
  const { IDefaultFileBrowser } = await importShared("@jupyterlab/filebrowser");
  const { ILauncher } = await importShared("@jupyterlab/launcher");
  const { IMainMenu } = await importShared("@jupyterlab/mainmenu");
  const { terminalIcon } = await importShared("@jupyterlab/ui-components");
  const { Widget } = await importShared("@lumino/widgets");
  return {
    id: "oop-games-site:terminal",
    description: "Opens a terminal that runs Python programs and oop-games.",
    autoStart: true,
    requires: [IDefaultFileBrowser, ILauncher, IMainMenu],
    activate(app, fileBrowser, launcher, menu) {
      const href = new URL("terminal.css", import.meta.url);
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

      function open({ cwd = fileBrowser.model.path }) {
        const terminal = new Terminal(app.serviceManager, cwd, () => fileBrowser.model.refresh());
        const content = new Widget({ node: terminal.view.node });
        const tab = new MainAreaWidget({ content });
        Object.assign(tab.title, { label: "Terminal", icon: terminalIcon });
        tab.disposed.connect(() => terminal.close());
        terminal.exited.then(() => tab.dispose());
        app.shell.add(tab, "main");
        app.shell.activateById(tab.id);
        return tab;
      }

      app.commands.addCommand(COMMAND, { label: "Terminal", icon: terminalIcon, execute: open });
      menu.fileMenu.newMenu.addItem({ command: COMMAND, rank: 20 });
      launcher.add({ command: COMMAND, category: "Other", rank: 0 });
    },
  };
}

/** Reads a line, has it run, and reads the next. */
class Terminal {
  #services;
  #folder;
  #kernel;

  constructor(services, folder, afterCommand) {
    this.#services = services;
    this.#folder = folder;
    this.#kernel = services.kernels.startNew({ name: "python3" });
    this.view = new TerminalView({
      interrupt: async () => (await this.#kernel).interrupt(),
      namesIn: (path) => this.#namesIn(path),
    });
    this.exited = this.#converse(afterCommand);
  }

  async close() {
    await (await this.#kernel).shutdown();
  }

  async #converse(afterCommand) {
    this.view.write("This terminal runs in your browser. Type help to see what it can do.\n");
    for (;;) {
      const line = await this.view.readCommand(`${this.#folder ? "~/" : "~"}${this.#folder}$ `);
      if (line.trim() === "exit") return;
      if (line.trim() === "clear") this.view.clear();
      else if (line.trim()) await this.#run(line).then(afterCommand, (error) => this.#report(error));
    }
  }

  async #run(line) {
    const [kernel] = await Promise.all([this.#kernel, saveEdits()]);
    const values = [line, this.#folder].map((text) => JSON.stringify(text)).join(", ");
    const code = `from oop_games.site.kernel.shell import run_typed\nrun_typed(${values})`;
    const future = kernel.requestExecute({ code, allow_stdin: true });
    future.onIOPub = ({ header: { msg_type: kind }, content }) => {
      if (kind === "stream") this.view.write(content.text);
      if (kind === "error") this.#report(content.traceback.join("\n"));
      if (kind === "execute_result") this.#folder = content.data["application/json"]?.folder ?? this.#folder;
    };
    // It returns no promise, which would hold up every later message, even after Ctrl+C.
    future.onStdin = ({ header, content }) => {
      this.view.readAnswer(content.prompt).then((value) => future.sendInputReply({ status: "ok", value }, header));
    };
    await future.done;
  }

  #report(error) {
    this.view.write(`${error}\n`);
  }

  async #namesIn(path) {
    const { contents } = this.#services;
    const place = contents.resolvePath(this.#folder, path.replace(/^~\//, "/")).replace(/^\/|\/$/g, "");
    const folder = await contents.get(place, { content: true }).catch(() => null);
    const files = folder?.type === "directory" ? folder.content : [];
    return files.map(({ name, type }) => (type === "directory" ? `${name}/` : name));
  }
}
