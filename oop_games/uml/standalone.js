// Search and links for a page of pictures, after viewer.js. It only ever reads text, and never parses it.
const byId = (id) => document.getElementById(id);
const main = document.querySelector("main");
const sections = [...document.querySelectorAll("section")];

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

// The viewer's keys go to the picture that holds the match, or else to the one in view.
function focusPicture() {
  const section = matches[current]?.closest("section") ?? sections[parts.selectedIndex];
  const pane = section.querySelector(".og-picture").shadowRoot.getElementById("pane");
  pane.focus({ preventScroll: true, focusVisible: false });
}

document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const inSearch = { Enter: () => show(current + (event.shiftKey ? -1 : 1)), Escape: focusPicture };
  const elsewhere = { "/": () => byId("search").select() };
  const action = (event.target === byId("search") ? inSearch : elsewhere)[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
};

focusPicture();
