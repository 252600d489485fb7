// The folder /drive: an Emscripten file system whose files are kept by the page.
//
// Other kernels, other tabs and the editor change those files too, which JupyterLite's own file
// system does not allow for. Here nothing is remembered for longer than a moment, and a file that
// is open for both reading and writing, as a database is, is locked against other kernels.

import { fromText, toText } from "./bytes.js";

const MOUNT_POINT = "/drive";
const FOLDER = 0o40777;
const FILE = 0o100666;
const READ_ONLY = 0o555;
const O_ACCMODE = 3;
const O_RDWR = 2;
const REMEMBER_MS = 500; // one import or one write asks about the same few paths many times

/** `address` and `pageId` reach extension/drive_requests.js, through the service worker. */
export function mountDrive(pyodide, { address, pageId, folder, kernelId }) {
  const { FS, ERRNO_CODES } = pyodide;
  const failure = (code) => new FS.ErrnoError(ERRNO_CODES[code]);

  function ask(method, path, details) {
    const request = new XMLHttpRequest();
    let reply;
    try {
      request.open("POST", address, false);
      request.send(JSON.stringify({ browsingContextId: pageId, data: { method, path, ...details } }));
      reply = JSON.parse(request.responseText);
    } catch {
      throw failure("EIO");
    }
    if (reply.error) throw failure(reply.error);
    return reply.result;
  }

  FS.mkdirTree(MOUNT_POINT);
  FS.mount(fileSystem(FS, new Files(ask), failure), {}, MOUNT_POINT);
  FS.chdir(FS.analyzePath(`${MOUNT_POINT}/${folder}`).exists ? `${MOUNT_POINT}/${folder}` : MOUNT_POINT);
  // All else is in memory. So `~` must be this folder, and a file saved above it must be refused.
  const { environ } = pyodide.pyimport("os");
  environ.set("HOME", MOUNT_POINT);
  FS.chmod("/", READ_ONLY);
  // Jupyter's server sets this. Answers and autosaves are kept apart by it.
  const notebook = kernelId && ask("notebookOf", kernelId);
  if (notebook) environ.set("JPY_SESSION_NAME", `${MOUNT_POINT}/${notebook}`);
}

/** The page's files, and those that are open here, by their paths within the drive. */
class Files {
  #ask;
  #statuses = new Map();
  #forgetAt = 0;
  #open = new Map();

