// Shows a form that Python has written, and reports each click and each change to a field.

function render({ model, el }) {
  const draw = () => {
    patch(el, model.get("html"));
    if (model.get("wants_receipt")) model.send({ kind: "shown" });
  };
  draw();
  model.on("change:edition", draw);

  const press = (button) => model.send({ kind: "press", name: button.dataset.press });
  el.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-press]");
    if (button) press(button);
  });
  el.addEventListener("input", ({ target }) => {
    // A number box that holds no number has an empty value, and must not pass for an empty box.
    const typed = target.validity.badInput ? "?" : target.value;
    const value = target.type === "checkbox" ? (target.checked ? "on" : "") : typed;
    model.send({ kind: "fill", name: target.name, value });
  });
  el.addEventListener("keydown", ({ key, target }) => {
    const button = target.closest(".og-m-entry")?.querySelector("[data-press]");
    if (key === "Enter" && button && target.matches("input")) press(button);
  });
}

export default { render };
