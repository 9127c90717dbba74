// A table's page: it shows what the socket tells, and turns clicks into commands.

import { Board } from "./board.js";
import { TableSocket } from "./table-socket.js";
import { nearSeat, replay, viewOf } from "./table-view.js";

/** @typedef {import("./table-view.js").Table} Table */

const LOG_LENGTH = 200;
/** The idle limit is shown once so few seconds are left. */
const HURRY = 120;
const KINDS = { avatar: "in-world", web: "on the web" };
const WINS = { backgammon: ["A single game", "A gammon", "A backgammon"], nardy: ["A single game", "A mars"] };

/** @param {string} selector */
const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
/** @param {string} name @param {object} properties */
const make = (name, properties) => Object.assign(document.createElement(name), properties);

const page = `/table/${find(".table").dataset.page}`;
const buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-command]")]);
const board = new Board(find("#board"), click);
const socket = new TableSocket(page, hear, lose);

/** @type {Table | undefined} the table on show */
let table;
/** @type {Table[]} those still to be shown */
const queue = [];
let awaitingAnswer = false;
/** How many seconds the service's clock is ahead of ours. */
let skew = 0;

/** @param {any} message */
function hear(message) {
  awaitingAnswer = false;
  if (message.type === "table") {
    if (queue.push(message) === 1) showQueue();
  } else if (["hello", "ok", "refused"].includes(message.type)) {
    if (message.type === "hello") skew = message.now - Date.now() / 1000;
    warn(message.reason ?? "");
  }
}

/** @param {string} trouble */
function lose(trouble) {
  warn(trouble);
  if (table) show({ ...table, may: [], glow: [] });
}

/** @param {string} trouble */
function warn(trouble) {
  Object.assign(find("#trouble"), { textContent: trouble, hidden: !trouble });
}

/** Sends a command, unless the last has yet to show its effect: a double click must not act twice. @param {string} command */
function send(command) {
  if (!awaitingAnswer && queue.length === 0) awaitingAnswer = socket.send(command);
}

async function showQueue() {
  while (queue.length > 0) {
    const next = queue[0];
    if (table && queue.length === 1 && !document.hidden) await replay(board, table, next, tell);
    else next.events?.forEach(tell);
    show(next);
    queue.shift();
  }
}

/** @param {import("./table-view.js").Happening} event */
function tell({ kind, text }) {
  if (!text) return;
  const log = find("#log");
  if (kind === "move" && log.firstElementChild?.className === "roll") log.firstElementChild.remove(); // a play names its roll
  log.prepend(make("li", { className: kind, textContent: text }));
  if (log.childElementCount > LOG_LENGTH) log.lastElementChild?.remove();
  find("#status").textContent = text;
  board.say(text);
}

/** @param {Table} next */
function show(next) {
  const wasActing = find("#commands").contains(document.activeElement) || find("#join")?.contains(document.activeElement);
  if (next.status !== table?.status && next.you >= 0 && next.turn === next.you) board.say(next.status);
  // An open question may say what leaving costs, which changes when the opponent comes back.
  if (next.game !== table?.game || next.leaving !== table?.leaving) document.querySelector("dialog")?.close();
  if (next.review && next.review !== table?.review && next.events) {
    find("#log li")?.append(" ", make("a", { href: next.review, target: "_blank", textContent: "Review" }));
  }
  if (table && next.game === table.game) forgetOldNames(table, next);
  table = next;
  board.show({ ...viewOf(table), mirrored: find("#mirrored").checked });
  find("label:has(#mirrored)").hidden = table.family === "nardy";
  showSeat(find("#near"), table, nearSeat(table));
  showSeat(find("#far"), table, 1 - nearSeat(table));
  find("#status").textContent = table.status;
  find("#terms").textContent = table.terms;
  for (const button of buttons) button.hidden = !table.may?.includes(button.dataset.command ?? "");
  Object.assign(find("#review"), { hidden: !table.review, href: table.review ?? page });
  find("#invitation").hidden = !table.invitation;
  find("#invitation input").value = `${location.origin}${page}?invitation=${table.invitation}`;
  find("#join")?.toggleAttribute("hidden", !table.open || table.you >= 0);
  find("#seal").hidden = !table.seal;
  find("#seal code").textContent = table.seal ?? "";
  document.title = document.title.replace(/^(● )?/, table.you >= 0 && table.turn === table.you ? "● " : "");
  if (wasActing) board.focus();
  countDown();
}

/**
 * Takes a player who has just hidden out of the log.
 * @param {Table} before @param {Table} next
 */
