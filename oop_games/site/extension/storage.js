// The student's folder, in the browser's storage. The first visit copies the whole course there, so
// that it is like a folder on a laptop: JupyterLite cannot delete a file that it reads from the site.

import { NO_STORAGE, STORAGE_FULL, warn } from "./warnings.js";

const RELEASE_KEY = "oop-games release";
const UNTITLED = { directory: "Untitled Folder", notebook: "Untitled", file: "untitled" };

/** Locks and channels are named by this: a host may have several sites, and each tab its own release. */
export const SITE = new URL("../../../", import.meta.url).href;

/** A file of the site's folder `course`, as it is now. */
export async function fetchCourse(name) {
  const reply = await fetch(`${SITE}course/${name}`, { cache: "no-store" });
  if (!reply.ok) throw new Error(`The course could not be fetched: error ${reply.status}.`);
  return reply.json();
}

/** What a person has typed in a document. Running a notebook does not change that. */
export function typedIn(content) {
  const sources = content?.cells?.map((cell) => [cell.source].flat().join(""));
  return JSON.stringify(sources ?? content).replaceAll("\\r\\n", "\\n");
}

export async function storagePlugin(importShared) {
  const { PageConfig, PathExt } = await importShared("@jupyterlab/coreutils");
  const { IDefaultDrive } = await importShared("@jupyterlab/services");
  const { ILocalForage } = await importShared("@jupyterlite/localforage");
  const { BrowserStorageDrive, FILE, MIME } = await importShared("@jupyterlite/services");
  const escaped = (path) => path.replaceAll("%", "%25"); // JupyterLite takes a path for an address

  class StudentDrive extends BrowserStorageDrive {
    async initStorage() {
      await super.initStorage();
      try {
        if (!(await this._counters.getItem(RELEASE_KEY))) await this.#handOut();
      } catch (error) {
        console.error(error);
      }
    }

    async #handOut() {
      const { release, files } = await fetchCourse("files.json").catch((error) => {
        warn("The lessons could not be fetched. Check your connection, and reload the page.");
        throw error;
      });
      const held = new Set(await this._storage.keys());
      const models = Object.entries(files).flatMap(([path, file]) => [...foldersOf(path), modelOf(path, file)]);
      const missing = models.filter(({ path }) => !held.has(path));
      await stored(Promise.all(missing.map((model) => this._storage.setItem(model.path, model))));
      await this._counters.setItem(RELEASE_KEY, release);
    }

    /** Which release of the site the lessons are from. */
    async release() {
      return (await this.counters).getItem(RELEASE_KEY);
    }

    async setRelease(release) {
      await stored((await this.counters).setItem(RELEASE_KEY, release));
    }

    /** With a `hash`, JupyterLab asks about a changed file only if somebody has typed in it. */
    async get(path, options = {}) {
      // A picture in a text cell is asked for by its address, such as `my%20plan.png`.
      const model = await super.get(escaped(path), options).catch((error) => {
        if (!/%[0-9A-F]{2}/.test(path)) throw error;
        return super.get(path, options).catch(() => Promise.reject(error));
      });
      if (model.type === "directory") return model;
      // The editor asks in this way. It would garble a zip, and then save that.
      if (options.hash && options.format === "text" && isBinary(await super.get(escaped(path), { content: true }))) {
        throw new Error(`${path} is not UTF-8 text, so it cannot be edited. Right-click it to download it.`);
      }
      const shown = options.content && !options.format ? asExpected(model) : model;
      if (!options.hash) return shown;
      const format = model.type === "notebook" ? "json" : "text";
      const whole = await super.get(escaped(path), { content: true, format }).catch(() => model);
      return { ...shown, hash: typedIn(whole.content), hash_algorithm: "none" };
    }

    save(path, options) {
      return stored(super.save(escaped(path), { ...options, name: PathExt.basename(path) }));
    }

    /** JupyterLite's would copy a folder without what is in it. */
    async copy(from, folder) {
      const paths = await this.#pathsFrom(from);
      const copy = await stored(super.copy(from, folder));
      for (const old of paths) await this.#copyOne(old, copy.path + old.slice(from.length));
      return copy;
    }

    /** This replaces whatever has the new name. */
    async move(from, to) {
      for (const old of await this.#pathsFrom(from)) {
        await this.#copyOne(old, to + old.slice(from.length));
        await this.forgetPath(old);
      }
      const moved = await this.get(to);
      this.fileChanged.emit({ type: "rename", oldValue: { path: from }, newValue: moved });
      return moved;
    }

    async #pathsFrom(top) {
      return (await (await this.storage).keys()).filter((path) => path === top || path.startsWith(`${top}/`));
    }

    /** It keeps its bytes and its time. */
    async #copyOne(old, path) {
      const storage = await this.storage;
      const { format, content, type, size, last_modified } = await storage.getItem(old);
      const model = type === "directory" ? folderOf(path) : modelOf(path, { format, content, size });
      await stored(storage.setItem(path, { ...model, last_modified }));
    }

    async rename(from, to) {
      await this._ensureParentDirectoryExists(to);
      if (await this.get(to).catch(() => null)) throw new Error(`There is already a file called ${to}.`);
      return this.move(from, to);
    }

    /** The number in a new file's name. JupyterLite only counts, and would write over a restored file. */
    async _incrementCounter(type) {
      const taken = (await (await this.storage).keys()).map((path) => PathExt.basename(path).split(".")[0]);
      let number = 0;
      while (taken.includes(UNTITLED[type] + (number || ""))) number += 1;
      return number;
    }

    async makeFolder(path) {
      await stored((await this.storage).setItem(path, folderOf(path)));
      this.fileChanged.emit({ type: "new", oldValue: null, newValue: folderOf(path) });
    }

    /** A checkpoint is only a spare copy, and JupyterLab starts no kernel if making one fails. */
    createCheckpoint(path) {
      return super.createCheckpoint(escaped(path)).catch(() => ({ id: "0", last_modified: new Date().toISOString() }));
    }

    restoreCheckpoint(path, id) {
      return super.restoreCheckpoint(escaped(path), id);
    }

    delete(path) {
      return super.delete(escaped(path));
    }

    getDownloadUrl(path) {
      return super.getDownloadUrl(escaped(path));
    }
  }

  function modelOf(path, file) {
    const now = new Date().toISOString();
    const type = path.endsWith(".ipynb") ? "notebook" : "file";
    const mimetype = FILE.getType(PathExt.extname(path)) || MIME.OCTET_STREAM;
    const name = PathExt.basename(path);
    return { name, path, type, mimetype, created: now, last_modified: now, writable: true, ...file };
  }

  const folderOf = (path) => modelOf(path, { type: "directory", mimetype: "", format: "json", content: null, size: 0 });
  const foldersOf = (path) => [...path.matchAll(/\//g)].map(({ index }) => folderOf(path.slice(0, index)));

  return {
    id: "oop-games-site:storage",
    description: "Keeps the student's folder in the browser.",
    autoStart: true,
    provides: IDefaultDrive,
    requires: [ILocalForage],
    activate(_, { localforage }) {
      const storageName = `JupyterLite Storage - ${PageConfig.getOption("baseUrl")}`;
      const drive = new StudentDrive({ storageName, localforage, storageDrivers: [localforage.INDEXEDDB] });
      drive.storage.then((storage) => storage.length()).catch(() => warn(NO_STORAGE));
      return drive;
    },
  };
}

/** A kernel's files are stored as text. JupyterLite would garble a picture's accents in that form. */
function asExpected(model) {
  if (model.format !== "text") return model;
  if (model.name.endsWith(".svg")) {
    const bytes = Array.from(new TextEncoder().encode(model.content), (byte) => String.fromCharCode(byte));
    return { ...model, format: "base64", content: btoa(bytes.join("")) };
  }
  try {
    return model.type === "notebook" ? { ...model, format: "json", content: JSON.parse(model.content) } : model;
  } catch {
    return model;
  }
}

function isBinary({ format, content }) {
  if (format !== "base64") return false;
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)));
    return false;
  } catch {
    return true;
  }
}

async function stored(writing) {
  try {
    return await writing;
  } catch (error) {
    if (error?.name !== "QuotaExceededError") throw error;
    warn(STORAGE_FULL);
    throw Object.assign(new Error(STORAGE_FULL), { code: "ENOSPC" });
  }
}
