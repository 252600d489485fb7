// Downloading all of a student's work as one zip, and restoring it.

import { ENVIRONMENT, pythonOptions } from "./python_options.js";
import { inTurn, openDocuments, saveEdits } from "./saving.js";
import { taskRunner } from "./tasks.js";
import { element } from "./warnings.js";

const DOWNLOAD = "oop-games:download-work";
const RESTORE = "oop-games:restore-work";

/** Every file as the student sees it, even if the storage is too full to hold their last edits. */
async function snapshot(drive) {
  const files = {};
  await (await drive.storage).iterate((model, path) => {
    if (model.type !== "directory") files[`/drive/${path}`] = model;
  });
  for (const open of openDocuments()) if (open.isEdited) files[`/drive/${open.context.path}`] = open.file;
  return files;
}

export async function backupPlugin(importShared) {
  const { ICommandPalette, Notification } = await importShared("@jupyterlab/apputils");
  const { IMainMenu } = await importShared("@jupyterlab/mainmenu");
  const { IDefaultDrive } = await importShared("@jupyterlab/services");
  const { Widget } = await importShared("@lumino/widgets");
  const tasks = await taskRunner(importShared);

  async function download(drive) {
    const prepare = async () => ({ task: "download", options: { env: ENVIRONMENT }, files: await snapshot(drive) });
    const result = await tasks.run("Packing your work", "Your work could not be downloaded", prepare);
    if (!result) return;
    const name = `oop-games-work-${new Date().toLocaleDateString("sv")}.zip`; // Swedish dates are year first
    const href = URL.createObjectURL(new Blob([result.output], { type: "application/zip" }));
    element("a", { href, download: name }).click();
    Notification.success(`Your work is in ${name}, among your downloads.`, { autoClose: 8000 });
  }

  async function restore(upload) {
    const prepare = async () => ({ task: "restore", options: await pythonOptions(), upload });
    await saveEdits();
    const result = await inTurn(() => tasks.run("Restoring your work", "Your work could not be restored", prepare));
    if (result) tasks.tell(`Restored from ${upload.name}`, result.lines);
  }

  function chooseAndRestore() {
    const input = element("input", { type: "file", accept: ".zip", onchange: () => restore(input.files[0]) });
    input.click();
  }

  return {
    id: "oop-games-site:backup",
    description: "Downloads and restores all of a student's work.",
    autoStart: true,
    requires: [IDefaultDrive, IMainMenu, ICommandPalette],
    activate({ commands, shell }, drive, menus, palette) {
      commands.addCommand(DOWNLOAD, { label: "Download My Work", execute: () => download(drive) });
      commands.addCommand(RESTORE, { label: "Restore My Work…", execute: chooseAndRestore });
      const items = [{ command: DOWNLOAD }, { command: RESTORE }];
      menus.fileMenu.addGroup(items, 0.5);
      for (const item of items) palette.addItem({ ...item, category: "File Operations" });

      const title = "Your work is only in this browser. Download it to keep it safe, or to hand it in.";
      const button = element("button", { type: "button", title, onclick: () => download(drive) }, "Download my work");
      const node = element("div", { id: "og-download", className: "og-download" }, button);
      shell.add(new Widget({ node }), "top", { rank: 1000 });
    },
  };
}
