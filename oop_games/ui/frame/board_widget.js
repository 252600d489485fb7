// What ipywidgets cannot do alone: keys, clicks on the board, a token that glides, and speech.

const MILLISECONDS_PER_LEG = 260;
const LONGEST_GLIDE = 2600;

function routesOn(board) {
  const tokens = [...board.querySelectorAll("[data-route]")];
  return new Map(tokens.map((token) => [token, token.dataset.route]));
}

// `before` holds the routes of the last picture. A token glides along each route only once.
function glide(board, before) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [token, route] of before) {
    if (token.dataset.route !== route) token.getAnimations().forEach((each) => each.cancel());
  }
  for (const [token, route] of routesOn(board)) {
    if ([...before.values()].includes(route)) continue;
    const stops = route.split(";");
    token.animate(
      stops.map((transform) => ({ transform, easing: "ease-in-out" })),
      Math.min((token.dataset.leg ?? MILLISECONDS_PER_LEG) * (stops.length - 1), LONGEST_GLIDE),
    );
  }
}

const drawable = new Map();

// A colour emoji looks the same in any ink. The box that stands for a missing one does not.
function canDraw(symbol) {
  if (!/\p{Emoji_Presentation}|\uFE0F/u.test(symbol)) return true;
  if (!drawable.has(symbol)) {
    const [inRed, inBlue] = ["red", "blue"].map((fillStyle) => {
      const pen = new OffscreenCanvas(24, 24).getContext("2d", { willReadFrequently: true });
      Object.assign(pen, { fillStyle, font: "18px sans-serif" }).fillText(symbol, 0, 19);
      return pen.getImageData(0, 0, 24, 24).data;
    });
    const differing = inRed.filter((value, place) => Math.abs(value - inBlue[place]) > 100);
    drawable.set(symbol, inRed.some(Boolean) && differing.length === 0);
  }
  return drawable.get(symbol);
}

function spellOutMissingSymbols(board) {
  for (const sign of board.querySelectorAll("[data-plain]")) {
    if (!canDraw(sign.textContent)) sign.textContent = sign.dataset.plain;
  }
}

function focusOn(frame, board) {
  frame.tabIndex = -1;
  (board.hidden ? frame : board).focus({ preventScroll: true });
}

function listenForKeys(frame, board, model, signal) {
  frame.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches("select, textarea, input:not([type=checkbox])")) return;
    const confirms = event.key === "Enter" || event.key === " ";
    const key = confirms ? "enter" : event.key.toLowerCase();
    const isForBoard = board.contains(target) || target.matches(".og-frame, .og-log");
    if (confirms ? !isForBoard : !model.get("shortcuts").includes(key)) return;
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
    if (last && dropped && (last.disabled || !last.isConnected)) focusOn(frame, board);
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
    const spot = focused && focused.dataset.click;
    patch(board, model.get("picture"));
    spellOutMissingSymbols(board);
    board.hidden = !board.hasChildNodes();
    if (!spot) return;
    const again = board.querySelector(`[data-click="${CSS.escape(spot)}"]:not(:disabled)`);
    (again ?? board).focus({ preventScroll: true });
  };
  draw();
  board.addEventListener("click", ({ target }) => {
    const spot = target.closest("[data-click]");
    if (spot) model.send({ kind: "click", what: spot.dataset.click });
  });
  model.on("change:picture", () => {
    const before = routesOn(board);
    draw();
    glide(board, before);
  });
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
    // A lobby and its game take each other's place, and the focus goes from one to the other.
    const entrance = frame.closest(".og-entrance");
    const isIdle = document.activeElement.contains(entrance);
    if (entrance?.hasBeenUsed && isIdle) focusOn(frame, board);
    for (const type of entrance ? ["pointerdown", "keydown"] : []) {
      frame.addEventListener(type, () => { entrance.hasBeenUsed = true; }, { signal: gone.signal });
    }
  });
  waiting.observe(el);
  return () => { waiting.disconnect(); gone.abort(); };
}

export default { render };
