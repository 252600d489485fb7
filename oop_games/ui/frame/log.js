// The log. Its list says by `start` how many lines have dropped off the top.

function render({ model, el }) {
  el.innerHTML = `<div class="og-log" role="region" aria-label="Game log" tabindex="0"><div></div></div>`;
  const log = el.firstChild;
  const draw = () => {
    const html = model.get("value");
    const list = log.querySelector("ol");
    const dropped = list ? /<ol start="(\d+)"/.exec(html)[1] - list.start : 0;
    [...(list?.children ?? [])].slice(0, Math.max(0, dropped)).forEach((line) => line.remove());
    patch(log.firstChild, html);
    requestAnimationFrame(() => { log.scrollTop = 0; }); // which in a reversed column is the end
  };
  draw();
  model.on("change:value", draw);
}

export default { render };
