// The picture of the region: keeps the camera on its subject, and draws only when something changes.

import { Camera, frame } from "./camera.js";
import { textAnchor } from "./detail.js";
import { watchGestures } from "./gestures.js";
import { bounds, clamp, distance } from "./math.js";
import { Glide, poseBetween, primBetween } from "./motion.js";
import { showStops, showText, textLines } from "./overlay.js";
import { pick } from "./pick.js";
import { Renderer } from "./renderer.js";
import { cornersOf } from "./shapes.js";

/** @typedef {import("./types.js").Prim} Prim */
/** @typedef {import("./types.js").Touch} Touch */

const PITCH = 0.9;
const PRIM_GLIDE_MS = 260;
const CAMERA_GLIDE_MS = 700;
// Room is kept for this much text at least, so that the camera stays still while a text changes.
const TEXT_ROOM = { lines: 6, halfWidthInLines: 5 };

/** @type {(prim: Prim) => boolean} */
const visible = (prim) => prim.faces.some((face) => face.alpha > 0);

export class View {
  /** @type {Map<string, Glide<Prim>>} */
  #prims = new Map();
  /** @type {Prim[]} */
  #subject = [];
  /** @type {Glide<import("./camera.js").Pose> | undefined} */
  #pose;
  /** @type {import("./camera.js").Pose | undefined} The last framing, before any orbit or zoom. */
  #framed;
  #bearing = 0;
  #shown = "";
  #queued = false;

  /**
   * @param {HTMLElement} stage holds the canvas, `.floating` and `.stops`
   * @param {(touch: Touch) => void} onTouch
   */
  constructor(stage, onTouch) {
    this.stage = stage;
    this.onTouch = onTouch;
    this.canvas = stage.querySelector("canvas");
    const gl = this.canvas.getContext("webgl2", { alpha: false });
    if (!gl) throw new Error("This page needs WebGL 2, which this browser lacks or has turned off.");
    const start = () => {
      this.renderer = new Renderer(gl, () => this.#redraw());
      this.#redraw();
    };
    start();
    this.canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    this.canvas.addEventListener("webglcontextrestored", start);
    new ResizeObserver(() => this.reframe()).observe(stage);
    watchGestures(this.canvas, {
      click: (x, y) => {
        const touch = this.#pick(x, y);
        if (touch) onTouch(touch);
      },
      hover: (x, y) => this.canvas.classList.toggle("touchable", Boolean(this.#pick(x, y))),
      orbit: (across, down) => this.#steer(({ bearing, pitch }) => ({
        bearing: bearing - across / 160,
        pitch: clamp(pitch + down / 200, 0.08, 1.55),
      })),
      zoom: (factor) => this.#steer(({ range }) => ({
        range: clamp(range * factor, this.#framed.range / 5, this.#framed.range * 4),
      })),
    });
  }

  /**
   * @param {Prim[]} prims all that the region holds
   * @param {Prim[]} subject those that the camera frames
   * @param {number} bearing the side from which it looks
   */
  show(prims, subject, bearing) {
    const shown = JSON.stringify([prims, subject.length, subject[0]?.key, bearing]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const place = (prim) => String([prim.position, prim.rotation, prim.size]);
    this.#prims = new Map(prims.map((prim) => {
      const glide = this.#prims.get(prim.key) ?? new Glide(prim, primBetween);
      if (place(glide.goal) === place(prim)) glide.goal = prim;
      else glide.go(prim, visible(glide.goal) ? PRIM_GLIDE_MS : 0);
      return [prim.key, glide];
    }));
    const turned = bearing !== this.#bearing;
    this.#subject = subject;
    this.#bearing = bearing;
    const fit = this.#fit();
    if (fit && (turned || !this.#framed || differs(fit, this.#framed))) this.reframe();
    this.#redraw();
  }

  /** Undoes any orbit and zoom. */
  reframe() {
    const fit = this.#fit();
    if (!fit) return;
    this.#framed = fit;
    this.#pose ??= new Glide(fit, poseBetween);
    this.#pose.go(fit, CAMERA_GLIDE_MS);
    this.#redraw();
  }

  /** @returns {import("./camera.js").Pose | undefined} */
  #fit() {
    if (!this.#subject.some(visible) || this.stage.clientHeight === 0) return undefined;
    const line = parseFloat(getComputedStyle(this.stage.querySelector(".floating")).lineHeight);
    const corners = this.#subject.filter(visible).flatMap(cornersOf).map((at) => ({ at, side: 0, above: 0 }));
    const texts = this.#subject.filter((prim) => prim.text).map((prim) => ({
      at: textAnchor(prim),
      side: TEXT_ROOM.halfWidthInLines * line,
      above: Math.max(TEXT_ROOM.lines, textLines(prim).length) * line,
    }));
    return frame([...corners, ...texts], this.#bearing, PITCH, this.stage.clientWidth, this.stage.clientHeight);
  }

  /** @param {(pose: import("./camera.js").Pose) => object} change */
  #steer(change) {
    if (!this.#pose) return;
    const pose = this.#pose.value;
    this.#pose.go({ ...pose, ...change(pose) }, 0);
    this.#redraw();
  }

  /** @returns {Prim[]} */
  #now() {
    return [...this.#prims.values()].map((glide) => glide.value);
  }

  /** @returns {Camera} */
  get camera() {
    return new Camera(this.#pose.value, this.stage.clientWidth, this.stage.clientHeight);
  }

  /** @type {(x: number, y: number) => Touch | undefined} */
  #pick(x, y) {
    return this.#pose && pick(this.#now(), this.camera.ray(x, y));
  }

  #redraw() {
    this.stage.ariaBusy = "true";
    if (this.#queued) return;
    this.#queued = true;
    requestAnimationFrame(() => {
      this.#queued = false;
      if (this.#pose && this.#prims.size > 0) this.#draw();
    });
  }

  #draw() {
    const moving = this.#pose.moving || [...this.#prims.values()].some((glide) => glide.moving);
    const prims = this.#now();
    const { camera } = this;
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * Math.min(2, devicePixelRatio)));
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });

    const { centre, radius, low } = bounds(prims.filter(visible).flatMap(cornersOf));
    this.renderer.draw(prims, camera, { centre, radius, level: low[2] });
    showText(this.stage.querySelector(".floating"), prims, camera);
    if (moving) {
      this.#redraw();
      return;
    }
    showStops(this.stage.querySelector(".stops"), prims, camera, this.onTouch);
    this.stage.ariaBusy = String(this.renderer.textures.loading > 0);
  }
}

/**
 * Whether a framing is so unlike the last that the camera should move. A piece lifted in play is not enough.
 * @type {(a: import("./camera.js").Pose, b: import("./camera.js").Pose) => boolean}
 */
const differs = (a, b) => Math.abs(Math.log(a.range / b.range)) > 0.07 || distance(a.target, b.target) > b.range * 0.03;
