// The form: sends it as it is typed, and fills it from examples and files.
import { BLANK, load, save, sizeOf } from "./draft.js";
import { numberLines } from "./editor.js";
import { element, post, showFailure, showResult } from "./result.js";

const PAUSE_MS = 200;
const CHARS_PER_MS = 20_000; // A long log is not sent again for each word that is typed.
const FIELDS = ["title", "repo", "body", "config"];

const $ = (id) => document.getElementById(id);
const form = document.querySelector("form");
const examples = [...document.querySelectorAll("nav button")];
let { draft, replaced } = load();
let unreadFiles = [];
let timer, request;

// The server takes no half of an emoji.
const asJson = (value) => JSON.stringify(value, (_, part) => part?.toWellFormed?.() ?? part);
const isExamples = (field) => examples.some((example) => example.dataset[field] === draft[field]);

async function diagnose() {
  const { signal } = (request = new AbortController());
  try {
    showResult(await post("Diagnosing…", form.action, "application/json", asJson(draft), signal));
  } catch (error) {
    if (!signal.aborted) showFailure(error.message);
  }
}

function update(changes, pause = 0) {
  draft = { ...draft, ...changes };
  for (const field of FIELDS) if ($(field).value !== draft[field]) $(field).value = draft[field];
  for (const example of examples) example.ariaPressed = example.dataset.body === draft.body;
  $("undo").hidden = !replaced.length;
  $("attachments").replaceChildren(...draft.attachments.map(attachmentItem));
  numberLines();
  const lost = save(draft, replaced);
  const warnings = [...unreadFiles, ...(lost ? [`This browser has no room for ${lost}, which a reload would lose.`] : [])];
  $("warnings").replaceChildren(...warnings.map((words) => element("p", { className: "notice problem" }, words)));
  clearTimeout(timer);
  request?.abort();
  timer = setTimeout(diagnose, pause);
}

function fill(changes) {
  unreadFiles = [];
  update(changes);
  $("own-rules").open = Boolean(draft.config);
}

// Whatever the user wrote, and this would overwrite, can be brought back.
function replace(changes) {
  const isOverwritten = (field) => field in changes && draft[field] && !isExamples(field);
  if (draft.attachments.length || FIELDS.some(isOverwritten)) replaced.push(draft);
  fill(changes);
}

function pick({ dataset: { title, body, config } }) {
  const isOwnConfig = draft.config && !isExamples("config"); // It is kept, to be tried on every example.
  replace({ title, body, attachments: [], ...(isOwnConfig && !config ? {} : { config }) });
}

// An example's title names its machine, so it goes once most of the example's body has gone.
function titleFor(body) {
  const lines = examples.find(({ dataset }) => dataset.title === draft.title)?.dataset.body.match(/\w.*/g) ?? [];
  return lines.filter((line) => body.includes(line)).length < lines.length / 2 ? "" : draft.title;
}

function attachmentItem(attachment) {
  const remove = element("button", { type: "button", className: "link", ariaLabel: `Remove ${attachment.name}` }, "Remove");
  remove.addEventListener("click", () => replace({ attachments: draft.attachments.filter((other) => other !== attachment) }));
  const text = attachment.text.length > 20_000 ? `…${attachment.text.slice(-20_000)}` : attachment.text;
  const read = element("details", {}, element("summary", {}, attachment.name), element("pre", {}, text || "No text was found."));
  return element("div", { className: "attachment" }, read, remove);
}

async function attach(files) {
  // A file is the user's own report: an example's machine must not come with it.
  if (isExamples("body")) replace({ title: titleFor(""), body: "", attachments: draft.attachments });
  unreadFiles = [];
  for (const file of files) {
    const url = `${$("files").dataset.action}?${new URLSearchParams({ name: file.name })}`;
    try {
      const read = JSON.parse(await post(`Reading ${file.name}…`, url, "application/octet-stream", file));
      update({ attachments: [...draft.attachments, ...read] });
    } catch (error) {
      unreadFiles.push(`${file.name} was not read: ${error.message}`);
      update({});
    }
  }
}

function takeFiles(event, transfer) {
  // A word processor offers copied text as a picture too.
  if (!transfer.files.length || (event.type === "paste" && transfer.types.includes("text/rtf"))) return;
  event.preventDefault();
  attach([...transfer.files]);
}

form.addEventListener("submit", (event) => event.preventDefault());
for (const field of FIELDS) {
  $(field).addEventListener("input", ({ target: { value } }) => {
    update({ [field]: value, ...(field === "body" && { title: titleFor(value) }) }, PAUSE_MS + sizeOf(draft) / CHARS_PER_MS);
  });
}
for (const example of examples) example.addEventListener("click", () => pick(example));
$("clear").addEventListener("click", () => replace(BLANK));
$("undo").addEventListener("click", () => fill(replaced.pop()));
$("choose").addEventListener("click", () => $("files").click());
$("files").addEventListener("change", ({ target }) => {
  attach([...target.files]);
  target.value = "";
});
document.addEventListener("paste", (event) => takeFiles(event, event.clipboardData));
document.addEventListener("drop", (event) => takeFiles(event, event.dataTransfer));
document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
fill({});
