// What Python needs from the page, to start in a worker with the student's folder as /drive.

import { answerDriveRequests } from "./drive_requests.js";
import { FORCED_RELOAD, NOT_SECURE, NO_SERVICE_WORKER, warn } from "./warnings.js";

export const ENVIRONMENT = {
  OOP_GAMES_HOME: "/drive/.oop-games-data",
  JPY_PARENT_PID: "1", // as in any kernel, by which `oop-games lab` knows not to start JupyterLab
};
const PATIENCE_MS = 1000;

let connect;
const connection = new Promise((resolve) => (connect = resolve));

/** Options for the `loadPyodide` of loader.js. If it cannot run here, the error says why. */
export async function pythonOptions(folder = "", kernelId = null) {
  return { env: ENVIRONMENT, drive: { ...(await connection), folder, kernelId } };
}

export async function driveConnectionPlugin(importShared) {
  const { PageConfig } = await importShared("@jupyterlab/coreutils");
  const { IDefaultDrive } = await importShared("@jupyterlab/services");
  const { IServiceWorkerManager } = await importShared("@jupyterlite/apputils");
  return {
    id: "oop-games-site:drive-connection",
    description: "Lets Python read and write the student's folder.",
    autoStart: true,
    requires: [IDefaultDrive, IServiceWorkerManager],
    activate(app, drive, manager) {
      const address = `${PageConfig.getBaseUrl()}api/drive`;
      const pageId = answerDriveRequests(drive, app.serviceManager.sessions);
      connect(requireServiceWorker(manager).then(() => ({ address, pageId })));
      connection.catch((error) => warn(error.message));
    },
  };
}

/** A worker can wait for the page only by sending a request that the service worker catches. */
async function requireServiceWorker(manager) {
  if (!isSecureContext) throw new Error(NOT_SECURE);
  const { serviceWorker } = navigator;
  if (!serviceWorker || (await manager.ready.then(() => false, () => true))) throw new Error(NO_SERVICE_WORKER);
  if (serviceWorker.controller) return;
  await new Promise((resolve, reject) => {
    serviceWorker.addEventListener("controllerchange", resolve);
    // A new service worker takes over as it is activated. One that was there already never will.
    serviceWorker.ready.then(({ active }) => {
      if (active.state === "activated") setTimeout(() => reject(new Error(FORCED_RELOAD)), PATIENCE_MS);
    });
  });
}
