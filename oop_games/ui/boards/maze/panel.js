// A line to type in, with the game's reply and suggestions above it. Up and Down recall lines.

function render({ model, el }) {
  el.innerHTML = `
    <div class="og-reply" aria-live="polite"></div>
    <div class="og-command">
      <input aria-label="Command" placeholder="Type a command, or help" autocomplete="off"
        autocapitalize="off" spellcheck="false">
      <button>Do it</button>
    </div>`;
  const [reply, form] = el.children;
  const [box, button] = form.children;
  const typed = [];
  let recalled = 0;

  const send = (line) => {
    recalled = typed.push(line);
    model.send({ line });
    box.focus({ preventScroll: true });
  };
  button.addEventListener("click", () => {
    send(box.value);
    box.value = "";
  });
  box.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter") button.click();
    if (event.shiftKey || event.ctrlKey) return;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    recalled = Math.max(0, Math.min(typed.length, recalled + step));
    box.value = typed[recalled] ?? "";
  });

  const draw = () => {
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const buttons = model.get("suggestions").map((line) =>
      make("button", { textContent: line, onclick: () => send(line) }));
    const words = model.get("reply");
    reply.replaceChildren(...(words ? [make("p", { textContent: words })] : []), ...buttons);
  };
  draw();
  model.on("change:reply", draw);
  model.on("change:suggestions", draw);
  model.on("msg:custom", () => box.focus({ preventScroll: true }));
}

export default { render };
