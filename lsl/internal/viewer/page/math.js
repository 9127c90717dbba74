// Vectors, rotations and matrices, with Z up as in-world. Matrices are column-major.

/** @typedef {number[]} Vector */
/** @typedef {number[]} Matrix */

/** @type {(a: Vector, b: Vector) => Vector} */
export const add = (a, b) => a.map((x, i) => x + b[i]);
/** @type {(a: Vector, b: Vector) => Vector} */
export const subtract = (a, b) => a.map((x, i) => x - b[i]);
/** @type {(a: Vector, by: number) => Vector} */
export const scale = (a, by) => a.map((x) => x * by);
/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0);
/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(a: Vector, b: Vector) => number} */
export const distance = (a, b) => Math.hypot(...subtract(a, b));
/** @type {(a: Vector) => Vector} */
export const unit = (a) => scale(a, 1 / (Math.hypot(...a) || 1));
/** @type {(a: Vector, b: Vector, part: number) => Vector} */
export const mix = (a, b, part) => a.map((x, i) => x + (b[i] - x) * part);
/** @type {(x: number, least: number, most: number) => number} */
export const clamp = (x, least, most) => Math.min(most, Math.max(least, x));

/** @type {(v: Vector, rotation: number[]) => Vector} */
export function rotate(v, rotation) {
  const twice = scale(cross(rotation, v), 2);
  return add(add(v, scale(twice, rotation[3])), cross(rotation, twice));
}

/** @type {(v: Vector, rotation: number[]) => Vector} */
export const unrotate = (v, [x, y, z, s]) => rotate(v, [-x, -y, -z, s]);

/**
 * The rotation part of the way from a to b, by the shorter arc.
 * @type {(a: number[], b: number[], part: number) => number[]}
 */
export const turn = (a, b, part) => unit(mix(a, dot(a, b) < 0 ? scale(b, -1) : b, part));

/**
 * The smallest upright box around some points.
 * @type {(points: Vector[]) => {low: Vector, high: Vector, centre: Vector, radius: number}}
 */
export function bounds(points) {
  const low = [0, 1, 2].map((axis) => Math.min(...points.map((point) => point[axis])));
  const high = [0, 1, 2].map((axis) => Math.max(...points.map((point) => point[axis])));
  return { low, high, centre: mix(low, high, 0.5), radius: distance(low, high) / 2 };
}

/**
 * Right, up and forward for one who looks along a direction that is not vertical.
 * @type {(direction: Vector) => Vector[]}
 */
export function axes(direction) {
  const forward = unit(direction);
  const right = unit(cross(forward, [0, 0, 1]));
  return [right, cross(right, forward), forward];
}

/** @type {(...rows: number[][]) => Matrix} */
export const fromRows = (...rows) => [0, 1, 2, 3].flatMap((column) => rows.map((row) => row[column]));

/**
 * A parallel projection of the ball of this radius around the origin, seen along a direction.
 * @type {(direction: Vector, radius: number) => Matrix}
 */
export const parallel = (direction, radius) =>
  fromRows(...axes(direction).map((axis) => [...scale(axis, 1 / radius), 0]), [0, 0, 0, 1]);
