// An orbiting camera, and the framing that fits objects and their floating text on the screen.

import { add, axes, bounds, dot, fromRows, scale, subtract, unit } from "./math.js";

/** @typedef {import("./math.js").Vector} Vector */

/**
 * @typedef {object} Pose
 * @property {Vector} target
 * @property {number} bearing from the target to the eye, anticlockwise from +X
 * @property {number} pitch
 * @property {number} range
 * @property {number} focalLength in half heights of the picture
 */

/** @typedef {{at: Vector, side: number, above: number}} Mark A point, and the pixels that must show around it. */

// A long lens flatters a board. From beyond a usual camera's range it would lose sides and text
// that nobody loses in-world, so what is large is framed with the viewers' own 60 degrees.
const LONG_LENS = 3.2;
const WIDE_LENS = Math.sqrt(3);
const USUAL_RANGE = 6;
// In metres. A small object is framed as one would stand before it, not filling the window.
const CLOSEST = 0.9;

export class Camera {
  /**
   * @param {Pose} pose
   * @param {number} width
   * @param {number} height
   */
  constructor(pose, width, height) {
    const { target, bearing, pitch, range, focalLength } = pose;
    const back = [Math.cos(bearing) * Math.cos(pitch), Math.sin(bearing) * Math.cos(pitch), Math.sin(pitch)];
    this.range = range;
    this.width = width;
    this.height = height;
    this.eye = add(target, scale(back, range));
    [this.right, this.up, this.forward] = axes(scale(back, -1));
    this.pixels = (focalLength * Math.min(width, height)) / 2;
  }

  /**
   * @param {Vector} point
   * @returns {{x: number, y: number, depth: number}} pixels from the top left; depth is negative behind the eye
   */
  project(point) {
    const offset = subtract(point, this.eye);
    const depth = dot(offset, this.forward);
    return {
      x: this.width / 2 + (dot(offset, this.right) * this.pixels) / depth,
      y: this.height / 2 - (dot(offset, this.up) * this.pixels) / depth,
      depth,
    };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {import("./pick.js").Ray}
   */
  ray(x, y) {
    const across = add(scale(this.right, x - this.width / 2), scale(this.up, this.height / 2 - y));
    return { from: this.eye, along: unit(add(scale(this.forward, this.pixels), across)) };
  }

  /**
   * The projection of points measured from an origin. Region coordinates would use up a shader's precision.
   * @param {Vector} origin
   * @returns {import("./math.js").Matrix}
   */
  matrix(origin) {
    const eye = subtract(this.eye, origin);
    const row = (axis, by, shift = 0) => [...scale(axis, by), shift - dot(axis, eye) * by];
    const near = this.range / 8;
    return fromRows(
      row(this.right, (2 * this.pixels) / this.width),
      row(this.up, (2 * this.pixels) / this.height),
      row(this.forward, 1, -2 * near),
      row(this.forward, 1),
    );
  }
}

/**
 * The closest pose, from a given direction, that shows every mark.
 * @type {(marks: Mark[], bearing: number, pitch: number, width: number, height: number) => Pose}
 */
export function frame(marks, bearing, pitch, width, height) {
  const pose = frameWith(LONG_LENS, marks, bearing, pitch, width, height);
  return pose.range <= USUAL_RANGE ? pose : frameWith(WIDE_LENS, marks, bearing, pitch, width, height);
}

/** @type {(focalLength: number, marks: Mark[], bearing: number, pitch: number, width: number, height: number) => Pose} */
function frameWith(focalLength, marks, bearing, pitch, width, height) {
  const { centre, radius } = bounds(marks.map((mark) => mark.at));
  const margin = Math.min(width, height) * 0.035;
  const pose = { target: centre, bearing, pitch, range: radius * focalLength * 1.5, focalLength };
  // Perspective and text of a fixed size leave no closed form, but a few corrections settle it.
  for (let round = 0; round < 12; round++) {
    const camera = new Camera(pose, width, height);
    const seen = bounds(
      marks.flatMap(({ at, side, above }) => {
        const { x, y } = camera.project(at);
        return [[x - side, y - above, 0], [x + side, y, 0]];
      }),
    );
    const [wide, high] = subtract(seen.high, seen.low);
    const shift = add(scale(camera.right, seen.centre[0] - width / 2), scale(camera.up, height / 2 - seen.centre[1]));
    const excess = Math.max(wide / (width - 2 * margin), high / (height - 2 * margin));
    pose.target = add(pose.target, scale(shift, pose.range / camera.pixels));
    pose.range = Math.max(CLOSEST, radius * 1.5, pose.range * excess ** 0.7);
  }
  return pose;
}
