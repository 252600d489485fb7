// Zoom, search and links for a page of pictures. It only ever reads text, and never parses it.
const byId = (id) => document.getElementById(id);
const main = document.querySelector("main");
const sections = [...document.querySelectorAll("section")];
const pictures = sections.map((section) => section.querySelector("svg"));
const READABLE = 1.15; // pixels for each point of a picture

// Zoom. At 100%, each picture is as large as is readable, or else as the window allows.

let zoom = 1;

function zoomTo(wanted, x = main.clientWidth / 2, y = main.scrollTop ? main.clientHeight / 2 : 0) {
  const frame = main.getBoundingClientRect();
  const anchor = pictures.find((p) => p.getBoundingClientRect().bottom > frame.top + y);
  const before = anchor?.getBoundingClientRect();
  zoom = Math.min(8, Math.max(0.2, wanted));
  for (const picture of pictures) {
    const fitted = Math.min(picture.viewBox.baseVal.width * READABLE, main.clientWidth - 32);
    picture.style.width = `${fitted * zoom}px`;
  }
  byId("zoom").value = `${Math.round(zoom * 100)}%`;
  if (anchor && y) {
    // What was at (x, y) stays there.
    const after = anchor.getBoundingClientRect();
    const [left, top] = [frame.left + x, frame.top + y];
    const growth = after.width / before.width;
    main.scrollBy(
      after.left + (left - before.left) * growth - left,
      after.top + (top - before.top) * growth - top,
    );
  }
}

byId("larger").onclick = () => zoomTo(zoom * 1.25);
byId("smaller").onclick = () => zoomTo(zoom / 1.25);
byId("fit").onclick = () => zoomTo(1);
window.onresize = () => zoomTo(zoom);
main.addEventListener("wheel", (event) => {
  if (event.ctrlKey) {
    event.preventDefault();
    zoomTo(zoom * 0.998 ** event.deltaY, event.clientX, event.clientY - main.offsetTop);
  }
}, { passive: false });

// Search. The box that draws a class of exactly that name in full comes first.

const texts = [...document.querySelectorAll("svg text")];
const wordsOf = (text) => text.textContent.replace(/\s+/g, " ").trim().toLowerCase();
const isTitle = (text) => text.closest(".node") && text.getAttribute("font-weight") === "bold";
const isInFull = (text) => !text.closest(".node").classList.contains("reference");
let matches = [];
let current = 0;

function marker(text) {
  const { x, y, width, height } = text.getBBox();
  const mark = document.createElementNS(text.namespaceURI, "rect");
  const sides = { x: x - 2, y, width: width + 4, height, rx: 2, class: "match" };
  for (const [name, value] of Object.entries(sides)) mark.setAttribute(name, value);
  return mark;
}

function search() {
  const wanted = byId("search").value.trim().toLowerCase();
  const isBest = (text) => Boolean(wordsOf(text) === wanted && isTitle(text) && isInFull(text));
  const found = wanted ? texts.filter((text) => wordsOf(text).includes(wanted)) : [];
  found.sort((one, other) => isBest(other) - isBest(one));
  matches.forEach((mark) => mark.remove());
  matches = found.map(marker);
  found.forEach((text, index) => text.before(matches[index]));
  show(0);
}

function show(index) {
  matches[current]?.classList.remove("current");
  current = (index + matches.length) % matches.length;
  matches[current]?.classList.add("current");
  matches[current]?.scrollIntoView({ block: "center", inline: "center" });
  const none = byId("search").value.trim() ? "Not found" : "";
  byId("found").value = matches.length ? `${current + 1} of ${matches.length}` : none;
}

byId("search").oninput = search;
byId("next").onclick = () => show(current + 1);
byId("previous").onclick = () => show(current - 1);

// Links. A box that stands for something drawn elsewhere leads there.

const parts = byId("parts");
for (const section of sections) parts.add(new Option(section.querySelector("h2").textContent));
parts.hidden = sections.length < 2;
parts.onchange = () => sections[parts.selectedIndex].scrollIntoView();
main.onscroll = () => {
  const isInView = (section) => section.getBoundingClientRect().bottom > main.offsetTop + 100;
  if (document.activeElement !== parts) parts.selectedIndex = sections.findIndex(isInView);
};
for (const box of document.querySelectorAll(".node.reference")) {
  const name = [...box.querySelectorAll("text")].find(isTitle).textContent;
  const part = sections[Number(/^(\d+)\. /.exec(name)?.[1])];
  box.classList.add("link");
  box.onclick = () => {
    if (part) return part.scrollIntoView();
    byId("search").value = name;
    search();
  };
}
document.querySelectorAll("svg title").forEach((title) => title.remove()); // Graphviz's own names

document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const inSearch = { Enter: () => show(current + (event.shiftKey ? -1 : 1)), Escape: () => main.focus() };
  const elsewhere = {
    "/": () => byId("search").select(),
    "+": byId("larger").onclick,
    "=": byId("larger").onclick,
    "-": byId("smaller").onclick,
    0: byId("fit").onclick,
  };
  const action = (event.target === byId("search") ? inSearch : elsewhere)[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
};

zoomTo(1);
main.focus({ preventScroll: true, focusVisible: false });
