// The site's plugins. Each is made by a function that is given JupyterLab's shared packages.

import { cellExecutorPlugin } from "./cell_executor.js";
import { kernelPlugin } from "./kernel.js";
import { driveConnectionPlugin } from "./python_options.js";
import { savingPlugin } from "./saving.js";
import { startPagePlugin } from "./start_page.js";
import { storagePlugin } from "./storage.js";

const PLUGINS = [
  cellExecutorPlugin,
  driveConnectionPlugin,
  kernelPlugin,
  savingPlugin,
  startPagePlugin,
  storagePlugin,
];

export const createPlugins = (importShared) => Promise.all(PLUGINS.map((make) => make(importShared)));
