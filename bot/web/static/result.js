// Shows what the server renders, and a bar that says when it is at work and, on a phone, what it decided.
import { goToLine, numberLines } from "./editor.js";

const result = document.getElementById("result");
const status = document.getElementById("status");
const underWay = new Set();

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function showStatus() {
  const busy = [...underWay].at(-1);
  const headline = result.querySelector("[data-headline]")?.dataset.headline;
  status.textContent = busy?.words ?? headline ?? "";
  status.hidden = !status.textContent;
  status.className = busy ? "busy" : "";
  result.ariaBusy = Boolean(busy);
}

// The reply's text. Throws a refusal in words for the user.
export async function post(words, url, type, body, signal) {
  const request = { words };
  underWay.add(request);
  showStatus();
  try {
    const reply = await fetch(url, { method: "POST", headers: { "Content-Type": type }, body, signal }).catch(() => {
      throw new Error("The server does not answer. Is triage serve still running?");
    });
    if (!reply.ok) throw new Error(await reply.text());
    return await reply.text();
  } finally {
    underWay.delete(request);
    showStatus();
  }
}

export function showResult(html) {
  const explaining = result.querySelector("#explanation[open]");
  result.innerHTML = html;
  result.querySelector("#explanation")?.toggleAttribute("open", Boolean(explaining));
  for (const link of result.querySelectorAll("a")) link.target = "_blank";
  for (const block of result.querySelectorAll(".markdown pre")) {
    const button = element("button", { type: "button", ariaLabel: "Copy this command" }, "Copy");
    button.dataset.copy = block.textContent.trimEnd(); // A pasted newline would run it.
    const wrapper = element("div", { className: "command" });
    block.replaceWith(wrapper);
    wrapper.append(block, button);
  }
  for (const code of result.querySelectorAll(".markdown :not(pre) > code")) {
    if (code.textContent.includes(" ")) Object.assign(code, { tabIndex: 0, title: "Enter copies this" }); // Perhaps a command.
  }
  numberLines([...result.querySelectorAll("[data-line]")].map((mistake) => Number(mistake.dataset.line)));
  showStatus();
}

export function showFailure(message) {
  const notice = element("p", { className: "notice problem" }, message);
  notice.dataset.headline = "No verdict";
  result.replaceChildren(notice);
  showStatus();
}

async function copy(node) {
  const copying = navigator.clipboard.writeText(node.dataset.copy ?? node.textContent);
  node.dataset.copied = await copying.then(() => "Copied", () => "The browser refused");
  setTimeout(() => delete node.dataset.copied, 1500);
}

result.addEventListener("keydown", ({ key, target }) => key === "Enter" && target.matches("code") && copy(target));
result.addEventListener("click", ({ target }) => {
  if (target.dataset.copy) copy(target);
  if (target.dataset.line) goToLine(Number(target.dataset.line));
});
status.addEventListener("click", () => result.scrollIntoView());
