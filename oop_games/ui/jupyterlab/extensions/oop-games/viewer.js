// Makes a viewer of every `.og-picture` on the page: zoom, drag, fit, keys and a full window.
//
// The extension, the widgets and the saved HTML page all load this one script. The picture stays
// what it was, usually an image, so nothing in a notebook is ever parsed as markup. The controls
// are in a shadow root, so that a widget can redraw the picture and leave them as they are.
//
// Style sheets may set --og-least-text (pixels, below which a picture scrolls and does not shrink)
// and --og-picture-height. A `.og-window` around a picture fills the window along with it.
(() => {
  if (window.ogViewers) return;
  const viewers = (window.ogViewers = new WeakMap());

  const USUAL = 1.15; // pixels for each point of a picture, which is called 100%
  const PROJECTED = 2.4; // the most that a picture grows by itself in the full window
  const PROJECTED_TEXT = 16;
  const [SMALLEST, LARGEST, STEP] = [0.05, 8, 1.25];
  const MARGIN = 12;

  const PAGE_STYLE = `
    body[data-jp-theme-light=false] { --og-picture-filter: invert(0.93) hue-rotate(180deg); }
    :is(.og-window, .og-picture):popover-open {
      position: fixed !important; inset: 0 !important; box-sizing: border-box;
      width: auto !important; height: auto !important; max-height: none !important;
      margin: 0 !important; padding: 10px 14px !important; border: 0; border-radius: 0 !important;
      background: var(--jp-layout-color0, Canvas); color: var(--jp-ui-font-color1, CanvasText);
      --og-picture-height: none;
    }`;

  const CONTROLS = `
    <style>
      :host { display: flex; flex-direction: column; position: relative; min-width: 0; min-height: 0; outline: none !important; }
      #pane { display: flex; flex: 1 1 auto; min-height: 0; max-height: var(--og-picture-height, none); overflow: auto; scrollbar-width: thin; outline-offset: -2px; }
      #pane.scrolls { cursor: grab; }
      #pane.held, #pane.held ::slotted(*) { cursor: grabbing !important; user-select: none; }
      #sheet { flex: none; align-self: start; position: relative; }
      .full #sheet { margin: auto; }
      ::slotted(img), ::slotted(svg) {
        display: block; width: 100% !important; max-width: none !important; height: auto !important;
        margin: 0 !important; border-radius: 6px; filter: var(--og-picture-filter, none);
      }
      ::slotted(.og-spot) { position: absolute; padding: 0; border: 0; border-radius: 3px; background: none; cursor: pointer; }
      ::slotted(.og-spot:hover), ::slotted(.og-chosen) { background: #2b8af722; box-shadow: 0 0 0 2px #2b8af7; }
      #heads { position: sticky; top: 0; z-index: 1; height: 0; }
      #heads div { background-size: 100% auto; filter: var(--og-picture-filter, none); box-shadow: 0 1px #8888; }
      #bar { display: flex; flex: none; gap: 3px; align-items: center; justify-content: end; padding-top: 4px; font: 12px/1.2 var(--jp-ui-font-family, sans-serif); }
      #bar.above { order: -1; padding: 0 0 4px; }
      #bar.spare { position: absolute; top: 0; right: 0; opacity: 0; }
      :host(:hover) #bar, :host(:focus-within) #bar { opacity: 1; }
      ::slotted([slot=caption]) { flex: 1; margin: 0; }
      #zoom { min-width: 3.1em; text-align: center; }
      button {
        flex: none; min-width: 24px; height: 24px; padding: 0 7px; font: inherit; color: inherit; cursor: pointer;
        border: 1px solid var(--jp-border-color1, #8888); border-radius: 6px; background: var(--jp-layout-color0, Canvas);
      }
      :focus-visible { outline: 2px solid var(--jp-brand-color1, #1976d2); }
      @media print { #bar { display: none; } #pane { max-height: none !important; } #sheet { max-width: 100%; } }
    </style>
    <div id="pane" tabindex="0" role="group" aria-label="Diagram. Plus and minus zoom, and the arrow keys scroll.">
      <div id="sheet"><div id="heads" hidden><div></div></div><slot></slot></div>
    </div>
    <div id="bar">
      <slot name="caption"></slot>
      <button id="out" aria-label="Zoom out" title="Zoom out ( - )">−</button>
      <span id="zoom"></span>
      <button id="in" aria-label="Zoom in" title="Zoom in ( + )">+</button>
      <button id="fit" title="Show all of it ( 0 )">Fit</button>
      <button id="full" title="F, or Esc to come back">Full window</button>
    </div>`;

  const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

  /** A picture's size, and that of its smallest text, in points. Null if it is not one of ours. */
  function measure(picture) {
    try {
      const svg = picture.src ? atob(picture.src.split(",")[1]) : picture.outerHTML;
      const [, width, height] = /<svg[^>]* width="([\d.]+)pt" height="([\d.]+)pt"/.exec(svg).map(Number);
      const sizes = new Set([...svg.matchAll(/ font-size="([\d.]+)"/g)].map(([, size]) => +size));
      return { width, height, text: Math.min(12, ...sizes) };
    } catch {
      return null;
    }
  }

  class Viewer {
    #scale = USUAL;
    #isZoomed = false; // by the reader, whose choice then outlasts a redraw
    #size = null;

    constructor(host) {
      this.host = host;
      host.attachShadow({ mode: "open" }).innerHTML = CONTROLS;
      this.part = Object.fromEntries([...host.shadowRoot.querySelectorAll("[id]")].map((e) => [e.id, e]));
      const { pane, out, fit, full } = this.part;
      this.part.in.onclick = () => this.#zoomTo(this.#scale * STEP);
      out.onclick = () => this.#zoomTo(this.#scale / STEP);
      fit.onclick = () => this.#fit();
      full.onclick = () => setFull(this.#window, !this.#isFull);
      pane.onscroll = () => this.#pinHeads();
      pane.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
      pane.addEventListener("pointerdown", (event) => this.#drag(event));
      for (const type of ["focusin", "keydown", "keyup"]) host.addEventListener(type, keepKeys);
      host.addEventListener("keydown", (event) => this.#key(event));
      const changes = { childList: true, subtree: true, attributeFilter: ["src", "class"] };
      new MutationObserver(() => this.#show()).observe(host, changes);
      new ResizeObserver(() => this.#resized()).observe(host);
    }

    get #window() {
      return this.host.closest(".og-window") ?? this.host;
    }

    get #isFull() {
      return this.#window.matches(":popover-open");
    }

    #setting(name) {
      return parseFloat(getComputedStyle(this.host).getPropertyValue(name)) || 0;
    }

    /** The picture, or what is marked on it, has changed. */
    #show() {
      const before = this.#size;
      const picture = this.host.querySelector(":scope > :is(img, svg)");
      const size = (this.#size = picture && measure(picture));
      if (!this.host.offsetWidth) return;
      if (!size) return this.part.sheet.removeAttribute("style"), this.#pinHeads();
      if (picture.src) this.part.heads.firstChild.style.backgroundImage = `url("${picture.src}")`;
      this.#draw();
      if (size.width !== before?.width || size.height !== before?.height) this.part.pane.scrollTo(0, 0);
      this.#reveal();
    }

    #resized() {
      const room = `${this.host.offsetWidth} ${this.#isFull && this.host.offsetHeight}`;
      if (room !== this.room) this.#show();
      this.room = room;
    }

    /** The scales at which the picture is as wide as its pane, and as tall as that may be. */
    #fitting() {
      const { pane } = this.part;
      const isBounded = this.#isFull || this.host.closest(".og-window") || pane.style.maxHeight;
      const room = this.#setting("--og-picture-height") || (isBounded ? pane.offsetHeight : Infinity);
      const down = (room - 1) / this.#size.height;
      const across = (pane.offsetWidth - 1) / this.#size.width;
      return [down < across ? (pane.offsetWidth - MARGIN) / this.#size.width : across, down];
    }

    #opening() {
      const [across, down] = this.#fitting();
      const least = this.#setting("--og-least-text") / this.#size.text;
      if (!this.#isFull) return Math.max(least, Math.min(across, down, USUAL));
      const legible = Math.min(across, PROJECTED_TEXT / this.#size.text);
      return Math.max(least, legible, Math.min(across, down, PROJECTED));
    }

    #draw() {
      const { pane, sheet, zoom, bar, full } = this.part;
      const { width, height } = this.#size;
      if (!this.#isZoomed) this.#scale = this.#opening();
      sheet.style.cssText = `width: ${Math.ceil(width * this.#scale)}px; aspect-ratio: ${width} / ${height}`;
      zoom.textContent = `${Math.round((100 * this.#scale) / USUAL)}%`;
      full.textContent = this.#isFull ? "Leave full window" : "Full window";
      // Beside a small picture in a lesson, the controls wait for the pointer or the focus.
      const isAlone = this.#window === this.host && !this.#isFull;
      bar.classList.toggle("above", isAlone);
      bar.classList.toggle("spare", isAlone && width * this.#scale < pane.offsetWidth - 240);
      pane.classList.toggle("full", this.#isFull);
      pane.classList.toggle("scrolls", pane.scrollWidth > pane.clientWidth || pane.scrollHeight > pane.clientHeight);
      this.#pinHeads();
    }

    /** The heads of a sequence diagram's lifelines stay in view as the rest scrolls. */
    #pinHeads() {
      const { pane, heads } = this.part;
      const ends = [...this.host.querySelectorAll(".og-pinned")].map((s) => s.offsetTop + s.offsetHeight);
      const height = ends.length && Math.max(...ends) + 2;
      this.headsHeight = height < pane.clientHeight / 2 ? height : 0;
      heads.firstChild.style.height = `${this.headsHeight}px`;
      heads.hidden = !this.headsHeight || !pane.scrollTop;
    }

    /** Scroll to each wanted spot that is out of view. The last one has the last word. */
    #reveal() {
      const { pane } = this.part;
      for (const spot of this.host.querySelectorAll(".og-wanted")) {
        const [box, frame] = [spot.getBoundingClientRect(), pane.getBoundingClientRect()];
        const [top, bottom] = [frame.top + this.headsHeight, frame.top + pane.clientHeight];
        const right = Math.max(0, box.right + MARGIN - frame.left - pane.clientWidth);
        pane.scrollLeft += Math.min(right, box.left - MARGIN - frame.left);
        if (!spot.matches(".og-pinned") && (box.top < top || box.bottom > bottom - MARGIN)) {
          pane.scrollTop += box.top - top - Math.max(0, bottom - top - box.height) / 3;
        }
      }
    }

    /** What is at (x, y) in the window, or else in the middle of the pane, stays there. */
    #zoomTo(scale, x, y) {
      if (!this.#size) return;
      const { pane, sheet } = this.part;
      const [frame, before] = [pane.getBoundingClientRect(), sheet.getBoundingClientRect()];
      x ??= frame.left + (pane.scrollLeft && pane.clientWidth / 2);
      y ??= frame.top + (pane.scrollTop && pane.clientHeight / 2);
      // In a lesson the pane keeps its height, so that the buttons stay under the pointer.
      if (this.#window === this.host && !this.#isFull && !this.#isZoomed) {
        pane.style.height = pane.style.maxHeight = `${Math.max(frame.height, 240)}px`;
      }
      [this.#scale, this.#isZoomed] = [clamp(SMALLEST, scale, LARGEST), true];
      this.#draw();
      const after = sheet.getBoundingClientRect();
      const growth = after.width / before.width;
      pane.scrollBy(after.left + (x - before.left) * growth - x, after.top + (y - before.top) * growth - y);
    }

    /** Show all of it. The next picture opens at a readable size again. */
    #fit() {
      if (!this.#size) return;
      this.part.pane.removeAttribute("style");
      this.#scale = Math.min(...this.#fitting(), this.#isFull ? PROJECTED : USUAL);
      this.#isZoomed = true;
      this.#draw();
      this.#isZoomed = false;
    }

    /** Open afresh, in the full window or back on the page. */
    reopen() {
      this.#isZoomed = false;
      this.part.pane.removeAttribute("style");
      this.#show();
      this.part.pane.focus({ preventScroll: true });
    }

    #wheel(event) {
      if (!event.ctrlKey) return; // which is also how a trackpad's pinch arrives
      event.preventDefault();
      this.#zoomTo(this.#scale * 0.998 ** event.deltaY, event.clientX, event.clientY);
    }

    #drag(down) {
      const { pane } = this.part;
      if (down.button || down.pointerType === "touch" || down.target === pane) return;
      const [left, top] = [pane.scrollLeft + down.clientX, pane.scrollTop + down.clientY];
      const dragging = new AbortController();
      const options = { signal: dragging.signal, capture: true };
      addEventListener("dragstart", (event) => event.preventDefault(), options);
      addEventListener("pointermove", ({ clientX, clientY }) => {
        if (Math.hypot(clientX - down.clientX, clientY - down.clientY) > 4) {
          pane.setPointerCapture(down.pointerId); // so letting go is no click on a spot
          pane.classList.add("held");
        }
        if (pane.matches(".held")) pane.scrollTo(left - clientX, top - clientY);
      }, options);
      for (const type of ["pointerup", "pointercancel"]) {
        addEventListener(type, () => { dragging.abort(); pane.classList.remove("held"); }, options);
      }
    }

    #key(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const { pane } = this.part;
      const button = this.part[{ "+": "in", "=": "in", "-": "out", 0: "fit", f: "full" }[event.key]];
      const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (button) button.click();
      else if (way && pane.matches(".scrolls")) pane.scrollBy(way[0] * 60, way[1] * 60);
      else {
        // Enter presses the button that has the focus, and is not for a game around the viewer.
        if (event.key === "Enter" && !event.shiftKey) event.stopPropagation();
        return;
      }
      event.preventDefault();
      event.stopPropagation();
    }
  }

  const viewerIn = (whole) => viewers.get(whole.querySelector(".og-picture") ?? whole);
  const fullWindow = () => document.querySelector(":is(.og-window, .og-picture):popover-open");

  // A popover is drawn above everything, yet stays where it is in the page, and goes on working.
  function setFull(whole, isFull) {
    // Its place is kept, so that the page behind it does not move.
    whole.parentElement.style.minHeight = isFull ? `${whole.parentElement.offsetHeight}px` : "";
    whole.popover = isFull ? "manual" : null;
    if (isFull) whole.showPopover();
    viewerIn(whole)?.reopen();
  }

  addEventListener("keydown", (event) => {
    const whole = event.key === "Escape" && fullWindow();
    if (!whole) return;
    event.stopPropagation();
    setFull(whole, false);
  }, true);

  // The keyboard must not work on cells that the reader cannot see.
  addEventListener("focusin", ({ target }) => {
    const whole = fullWindow();
    if (whole && !whole.contains(target)) viewerIn(whole)?.part.pane.focus();
  }, true);

  // JupyterLab would take a plain key as a command. The mark must be on what has the focus.
  function keepKeys({ target, shiftKey, ctrlKey, metaKey, altKey }) {
    if (target.closest(".og-frame, .og-bench")) return; // these guard their own keys
    target.toggleAttribute("data-lm-suppress-shortcuts", !(shiftKey || ctrlKey || metaKey || altKey));
  }

  const pictures = document.getElementsByClassName("og-picture");
  const adopt = () => {
    for (const host of pictures) {
      if (!viewers.has(host) && host.matches("div:has(> img, > svg)")) viewers.set(host, new Viewer(host));
    }
  };
  document.head.append(Object.assign(document.createElement("style"), { textContent: PAGE_STYLE }));
  new MutationObserver(adopt).observe(document.body, { childList: true, subtree: true });
  adopt();
})();
