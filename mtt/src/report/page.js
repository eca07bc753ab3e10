"use strict";
const run = JSON.parse(document.getElementById("data").textContent);
const dialog = document.querySelector("dialog");
const GLYPHS = { passed: "·", marked: "!", flaky: "~", failed: "✕", timed_out: "T", skipped: "–", interrupted: "?" };
const BADGES = { newly_failing: "new", failing_differently: "changed", failing_steadily: "now always", flaky: "flaky" };
const NEWS = ["newly_failing", "failing_differently", "failing_steadily"];
// How many groups of news, plots and strips are shown without being asked for.
const SHOWN = { groups: 10, plots: 12, strips: 300 };

// Strings become text nodes, so nothing that a test printed is ever parsed as markup.
function filled(node, children) {
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

function element(tag, properties, ...children) {
  return filled(Object.assign(document.createElement(tag), properties), children);
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return filled(node, children);
}

// Its contents are built when it is first opened, which keeps a page with thousands of tests quick.
function folded(title, contents, open = false) {
  const details = element("details", { open }, element("summary", {}, title));
  if (open) return filled(details, [contents()]);
  details.addEventListener("toggle", () => filled(details, [contents()]), { once: true });
  return details;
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
const words = (kind) => kind.replaceAll("_", " ");
const kindOf = (test) => (test.verdict === "passed" && test.reason ? "marked" : test.verdict);
const isFailure = (test) => test.verdict === "failed" || test.verdict === "timed_out";
const labelOf = (test) => joined([test.name, test.np && `np=${test.np}`, test.setting, test.variant], " ");
const chip = (kind, text) => element("span", { className: `chip ${kind}` }, text);
const faint = (...parts) => element("p", { className: "faint" }, joined(parts, " · "));
const command = (text) => text && element("pre", { className: "command" }, text);
const testLink = (test) => element("a", { href: `#test-${test.index}` }, labelOf(test));
const badge = (change) => BADGES[change] && chip(NEWS.includes(change) ? "news" : change, BADGES[change]);
const titled = (title, ...parts) => (parts.flat().some(Boolean) ? [element("h2", {}, title), parts] : []);
const facts = (pairs) => pairs.length > 0 &&
  element("dl", {}, pairs.map(([label, text]) => [element("dt", {}, label), element("dd", {}, text)]));
const amount = (value, unit) => joined([String(Number(value.toPrecision(4))), unit], " ");
const nightsOf = (test) => test.nights.map(([occasion, verdict, seconds, reason]) =>
  ({ ...run.occasions[occasion], occasion, verdict, seconds, reason: run.reasons[reason] }));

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
    run.tested.map(([build, library]) => folded(`Tested: ${build}`, () => facts(
      [["build", library.build], ["file", library.location], ["components", library.components.join(" ")]]
        .filter(([, text]) => text)))),
    run.comparison && element("p", {}, run.comparison),
    run.not_rerun > 0 && faint(`${run.not_rerun} failed then and did not run now`),
    run.gaps.map((gap) => faint(`Left out of the history: ${gap}`)),
  ];
}

// The oldest night is on the left. Like nights in a row share an element.
function strip(test) {
  const stretches = [];
  for (const night of nightsOf(test)) {
    const last = stretches.at(-1);
    if (last?.[0].verdict === night.verdict && last[0].reason === night.reason) last.push(night);
    else stretches.push([night]);
  }
  const stretch = (nights) => {
    const [first, last] = [nights[0], nights.at(-1)];
    const title = joined([first.started + (first === last ? "" : ` to ${last.started}`), words(first.verdict), first.reason], "\n");
    const node = element("span", { className: kindOf(first), title }, GLYPHS[kindOf(first)].repeat(nights.length));
    node.style.setProperty("--nights", nights.length);
    return node;
  };
  return element("span", { className: "strip" }, stretches.map(stretch));
}

function testList(tests) {
  return element("ul", {}, tests.map((test) => element("li", {}, strip(test), testLink(test),
    element("span", { className: "faint" }, " " + joined([test.section, test.whereabouts], " · ")))));
}

function cause(group, open) {
  const tests = group.members.map((index) => run.tests[index]);
  return folded([badge(group.change), group.headline], () => [facts(tests[0].background), testList(tests)], open);
}

function plot({ points, usual, unit, shift }) {
  const [left, right, top, bottom] = [56, 312, 8, 82];
  const values = points.map(([, value]) => value);
  const [low, high] = [Math.min(0, ...values), Math.max(...values)];
  const x = (at) => right - ((points.length - 1 - at) * (right - left)) / Math.max(1, points.length - 1);
  const y = (value) => bottom - ((value - low) * (bottom - top)) / (high - low || 1);
  const label = (text, x, y, anchor) => shape("text", { x, y, "text-anchor": anchor }, text);
  const day = (at) => run.occasions[points.at(at)[0]].started.slice(0, 10);
  const dot = ([occasion, value], at) => {
    const { started, build } = run.occasions[occasion];
    const isLast = at === points.length - 1;
    return shape("circle", { cx: x(at), cy: y(value), r: isLast ? 4 : 2.5, class: (isLast && shift) || "" },
      shape("title", {}, `${amount(value, unit)}\n${started}\n${build}`));
  };
  return shape("svg", { viewBox: "0 0 320 100", role: "img", "aria-label": values.join(", ") },
    usual && shape("rect", { x: left, width: right - left, y: y(usual[1]) - 1, height: y(usual[0]) - y(usual[1]) + 2 }),
    shape("line", { x1: left, x2: right, y1: bottom, y2: bottom }),
    shape("polyline", { points: values.map((value, at) => `${x(at)},${y(value)}`).join(" ") }),
    points.map(dot),
    [low, high].map((value) => label(amount(value), left - 6, y(value) + 4, "end")),
    points.length > 1 && label(day(0), left, 97, "start"), label(day(-1), right, 97, "end"));
}

