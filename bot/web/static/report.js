// The replay report's chart and issue list. Only the bot's own rendered comment is ever set as HTML.
"use strict";

const PAGE_SIZE = 100;
const MOST_PERIODS = 40;
const COLOURS = ["#3b7dd8", "#e8833a", "#3aa675", "#c9508f", "#8a6fd1", "#d4b02f"];
const OTHER_COLOUR = "#9aa4af";

const $ = (id) => document.getElementById(id);
const issues = JSON.parse($("issues").textContent);
const configs = $("configs").dataset;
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
  const diagnosed = issues.filter((issue) => issue.classes?.length);
  const dated = diagnosed.filter((issue) => issue.created);
  if (!dated.length) {
    $("chart-note").textContent = diagnosed.length
      ? "No diagnosed issue has a creation date of the form 2025-01-31."
      : "There is nothing to draw.";
    return;
  }
  const { unit, periodOf, periods } = timeAxis(dated.map((issue) => issue.created).sort());
  const chosen = $("class").value;
  const present = classButtons.map(({ value }) => value).filter((name) => dated.some((issue) => hasClass(issue, name)));
  const isOneClass = !chosen.startsWith("*");
  const named = isOneClass ? [chosen] : present.slice(0, COLOURS.length);
  const series = new Map(named.map((name, rank) => [name, COLOURS[rank]]));
  if (!isOneClass && present.length > named.length) series.set("other classes", OTHER_COLOUR);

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

const hasClass = (issue, name) => issue.classes?.includes(name);

function isChosen(issue, chosen) {
  if (chosen === "*verdict") return issue.verdict;
  if (chosen === "*none") return !issue.verdict;
  return chosen === "*all" || hasClass(issue, chosen);
}

function searchText(issue) {
  const { name, title, verdict, evidence = [], facts = {}, sides = [] } = issue;
  issue.words ??= [name, title, verdict, evidence.map(([, text]) => text), Object.entries(facts), sides.map((side) => side.labels)]
    .flat(2).join(" ").toLowerCase();
  return issue.words;
}

function noComment(side) {
  if (side.class) return "No comment: this class only labels.";
  return side.shadow ? `No comment: ${side.shadow} matches, but it is in shadow.` : "The bot would stay silent.";
}

// What one config would write.
function outcome(heading, side) {
  const comment = side.comment
    ? element("div", { className: "comment markdown", innerHTML: side.comment })
    : element("p", { className: "muted" }, noComment(side));
  const labels = side.labels.map((label) => element("span", { className: "chip label" }, label));
  return element("div", { className: "outcome" }, element("h3", {}, heading), element("div", { className: "labels" }, ...labels), comment);
}

function comparison(before, after) {
  const columns = [outcome(`Before: ${configs.before}`, before), outcome(`After: ${configs.after}`, after)];
  const [old, now] = columns.map((column) => [...column.querySelectorAll(".comment > *, .label")]);
  for (const [parts, others, mark] of [[old, now, "removed"], [now, old, "added"]]) {
    const unmatched = parts.filter((part) => !others.some((other) => other.innerHTML === part.innerHTML));
    for (const part of unmatched) part.classList.add(mark);
  }
  return columns;
}

function detail(issue) {
  if (!issue.verdict) return element("p", { className: "detail muted" }, "The bot would stay silent.");
  const part = (heading, pairs, tag) => pairs.length && element("div", {}, element("h3", {}, heading), element("dl", {},
    ...pairs.flatMap(([name, text]) => [element("dt", {}, name), element("dd", {}, element(tag, {}, text))])));
  const grounds = [part(`Evidence (${issue.source})`, issue.evidence, "code"), part("Facts", Object.entries(issue.facts), "span")];
  return configs.before
    ? element("div", { className: "detail" }, ...comparison(...issue.sides), ...grounds)
    : element("div", { className: "detail" }, element("div", {}, ...grounds), outcome("Comment", issue.sides[0]));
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

function whyEmpty(chosen, search) {
  if (!issues.length) return configs.before ? "Both configs give every issue the same verdict." : "No issue was read.";
  if (issues.some((issue) => isChosen(issue, chosen))) return `None of these issues has all of the words “${search}”.`;
  if (chosen === "*verdict") return "The bot would stay silent on every issue. Choose “All issues” to list them.";
  if (chosen === "*none") return "Every issue has a verdict.";
  return configs.before ? `No verdict of ${chosen} changed.` : `No issue was given ${chosen}, though the dump expects it.`;
}

function filterList() {
  const [chosen, search] = [$("class").value, $("search").value.trim()];
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  matching = issues.filter((issue) => isChosen(issue, chosen) && words.every((word) => searchText(issue).includes(word)));
  $("count").textContent = `${matching.length.toLocaleString("en")} of ${issues.length.toLocaleString("en")}`;
  Object.assign($("empty"), { hidden: matching.length > 0, textContent: matching.length ? "" : whyEmpty(chosen, search) });
  $("list").replaceChildren();
  showMore();
}

// The filters live in the address, so that Back, a reload and a link that is sent round all keep them.
const address = () => `#${new URLSearchParams({ class: $("class").value, search: $("search").value })}`;

function followAddress() {
  const filters = new URLSearchParams(location.hash.slice(1));
  $("search").value = filters.get("search") ?? "";
  $("class").value = filters.get("class");
  $("class").value ||= "*verdict";
  if ($("chart")) drawChart();
  filterList();
}

$("search").addEventListener("input", () => {
  filterList();
  history.replaceState(null, "", address());
});
$("class").addEventListener("change", () => (location.hash = address()));
$("more").addEventListener("click", showMore);
for (const button of classButtons) {
  button.addEventListener("click", () => {
    $("class").value = button.value;
    $("search").value = "";
    location.hash = address();
    $("listing").scrollIntoView();
  });
}
addEventListener("hashchange", followAddress);
followAddress();
