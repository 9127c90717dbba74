// The triangles of a prim of unit size. Faces are numbered, and S and T laid on them, as the
// Second Life viewer does it: a touch here must name the same spot as a touch in-world.

import { sidesOf } from "./detail.js";
import { cross, mix, rotate, add, subtract, unit } from "./math.js";

/** @typedef {import("./math.js").Vector} Vector */
/** @typedef {import("./types.js").Shape} Shape */
/** @typedef {{at: Vector, normal: Vector, st: number[]}} Vertex */
/** @typedef {{corners: number, start: number, radius: number}} Outline */
/** @typedef {Vertex[][]} Mesh For each face, its vertices, three to a triangle. */

// Viewers draw a hexagon a little wider than the circle that it stands for.
const HEXAGON_RADIUS = 0.525;

/** Each outline runs anticlockwise from the corner where face 1 begins. */
const OUTLINES = {
  box: { corners: 4, start: -0.375, radius: Math.SQRT1_2 },
  prism: { corners: 3, start: 0, radius: 0.5 },
};

/** @type {(corners: number) => Outline} */
const circle = (corners) => ({ corners, start: 0, radius: corners === 6 ? HEXAGON_RADIUS : 0.5 });

/** @type {Map<string, Mesh>} */
const meshes = new Map();

/** @type {(prim: import("./types.js").Prim, eye: Vector) => Mesh} */
export function meshOf(prim, eye) {
  const { shape } = prim;
  const outline = OUTLINES[shape.kind] ?? circle(sidesOf(prim, eye));
  const key = JSON.stringify([shape, outline]);
  if (!meshes.has(key)) meshes.set(key, shape.kind === "sphere" ? sphere(outline.corners) : extrusion(shape, outline));
  return meshes.get(key);
}

/**
 * The corners of the box that holds a prim, in the region.
 * @type {(prim: import("./types.js").Prim) => Vector[]}
 */
export function cornersOf(prim) {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => {
    const local = prim.size.map((side, axis) => side * (((corner >> axis) & 1) - 0.5));
    return add(prim.position, rotate(local, prim.rotation));
  });
}

/** @type {(count: number) => number[]} */
const upTo = (count) => Array.from({ length: count }, (_, i) => i);

/** @type {(a: Vertex, b: Vertex, c: Vertex, d: Vertex) => Vertex[]} */
const quad = (a, b, c, d) => [a, b, c, a, c, d];

/** @type {(shape: Shape, outline: Outline) => Mesh} */
function extrusion({ kind, hollow, top, shear, slice: [begin, end] }, { corners, start, radius }) {
  // A slice keeps its part of the whole prim's taper, shear and texture.
  const ofWhole = (t) => begin + (end - begin) * t;
  const round = kind === "cylinder";
  const bore = kind === "prism" ? hollow / 2 : hollow;
  const widths = [top.map((size) => Math.min(1, 2 - size)), top.map((size) => Math.min(1, size))];

  /** @type {(corner: number, inset: number) => number[]} */
  function outline(corner, inset) {
    const angle = 2 * Math.PI * (start + corner / corners);
    return [Math.cos(angle) * radius * inset, Math.sin(angle) * radius * inset];
  }

  /** @type {(point: number[], t: number) => Vector} */
  function lift([x, y], t) {
    const width = mix(widths[0], widths[1], ofWhole(t));
    return [x * width[0] + shear[0] * ofWhole(t), y * width[1] + shear[1] * ofWhole(t), t - 0.5];
  }

  /** @type {(from: number, to: number, inset: number, sOf: (corner: number) => number) => Vertex[]} */
  function wall(from, to, inset, sOf) {
    const half = (to - from) / 2;
    const vertex = (corner, t) => {
      const middle = round ? corner : from + half;
      const along = subtract(lift(outline(middle + half, inset), 0.5), lift(outline(middle - half, inset), 0.5));
      const point = outline(corner, inset);
      const normal = unit(cross(along, subtract(lift(point, 1), lift(point, 0))));
      return { at: lift(point, t), normal, st: [sOf(corner), ofWhole(t)] };
    };
    return quad(vertex(from, 0), vertex(to, 0), vertex(to, 1), vertex(from, 1));
  }

  /** @type {(t: number) => Vertex[]} */
  function cap(t) {
    const up = t ? 1 : -1;
    const vertex = (corner, inset) => {
      const [x, y] = outline(corner * up, inset);
      return { at: lift([x, y], t), normal: [0, 0, up], st: [0.5 + x, 0.5 + y * up] };
    };
    return upTo(corners).flatMap((i) =>
      quad(vertex(i, bore), vertex(i, 1), vertex(i + 1, 1), vertex(i + 1, bore)).slice(0, bore ? 6 : 3),
    );
  }

  const sides = upTo(corners).map((i) => wall(i, i + 1, 1, (corner) => (round ? corner / corners : corner - i)));
  const inside = bore ? [upTo(corners).flatMap((i) => wall(i + 1, i, bore, (corner) => (bore * corner) / corners))] : [];
  return [cap(1), ...(round ? [sides.flat()] : sides), ...inside, cap(0)];
}

/** @type {(slices: number) => Mesh} */
function sphere(slices) {
  const rings = Math.floor(slices / 2);
  const vertex = (ring, slice) => {
    const [s, t] = [ring / rings, slice / slices];
    const girth = Math.sin(Math.PI * s);
    const normal = [Math.cos(Math.PI * s), girth * Math.cos(2 * Math.PI * t), girth * Math.sin(2 * Math.PI * t)];
    return { at: normal.map((x) => x / 2), normal, st: [s, t] };
  };
  const band = (i) => upTo(slices).flatMap((j) => quad(vertex(i, j), vertex(i + 1, j), vertex(i + 1, j + 1), vertex(i, j + 1)));
  return [upTo(rings).flatMap(band)];
}
