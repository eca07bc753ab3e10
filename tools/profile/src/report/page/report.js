"use strict";
const profile = JSON.parse(document.getElementById("data").textContent);
const find = (selector) => document.querySelector(selector);
const sum = (numbers) => numbers.reduce((all, more) => all + more, 0);
const most = (numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);

// Strings become text nodes, so no name from the program is ever read as markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function scaled(value, step, units) {
  let unit = 0;
  for (; value >= 999.5 && unit + 1 < units.length; unit++) value /= step;
  return (unit === 0 || value >= 100 ? Math.round(value) : Number(value.toPrecision(3))) + units[unit];
}
const count = (value) => scaled(value, 1000, ["", "k", "M", "G", "T"]);
const bytes = (value) => scaled(value, 1024, [" B", " KiB", " MiB", " GiB", " TiB", " PiB"]);
const duration = (seconds) => scaled(seconds * 1e9, 1000, [" ns", " µs", " ms", " s"]);
const percent = (share) => (share * 100).toFixed(share > 0 && share < 0.1 ? 1 : 0) + "%";
const many = (number, what) => `${number} ${what}${number === 1 ? "" : "s"}`;

function showHeading() {
  find("h1").textContent = document.title = `Profile of ${profile.program.split("/").pop()}`;
  find("#job").textContent = [
    `${many(profile.n_pes, "PE")} on ${many(profile.hosts.length, "host")}.`,
    profile.stopped_by ? `Stopped by ${profile.stopped_by}.` : "",
    profile.missing_pes.length ? `${many(profile.missing_pes.length, "PE")} did not answer.` : "",
  ].join(" ");
  const figures = [
    [duration(profile.seconds), "from init to the end"],
    [percent(profile.moving_share + profile.waiting_share), "in the library"],
    [percent(profile.moving_share), "moving data"],
    [percent(profile.waiting_share), "waiting for others"],
    [percent(profile.imbalance), `imbalance, at PE ${profile.busiest_pe}`],
  ];
  find("#figures").append(...figures.map(([value, what]) => element("div", {}, element("b", {}, value), what)));
  find("#advice").hidden = profile.advice.length === 0;
  for (const { place, finding, remedy } of profile.advice) {
    find("#advice ul").append(element("li", {}, element("code", {}, place), ` ${finding}. `, element("b", {}, `${remedy}.`)));
  }
}

function showMap() {
  const { groups } = profile.traffic, canvas = find("canvas"), measure = find("#measure");
  const formats = { calls: count, bytes };
  canvas.width = canvas.height = groups.length;
  for (const [axis, side, labels] of [["#rows", "top", 16], ["#columns", "left", 4]]) {
    groups.forEach((name, index) => {
      if (index % Math.ceil(groups.length / labels) !== 0) return;
      const style = `${side}: ${((index + 0.5) / groups.length) * 100}%`;
      find(axis).append(element("span", { style, title: name }, name));
    });
  }
  measure.onchange = () => {
    const matrix = profile.traffic[measure.value], pen = canvas.getContext("2d");
    const used = matrix.flat().filter(Boolean), high = most(used);
    // A scale of at least ten to one keeps even traffic from looking uneven.
    const low = used.reduce((a, b) => Math.min(a, b), high / 10);
    matrix.forEach((row, from) => row.forEach((value, to) => {
      const heat = Math.log(value / low) / Math.log(high / low);
      const color = [[222, 8], [235, 48], [247, 107]].map(([cold, hot]) => cold + (hot - cold) * heat);
      pen.fillStyle = value ? `rgb(${color.join()})` : "white";
      pen.fillRect(to, from, 1, 1);
    }));
    const [first, last] = [low, high].map(formats[measure.value]);
    const scale = [first, element("i"), `${last}, logarithmic; white is none`];
    find("#scale").replaceChildren(...(high ? scale : ["There were none."]));
  };
  measure.onchange();
  canvas.onpointermove = ({ offsetX, offsetY }) => {
    const index = (offset) => Math.max(0, Math.min(groups.length - 1, Math.floor((offset / canvas.clientWidth) * groups.length)));
    const [from, to] = [offsetY, offsetX].map(index), traffic = profile.traffic;
    find("#cell").textContent =
      `${groups[from]} → ${groups[to]}: ${count(traffic.calls[from][to])} calls, ${bytes(traffic.bytes[from][to])}`;
  };
}

