// What ipywidgets cannot do alone: keys, clicks on the board, a token that glides, and speech.

const MILLISECONDS_PER_LEG = 260;
const LONGEST_GLIDE = 2600;

function glide(board) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const token of board.querySelectorAll("[data-route]")) {
    const stops = token.dataset.route.split(";");
    token.animate(
      stops.map((transform) => ({ transform, easing: "ease-in-out" })),
      Math.min((token.dataset.leg ?? MILLISECONDS_PER_LEG) * (stops.length - 1), LONGEST_GLIDE),
    );
  }
}

function listenForKeys(frame, board, model, signal) {
  // JupyterLab would take a plain letter as a command, and cut or insert a cell. It gets its
  // keys back while a modifier is down, so that Shift+Enter and Ctrl+S still work. The mark
  // must be on the very element that has the focus.
  const guard = (event) => {
    const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
    event.target.toggleAttribute("data-lm-suppress-shortcuts", !modified);
    return modified;
  };
  frame.addEventListener("focusin", guard, { signal });
  frame.addEventListener("keyup", guard, { signal });
  frame.addEventListener("keydown", (event) => {
    const { target } = event;
    if (guard(event) || target.matches("select, textarea, input:not([type=checkbox])")) return;
    const confirms = event.key === "Enter" || event.key === " ";
    const key = confirms ? "enter" : event.key.toLowerCase();
    if (confirms ? !board.contains(target) : !model.get("shortcuts").includes(key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    const spot = confirms && target.dataset.click;
    model.send(spot ? { kind: "click", what: spot } : { kind: "key", what: key });
  }, { signal });

  // A button that is switched off or taken away drops the focus, and the keys would stop working.
  let last = null;
  frame.addEventListener("focusin", ({ target }) => { last = target; }, { signal });
  const watcher = new MutationObserver(() => {
    const dropped = document.activeElement === last || document.activeElement === document.body;
    if (last && dropped && (last.disabled || !last.isConnected)) board.focus({ preventScroll: true });
  });
  watcher.observe(frame, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  signal.addEventListener("abort", () => watcher.disconnect());
}

function render({ model, el }) {
  el.innerHTML = `
    <div class="og-board" tabindex="0" role="group" aria-label="Board"></div>
    <div class="og-unseen" role="status"></div>`;
  const [board, voice] = el.children;
  const draw = () => {
    const focused = board.contains(document.activeElement) && document.activeElement;
    board.innerHTML = model.get("picture");
    board.hidden = !board.innerHTML;
    if (!focused || focused === board) return;
    const again = board.querySelector(`[data-click="${CSS.escape(focused.dataset.click)}"]`);
    (again ?? board).focus({ preventScroll: true });
  };
  draw();
  board.addEventListener("click", ({ target }) => {
    const spot = target.closest("[data-click]");
    if (spot) model.send({ kind: "click", what: spot.dataset.click });
  });
  model.on("change:picture", () => { draw(); glide(board); });
  model.on("msg:custom", ({ say }) => {
    voice.replaceChildren(Object.assign(document.createElement("p"), { textContent: say }));
  });

  // The frame is not around us yet when we are first drawn.
  const gone = new AbortController();
  const waiting = new ResizeObserver(() => {
    const frame = el.closest(".og-frame");
    if (!frame) return;
    waiting.disconnect();
    frame.querySelector(".og-file input")?.setAttribute("aria-label", "File to save or load");
    listenForKeys(frame, board, model, gone.signal);
  });
  waiting.observe(el);
  return () => { waiting.disconnect(); gone.abort(); };
}

export default { render };
