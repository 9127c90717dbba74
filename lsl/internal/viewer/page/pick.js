// Finds what a click lands on. As in-world, a transparent prim catches clicks too.

import { add, cross, distance, dot, mix, rotate, scale, subtract, unrotate } from "./math.js";
import { meshOf } from "./shapes.js";

/** @typedef {import("./math.js").Vector} Vector */
/** @typedef {import("./types.js").Prim} Prim */
/** @typedef {import("./types.js").Touch} Touch */
/** @typedef {{from: Vector, along: Vector}} Ray `along` has unit length. */

/** @type {(prims: Prim[], ray: Ray) => Touch | undefined} */
export function pick(prims, ray) {
  let nearest = Infinity;
  let touch;
  for (const prim of prims.filter((candidate) => passesNear(ray, candidate))) {
    const toLocal = (v) => unrotate(v, prim.rotation).map((x, axis) => x / prim.size[axis]);
    const local = { from: toLocal(subtract(ray.from, prim.position)), along: toLocal(ray.along) };
    for (const [face, vertices] of meshOf(prim, ray.from).entries()) {
      for (let i = 0; i < vertices.length; i += 3) {
        const hit = strike(local, vertices[i], vertices[i + 1], vertices[i + 2]);
        if (hit && hit.range < nearest) {
          nearest = hit.range;
          touch = { prim: prim.key, face, s: hit.st[0], t: hit.st[1] };
        }
      }
    }
  }
  return touch;
}

/**
 * Points in the region, inside a prim's glowing faces, where a click may be tried.
 * @type {(prim: Prim, eye: Vector) => Generator<Vector>}
 */
export function* glowingPoints(prim, eye) {
  const toRegion = (at) => add(prim.position, rotate(at.map((x, axis) => x * prim.size[axis]), prim.rotation));
  for (const [face, vertices] of meshOf(prim, eye).entries()) {
    if (!(prim.faces[face].glow > 0 && prim.faces[face].alpha > 0)) continue;
    const middle = scale(vertices.map((vertex) => vertex.at).reduce(add), 1 / vertices.length);
    yield toRegion(middle);
    const stride = Math.ceil(vertices.length / 12);
    for (let i = 0; i < vertices.length; i += stride) yield toRegion(mix(middle, vertices[i].at, 0.7));
  }
}

/** @type {(ray: Ray, prim: Prim) => boolean} */
function passesNear({ from, along }, prim) {
  const closest = add(from, scale(along, dot(subtract(prim.position, from), along)));
  return distance(closest, prim.position) < Math.hypot(...prim.size);
}

/**
 * Where a ray meets the front of a triangle, by Cramer's rule.
 * @type {(ray: Ray, ...corners: import("./shapes.js").Vertex[]) => {range: number, st: number[]} | undefined}
 */
function strike({ from, along }, a, b, c) {
  const [ab, ac, offset] = [b.at, c.at, from].map((point) => subtract(point, a.at));
  const normal = cross(ab, ac);
  const facing = -dot(along, normal);
  if (facing < 1e-12) return undefined;
  const sweep = cross(offset, along);
  const [u, v, range] = [dot(ac, sweep) / facing, -dot(ab, sweep) / facing, dot(offset, normal) / facing];
  // The slack keeps a ray from slipping between two triangles of one face.
  const slack = 1e-9;
  if (u < -slack || v < -slack || u + v > 1 + slack || range < 0) return undefined;
  return { range, st: [0, 1].map((i) => a.st[i] * (1 - u - v) + b.st[i] * u + c.st[i] * v) };
}
