// Shows a form that Python has written, and reports each click and each change to a field.

// The page is patched, not replaced, so that focus, scrolling and a half-made click survive.
function patch(old, fresh) {
  const wanted = [...fresh.childNodes];
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
  wanted.forEach((next, place) => {
    const node = old.childNodes[place];
    if (!node) old.append(next);
    else if (node.nodeName !== next.nodeName || node.name !== next.name) node.replaceWith(next);
    else if (node.nodeType !== Node.TEXT_NODE) patchElement(node, next);
    else if (node.data !== next.data) node.data = next.data;
  });
}

function patchElement(node, next) {
  const { value, checked } = next;
  for (const name of node.getAttributeNames()) {
    if (!next.hasAttribute(name) && !name.startsWith("data-lm-")) node.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  patch(node, next);
  if (node.matches("input, select") && node !== document.activeElement) {
    Object.assign(node, { value, checked });
  }
}

function render({ model, el }) {
  const draw = () => {
    const fresh = document.createElement("template");
    fresh.innerHTML = model.get("html");
    patch(el, fresh.content);
    model.send({ kind: "shown" });
  };
  draw();
  model.on("change:edition", draw);

  let lastPressed = null;
  const press = (button) => model.send({ kind: "press", name: button.dataset.press });
  el.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("[data-press]");
    // The second half of a double click must not land on the next decision's button.
    if (!button || (detail === 2 && button.dataset.press !== lastPressed)) return;
    lastPressed = button.dataset.press;
    press(button);
  });
  el.addEventListener("input", ({ target }) => {
    const value = target.type === "checkbox" ? (target.checked ? "on" : "") : target.value;
    model.send({ kind: "fill", name: target.name, value });
  });
  el.addEventListener("keydown", ({ key, target }) => {
    const button = target.closest(".og-m-entry")?.querySelector("[data-press]");
    if (key === "Enter" && button && target.matches("input")) press(button);
  });
}

export default { render };
