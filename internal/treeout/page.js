"use strict";
// Only the rows in view exist as elements, so any tree is quick. A node is its index in pre-order.
const [KIND, DEPTH, LINE, COL, START, END, TOKEN_START, TOKEN_END, FIELDS] = Array(9).keys();
const ROW_HEIGHT = 20, INDENT = 14, MAX_INDENT = 20;
const files = JSON.parse(document.getElementById("data").textContent);
const sources = [...document.querySelectorAll(".source")];
const texts = sources.map(source => source.textContent);
const [tree, rows, fault] = ["tree", "rows", "fault"].map(id => document.getElementById(id));
const picker = document.querySelector("select");
let file, source, text, count, parents, folded, visible, chosen;

const get = (node, field) => file.nodes[node * FIELDS + field];
const hasChildren = node => parents[node + 1] === node;

function element(tag, className, content) {
  return Object.assign(document.createElement(tag), {className, textContent: content});
}

function showFile(index) {
  [file, source, text] = [files[index], sources[index], texts[index]];
  for (const other of sources) other.hidden = other !== source;
  count = file.nodes.length / FIELDS;
  parents = new Int32Array(count);
  for (let node = 0, path = []; node < count; node++) {
    parents[node] = path[get(node, DEPTH) - 1] ?? -1;
    path[get(node, DEPTH)] = node;
  }
  folded = new Uint8Array(count);
  chosen = -1;
  source.textContent = text;
  fault.hidden = !file.fault;
  fault.textContent = file.fault;
  if (file.fault) mark(file.faultAt, file.faultAt + (text.codePointAt(file.faultAt) > 0xFFFF ? 2 : 1), "fault");
  layOut();
}

function layOut() {
  visible = [];
  for (let node = 0, hiddenBelow = Infinity; node < count; node++) {
    if (get(node, DEPTH) > hiddenBelow) continue;
    hiddenBelow = folded[node] ? get(node, DEPTH) : Infinity;
    visible.push(node);
  }
  rows.style.height = visible.length * ROW_HEIGHT + "px";
  draw();
}

function draw() {
  const first = Math.floor(tree.scrollTop / ROW_HEIGHT);
  const inView = visible.slice(first, first + Math.ceil(tree.clientHeight / ROW_HEIGHT) + 1);
  // Deep in a tree, the indentation that all rows in view share is left out.
  const depths = inView.map(node => get(node, DEPTH));
  const shift = Math.min(...depths, Math.max(0, Math.max(...depths) - MAX_INDENT));
  rows.replaceChildren(...inView.map((node, i) => {
    const row = element("div", "", "");
    row.id = "n" + node;
    row.role = "treeitem";
    row.ariaLevel = depths[i] + 1;
    row.ariaSelected = node === chosen;
    if (hasChildren(node)) row.ariaExpanded = !folded[node];
    row.style.top = (first + i) * ROW_HEIGHT + "px";
    row.style.paddingLeft = 12 + Math.min(depths[i] - shift, MAX_INDENT) * INDENT + "px";
    const start = get(node, TOKEN_START), end = Math.min(get(node, TOKEN_END), start + 200);
    const level = depths[i] > MAX_INDENT ? `depth ${depths[i]}  ` : "";
    row.append(
      element("span", "twist", ""),
      element("span", end > start ? "rule0" : "keyword", file.kinds[get(node, KIND)]),
      element("span", "text", text.slice(start, end).replaceAll("\n", "\\n")),
      element("span", "place", `${level}${get(node, LINE)}:${get(node, COL)}`));
    return row;
  }));
  tree.setAttribute("aria-activedescendant", "n" + chosen);
}

function mark(start, end, className) {
  const marked = element("mark", className, text.slice(start, end));
  source.replaceChildren(text.slice(0, start), marked, text.slice(end));
  marked.scrollIntoView({block: "nearest"});
}

function choose(node) {
  if (node === undefined || node < 0) return;
  chosen = node;
  for (let above = parents[node]; above >= 0; above = parents[above]) folded[above] = 0;
  layOut();
  const top = visible.indexOf(node) * ROW_HEIGHT;
  tree.scrollTop = Math.max(Math.min(tree.scrollTop, top), top + ROW_HEIGHT - tree.clientHeight);
  mark(get(node, START), get(node, END), "");
}

function setFolded(node, value) {
  folded[node] = value;
  choose(node);
}

rows.addEventListener("click", event => {
  const row = event.target.closest("[role=treeitem]");
  if (!row) return;
  const node = Number(row.id.slice(1));
  setFolded(node, event.target.className === "twist" || node === chosen ? !folded[node] : folded[node]);
});

tree.addEventListener("keydown", event => {
  const at = visible.indexOf(chosen), open = hasChildren(chosen) && !folded[chosen];
  const action = {
    ArrowDown: () => choose(visible[at + 1]),
    ArrowUp: () => choose(visible[at - 1]),
    ArrowLeft: () => open ? setFolded(chosen, true) : choose(parents[chosen]),
    ArrowRight: () => open ? choose(visible[at + 1]) : setFolded(chosen, false),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

// A click in the source chooses the innermost node there.
document.querySelector("main").addEventListener("click", () => {
  const selection = getSelection();
  if (!selection.isCollapsed || !source.contains(selection.anchorNode)) return;
  const before = new Range();
  before.setStart(source, 0);
  before.setEnd(selection.anchorNode, selection.anchorOffset);
  const offset = before.toString().length;
  let node = count - 1;
  while (node >= 0 && (get(node, START) > offset || get(node, END) <= offset)) node--;
  choose(node);
});

document.getElementById("fold").addEventListener("click", () => { folded.fill(1, 1); layOut(); });
document.getElementById("unfold").addEventListener("click", () => { folded.fill(0); layOut(); });
tree.addEventListener("scroll", draw);
addEventListener("resize", draw);
for (const {name} of files) picker.add(new Option(name));
picker.hidden = files.length === 1;
picker.addEventListener("change", () => showFile(picker.selectedIndex));
showFile(0);
