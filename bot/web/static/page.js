// Sends the form as it is typed, and shows the verdict that the server renders.
const PAUSE_MS = 200;

const form = document.querySelector("form");
const result = document.getElementById("result");
const examples = [...document.querySelectorAll("nav button")];
let timer, request;

function notice(text, kind = "") {
  result.replaceChildren(Object.assign(document.createElement("p"), { className: `notice ${kind}`, textContent: text }));
}

async function diagnose() {
  clearTimeout(timer);
  request?.abort();
  const { signal } = (request = new AbortController());
  const fields = Object.fromEntries(new FormData(form));
  if (!Object.values(fields).join("").trim()) return notice("Paste an issue, or pick an example.");
  try {
    const headers = { "Content-Type": "application/json" };
    const reply = await fetch(form.action, { method: "POST", headers, body: JSON.stringify(fields), signal });
    const text = await reply.text();
    if (!reply.ok) return notice(text, "problem");
    const explaining = result.querySelector("#explanation[open]");
    result.innerHTML = text;
    result.querySelector("#explanation")?.toggleAttribute("open", Boolean(explaining));
    for (const link of result.querySelectorAll("a")) link.target = "_blank"; // Keeps what was typed.
  } catch {
    if (!signal.aborted) notice("The server does not answer. Is `triage serve` still running?", "problem");
  }
}

function markPicked(picked) {
  for (const button of examples) button.ariaPressed = button === picked;
}

function pick(example) {
  const { title, body, config } = form.elements;
  title.value = example.dataset.title;
  body.value = example.dataset.body;
  // A config that someone has typed is kept, to be tried on every example.
  if (!config.value || examples.some((other) => other.dataset.config === config.value)) {
    config.value = example.dataset.config;
  }
  document.getElementById("own-rules").open = Boolean(config.value);
  markPicked(example);
  diagnose();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  markPicked(null);
  clearTimeout(timer);
  timer = setTimeout(diagnose, PAUSE_MS);
});
for (const button of examples) button.addEventListener("click", () => pick(button));
if (form.elements.body.value) diagnose();
else pick(examples[0]);
