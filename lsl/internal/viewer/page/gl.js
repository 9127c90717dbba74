// The little of WebGL's bookkeeping that the renderer needs.

/** @typedef {Record<string, number | number[] | WebGLTexture>} Uniforms */

export class Program {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {string[]} sources the vertex shader, then the fragment shader
   */
  constructor(gl, sources) {
    this.gl = gl;
    this.program = gl.createProgram();
    for (const [i, kind] of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].entries()) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, sources[i]);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
      gl.attachShader(this.program, shader);
    }
    gl.linkProgram(this.program);
    if (!gl.getProgramParameter(this.program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(this.program));

    this.setters = new Map();
    let units = 0;
    for (let i = 0; i < gl.getProgramParameter(this.program, gl.ACTIVE_UNIFORMS); i++) {
      const { name, type } = gl.getActiveUniform(this.program, i);
      const where = gl.getUniformLocation(this.program, name);
      const numbers = {
        [gl.FLOAT]: (value) => gl.uniform1f(where, value),
        [gl.FLOAT_VEC2]: (value) => gl.uniform2fv(where, value),
        [gl.FLOAT_VEC3]: (value) => gl.uniform3fv(where, value),
        [gl.FLOAT_VEC4]: (value) => gl.uniform4fv(where, value),
        [gl.FLOAT_MAT4]: (value) => gl.uniformMatrix4fv(where, false, value),
      }[type];
      this.setters.set(name, numbers ?? this.#sampler(where, units++));
    }
  }

  /** @type {(where: WebGLUniformLocation, unit: number) => (texture: WebGLTexture) => void} */
  #sampler(where, unit) {
    const { gl } = this;
    gl.useProgram(this.program);
    gl.uniform1i(where, unit);
    return (texture) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
    };
  }

  /** @param {Uniforms} uniforms */
  use(uniforms) {
    this.gl.useProgram(this.program);
    this.set(uniforms);
  }

  /** @param {Uniforms} uniforms those that the program does not read are skipped */
  set(uniforms) {
    for (const [name, value] of Object.entries(uniforms)) this.setters.get(name)?.(value);
  }
}

/** A picture, with its depths, that is drawn off the screen. */
export class Sheet {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {number} width
   * @param {number} height
   * @param {{depthOnly?: boolean}} [options]
   */
  constructor(gl, width, height, { depthOnly } = {}) {
    this.gl = gl;
    this.size = [width, height];
    this.buffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.buffer);
    this.depth = this.#attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    this.picture = depthOnly ? null : this.#attach(gl.COLOR_ATTACHMENT0, gl.RGBA8);
  }

  /** @type {(attachment: number, format: number) => WebGLTexture} */
  #attach(attachment, format) {
    const { gl } = this;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, ...this.size);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0);
    return texture;
  }

  /** Clears the sheet and sends what is drawn next to it. */
  begin() {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.buffer);
    gl.viewport(0, 0, ...this.size);
    gl.depthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  }

  discard() {
    this.gl.deleteFramebuffer(this.buffer);
    this.gl.deleteTexture(this.depth);
    this.gl.deleteTexture(this.picture);
  }
}

/**
 * Hands a mesh's vertices to the graphics card.
 * @type {(gl: WebGL2RenderingContext, mesh: import("./shapes.js").Mesh) => WebGLVertexArrayObject}
 */
export function upload(gl, mesh) {
  const array = gl.createVertexArray();
  gl.bindVertexArray(array);
  for (const [location, field] of ["at", "normal", "st"].entries()) {
    const values = mesh.flat().map((vertex) => vertex[field]);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(values.flat()), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, values[0].length, gl.FLOAT, false, 0, 0);
  }
  return array;
}
