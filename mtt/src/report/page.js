"use strict";
const run = JSON.parse(document.getElementById("data").textContent);
const dialog = document.querySelector("dialog");
const GLYPHS = { passed: "·", marked: "!", failed: "✕", timed_out: "T", skipped: "–", interrupted: "?" };

// Strings become text nodes, so nothing that a test printed is ever parsed as markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(2)) if (child) node.append(child);
  return node;
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

const joined = (parts, separator) => parts.filter(Boolean).join(separator);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const byName = ([a], [b]) => (b === "default") - (a === "default") || a.localeCompare(b, "en", { numeric: true });
const words = (kind) => kind.replace("_", " ");
const kindOf = (test) => (test.verdict === "passed" && test.reason ? "marked" : test.verdict);
const isFailure = (test) => test.verdict === "failed" || test.verdict === "timed_out";
const labelOf = (test) => joined([test.name, test.np && `np=${test.np}`, test.setting, test.variant], " ");
const chip = (kind, text) => element("span", { className: `chip ${kind}` }, text);
const faint = (...parts) => element("p", { className: "faint" }, joined(parts, " · "));
const command = (text) => text && element("pre", { className: "command" }, text);

function heading() {
  const { header, tally, end } = run;
  const marked = run.tests.filter((test) => kindOf(test) === "marked").length;
  const counts = Object.keys(GLYPHS).map((kind) => [kind, kind === "marked" ? marked : tally[kind]]);
  const legend = (kind) => (kind === "marked" ? "of them marked" : words(kind));
  document.title = `${run.shortfall ? "Failed" : "Passed"}: ${header.description ?? "oshmtt report"}`;
  return [
    element("h1", {}, document.title),
    faint(run.shortfall, counted(tally.total, "test"), header.started, end && `${end.seconds.toFixed(1)} s`, header.host,
      header.platform, header.organization, header.trial && "trial run", header.files.join(" ")),
    element("p", {}, counts.filter(([, count]) => count).map(([kind, count]) =>
      chip(kind, `${GLYPHS[kind]} ${count} ${legend(kind)}`))),
  ];
}

// The list is built when it is first opened, which keeps a page with thousands of failures quick.
function testList(title, members) {
  const details = element("details", {}, element("summary", {}, title));
  const item = (index) => element("li", {}, element("a", { href: `#test-${index}` }, labelOf(run.tests[index])),
    element("span", { className: "faint" }, ` ${run.tests[index].section}`));
  details.addEventListener("toggle", () => details.append(element("ul", {}, members.map(item))), { once: true });
  return details;
}

function causes() {
  if (!run.groups.length) return [];
  return [element("h2", {}, "Causes"), run.groups.map((group) => testList(group.headline, group.members))];
}

function changes() {
  const since = run.comparison;
  if (!since) return [];
  const lists = [["newly failing", since.newly_failing], ["fixed", since.fixed], ["still failing", since.still_failing]];
  return [
    element("h2", {}, `Since ${since.since}`),
    lists.filter(([, members]) => members.length).map(([title, members]) => testList(`${members.length} ${title}`, members)),
    faint(`${since.still_passing} still passing`, since.not_rerun && `${since.not_rerun} failed then and did not run now`),
  ];
}

function sections() {
  const item = (section, index) => element("li", {}, chip(section.outcome, words(section.outcome)),
    element("a", { href: `#section-${index}` }, joined([section.section, section.variant], " ")),
    element("span", { className: "faint" }, " " + joined([section.reason, section.hash], " · ")));
  const open = run.sections.some((section) => section.outcome === "failed" || section.outcome === "blocked");
  const summary = element("summary", {}, counted(run.sections.length, "section"));
  return [element("h2", {}, "Sections"), element("details", { open }, summary, element("ul", {}, run.sections.map(item)))];
}

