// Draws prims: two shadow maps (the sun's, and one from above for the shade where things meet),
// solid faces, the ground, see-through faces from far to near, and last the halo of what glows.

import { Program, Sheet, upload } from "./gl.js";
import { distance, parallel, scale, subtract, unit } from "./math.js";
import { PROGRAMS } from "./shaders.js";
import { meshOf } from "./shapes.js";
import { Textures } from "./textures.js";

/** @typedef {import("./math.js").Vector} Vector */
/** @typedef {import("./types.js").Prim} Prim */
/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {{centre: Vector, radius: number, level: number}} Setting Where the light falls, and the ground's height. */

/**
 * @typedef {object} Patch One face, ready to draw.
 * @property {WebGLVertexArrayObject} array
 * @property {number} first
 * @property {number} count
 * @property {number} range from the eye
 * @property {boolean} seeThrough
 * @property {import("./gl.js").Uniforms} uniforms
 */

const SUN = unit([-0.55, -0.2, 0.8]);
const NEARLY_DOWN = [0, 1e-4, -1];
const HALO_HEIGHT = 160;

export class Renderer {
  /** @type {Map<import("./shapes.js").Mesh, WebGLVertexArrayObject>} */
  #arrays = new Map();
  /** @type {Sheet[]} */
  #halo = [];
  #cast = "";

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {() => void} onStale called when the picture should be drawn again
   */
  constructor(gl, onStale) {
    this.gl = gl;
    this.textures = new Textures(gl, onStale);
    this.programs = Object.fromEntries(Object.entries(PROGRAMS).map(([name, sources]) => [name, new Program(gl, sources)]));
    this.sunSheet = new Sheet(gl, 1024, 1024, { depthOnly: true });
    this.skySheet = new Sheet(gl, 192, 192, { depthOnly: true });
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    gl.depthFunc(gl.LEQUAL);
  }

  /**
   * @param {Prim[]} prims
   * @param {Camera} camera
   * @param {Setting} setting
   */
  draw(prims, camera, { centre, radius, level }) {
    const { gl, programs } = this;
    const patches = prims.flatMap((prim) => this.#patches(prim, centre, camera)).sort((a, b) => a.range - b.range);
    const solid = patches.filter((patch) => !patch.seeThrough);
    const seeThrough = patches.filter((patch) => patch.seeThrough).reverse();
    const scene = {
      view: camera.matrix(centre),
      eye: subtract(camera.eye, centre),
      sun: SUN,
      radius,
      sunView: parallel(scale(SUN, -1), radius * 1.1),
      skyView: parallel(NEARLY_DOWN, radius * 1.1),
      sunDepth: this.sunSheet.depth,
      skyDepth: this.skySheet.depth,
    };

    gl.disable(gl.BLEND);
    this.#drawShadows(scene, prims, solid);
    const halo = patches.some((patch) => patch.uniforms.glow > 0) && this.#drawHalo(scene, solid, seeThrough);

    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.depthMask(true);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    this.#paint(programs.face, scene, solid);
    this.#fill(programs.ground, {
      ...scene,
      level: level - centre[2],
      right: scale(camera.right, camera.width / camera.pixels),
      up: scale(camera.up, camera.height / camera.pixels),
      forward: camera.forward,
    });
    this.#blend(programs.face, scene, seeThrough);
    if (halo) {
      gl.blendFunc(gl.ONE_MINUS_DST_COLOR, gl.ONE);
      gl.disable(gl.DEPTH_TEST);
      this.#fill(programs.halo, { picture: halo });
      gl.enable(gl.DEPTH_TEST);
    }
  }

  /** @type {(prim: Prim, origin: Vector, camera: Camera) => Patch[]} */
  #patches(prim, origin, camera) {
    const mesh = meshOf(prim, camera.eye);
    if (!this.#arrays.has(mesh)) this.#arrays.set(mesh, upload(this.gl, mesh));
    const placed = { position: subtract(prim.position, origin), size: prim.size, rotation: prim.rotation };
    const range = distance(prim.position, camera.eye);
    let next = 0;
    return mesh.flatMap(({ length: count }, number) => {
      const face = prim.faces[number];
      const first = next;
      next += count;
      if (face.alpha === 0) return [];
      const { picture, hasAlpha } = this.textures.get(face.texture);
      const uniforms = {
        ...placed,
        picture,
        tiling: [...face.repeats, ...face.offsets],
        twist: face.rotation,
        tint: [...face.colour, face.alpha],
        mask: face.mask,
        glow: face.glow,
        bright: Number(face.bright),
      };
      const seeThrough = face.alpha < 1 || (hasAlpha && face.mask < 0);
      return { array: this.#arrays.get(mesh), first, count, range, seeThrough, uniforms };
    });
  }

  /**
   * Shadows are kept while nothing moves. They ignore holes cut by a mask: reading textures here
   * would cost more than the picture itself where there is no graphics card.
   * @type {(scene: import("./gl.js").Uniforms, prims: Prim[], solid: Patch[]) => void}
   */
  #drawShadows(scene, prims, solid) {
    const cast = JSON.stringify([
      solid.reduce((vertices, patch) => vertices + patch.count, 0),
      prims.map((prim) => [prim.shape, prim.size, prim.position, prim.rotation]),
    ]);
    if (cast === this.#cast) return;
    this.#cast = cast;
    this.sunSheet.begin();
    this.#paint(this.programs.depth, { view: scene.sunView }, solid);
    this.skySheet.begin();
    this.#paint(this.programs.depth, { view: scene.skyView }, solid);
  }

  /** @type {(scene: import("./gl.js").Uniforms, solid: Patch[], seeThrough: Patch[]) => WebGLTexture} */
  #drawHalo(scene, solid, seeThrough) {
    const { gl, programs } = this;
    const width = Math.ceil((HALO_HEIGHT * gl.drawingBufferWidth) / gl.drawingBufferHeight);
    if (this.#halo[0]?.size[0] !== width) {
      for (const sheet of this.#halo) sheet.discard();
      this.#halo = [new Sheet(gl, width, HALO_HEIGHT), new Sheet(gl, width, HALO_HEIGHT)];
    }
    const [halo, spare] = this.#halo;
    halo.begin();
    this.#paint(programs.glow, scene, solid);
    this.#blend(programs.glow, scene, seeThrough);
    gl.disable(gl.BLEND);
    spare.begin();
    this.#fill(programs.blur, { picture: halo.picture, stride: [1 / width, 0] });
    halo.begin();
    this.#fill(programs.blur, { picture: spare.picture, stride: [0, 1 / HALO_HEIGHT] });
    return halo.picture;
  }

  /** @type {(program: Program, uniforms: import("./gl.js").Uniforms, patches: Patch[]) => void} */
  #paint(program, uniforms, patches) {
    const { gl } = this;
    program.use(uniforms);
    for (const patch of patches) {
      program.set(patch.uniforms);
      gl.bindVertexArray(patch.array);
      gl.drawArrays(gl.TRIANGLES, patch.first, patch.count);
    }
  }

  /** @type {(program: Program, uniforms: import("./gl.js").Uniforms, patches: Patch[]) => void} */
  #blend(program, uniforms, patches) {
    const { gl } = this;
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthMask(false);
    this.#paint(program, uniforms, patches);
  }

  /** @type {(program: Program, uniforms: import("./gl.js").Uniforms) => void} */
  #fill(program, uniforms) {
    program.use(uniforms);
    this.gl.bindVertexArray(null);
    this.gl.drawArrays(this.gl.TRIANGLES, 0, 3);
  }
}
