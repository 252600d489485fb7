// What ipywidgets cannot do alone: keys, a token that glides, and speaking to a screen reader.

const MILLISECONDS_PER_LEG = 260;
const LONGEST_GLIDE = 2600;

function glide(board) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const token of board.querySelectorAll("[data-route]")) {
    const stops = token.dataset.route.split(";");
    token.animate(
      stops.map((transform) => ({ transform, easing: "ease-in-out" })),
      Math.min(MILLISECONDS_PER_LEG * (stops.length - 1), LONGEST_GLIDE),
    );
  }
}

function listenForKeys(frame, board, model, signal) {
  // JupyterLab would take a plain letter as a command, and cut or insert a cell. It gets its
  // keys back while a modifier is down, so that Shift+Enter and Ctrl+S still work.
  const guard = (event) => {
    const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
    frame.toggleAttribute("data-lm-suppress-shortcuts", !modified);
    return modified;
  };
  frame.addEventListener("focusin", guard, { signal });
  frame.addEventListener("keyup", guard, { signal });
  frame.addEventListener("keydown", (event) => {
    if (guard(event) || event.target.matches("input[type=text]")) return;
    const confirms = event.target === board && (event.key === "Enter" || event.key === " ");
    const key = confirms ? "1" : event.key.toLowerCase();
    if (!/^[a-z1-9]$/.test(key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) model.send({ key });
  }, { signal });

  // A button that is switched off drops the focus, and the keys would stop working.
  const watcher = new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.disabled && target === document.activeElement)) {
      board.focus({ preventScroll: true });
    }
  });
  watcher.observe(frame, { subtree: true, attributeFilter: ["disabled"] });
  signal.addEventListener("abort", () => watcher.disconnect());
}

function render({ model, el }) {
  el.innerHTML = `
    <div class="og-board" tabindex="0" role="group" aria-label="Board. Press Enter to play."></div>
    <div class="og-unseen" role="status"></div>`;
  const [board, voice] = el.children;
  const draw = () => { board.innerHTML = model.get("picture"); };
  draw();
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
    frame.querySelector("input[type=text]")?.setAttribute("aria-label", "File to save or load");
    listenForKeys(frame, board, model, gone.signal);
  });
  waiting.observe(board);
  return () => { waiting.disconnect(); gone.abort(); };
}

export default { render };
