// The one board that browsers draw, for live tables and for replays. It knows no rules: it shows
// what it is given and reports clicks. Its page also links board.css.

import { arrow, at, centred, checker, cup, die, svg, triangle, woodwork } from "./board-art.js";
import { BAR, HEIGHT, Layout, OFF, PITCH, RAIL, REACH, WIDTH } from "./board-layout.js";

/**
 * @typedef {object} View
 * @property {string} family the variant's: "backgammon" or "nardy"
 * @property {number} bottom the seat at the near side
 * @property {number[][]} sides each seat's checkers on 0 (off) to 25 (bar), in its own numbers
 * @property {number} [numbers] the seat whose numbers are on the rails, if not that one
 * @property {boolean} [mirrored] puts backgammon's homes on the other hand
 * @property {string[]} [names]
 * @property {{seat: number, value: number, used?: boolean}[]} [dice]
 * @property {?{value: number, owner: number, offered?: boolean}} [cube] owner -1 is nobody; an offered cube lies before its "owner"
 * @property {{points?: number[], picked?: number, cup?: string, cube?: string}} [glow] what the near seat may click; cup and cube say what a click does
 * @property {{seat: number, from: number, to: number, kind?: "best" | "error"}[]} [arrows] steps from this position, in order
 * @property {Record<string, string>} [colours] #rrggbb for first, second, frame, surface, lining, odd and even
 */

/** @typedef {number | "cup" | "cube"} Part a point in the near seat's numbers, or a thing */
/** @typedef {{element: SVGElement, point: number, height: number, place: string}} Piece */

const GLIDE = 320;
/** Two clicks within so many milliseconds are a double click. */
const DOUBLE_CLICK = 500;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** A colour that can be read on another. @param {string} hex */
function inkOn(hex) {
  const [r, g, b] = [1, 3, 5].map((i) => parseInt(hex.slice(i, i + 2), 16));
  return 0.3 * r + 0.59 * g + 0.11 * b > 135 ? "#1b140c" : "#fff8ea";
}

/** @param {import("./board-layout.js").Spot} middle @param {number} width @param {number} height */
const around = ({ x, y }, width, height) => ({ x: x - width / 2, y: y - height / 2, width, height });

export class Board {
  /** @type {View} */ #view;
  /** @type {Layout} */ #layout;
  /** @type {Piece[][]} */ #pieces = [0, 1].map((seat) => Array.from({ length: 15 }, () => ({ element: checker(seat), point: OFF, height: 15, place: "" })));
  /** @type {Map<Part, SVGElement>} */ #spots = new Map();
  #points = svg("g", { "aria-hidden": "true" });
  #checkers = svg("g", { "aria-hidden": "true" }, ...this.#pieces.flat().map((piece) => piece.element));
  #dice = svg("g", { role: "img" });
  #arrows = svg("g", { "aria-hidden": "true" });
  #root = svg("svg", { class: "board", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "group", "aria-label": "The board", tabindex: -1 });
  #voice = Object.assign(document.createElement("div"), { className: "board-voice", ariaLive: "polite" });
  #thrown = "";
  /** @type {{part?: Part, at: number}} the last click that counted */ #clicked = { at: 0 };

  /** @param {HTMLElement} container @param {(part: Part) => void} [onClick] hears of clicks on what glows */
  constructor(container, onClick) {
    for (const part of /** @type {Part[]} */ ([...Array(BAR + 1).keys()].reverse()).concat("cup", "cube")) {
      const spot = svg("g", { "data-part": part }, svg("rect", { class: "reach", rx: 8 }), svg("g"));
      const act = () => spot.classList.contains("glow") && onClick?.(part);
      spot.addEventListener("click", (event) => spot.classList.contains("glow") && this.#counts(part, event) && act());
      spot.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        if (!event.repeat) act();
      });
      this.#spots.set(part, spot);
    }
    this.#root.addEventListener("keydown", (event) => this.#rove(event));
    this.#root.append(woodwork(), this.#points, this.#checkers, this.#dice, ...this.#spots.values(), this.#arrows);
    container.replaceChildren(this.#root, this.#voice);
  }

  /** The second half of a double click does not count, wherever the first landed. @param {Part} part @param {MouseEvent} event */
  #counts(part, { detail, timeStamp }) {
    if (part === this.#clicked.part ? timeStamp - this.#clicked.at < DOUBLE_CLICK : detail > 1) return false;
    this.#clicked = { part, at: timeStamp };
    return true;
  }