function forgetOldNames(before, next) {
  before.players.forEach(({ name }, seat) => {
    if (!name || name === (next.players[seat].name ?? name)) return;
    for (const line of document.querySelectorAll("#log li")) if (line.textContent?.includes(name)) line.remove();
  });
}

/** @param {HTMLElement} strip @param {Table} table @param {number} seat */
function showSeat(strip, table, seat) {
  const { name, kind, pips, score, backBy } = table.players[seat];
  const token = make("span", { className: "token" });
  token.style.background = table.colours[seat === 0 ? "first" : "second"];
  strip.classList.toggle("acting", table.turn === seat);
  strip.replaceChildren(token,
    make("bdi", { textContent: name ?? "Empty seat", className: name ? "" : "muted" }),
    make("span", { className: "badge", textContent: backBy ? "away" : name && seat === table.you ? "you" : KINDS[kind] ?? "" }),
    make("span", { className: "pips", textContent: `${pips} ${pips === 1 ? "pip" : "pips"}` }),
    make("span", { className: "score", textContent: table.length && name ? `${score} / ${table.length}` : "" }));
}

function countDown() {
  if (!table) return;
  const left = (/** @type {number} */ time) => Math.max(Math.floor(time - Date.now() / 1000 - skew), 0);
  const clock = (/** @type {number} */ time) => `${Math.floor(left(time) / 60)}:${String(left(time) % 60).padStart(2, "0")}`;
  const lines = table.players.flatMap(({ name, backBy }) => backBy ? [`${name} is away, and has ${clock(backBy)} to come back.`] : []);
  if (table.nextGame) lines.push(`The next game begins in ${clock(table.nextGame)}.`);
  if (table.deadline && left(table.deadline) <= HURRY) lines.push(`The table is given up in ${clock(table.deadline)}.`);
  find("#countdown").textContent = lines.join(" ");
}

/** @param {string} question @param {[label: string, command: string][]} choices */
function ask(question, choices) {
  find("#question").textContent = question;
  find("dialog form").replaceChildren(
    ...choices.map(([textContent, command]) => make("button", { textContent, onclick: () => socket.send(command) })),
    make("button", { textContent: "Cancel", className: "quiet", autofocus: true }));
  document.querySelector("dialog")?.showModal();
}

/** @param {string} verb */
function command(verb) {
  if (!table?.may?.includes(verb)) return;
  const { game, family, leaving, resignable = [], cube } = table;
  switch (verb) {
    case "roll": // the game's first throw takes this as the player's share in its dice
      return send(`roll ${game} ${crypto.getRandomValues(new Uint32Array(3)).join("")}`);
    case "resign":
      return ask("How much do you resign? Your opponent may refuse.",
        resignable.map((win) => [`${WINS[family][win - 1]} (${win * (cube?.offered ? cube.value / 2 : cube?.value ?? 1)})`, `resign ${game} ${win}`]));
    case "quit":
      return ask(`${table.length ? "Leave the match?" : "Leave the game?"} ${leaving}`, [["Yes, leave", `quit ${game}`]]);
    case "cancel":
      return send(verb);
    default:
      return send(`${verb} ${game}`);
  }
}

/** @param {import("./board.js").Part} part */
function click(part) {
  if (!table) return;
  const { game, may = [], cube } = table;
  if (part === "cup") command(may.includes("roll") ? "roll" : "done");
  else if (part !== "cube") send(`click ${game} ${part}`);
  else if (cube?.offered) ask(table.status, [["Take", `take ${game}`], ["Drop", `drop ${game}`]]);
  else ask(`Double the game to ${2 * (cube?.value ?? 1)} points?`, [["Double", `double ${game}`]]);
}

for (const button of buttons) {
  // The second half of a double click would land on whichever button has taken this one's place.
  button.addEventListener("click", ({ detail }) => (detail < 2 || button.dataset.command === "undo") && command(button.dataset.command ?? ""));
}
find("#join")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const invitation = new URLSearchParams(location.search).get("invitation");
  send(invitation ? `join ${invitation} ${find("#join input")?.value ?? ""}` : "join");
});
find("#invitation button").addEventListener("click", async () => {
  const link = find("#invitation input");
  link.select(); // all that can be done on a page without HTTPS
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(link.value);
  find("#invitation button").textContent = "Copied";
});
find("#mirrored").addEventListener("change", () => table && queue.length === 0 && show(table));
addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "u" && !event.ctrlKey && !event.metaKey && !event.altKey) command("undo");
});
setInterval(countDown, 500);