function bar(name, parts, whole, format, total = format(sum(Object.values(parts)))) {
  const pieces = Object.entries(parts);
  const title = `${name}: ${pieces.map(([what, value]) => `${what} ${format(value)}`).join(", ")}`;
  const piece = ([className, value]) => element("div", { className, style: `width: ${(value / whole) * 100}%` });
  return element("div", { className: "bar", title },
    element("span", {}, name), element("div", {}, ...pieces.map(piece)), element("span", {}, total));
}

function timeBar(name, pes) {
  const mean = (field) => sum(pes.map((pe) => pe[field])) / Math.max(pes.length, 1);
  const [all, moving, waiting] = ["seconds", "moving_seconds", "waiting_seconds"].map(mean);
  return bar(name, { computing: Math.max(all - moving - waiting, 0), moving, waiting }, profile.seconds, duration);
}

function showTimes() {
  const { groups } = profile.traffic, members = groups.map(() => []);
  profile.pes.forEach((pe) => members[pe.group].push(pe));
  const height = Math.min(20, Math.floor(400 / groups.length)), areSingle = groups.length === profile.n_pes;
  const open = (index) => {
    find("#group").textContent = `Each bar above is a mean; click one for its PEs. These are ${groups[index]}:`;
    find("#members").replaceChildren(...members[index].map((pe) => timeBar(`PE ${pe.pe}`, [pe])));
  };
  groups.forEach((name, index) => {
    const row = timeBar(name, members[index]);
    row.style.height = `${height}px`;
    row.classList.toggle("thin", height < 16);
    row.classList.toggle("named", index % Math.ceil(24 / height) === 0);
    row.classList.toggle("opens", !areSingle);
    if (!areSingle) row.onclick = () => open(index);
    find("#times").append(row);
  });
  if (!areSingle) open(profile.pes.find(({ pe }) => pe === profile.busiest_pe)?.group ?? 0);
}

// A column is a heading, a row's value, and for a number its format.
function showTable(table, rows, columns, firstSorted) {
  const body = element("tbody"), collator = new Intl.Collator("en", { numeric: true });
  const cell = (row, [, value, format]) => format
    ? element("td", { className: "number", title: value(row) }, format(value(row)))
    : element("td", { title: value(row) }, value(row));
  const lines = new Map(rows.map((row) => [row, element("tr", {}, ...columns.map((column) => cell(row, column)))]));
  const heads = columns.map(([name, value, format], index) => {
    const onclick = () => {
      const falls = heads[index].ariaSort ? heads[index].ariaSort === "ascending" : Boolean(format);
      const rising = (a, b) => (format ? value(a) - value(b) : collator.compare(value(a), value(b)));
      heads.forEach((head) => head.removeAttribute("aria-sort"));
      heads[index].ariaSort = falls ? "descending" : "ascending";
      [...rows].sort((a, b) => (falls ? rising(b, a) : rising(a, b))).forEach((row) => body.append(lines.get(row)));
    };
    return element("th", { className: format ? "number" : "", onclick }, element("button", {}, name));
  });
  table.append(element("thead", {}, element("tr", {}, ...heads)), body);
  heads[firstSorted].click();
}

function showSites() {
  const routes = (site) => Object.entries(site.routes).sort((a, b) => b[1] - a[1])
    .map(([name, share], _, all) => (all.length > 1 ? `${name} ${percent(share)}` : name)).join(", ");
  showTable(find("#sites"), profile.sites, [
    ["Call site", (site) => site.place],
    ["Function", (site) => site.function ?? ""],
    ["Routine", (site) => site.routine],
    ["Share", (site) => site.share, percent],
    ["Time/PE", (site) => site.seconds / profile.pes.length, duration],
    ["Waiting", (site) => site.waiting_seconds / (site.seconds || 1), percent],
    ["Calls", (site) => site.calls, count],
    ["Time/call", (site) => site.seconds / (site.calls || 1), duration],
    ["Bytes", (site) => site.bytes, (value) => (value ? bytes(value) : "")],
    ["Route", routes],
  ], 3);
}

function showSizes() {
  const rows = profile.sizes.map(({ up_to, ...calls }) => [`≤ ${bytes(up_to)}`, calls]);
  const longest = most(rows.map(([, calls]) => sum(Object.values(calls))));
  find("#sizes").append(...rows.map(([name, calls]) => bar(name, calls, longest, count)));
}

function showAlgorithms() {
  showTable(find("#algorithms"), profile.algorithms, [
    ["Operation", (row) => row.operation],
    ["PEs", (row) => row.members, String],
    ["Component", (row) => row.component],
    ["Algorithm", (row) => row.name],
    ["Calls", (row) => row.calls, count],
  ], 4);
}

[showHeading, showMap, showTimes, showSites, showSizes, showAlgorithms].forEach((show) => show());
