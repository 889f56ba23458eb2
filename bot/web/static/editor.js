// Line numbers for the config, with those of its mistakes marked.
const config = document.getElementById("config");
const gutter = document.getElementById("gutter");

export function numberLines(faulty = []) {
  gutter.replaceChildren(...config.value.split("\n").map((_, index) => (
    Object.assign(document.createElement("div"), { textContent: index + 1, className: faulty.includes(index + 1) ? "faulty" : "" })
  )));
  gutter.scrollTop = config.scrollTop;
}

export function goToLine(number) {
  const lines = config.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  config.closest("details").open = true;
  config.focus();
  config.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  config.scrollTop = (number - 4) * gutter.firstChild.getBoundingClientRect().height;
}

config.addEventListener("scroll", () => (gutter.scrollTop = config.scrollTop));
