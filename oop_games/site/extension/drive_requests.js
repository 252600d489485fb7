// The page's half of /drive. A kernel waits for the answer, so every request gets one.

import { SITE } from "./storage.js";

const CHANNEL = "/sw-api.v1"; // JupyterLite's service worker passes requests on through this
const LOCK_MS = 10_000; // a kernel may be stopped while it holds a lock

const failure = (code) => Object.assign(new Error(code), { code });

/** Answer kernel/drive.js from now on. Return the id by which it reaches this page. */
export function answerDriveRequests(drive, sessions) {
  const requests = new DriveRequests(drive, sessions);
  const pageId = `drive-${Math.random()}`;
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = async ({ data: { browsingContextId, requestId, data } }) => {
    if (browsingContextId !== pageId) return;
    const response = await requests[data.method](data.path, data).then(
      (result) => ({ result }),
      (error) => ({ error: typeof error?.code === "string" ? error.code : "EIO" }),
    );
    channel.postMessage({ browsingContextId, requestId, response });
  };
  return pageId;
}

class DriveRequests {
  #drive;
  #sessions;
  #listings = new Map();
  #unlockers = new Map();
  #locksGiven = 0;

  constructor(drive, sessions) {
    this.#drive = drive;
    this.#sessions = sessions;
  }

  async status(path) {
    const model = await this.#model(path);
    if (model?.type === "directory") return { isFolder: true, size: 0, time: await this.#timeOfFolder(path) };
    return model && { isFolder: false, size: model.size ?? 0, time: Date.parse(model.last_modified) };
  }

  async list(path) {
    await this.#existing(path);
    const withStatus = async (name) => [name, await this.status(path ? `${path}/${name}` : name)];
    const statuses = await Promise.all((await this.#namesIn(path)).map(withStatus));
    return statuses.filter(([, status]) => status);
  }

  async read(path) {
    const { format, content } = await this.#existing(path);
    return { format, content };
  }

  async write(path, { format, content }) {
    await this.#drive.save(path, { type: "file", format, content });
    return this.status(path);
  }

  /** Another kernel may have made it a moment ago, and then it is left as it is. */
  async create(path, { isFolder }) {
    await navigator.locks.request(`${SITE} creating`, async () => {
      if (await this.#model(path)) return;
      await (isFolder ? this.#drive.makeFolder(path) : this.write(path, { format: "text", content: "" }));
    });
    return this.status(path);
  }

  async touch(path, { time }) {
    const model = { ...(await this.#existing(path)), last_modified: new Date(time).toISOString() };
    if (model.type !== "directory") await (await this.#drive.storage).setItem(path, model);
    return this.status(path);
  }

  async rename(path, { from }) {
    await this.#existing(from);
    await this.#refuseFullFolder(path);
    await this.#drive.move(from, path);
    return this.status(path);
  }

  async remove(path) {
    await this.#existing(path);
    await this.#refuseFullFolder(path);
    await this.#drive.delete(path);
    return null;
  }

  /** Wait until no other kernel in any tab holds this file. Return what to give to `unlock`. */
  async lock(path) {
    const ticket = ++this.#locksGiven;
    await new Promise((granted) => {
      const hold = (release) => {
        this.#unlockers.set(ticket, release);
        setTimeout(() => this.unlock(ticket), LOCK_MS);
        granted();
      };
      navigator.locks.request(SITE + path, () => new Promise(hold));
    });
    return ticket;
  }

  async unlock(ticket) {
    this.#unlockers.get(ticket)?.();
    this.#unlockers.delete(ticket);
  }

  async notebookOf(kernelId) {
    await this.#sessions.refreshRunning();
    return [...this.#sessions.running()].find((session) => session.kernel?.id === kernelId)?.path;
  }

  async #model(path) {
    return path ? (await this.#drive.storage).getItem(path) : { type: "directory" };
  }

  async #existing(path) {
    const model = await this.#model(path);
    if (!model) throw failure("ENOENT");
    return model;
  }

  async #namesIn(path) {
    const start = path ? `${path}/` : "";
    const inside = (await (await this.#drive.storage).keys()).filter((key) => key.startsWith(start));
    return inside.map((key) => key.slice(start.length)).filter((name) => !name.includes("/"));
  }

  async #refuseFullFolder(path) {
    if ((await this.#namesIn(path)).length) throw failure("ENOTEMPTY");
  }

  /** When its list of names was first seen. Python looks for new modules only if this changes. */
  async #timeOfFolder(path) {
    const names = (await this.#namesIn(path)).join("/");
    if (this.#listings.get(path)?.names !== names) this.#listings.set(path, { names, time: Date.now() });
    return this.#listings.get(path).time;
  }
}