// A row for each test, and a column for each setting and PE count.
function grid(suite, tests) {
  const manySections = new Set(tests.map((test) => test.section)).size > 1;
  const settingOf = (test) =>
    joined([manySections && test.section.replace(/^TestRun:/, ""), test.variant, test.setting], " ") || "default";
  const settings = [...groupBy(tests, settingOf)].sort(byName).map(([label, members]) =>
    ({ label, counts: [...new Set(members.map((test) => test.np))].sort((a, b) => a - b) }));
  const columns = settings.flatMap(({ label, counts }) =>
    counts.map((np, at) => ({ key: `${np} ${label}`, np, className: at ? "" : "first" })));
  const link = (test) =>
    element("a", { href: `#test-${test.index}`, className: kindOf(test), title: joined([labelOf(test), words(test.verdict), test.reason], "\n") },
      GLYPHS[kindOf(test)]);
  const row = ([name, members]) => {
    const cells = groupBy(members, (test) => `${test.np} ${settingOf(test)}`);
    return element("tr", { testName: name, failing: members.some(isFailure) }, element("th", { scope: "row" }, name),
      columns.map(({ key, className }) => element("td", { className }, (cells.get(key) ?? []).map(link))));
  };
  const breakable = (word) => element("div", {}, word.split(/(?<=[=_])/).map((piece) => [piece, element("wbr", {})]));
  const settingCell = ({ label, counts }) => {
    const cell = element("th", { className: "setting first", colSpan: counts.length },
      label.split(" ").map(breakable));
    cell.style.width = cell.style.minWidth = `${Math.max(104, 25 * counts.length)}px`;
    return cell;
  };
  const head = element("thead", {}, element("tr", {}, element("th", {}), settings.map(settingCell)),
    element("tr", { className: "faint" }, element("th", {}, "PEs"),
      columns.map(({ np, className }) => element("th", { className }, String(np ?? "")))));
  const rows = [...groupBy(tests, (test) => test.name)].sort(byName);
  return [element("h3", {}, suite), element("table", {}, head, element("tbody", {}, rows.map(row)))];
}

function matrix() {
  if (!run.tests.length) return [];
  const search = element("input", { type: "search", placeholder: "Filter tests", ariaLabel: "Filter tests" });
  const onlyFailing = element("input", { type: "checkbox" });
  search.oninput = onlyFailing.onchange = () => {
    for (const row of document.querySelectorAll("tbody tr")) {
      row.hidden = !row.testName.includes(search.value) || (onlyFailing.checked && !row.failing);
    }
  };
  const grids = [...groupBy(run.tests, (test) => test.suite)].flatMap(([suite, tests]) => grid(suite, tests));
  return [element("h2", {}, "Matrix"), element("p", {}, search, element("label", {}, onlyFailing, " only tests with failures")), grids];
}

// The address names the open log, so it can be sent to someone.
function showLog() {
  const [, kind, index] = location.hash.match(/^#(test|section)-(\d+)$/) ?? [];
  const result = kind && run[`${kind}s`][index];
  if (!result) return dialog.close();
  const verdict = result.verdict ?? result.outcome;
  const stream = (name, at) => result.output[at]
    ? [element("h3", {}, name, element("span", { className: "faint" }, ` ${result[name]}`)), element("pre", {}, result.output[at])]
    : [];
  dialog.replaceChildren(element("div", {},
    element("form", { method: "dialog" }, element("button", {}, "Close")),
    element("h2", {}, kind === "test" ? labelOf(result) : result.section),
    element("p", {}, chip(verdict, words(verdict)), result.reason),
    faint(result.title, kind === "test" && result.section, result.expected && `expected ${result.expected}`,
      Number.isInteger(result.status) && `status ${result.status}`, `${result.seconds} s`, result.location),
    command(result.command),
    result.output.some(Boolean) ? ["stdout", "stderr"].map(stream) : faint("No output.")));
  if (!dialog.open) dialog.showModal();
}

run.tests.forEach((test, index) => (test.index = index));
document.querySelector("main").append(element("div", {}, ...heading(), ...causes(), ...changes(), ...sections(), ...matrix()));
dialog.addEventListener("close", () => history.replaceState(null, "", location.href.split("#")[0]));
addEventListener("hashchange", showLog);
showLog();
