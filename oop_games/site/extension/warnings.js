// What the student is told when the browser cannot keep their work, or cannot run Python.

export const NO_STORAGE =
  "This browser does not let the course store anything, so the lessons cannot open. " +
  "Allow this site to keep cookies and data, or use an ordinary window of another browser.";
export const STORAGE_FULL =
  "The browser's storage is full, so your work is NOT being saved. " +
  "Press “Download my work” now. Then delete large files, or make room on this computer.";
export const NOT_SECURE =
  "Python cannot run here, because the address does not begin with https://. " +
  "Change it, or ask your instructor for one that does.";
export const NO_SERVICE_WORKER =
  "Python cannot run here, because the browser does not allow service workers. " +
  "If this is a private window, use an ordinary one.";
export const NOT_FETCHED =
  "Python could not start. The connection may have dropped, or the course may have been updated. " +
  "Check your connection, and reload the page.";
export const CRASHED =
  "Python has crashed, perhaps on objects that contain each other or form a very long chain.\n" +
  "Your work is kept. Choose Kernel ▸ Restart Kernel, or open a new terminal.";
export const FORCED_RELOAD =
  "Python cannot run after a forced reload. Reload the page again, without holding Shift.";

export const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

document.head.append(element("link", { rel: "stylesheet", href: new URL("work.css", import.meta.url) }));

/** A banner that stays until it is closed. It shows even if JupyterLab has failed to start. */
export function warn(sentence) {
  const shown = document.querySelector(".og-warning");
  if (shown?.firstChild.textContent === NO_STORAGE) return; // the cause of any other trouble
  shown?.remove();
  const close = element("button", { type: "button", onclick: () => banner.remove() }, "Close");
  const banner = element("div", { className: "og-warning", role: "alert" }, element("span", {}, sentence), close);
  document.body.append(banner);
}