  constructor(ask) {
    this.#ask = ask;
    // A message may be a cell to run, which must see the file that was saved just before it.
    self.addEventListener("message", () => this.#statuses.clear(), { capture: true });
  }

  /** `{ isFolder, size, time }`, or null if there is nothing at that path. */
  status(path) {
    if (performance.now() > this.#forgetAt) {
      this.#statuses.clear();
      this.#forgetAt = performance.now() + REMEMBER_MS;
    }
    if (!this.#statuses.has(path)) this.#statuses.set(path, this.#ask("status", path));
    const [status, file] = [this.#statuses.get(path), this.#open.get(path)];
    return status && file?.isChanged ? { ...status, size: file.size } : status;
  }

  list(path) {
    const statuses = this.#ask("list", path);
    this.#forgetAt = performance.now() + REMEMBER_MS;
    this.#statuses = new Map(statuses.map(([name, status]) => [join(path, name), status]));
    return statuses.map(([name]) => name);
  }

  /** The page answers with what is at that path afterwards. */
  change(method, path, details) {
    const status = this.#ask(method, path, details);
    this.#statuses.set(path, status);
    if (method === "write" || method === "touch") return;
    const folder = this.#statuses.get(path.replace(/\/?[^/]*$/, ""));
    if (folder) folder.time = Date.now();
  }

  /** A file that is still open follows its new name, and one that was removed is not written. */
  move(path, to) {
    const isFolder = this.status(path)?.isFolder;
    if (to === undefined) this.change("remove", path);
    else this.change("rename", to, { from: path });
    if (isFolder) this.#statuses.clear();
    this.#statuses.set(path, null);
    for (const [name, file] of [...this.#open]) {
      if (name !== to && name !== path && !name.startsWith(`${path}/`)) continue;
      if (this.#open.get(name) === file) this.#open.delete(name);
      file.path = to === undefined || name === to ? null : to + name.slice(path.length);
      if (file.path) this.#open.set(file.path, file);
    }
  }

  open(path, wantsLock) {
    const file = this.#open.get(path) ?? { path, users: 0 };
    if (wantsLock && !file.lock) {
      file.lock = this.#ask("lock", path);
      this.#statuses.clear();
    }
    if (!file.isChanged) {
      const isEmpty = this.#statuses.get(path)?.size === 0;
      file.bytes = isEmpty ? new Uint8Array() : fromText(this.#ask("read", path));
      file.size = file.bytes.length;
    }
    file.users += 1;
    this.#open.set(path, file);
    return file;
  }

  resize(file, size) {
    if (size > file.bytes.length) {
      const roomier = new Uint8Array(Math.max(size, 2 * file.bytes.length));
      roomier.set(file.bytes);
      file.bytes = roomier;
    }
    file.bytes.fill(0, size, file.size);
    file.size = size;
    if (!file.isChanged) setTimeout(() => this.flush(file)); // for a file that is never closed
    file.isChanged = true;
  }

  flush(file) {
    if (!file.isChanged || !file.path) return;
    file.isChanged = false;
    this.change("write", file.path, toText(file.bytes.subarray(0, file.size)));
  }

  close(file) {
    file.users -= 1;
    try {
      this.flush(file);
    } finally {
      if (!file.users) this.#open.delete(file.path);
      if (!file.users && file.lock) this.#ask("unlock", file.lock);
    }
  }
}

const join = (folder, name) => (folder ? `${folder}/${name}` : name);

/** The operations that Emscripten asks of a file system. */
function fileSystem(FS, files, failure) {
  const inodes = new Map();

  /** `FS.createNode` would put it in a cache, where it would outlive its file. */
  function newNode(parent, name, mode) {
    const path = parent ? join(parent.path, name) : "";
    return Object.assign(new FS.FSNode(parent, name, mode, 0), { path, node_ops, stream_ops });
  }

  function statusOf(path) {
    const status = files.status(path);
    if (!status) throw failure("ENOENT");
    return status;
  }

  function attributes({ path, mode }, { size, time }) {
    if (!inodes.has(path)) inodes.set(path, inodes.size + 1);
    const [atime, mtime, ctime] = Array(3).fill(new Date(time));
    const blocks = { blksize: 4096, blocks: Math.ceil(size / 4096) };
    const identity = { dev: 2, ino: inodes.get(path), nlink: 1, uid: 0, gid: 0, rdev: 0 };
    return { ...identity, ...blocks, mode, size, atime, mtime, ctime };
  }

  const node_ops = {
    getattr: (node) => attributes(node, statusOf(node.path)),
    setattr(node, { size, mtime }) {
      if (size !== undefined) {
        const file = files.open(node.path, false);
        files.resize(file, size);
        files.close(file);
      } else if (mtime) files.change("touch", node.path, { time: mtime });
    },
    lookup: (parent, name) => newNode(parent, name, statusOf(join(parent.path, name)).isFolder ? FOLDER : FILE),
    mknod(parent, name, mode) {
      files.change("create", join(parent.path, name), { isFolder: FS.isDir(mode) });
      return newNode(parent, name, mode);
    },
    rename(node, folder, name) {
      if (node.path !== join(folder.path, name)) files.move(node.path, join(folder.path, name));
      node.name = "/"; // Emscripten now caches this node, and no file can have that name
    },
    unlink: (parent, name) => files.move(join(parent.path, name)),
    rmdir: (parent, name) => files.move(join(parent.path, name)),
    readdir: (node) => [".", "..", ...files.list(node.path)],
  };

  const stream_ops = {
    open(stream) {
      if (FS.isDir(stream.node.mode)) return;
      stream.file = files.open(stream.node.path, (stream.flags & O_ACCMODE) === O_RDWR);
    },
    dup: ({ file }) => file && (file.users += 1),
    close: ({ file }) => file && files.close(file),
    fsync: ({ file }) => file && files.flush(file),
    getattr({ node, file }) {
      if (!file) return node_ops.getattr(node);
      return attributes(node, { time: files.status(node.path)?.time ?? 0, size: file.size });
    },
    setattr: ({ node, file }, change) =>
      change.size === undefined ? node_ops.setattr(node, change) : files.resize(file, change.size),
    read({ file }, buffer, offset, length, position) {
      const part = file.bytes.subarray(position, Math.min(position + length, file.size));
      buffer.set(part, offset);
      return part.length;
    },
    write({ file }, buffer, offset, length, position) {
      files.resize(file, Math.max(file.size, position + length));
      file.bytes.set(buffer.subarray(offset, offset + length), position);
      return length;
    },
    llseek(stream, offset, whence) {
      const position = offset + [0, stream.position, stream.file?.size ?? 0][whence];
      if (position < 0) throw failure("EINVAL");
      return position;
    },
  };

  return { mount: () => newNode(null, "/", FOLDER) };
}
