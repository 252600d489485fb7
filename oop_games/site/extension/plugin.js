// The site's plugins. Each is made by a function that is given JupyterLab's shared packages.

import { cellExecutorPlugin } from "./cell_executor.js";
import { kernelPlugin } from "./kernel.js";
import { startPagePlugin } from "./start_page.js";

const PLUGINS = [cellExecutorPlugin, kernelPlugin, startPagePlugin];

export const createPlugins = (importShared) => Promise.all(PLUGINS.map((make) => make(importShared)));