  /** Shows a view. Checkers that have moved glide there, and it resolves when they have arrived. @param {View} view */
  async show(view) {
    const focused = this.#root.contains(document.activeElement);
    const turned = view.family !== this.#view?.family || view.bottom !== this.#view.bottom || view.mirrored !== this.#view.mirrored;
    const renumbered = view.numbers !== this.#view?.numbers;
    this.#view = view;
    if (turned || renumbered) this.#lay();
    for (const [name, colour] of Object.entries(view.colours ?? {})) {
      this.#root.style.setProperty(`--${name}`, colour);
      this.#root.style.setProperty(`--on-${name}`, inkOn(colour));
    }
    const glides = [0, 1].flatMap((seat) => this.#stack(seat, !turned && !calm.matches));
    this.#showDice();
    this.#showPoints();
    this.#showCup();
    this.#showCube();
    this.#showArrows();
    // The keyboard follows the glow, so that a whole game is played with arrows and Enter.
    if (focused && !document.activeElement?.classList.contains("glow")) this.focus();
    if (glides.length > 0) await new Promise((resolve) => setTimeout(resolve, GLIDE));
  }

  /** Moves one checker, and any that it hits. @param {number} seat @param {number} from @param {number} to in that seat's numbers */
  step(seat, from, to) {
    const sides = this.#view.sides.map((side) => [...side]);
    const theirs = sides[1 - seat], there = this.#layout.facing(to);
    sides[seat][from]--;
    sides[seat][to]++;
    if (to !== OFF && theirs[there] === 1) [theirs[there], theirs[BAR]] = [0, theirs[BAR] + 1];
    return this.show({ ...this.#view, sides, glow: {}, arrows: [] });
  }

  /** What was last shown. */
  get view() {
    return this.#view;
  }

  /** Hands the keyboard to what glows. */
  focus() {
    (this.#glowing()[0] ?? this.#root).focus({ preventScroll: true });
  }

  /** Has a screen reader speak. @param {string} text */
  say(text) {
    this.#voice.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (this.#voice.childElementCount > 8) this.#voice.firstElementChild?.remove();
  }

  #glowing() {
    return [...this.#spots.values()].filter((spot) => spot.classList.contains("glow"));
  }

  /** @param {KeyboardEvent} event */
  #rove(event) {
    const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    const spots = this.#glowing().sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x);
    if (!way || spots.length === 0) return;
    event.preventDefault();
    spots.at((spots.findIndex((spot) => spot === event.target) + way) % spots.length)?.focus();
  }

  #lay() {
    const { family, bottom, mirrored, numbers = bottom } = this.#view;
    this.#layout = new Layout(family, bottom, mirrored);
    this.#points.replaceChildren();
    for (let point = 1; point < BAR; point++) {
      const foot = this.#layout.foot(bottom, point);
      this.#points.append(
        svg("path", { class: (point + bottom) % 2 ? "odd" : "even", d: triangle(foot) }),
        svg("text", { class: "number", x: foot.x, y: foot.y - foot.grows * RAIL / 2 }, String(numbers === bottom ? point : this.#layout.facing(point))));
    }
  }

  /**
   * Leaves each checker where it lies if that place is still wanted, and fills the gaps with the others.
   * @param {number} seat @param {boolean} glide @returns {Animation[]}
   */
  #stack(seat, glide) {
    const side = this.#view.sides[seat], pieces = this.#pieces[seat], glides = [];
    const spare = pieces.filter((piece) => piece.height >= side[piece.point]).sort((a, b) => b.point - a.point);
    for (let point = BAR; point >= OFF; point--) {
      for (let height = 0; height < side[point]; height++) {
        const stayed = pieces.find((piece) => piece.point === point && piece.height === height);
        const piece = stayed ?? Object.assign(/** @type {Piece} */ (spare.shift()), { point, height });
        const { element, place: before } = piece;
        const { x, y } = this.#layout.checker(seat, point, height, side[point]);
        piece.place = element.style.transform = `translate(${x}px, ${y}px)`;
        element.classList.toggle("off", point === OFF);
        const top = height === side[point] - 1;
        /** @type {Element} */ (element.querySelector(".tally")).textContent = top && height >= 5 ? String(height + 1) : "";
        if (!stayed) this.#checkers.append(element);
        if (glide && before !== piece.place) glides.push(element.animate({ transform: [before, piece.place] }, { duration: GLIDE, easing: "ease-in-out" }));
      }
    }
    return glides;
  }

  #showDice() {
    const dice = this.#view.dice ?? [];
    const thrown = dice.map(({ seat, value }) => `${seat}${value}`).join();
    const style = thrown === this.#thrown ? "die" : "die thrown";
    this.#thrown = thrown;
    this.#dice.ariaLabel = dice.length ? `Dice: ${dice.map(({ value, used }) => used ? `${value} used` : value).join(", ")}` : "No dice are thrown";
    this.#dice.replaceChildren(...dice.map((one) => {
      const fellows = dice.filter(({ seat }) => seat === one.seat);
      const { x, y } = this.#layout.dice(one.seat);
      const spot = { x: x + (fellows.indexOf(one) - (fellows.length - 1) / 2) * (fellows.length > 2 ? 60 : 68) - (fellows.length > 2 ? 36 : 0), y };
      return svg("g", { class: `${style} seat${one.seat}${one.used ? " used" : ""}`, transform: at(spot) }, die(one.value));
    }));
  }

  /**
   * The rectangle that takes a part's clicks is never replaced, or a redraw under the pointer would lose one.
   * @param {Part} part @param {string} label @param {boolean} glows @param {Record<string, number>} box @param {SVGElement[]} shapes
   */
  #showSpot(part, label, glows, box, shapes) {
    const spot = /** @type {SVGElement} */ (this.#spots.get(part));
    spot.setAttribute("class", `spot seat${this.#view.bottom}${glows ? " glow" : ""}`);
    spot.setAttribute("role", glows ? "button" : "img");
    spot.setAttribute("tabindex", glows ? "0" : "-1");
    spot.ariaLabel = label;
    spot.ariaHidden = String(!label);
    for (const [name, value] of Object.entries(box)) spot.children[0].setAttribute(name, String(value));
    spot.children[1].replaceChildren(...shapes);
  }

  #showPoints() {
    const { bottom, sides, glow = {} } = this.#view, layout = this.#layout;
    for (let point = OFF; point <= BAR; point++) {
      const glows = glow.points?.includes(point) ?? false, count = sides[bottom][point], foot = layout.foot(bottom, point);
      const box = { x: foot.x - PITCH / 2, y: Math.min(foot.y, foot.y + foot.grows * REACH), width: PITCH, height: REACH, rx: 8 };
      const shapes = [];
      if (glows && glow.picked) {
        shapes.push(point === OFF ? svg("rect", { class: "halo target", ...box }) : svg("path", { class: "halo target", d: triangle(foot) }));
      } else if (glows || (point === glow.picked && count > 0)) {
        shapes.push(svg("circle", { class: glows ? "halo" : "picked", r: 31, transform: at(layout.checker(bottom, point, count - 1, count)) }));
      }
      const contents = this.#describe(point);
      const action = glow.picked ? `Move to ${contents}` : `Move from ${contents}`;
      this.#showSpot(point, glows ? action : contents, glows, box, shapes);
    }
  }

  #showCup() {
    const { bottom, dice, glow } = this.#view, middle = this.#layout.dice(bottom);
    if (!glow?.cup) return this.#showSpot("cup", "", false, { width: 0 }, []);
    const aside = dice?.some(({ seat }) => seat === bottom) ? 140 : 0;
    this.#showSpot("cup", glow.cup, true, around(middle, 6 * PITCH, 100),
      [svg("g", { transform: at({ x: middle.x + aside, y: middle.y }) }, svg("circle", { class: "halo", r: 46 }), ...cup())]);
  }

  #showCube() {
    const { cube, glow } = this.#view;
    if (!cube) return this.#showSpot("cube", "", false, { width: 0 }, []);
    const state = cube.owner < 0 ? `The cube is on ${cube.value}, centred`
      : cube.offered ? `The cube is on ${cube.value}, offered to ${this.#name(cube.owner)}`
        : `The cube is on ${cube.value}, with ${this.#name(cube.owner)}`;
    const middle = cube.offered ? this.#layout.dice(cube.owner) : this.#layout.cube(cube.owner);
    this.#showSpot("cube", glow?.cube ?? state, Boolean(glow?.cube), around(middle, 80, 80),
      [svg("g", { class: cube.offered ? "cube offered" : "cube", transform: at(middle) }, centred("face", 52, 52, 9), svg("text", {}, String(cube.value)))]);
  }

  /** @param {number} seat */
  #name(seat) {
    return this.#view.names?.[seat] || `player ${seat + 1}`;
  }

  /** What lies on one of the near seat's points. An empty one that does not glow is not spoken of. @param {number} point */
  #describe(point) {
    const { bottom, sides, glow } = this.#view, edge = point === OFF || point === BAR;
    const counts = [[bottom, point], [1 - bottom, edge ? point : this.#layout.facing(point)]]
      .filter(([seat, own]) => sides[seat][own] > 0).map(([seat, own]) => `${sides[seat][own]} of ${this.#name(seat)}`);
    if (counts.length === 0 && !glow?.points?.includes(point)) return "";
    return `${{ [OFF]: "the tray", [BAR]: "the bar" }[point] ?? `point ${point}`}: ${counts.join(", ") || "empty"}`;
  }

  #showArrows() {
    /** @type {Record<string, number[][]>} each kind of arrow is a play of its own */
    const plays = {};
    this.#arrows.replaceChildren(...(this.#view.arrows ?? []).map(({ seat, from, to, kind = "" }) => {
      const side = (plays[kind] ??= this.#view.sides.map((counts) => [...counts]))[seat];
      const start = this.#layout.checker(seat, from, side[from] - 1, Math.max(side[from]--, this.#view.sides[seat][from]));
      return arrow(start, this.#layout.checker(seat, to, side[to], ++side[to]), kind);
    }));
  }
}
