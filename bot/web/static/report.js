// The replay report's chart and issue list. Only the bot's own rendered comment is ever set as HTML.
"use strict";

const PAGE_SIZE = 100;
const MOST_PERIODS = 40;
const COLOURS = ["#3b7dd8", "#e8833a", "#3aa675", "#c9508f", "#8a6fd1", "#d4b02f"];
const OTHER_COLOUR = "#9aa4af";

const $ = (id) => document.getElementById(id);
const issues = JSON.parse($("issues").textContent);
const classButtons = [...document.querySelectorAll("#classes button")];

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const PERIODS = {
  day: (day) => day,
  week: (day) => {
    const date = new Date(day);
    date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
    return date.toISOString().slice(0, 10);
  },
  month: (day) => day.slice(0, 7),
  quarter: (day) => `${day.slice(0, 4)} Q${Math.ceil(day.slice(5, 7) / 3)}`,
  year: (day) => day.slice(0, 4),
};

// The finest unit that fits, with every period from the first day to the last, empty ones too.
function timeAxis(days) {
  const everyDay = [];
  for (let date = new Date(days[0]); date <= new Date(days.at(-1)); date.setUTCDate(date.getUTCDate() + 1)) {
    everyDay.push(date.toISOString().slice(0, 10));
  }
  const axes = Object.entries(PERIODS).map(([unit, periodOf]) => (
    { unit, periodOf, periods: [...new Set(everyDay.map(periodOf))] }
  ));
  return axes.find((axis) => axis.periods.length <= MOST_PERIODS) ?? axes.at(-1);
}

function drawChart() {
  const diagnosed = issues.filter((issue) => issue.class ?? issue.shadow);
  const dated = diagnosed.filter((issue) => issue.created);
  if (!dated.length) {
    $("chart-note").textContent = "No diagnosed issue has a creation date of the form 2025-01-31.";
    return;
  }
  const { unit, periodOf, periods } = timeAxis(dated.map((issue) => issue.created).sort());
  const chosen = $("class").value;
  const isOneClass = !chosen.startsWith("*");
  const named = isOneClass ? [chosen] : classButtons.slice(0, COLOURS.length).map((button) => button.value);
  const series = new Map(named.map((name, rank) => [name, COLOURS[rank]]));
  if (!isOneClass && classButtons.length > named.length) series.set("other classes", OTHER_COLOUR);

  const byPeriod = new Map(periods.map((period) => [period, []]));
  for (const issue of dated) {
    const name = named.find((name) => hasClass(issue, name)) ?? "other classes";
    if (series.has(name)) byPeriod.get(periodOf(issue.created)).push(name);
  }
  const most = Math.max(1, ...[...byPeriod.values()].map((names) => names.length));
  $("chart").replaceChildren(...[...byPeriod].map(([period, names], index) => {
    const slices = [...series].map(([name, colour]) => {
      const count = names.filter((other) => other === name).length;
      const style = `height: ${(100 * count) / most}%; background: ${colour}`;
      return count && element("div", { style, title: `${period}: ${count} ${name}` });
    });
    const labelled = index % Math.ceil(periods.length / Math.max(2, innerWidth / 140)) === 0;
    const total = names.length && element("b", {}, names.length);
    return element("div", { className: "period" }, ...slices, total, labelled && element("span", {}, period));
  }));
  $("legend").replaceChildren(...[...series].map(([name, colour]) => (
    element("span", {}, element("i", { style: `background: ${colour}` }), name)
  )));
  const undated = diagnosed.length - dated.length;
  $("chart-note").textContent = `Issues opened each ${unit}.${undated ? ` ${undated} more have no date.` : ""}`;
}

const hasClass = (issue, name) => issue.class === name || issue.shadow === name;

const knownFacts = (issue) => Object.entries(issue.facts ?? {})
  .filter(([, value]) => value?.length)
  .map(([name, value]) => `${name}: ${[value].flat().join(", ")}`);

function isChosen(issue, chosen) {
  if (chosen === "*verdict") return issue.verdict;
  if (chosen === "*none") return !issue.verdict;
  return chosen === "*all" || hasClass(issue, chosen);
}

function searchText(issue) {
  const evidence = (issue.evidence ?? []).map((line) => line.text);
  issue.words ??= [issue.name, issue.title, issue.verdict, ...evidence, ...knownFacts(issue)].join(" ").toLowerCase();
  return issue.words;
}

function detail(issue) {
  if (!issue.verdict) return element("p", { className: "detail muted" }, "The bot would stay silent.");
  const part = (heading, nodes) => (nodes.length ? [element("h3", {}, heading), ...nodes] : []);
  const evidence = issue.evidence.map(({ line, text }) => (
    element("pre", {}, element("span", { className: "muted" }, line ? `line ${line}: ` : "title: "), text)
  ));
  const comment = issue.comment
    ? element("div", { className: "comment", innerHTML: issue.comment })
    : element("div", { className: "muted" }, "None.");
  return element("div", { className: "detail" },
    element("div", {},
      ...part(issue.source ? `Evidence (${issue.source})` : "Evidence", evidence),
      ...part("Facts", knownFacts(issue).map((fact) => element("div", {}, fact))),
      ...part("Labels", issue.labels.map((label) => element("span", { className: "chip" }, label)))),
    element("div", {}, ...part("Comment", [comment])));
}

function listItem(issue) {
  const item = element("details", {}, element("summary", {},
    issue.url ? element("a", { href: issue.url, rel: "noreferrer" }, issue.name) : element("span", {}, issue.name),
    element("bdi", {}, issue.title),
    issue.verdict && element("span", { className: "chip" }, issue.verdict),
    element("span", { className: "muted figure" }, issue.created)));
  item.addEventListener("toggle", () => item.append(detail(issue)), { once: true });
  return item;
}

let matching = [];

function showMore() {
  const shown = $("list").childElementCount;
  $("list").append(...matching.slice(shown, shown + PAGE_SIZE).map(listItem));
  $("more").hidden = $("list").childElementCount >= matching.length;
}

function filterList() {
  const words = $("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const chosen = $("class").value;
  matching = issues.filter((issue) => isChosen(issue, chosen) && words.every((word) => searchText(issue).includes(word)));
  $("count").textContent = `${matching.length.toLocaleString("en")} of ${issues.length.toLocaleString("en")}`;
  $("list").replaceChildren();
  showMore();
}

function chooseClass() {
  if ($("chart")) drawChart();
  filterList();
}

$("search").addEventListener("input", filterList);
$("class").addEventListener("change", chooseClass);
$("more").addEventListener("click", showMore);
for (const button of classButtons) {
  button.addEventListener("click", () => {
    $("class").value = button.value;
    chooseClass();
    $("listing").scrollIntoView();
  });
}
chooseClass();
