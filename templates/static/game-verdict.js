// The words and tables of a replay: one decision, the list of moves, and each player's sums.

/**
 * @typedef {object} Frame the board as a player faced it, and what they did; the last has no deed
 * @property {number[][]} sides
 * @property {number[]} pips
 * @property {?{value: number, owner: number, offered: boolean}} cube
 * @property {string} id
 * @property {string} xgid
 * @property {number} seat
 * @property {number[]} [dice]
 * @property {"move" | "double" | "take" | "drop" | "resign"} [verb]
 * @property {string} [deed]
 * @property {number[][]} [steps]
 */
/** @typedef {{loss: number, grade: string}} Slip */
/** @typedef {{text: string, steps: number[][], equity: number, made: boolean}} Candidate */
/** @typedef {{right: string, noDouble: number, take: number, drop: number}} Double */
/** @typedef {{action: number, decision: "cube" | "play"}} Question a decision that can have a deeper look */
/** @typedef {{plays?: Candidate[], forced?: boolean, play: Slip, cube: Slip, double?: Double, luck: number, equity: number, win: number, questions?: Question[]}} Verdict */
/** @typedef {{decisions: number, errorRate: number, playLoss: number, cubeLoss: number, luck: number}} Tally */

/** The grades, by their ids, the worst first. @type {Record<string, {mark: string, label: string}>} */
const GRADES = {
  "very bad": { mark: "??", label: "very bad" },
  bad: { mark: "?", label: "bad" },
  doubtful: { mark: "?!", label: "doubtful" },
};

/** @typedef {{right: string, slight: (cost: string) => string, wrong: (grade: string, cost: string) => string}} Judgements */
/** What is said of each kind of decision. @type {Record<string, Judgements>} */
const JUDGEMENTS = {
  play: {
    right: "The best play.",
    slight: (cost) => `The play costs only ${cost}.`,
    wrong: (grade, cost) => `The play is ${grade}: it costs ${cost}.`,
  },
  double: {
    right: "The double is right.",
    slight: (cost) => `The double costs only ${cost}.`,
    wrong: (grade, cost) => `The double is ${grade}: it costs ${cost}.`,
  },
  noDouble: {
    right: "Not doubling is right.",
    slight: (cost) => `Not doubling costs only ${cost}.`,
    wrong: (grade, cost) => `Not doubling is ${grade}: it costs ${cost}.`,
  },
  take: {
    right: "The take is right.",
    slight: (cost) => `The take costs only ${cost}.`,
    wrong: (grade, cost) => `The take is ${grade}: it costs ${cost}.`,
  },
  drop: {
    right: "The drop is right.",
    slight: (cost) => `The drop costs only ${cost}.`,
    wrong: (grade, cost) => `The drop is ${grade}: it costs ${cost}.`,
  },
};
const LUCKY = 0.3, VERY_LUCKY = 0.6;
const STANDARDS = [[5, "World class"], [8, "Expert"], [12, "Advanced"], [18, "Intermediate"], [26, "Casual"], [Infinity, "Beginner"]];
// With fewer decisions than this, an error rate says too little to be given a name.
const TELLING = 8;