function plots(trends, namesTest) {
  const figure = (trend) => {
    const usual = trend.usual && `, usually ${[...new Set(trend.usual.map((value) => amount(value)))].join(" to ")}`;
    return element("figure", {}, element("figcaption", {},
      namesTest && [testLink(run.tests[trend.test]), ` ${run.tests[trend.test].section}: `], trend.figure ?? "time",
      element("div", {}, element("b", {}, amount(trend.value, trend.unit)), element("span", { className: "faint" }, usual))),
    plot(trend));
  };
  return element("div", { className: "plots" }, trends.map(figure));
}

function shifted(title, shift) {
  const factor = ({ value, usual }) => Math.max(value / usual[1], usual[0] / value);
  const trends = run.trends.filter((trend) => trend.shift === shift).sort((a, b) => factor(b) - factor(a));
  const rest = trends.splice(SHOWN.plots);
  return titled(title, trends.length > 0 && plots(trends, true),
    rest.length > 0 && folded(`${rest.length} more`, () => plots(rest, true)));
}

function changes() {
  const having = (title, change) => {
    const tests = run.tests.filter((test) => test.change === change);
    return titled(title, tests.length > 0 && folded(counted(tests.length, "test"), () => testList(tests), true));
  };
  const isNews = (group) => NEWS.includes(group.change);
  return [
    titled("News", run.groups.filter(isNews).map((group, at) => cause(group, at < SHOWN.groups))),
    shifted("Slower", "slower"), having("Fixed", "fixed"), shifted("Faster", "faster"), having("Flaky", "flaky"),
    titled(run.comparison ? "Known causes" : "Causes", run.groups.filter((group) => !isNews(group)).map((group) => cause(group))),
  ];
}

function figures() {
  const byTest = groupBy(run.trends.filter((trend) => trend.figure !== null), (trend) => run.tests[trend.test]);
  return titled("Figures", [...byTest].map(([test, trends]) =>
    folded(`${labelOf(test)} ${test.section}: ${counted(trends.length, "figure")}`, () => plots(trends))));
}

function strips() {
  const search = element("input", { type: "search", placeholder: "Filter tests", ariaLabel: "Filter the history" });
  const list = element("div", { id: "history" });
  const trouble = (test) => test.nights.filter(([, verdict]) => verdict !== "passed" && verdict !== "skipped").length;
  const tests = run.tests.toSorted((a, b) => trouble(b) - trouble(a));
  search.oninput = () => {
    const found = tests.filter((test) => `${labelOf(test)} ${test.section}`.includes(search.value));
    const rest = found.splice(SHOWN.strips);
    list.replaceChildren(element("div", {}, folded(counted(found.length, "test"), () => testList(found), true),
      rest.length > 0 && folded(`${rest.length} more`, () => testList(rest))));
  };
  search.oninput();
  return run.comparison && tests.length > 0 && titled("History", element("p", {}, search), list);
}

function past(test) {
  const nights = nightsOf(test);
  const points = nights.filter((night) => night.verdict === "passed").map((night) => [night.occasion, night.seconds]);
  const trends = run.trends.filter((trend) => trend.test === test.index);
  const hasTime = trends.some((trend) => trend.figure === null);
  if (!hasTime && points.length > 1) trends.unshift({ points, unit: "s", value: points.at(-1)[1] });
  const row = (night) => [night.started, joined([words(night.verdict), night.reason, `${night.seconds} s`, night.build], " · ")];
  return [
    facts(test.background),
    nights.length > 1 && folded([strip(test), counted(nights.length, "run")], () => facts(nights.toReversed().map(row))),
    trends.length > 3 ? folded(counted(trends.length, "plot"), () => plots(trends)) : plots(trends),
  ];
}

function sections(open) {
  const item = (section, index) => element("li", {}, chip(section.outcome, words(section.outcome)),
    element("a", { href: `#section-${index}` }, joined([section.section, section.variant], " ")),
    element("span", { className: "faint" }, " " + joined([section.reason, section.hash], " · ")));
  return titled("Sections", folded(counted(run.sections.length, "section"), () => element("ul", {}, run.sections.map(item)), open));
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
    element("a", { href: `#test-${test.index}`, className: joined([kindOf(test), NEWS.includes(test.change) && "is-news"], " "),
      title: joined([labelOf(test), words(test.verdict), BADGES[test.change], test.reason], "\n") },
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
    element("p", {}, chip(verdict, words(verdict)), result.change !== verdict && badge(result.change), result.reason),
    faint(result.title, kind === "test" && result.section, result.expected && `expected ${result.expected}`,
      Number.isInteger(result.status) && `status ${result.status}`, `${result.seconds} s`, result.location,
      result.reruns > 0 && counted(result.reruns, "rerun")),
    kind === "test" && past(result),
    command(result.command),
    result.output.some(Boolean) ? ["stdout", "stderr"].map(stream) : faint("No output.")));
  if (!dialog.open) dialog.showModal();
}

run.tests.forEach((test, index) => (test.index = index));
// A section that failed is the first news.
const isBroken = run.sections.some((section) => section.outcome === "failed" || section.outcome === "blocked");
filled(document.querySelector("main"),
  [heading(), isBroken && sections(true), changes(), figures(), strips(), !isBroken && sections(false), matrix()]);
dialog.addEventListener("close", () => history.replaceState(null, "", location.href.split("#")[0]));
addEventListener("hashchange", showLog);
showLog();
