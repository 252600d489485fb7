// Python draws every pane. This puts them on the page, and reports what was chosen and typed.

const PAGE = `
  <header>
    <b>Object bench</b>
    <button data-do="undo">Undo</button>
    <button data-do="clear">Start again</button>
  </header>
  <div class="og-bench-body">
    <div>
      <section aria-label="Make an object"><p class="og-title"><i>1</i> Make an object</p><div data-pane="make"></div></section>
      <section aria-label="Use an object"><p class="og-title"><i>2</i> Use an object</p><div data-pane="use"></div></section>
    </div>
    <div>
      <section aria-label="Your objects" class="og-objects"><p class="og-title">Your objects</p><div data-pane="objects" class="og-window"></div></section>
      <div data-pane="news" role="status"></div>
      <section aria-label="The same in Python"><p class="og-title">The same in Python <button data-copy>Copy</button></p><div data-pane="script"></div></section>
    </div>
  </div>`;

function typedIn(form) {
  return Object.fromEntries([...new FormData(form)].map(([key, text]) => [key, text.trim()]));
}

// New HTML would lose the keyboard's focus, and whatever is half typed.
function replace(pane, html) {
  const find = (id) => pane.querySelector(`[data-id="${CSS.escape(id)}"]`);
  const focused = pane.contains(document.activeElement) && document.activeElement.dataset.id;
  const before = [...pane.querySelectorAll("input[type=text]")];
  pane.innerHTML = html;
  for (const old of before) {
    const box = find(old.dataset.id);
    if (box?.defaultValue === old.defaultValue) box.value = old.value;
  }
  if (focused) find(focused)?.focus({ preventScroll: true });
}

async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    // A page that is not served securely has no clipboard.
    getSelection().selectAllChildren(button.closest("section").querySelector("pre"));
    button.textContent = "Now press Ctrl+C";
  }
}

function render({ model, el }) {
  const bench = Object.assign(document.createElement("div"), { className: "og-bench", innerHTML: PAGE });
  el.append(bench);
  const copier = bench.querySelector("[data-copy]");
  const report = (what, form) => model.send({ do: what, place: form.dataset.place, typed: typedIn(form) });

  let shown = {};
  const draw = () => {
    const view = model.get("_view");
    for (const pane of bench.querySelectorAll("[data-pane]")) {
      const name = pane.dataset.pane;
      if (view[name] === shown[name]) continue;
      (name === "objects" ? patch : replace)(pane, view[name] ?? ""); // the viewer keeps its zoom
      pane.querySelectorAll("[data-place]").forEach((form) => report("preview", form));
      pane.querySelector(".og-source")?.scrollTo(0, 1e6);
    }
    if (view.text !== shown.text) copier.textContent = "Copy";
    copier.hidden = !view.text;
    bench.querySelectorAll("[data-do]").forEach((button) => { button.ariaDisabled = !view.can[button.dataset.do]; });
    shown = view;
  };
  model.on("change:_view", draw);
  model.on("msg:custom", ({ place, line }) => {
    bench.querySelector(`[data-place="${place}"] output`)?.replaceChildren(line);
  });
  draw();

  bench.addEventListener("input", ({ target }) => {
    if (target.type === "text") report("preview", target.form);
    else if (target.name) model.send({ do: "choose", group: target.name, value: target.value });
  });
  bench.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target.dataset.place) report("submit", event.target);
  });
  // While a box offers choices, the browser would spend Enter on closing them.
  bench.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && event.target.type === "text") {
      event.preventDefault();
      event.target.form.requestSubmit();
    }
  });
  bench.addEventListener("click", ({ target }) => {
    if (target.dataset.do) model.send({ do: target.dataset.do });
    if (target === copier) copy(copier, shown.text);
  });
  // Whoever comes back to the bench may have just written or changed a class.
  bench.addEventListener("pointerenter", () => model.send({ do: "refresh" }));
  bench.addEventListener("focusin", ({ relatedTarget }) => {
    if (relatedTarget && !bench.contains(relatedTarget)) model.send({ do: "refresh" });
  });
}

export default { render };
