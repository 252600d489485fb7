// The site's plugins. Each is made by a function that is given JupyterLab's shared packages.

import { backupPlugin } from "./backup.js";
import { cellExecutorPlugin } from "./cell_executor.js";
import { kernelPlugin } from "./kernel.js";
import { lateStartPlugin } from "./late_start.js";
import { driveConnectionPlugin } from "./python_options.js";
import { releasesPlugin } from "./releases.js";
import { savingPlugin } from "./saving.js";
import { startPagePlugin } from "./start_page.js";
import { storagePlugin } from "./storage.js";
import { terminalPlugin } from "./terminal.js";

const PLUGINS = [
  backupPlugin,
  cellExecutorPlugin,
  driveConnectionPlugin,
  kernelPlugin,
  lateStartPlugin,
  releasesPlugin,
  savingPlugin,
  startPagePlugin,
  storagePlugin,
  terminalPlugin,
];

export const createPlugins = (importShared) => Promise.all(PLUGINS.map((make) => make(importShared)));
