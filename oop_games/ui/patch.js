// Change only what differs, so that focus, scrolling and a half-made click survive a redraw,
// and the browser lays out and paints no more than it must.

const FIELDS = "input, select";

function patch(element, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  patchChildren(element, fresh.content);
}

function patchChildren(old, fresh) {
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
  // What has been typed into a field is no part of its markup.
  if (node.isEqualNode(next) && !node.matches(FIELDS) && !node.querySelector(FIELDS)) return;
  const { value, checked } = next;
  for (const name of node.getAttributeNames()) {
    if (!next.hasAttribute(name) && !name.startsWith("data-lm-")) node.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  patchChildren(node, next);
  if (node.matches(FIELDS) && node !== document.activeElement) {
    Object.assign(node, { value, checked });
  }
}