/** @param {string} tag @param {Record<string, string>} attributes @param {...(Node | string)} children */
export function html(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {number} seat @param {string} name */
export const player = (seat, name) => [html("span", { class: `chip seat${seat}` }), html("bdi", {}, name)];

/** @param {number} value */
export const signed = (value, digits = 3) => (value < 0 ? "−" : "+") + Math.abs(value).toFixed(digits);

/** The worse of an action's two decisions, if either is an error. @param {Verdict} [verdict] */
export const gradeOf = (verdict) => (verdict ? (verdict.cube.loss > verdict.play.loss ? verdict.cube : verdict.play).grade : "");

/** @param {Slip} slip @param {Judgements} words */
function judgement({ loss, grade }, words) {
  if (loss < 0.0005) return html("strong", { class: "good" }, words.right);
  if (!grade) return html("span", {}, words.slight(loss.toFixed(3)));
  return html("strong", { "data-grade": grade }, words.wrong(GRADES[grade].label, loss.toFixed(3)));
}

/** @param {Frame} frame @param {Verdict} verdict @param {Double} double */
function cubeVerdict({ verb = "move" }, { cube }, double) {
  const figures = `For the doubler: no double ${signed(double.noDouble)}, take ${signed(double.take)}, drop ${signed(double.drop)}`;
  return html("p", {}, judgement(cube, JUDGEMENTS[verb] ?? JUDGEMENTS.noDouble), " ", `${double.right}.`, html("small", { class: "hint" }, figures));
}

/** @param {Candidate[]} plays @param {(play: ?Candidate) => void} draw */
function candidates(plays, draw) {
  const buttons = plays.map((play, rank) => {
    const button = html("button", { class: `option${rank ? "" : " best"}${play.made ? " made" : ""}`, "aria-pressed": "false" },
      html("span", {}, play.text, " ", html("small", {}, play.made ? "played" : rank ? "" : "best")),
      html("span", { class: "num" }, signed(play.equity)),
      html("span", { class: "num muted" }, rank ? signed(play.equity - plays[0].equity) : ""));
    button.addEventListener("click", () => {
      const chosen = button.ariaPressed === "false";
      for (const other of buttons) other.ariaPressed = String(chosen && other === button);
      draw(chosen ? play : null);
    });
    return button;
  });
  return buttons;
}

/** @param {number} luck */
function luckWords(luck) {
  const figure = signed(luck, 2);
  if (luck >= VERY_LUCKY) return `A very lucky roll, ${figure}.`;
  if (luck >= LUCKY) return `A lucky roll, ${figure}.`;
  if (luck <= -VERY_LUCKY) return `A very unlucky roll, ${figure}.`;
  if (luck <= -LUCKY) return `An unlucky roll, ${figure}.`;
  return `Luck ${figure}.`;
}

/**
 * What is said of one action.
 * @param {Frame} frame @param {string} name @param {Verdict | undefined} verdict
 * @param {(play: ?Candidate) => void} draw shows one play on the board, or again what it showed at first
 * @param {(question: Question) => HTMLElement} deeper gives a decision's deeper look, or the way to ask for it
 */
export function commentary(frame, name, verdict, draw, deeper) {
  const parts = [html("h2", {}, ...player(frame.seat, name), frame.dice ? `, ${frame.dice.join("-")}: ${frame.deed}` : ` ${frame.deed}`)];
  if (verdict?.double) parts.push(cubeVerdict(frame, verdict, verdict.double));
  if (verdict?.plays && !verdict.forced) {
    parts.push(html("p", {}, judgement(verdict.play, JUDGEMENTS.play)), ...candidates(verdict.plays, draw));
  }
  if (verdict?.plays) {
    const chance = 100 * (frame.seat ? 1 - verdict.win : verdict.win);
    parts.push(html("p", { class: "muted" }, `${verdict.forced ? "No choice. " : ""}${luckWords(verdict.luck)} Then wins ${chance.toFixed(1)}% of games.`));
  }
  parts.push(...(verdict?.questions ?? []).map(deeper));
  parts.push(html("details", {}, html("summary", {}, "This position, for other programs"), html("code", {}, frame.id), html("code", {}, frame.xgid)));
  return parts;
}

/** One entry in the list of moves. @param {Frame} frame @param {Verdict} [verdict] */
export function move({ seat, dice, deed }, verdict) {
  const grade = gradeOf(verdict);
  return html("li", { class: `seat${seat}` }, html("button", { class: "option", tabindex: "-1", title: GRADES[grade]?.label ?? "" },
    html("span", {}, dice?.join("") ?? ""), html("span", { "data-grade": grade }, `${deed}${grade ? `\u00a0${GRADES[grade].mark}` : ""}`)));
}

/** The rows of both players' sums. @param {Tally[]} tallies @param {Frame[]} frames @param {Verdict[]} verdicts */
export function sums(tallies, frames, verdicts) {
  /** @param {string} grade @returns {(tally: Tally, seat: number) => string} */
  const count = (grade) => (_, seat) =>
    String(verdicts.flatMap(({ play, cube }, i) => (frames[i].seat === seat ? [play, cube] : [])).filter((slip) => slip.grade === grade).length);
  /** @type {[string, (tally: Tally, seat: number) => string][]} */
  const rows = [
    ["Error rate", (t) => (t.decisions ? t.errorRate.toFixed(1) : "–")],
    ["Played like", (t) => (t.decisions < TELLING ? "–" : String(STANDARDS.find(([under]) => t.errorRate < under)?.[1]))],
    ["PR", (t) => (t.decisions ? (t.errorRate / 2).toFixed(1) : "–")],
    ["Decisions", (t) => String(t.decisions)],
    ["Errors: ?? · ? · ?!", (t, seat) => Object.keys(GRADES).map((grade) => count(grade)(t, seat)).join(" · ")],
    ["Lost by plays", (t) => t.playLoss.toFixed(3)],
    ["Lost by the cube", (t) => t.cubeLoss.toFixed(3)],
    ["Luck", (t) => signed(t.luck, 2)],
  ];
  return rows.map(([label, value]) => html("tr", {}, html("th", { scope: "row" }, label), ...tallies.map((t, seat) => html("td", { class: "num" }, value(t, seat)))));
}
