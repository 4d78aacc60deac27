// The parts made of words and numbers: narration, code, counters, solutions and the comparison.

/** Min-conflicts places a queen either to fill a new board or after weighing her row. */
const isDrop = ({ event, previous }) => event.kind === "place" && previous.kind !== "try";

function narrate(view) {
  const { replay, event, previous } = view;
  const at = event.square && squareName(event.square);
  switch (event.kind) {
    case "start":
      return text.ideas[replay.strategy];
    case "try":
      return replay.root ? text.try(at) : text.weigh(at, event.attackers);
    case "conflict": {
      const attack = text.attack(squareName(event.by), at, event.line);
      if (!replay.root) return attack + text.mustMove(at);
      if (event.node.cut !== view.step) return text.fullBoard + attack;
      return attack + text.cut(boardsBelow(event.node.row));
    }
    case "place":
      if (!replay.root) return isDrop(view) ? text.placeRandom(at) : text.placeBest(at);
      return ({ backtrack: text.placeSafe, forward: text.place }[replay.strategy] ?? text.placeBlind)(at);
    case "takeBack":
      if (!replay.root) return text.lift(at);
      return (previous.node === event.node ? "" : text.rowSpent(event.square.row + 1)) + text.takeBack(at);
    case "crossOut":
      return text.crossOut(event.squares.length);
    case "deadEnd":
      return text.deadEnd(event.emptyRow) + text.cut(boardsBelow(event.node.row));
    case "restart":
      return text.restart;
    case "solution":
      return text.solution(view.solutions, view.queen.join(" "));
  }
}

function drawNarration(view) {
  const { replay, step, event } = view;
  const ending = step === replay.last ? text.endings[replay.ending](view.solutions) : "";
  Object.assign($("narration"), { className: event.kind, textContent: narrate(view) + ending });
}

function drawCode(view) {
  const lit = isDrop(view) ? "drop" : view.event.kind;
  const lines = LISTINGS[view.replay.strategy].trim().split("\n").map((line) => {
    const [code, kind] = line.split("  # ");
    const coloured = code.replace(/\b(def|if|for|in|not|return|continue)\b/g, "<b>$1</b>");
    return tag("div", { class: kind === lit ? `now ${view.event.kind}` : "" }, coloured);
  });
  $("code").innerHTML = lines.join("");
}

function drawCounters(view) {
  const { event, queen, replay } = view;
  const changed = ["place", "takeBack"].includes(event.kind) ? event.square.row : -1;
  const look = (row) => (row === changed ? `now ${event.kind}` : queen[row] < 0 ? "empty" : "");
  $("array").innerHTML = LINES.map((row) => tag("li", { class: look(row) }, queen[row])).join("");
  $("tried").textContent = figure(view.tried);
  $("placed").textContent = figure(view.placed);
  $("taken-back").textContent = figure(view.takenBack);
  if (!replay.root) return;
  const [saved, all] = [boardsSaved(view), boardsBelow(-1)];
  $("saved").innerHTML = text.saved(figure(saved), figure(all));
  $("saved-bar").style.width = `${(100 * Number(saved)) / Number(all)}%`;
}

/** Adds and removes only what has changed, since there may be thousands. */
function drawSolutions({ replay, step, solutions }) {
  const list = $("solutions");
  $("solutions-title").textContent = text.found(solutions);
  if (solutions === 0) {
    list.textContent = text.noneYet;
    return;
  }
  if (list.childElementCount === 0) list.textContent = "";
  while (list.childElementCount > solutions) list.lastChild.remove();
  const shown = list.childElementCount;
  const added = replay.solutions.slice(shown, solutions).map(({ step, columns }, index) => {
    const number = shown + index + 1;
    const title = text.solutionLabel(number, columns.join(" "));
    return tag("button", { "data-step": step, title, "aria-label": title }, smallBoard(columns) + number);
  });
  list.insertAdjacentHTML("beforeend", added.join(""));
  if (added.length > 0) list.scrollTop = list.scrollHeight;
  list.querySelector(".now")?.classList.remove("now");
  list.lastChild.classList.toggle("now", replay.solutions[solutions - 1].step === step);
}

function drawComparison(current) {
  const scale = $("log-scale").checked ? Math.log1p : Number;
  const most = Math.max(1, ...DATA.comparison.flatMap((run) => [run.tried, run.placed]));
  const cell = (count, look) => {
    const bar = tag("div", { style: `width: ${(100 * scale(count)) / scale(most)}%` });
    return tag("td", { class: look }, figure(count) + tag("div", { class: "meter" }, bar));
  };
  const rows = DATA.comparison.map((run) => {
    const mark = { "cut-short": "*", "gave-up": "†" }[run.status] ?? "";
    const cells = [
      tag("th", { scope: "row" }, text.names[run.strategy] + mark),
      cell(run.tried, "try"),
      cell(run.placed, "place"),
      cell(run.taken_back, "takeBack"),
      tag("td", {}, figure(run.count)),
    ];
    return tag("tr", { class: `${run.strategy === current ? "now" : ""} ${mark && "short"}` }, cells.join(""));
  });
  const heads = [text.strategy, text.tried, text.placed, text.takenBack, text.solutions];
  const head = tag("tr", {}, heads.map((name) => tag("th", { scope: "col" }, name)).join(""));
  $("comparison").innerHTML = tag("thead", {}, head) + tag("tbody", {}, rows.join(""));
  $("comparison-title").textContent = text.comparison;

  const any = (ending) => DATA.comparison.some((run) => run.status === ending);
  const notes = [
    any("cut-short") && text.comparisonCut(figure(DATA.comparison_limit)),
    any("gave-up") && text.comparisonGaveUp,
  ];
  $("comparison-notes").innerHTML = notes.filter(Boolean).join("<br>");
}

