// After a new release of the site, Python brings the student's folder up to date, as on a laptop.

import { pythonOptions } from "./python_options.js";
import { inTurn, openDocuments, saveEdits } from "./saving.js";
import { SITE, fetchCourse } from "./storage.js";
import { taskRunner } from "./tasks.js";

export async function releasesPlugin(importShared) {
  const { IDocumentManager } = await importShared("@jupyterlab/docmanager");
  const { IDefaultDrive } = await importShared("@jupyterlab/services");
  const tasks = await taskRunner(importShared);

  async function update(drive, manager) {
    let release;
    const result = await tasks.run("Fetching new lessons", "Your lessons could not be updated", async () => {
      const course = await fetchCourse("files.json");
      release = course.release;
      const files = Object.entries(course.files).map(([path, file]) => [`/tmp/release/${path}`, file]);
      return { task: "update", options: await pythonOptions(), files: Object.fromEntries(files), input: "/tmp/release" };
    });
    if (!result) return;
    await drive.setRelease(release);
    for (const { context, isEdited } of openDocuments()) {
      if (isEdited || (await drive.get(context.path).catch(() => null))) continue;
      context.model.dirty = false; // it was withdrawn, and saving it would bring it back
      await manager.closeFile(context.path);
    }
    if (result.lines.length) tasks.tell("The course has been updated", result.lines);
  }

  async function check(drive, manager) {
    const [{ release }] = await Promise.all([fetchCourse("release.json"), pythonOptions()]);
    // Of two tabs, the second waits and then finds nothing to do.
    await navigator.locks.request(`${SITE} updating`, async () => {
      if ([release, null].includes(await drive.release())) return;
      await saveEdits();
      await inTurn(() => update(drive, manager));
    });
  }

  return {
    id: "oop-games-site:releases",
    description: "Refreshes untouched lessons after a new release of the site.",
    autoStart: true,
    requires: [IDefaultDrive, IDocumentManager],
    activate(app, drive, manager) {
      app.restored.then(() => check(drive, manager)).catch(console.warn);
    },
  };
}
