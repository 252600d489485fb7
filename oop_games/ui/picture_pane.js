// Shows the HTML that Python sends, and reports each click on a part that has a `data-click`.

function render({ model, el }) {
  // A slider is reported only when the last report has been drawn, so that reports cannot pile up.
  let isWaiting = false;
  let slid = null;
  const report = () => {
    if (isWaiting || slid === null) return;
    model.send(`step ${slid}`);
    [isWaiting, slid] = [true, null];
  };
  const draw = () => {
    const focused = el.contains(document.activeElement) && document.activeElement;
    patch(el, model.get("picture"));
    if (focused && !focused.isConnected) {
      el.querySelector(".og-picture")?.shadowRoot?.getElementById("pane").focus({ preventScroll: true });
    }
    el.querySelector(".og-side > div")?.scrollTo(0, 0);
  };
  draw();
  model.on("change:picture", draw);
  model.on("msg:custom", () => { isWaiting = false; report(); });

  el.addEventListener("click", ({ target }) => {
    const spot = target.closest("[data-click]");
    if (spot) model.send(spot.dataset.click);
  });
  el.addEventListener("input", ({ target }) => { slid = target.value; report(); });
  // JupyterLab would take Enter and the arrow keys. The mark must be on what has the focus.
  for (const type of ["focusin", "keydown", "keyup"]) {
    el.addEventListener(type, (event) => {
      const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
      if (!el.closest(".og-frame")) event.target.toggleAttribute("data-lm-suppress-shortcuts", isPlain);
      if (type !== "keydown" || !isPlain) return;
      if (event.key === "Escape") el.querySelector("[data-click=close]")?.click();
      if (event.key === "Enter") event.stopPropagation(); // it is not for the game around us
    });
  }
}

export default { render };
