// Brings a sheet in: the file or the pasted cells, the choice of worksheet, and which column holds what.
import { list, post } from "/packs/static/request.js";

const $ = (id) => document.getElementById(id);
const pickers = [...$("columns").querySelectorAll("select")];
const { read: address, mostBytes, tooBig } = $("import").dataset;
let sheet;
let asked = 0;
let arrived;
let typedSince = false;

// `arrived(draft, sheet)` is told of each reading. A sheet is read again whenever a column is reassigned.
export function onSheet(listener) {
  arrived = listener;
}

export function paste(text) {
  $("pasted").value = text;
  take({ body: new Blob([text]), name: "", worksheet: "" });
}

async function take(taken, assigned = []) {
  const ticket = ++asked;
  const { body, name, worksheet } = (sheet = taken);
  const status = $("import-status");
  $("import").open = true;
  status.textContent = "Reading…";
  const url = `${address}&${new URLSearchParams([["name", name], ["worksheet", worksheet], ...assigned])}`;
  const reply = body.size > Number(mostBytes) ? { error: tooBig } : await post(url, body);
  if (ticket !== asked) return;
  const { error, draft, headed, notes = [], problems = [], worksheets = [] } = reply;
  Object.assign(sheet, { headed, worksheet: reply.worksheet ?? worksheet });
  // Rows with no headings go by the grid's own resources, so only the grid can say what is wrong in them.
  list($("import-problems"), draft && !headed ? [] : problems);
  list($("import-notes"), notes);
  $("worksheets").replaceChildren(...worksheets.map((each) => worksheetButton(body, each)));
  if (!error || !assigned.length) showColumns(reply);
  if (draft) {
    arrived(draft, sheet);
    typedSince = false;
  }
  status.textContent = error ?? advice(reply);
  if (!assigned.length) ($("columns").hidden ? status : $("columns")).scrollIntoView({ block: "start" });
}

function advice({ draft, headed, problems, worksheets }) {
  if (worksheets.length) return "Which worksheet has the deck?";
  if (!draft) return "Choose the columns above, and the cards will come into the grid.";
  if (!headed) return "These rows have no headings, so check the columns above. They are at the end of the grid.";
  if (problems.length) return "The sheet is in the grid below. Put the marked cells right, then save.";
  return "The sheet is in the grid below. Look it over, then save.";
}

function worksheetButton(body, name) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "button" });
  button.textContent = name;
  button.addEventListener("click", () => take({ body, name, worksheet: name }));
  return button;
}

function showColumns({ columns = [], assigned }) {
  $("columns").hidden = columns.length === 0;
  for (const picker of pickers) {
    picker.replaceChildren(picker.options[0], ...columns.map((label, place) => new Option(label, place + 1)));
    picker.selectedIndex = picker.dataset.was = assigned?.[picker.dataset.part] ?? 0;
  }
}

$("grid").addEventListener("input", () => (typedSince = true));

$("columns").addEventListener("change", ({ target }) => {
  if (typedSince && !confirm("This reads the sheet again, in place of what you have typed in the grid. Go on?")) {
    target.selectedIndex = target.dataset.was;
    return;
  }
  const rival = target.selectedIndex && pickers.find((each) => each !== target && each.value === target.value);
  if (rival) rival.selectedIndex = target.dataset.was;
  for (const picker of pickers) picker.dataset.was = picker.selectedIndex;
  take(sheet, pickers.filter(({ value }) => value).map(({ dataset, value }) => [`column.${dataset.part}`, value]));
});

$("file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) await take({ body: file, name: file.name.replace(/\.\w+$/, ""), worksheet: "" });
  target.value = ""; // So that the same file can be chosen again once it is mended.
});

$("read-pasted").addEventListener("click", () => paste($("pasted").value));
if (location.hash === "#import") $("import").open = true;
