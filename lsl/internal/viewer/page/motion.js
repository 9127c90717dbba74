// Smooths the jumps in which prims and the camera are given their places.

import { mix, turn } from "./math.js";

/** @typedef {import("./types.js").Prim} Prim */
/** @typedef {import("./camera.js").Pose} Pose */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * A value on its way to a goal.
 * @template T
 */
export class Glide {
  #began = -Infinity;

  /**
   * @param {T} value
   * @param {(from: T, to: T, part: number) => T} between
   */
  constructor(value, between) {
    this.from = value;
    this.goal = value;
    this.between = between;
    this.duration = 0;
  }

  /**
   * @param {T} goal
   * @param {number} duration milliseconds
   */
  go(goal, duration) {
    this.from = this.value;
    this.goal = goal;
    this.duration = reducedMotion.matches ? 0 : duration;
    this.#began = performance.now();
  }

  /** @returns {boolean} */
  get moving() {
    return performance.now() < this.#began + this.duration;
  }

  /** @returns {T} */
  get value() {
    const left = 1 - (performance.now() - this.#began) / this.duration;
    return left > 0 ? this.between(this.from, this.goal, 1 - left ** 3) : this.goal;
  }
}

/** @type {(from: Prim, to: Prim, part: number) => Prim} */
export const primBetween = (from, to, part) => ({
  ...to,
  position: mix(from.position, to.position, part),
  size: mix(from.size, to.size, part),
  rotation: turn(from.rotation, to.rotation, part),
});

/** @type {(from: Pose, to: Pose, part: number) => Pose} */
export function poseBetween(from, to, part) {
  const swing = Math.atan2(Math.sin(to.bearing - from.bearing), Math.cos(to.bearing - from.bearing));
  return {
    target: mix(from.target, to.target, part),
    bearing: from.bearing + swing * part,
    pitch: from.pitch + (to.pitch - from.pitch) * part,
    range: from.range * (to.range / from.range) ** part,
    focalLength: from.focalLength * (to.focalLength / from.focalLength) ** part,
  };
}
