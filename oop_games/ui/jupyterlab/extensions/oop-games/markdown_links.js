// Notebook 7 opens a link to a Markdown file as raw text. The glossary and the guides are such
// files, so from a lesson, and from one of them to another, we ask for the preview instead.

import { usesOurPackage } from "./stale_outputs.js";

export function previewMarkdownLinks(app, notebooks) {
  if (!app.hasPlugin("@jupyter-notebook/application-extension:dirty")) return;
  const base = app.serviceManager.serverSettings.baseUrl;
  const follow = (event) => {
    const link = event.target.closest?.(".jp-RenderedMarkdown a");
    if (!link?.href.startsWith(`${base}files/`) || !link.pathname.endsWith(".md")) return;
    const cells = notebooks.currentWidget?.content.widgets;
    if (cells && !usesOurPackage(cells)) return;
    event.preventDefault();
    event.stopPropagation();
    const page = new URL(link.href.replace(`${base}files/`, `${base}edit/`));
    page.search = "factory=Markdown Preview";
    window.open(page, "_blank", "noopener");
  };
  document.addEventListener("click", follow, true);
}
