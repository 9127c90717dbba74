// Textures by address. One that is still loading is grey, as in-world.

/** @typedef {{picture: WebGLTexture, hasAlpha: boolean}} Texture */

export class Textures {
  /** @type {Map<string, Texture>} */
  #known = new Map();
  loading = 0;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {() => void} onLoad
   */
  constructor(gl, onLoad) {
    this.gl = gl;
    this.onLoad = onLoad;
    this.anisotropy = gl.getExtension("EXT_texture_filter_anisotropic");
    this.grey = this.#make(new ImageData(Uint8ClampedArray.of(128, 128, 128, 255), 1));
    this.#known.set("", this.#make(new ImageData(Uint8ClampedArray.of(255, 255, 255, 255), 1)));
  }

  /** @type {(address: string) => Texture} */
  get(address) {
    if (!this.#known.has(address)) {
      this.#known.set(address, this.grey);
      this.#load(address);
    }
    return this.#known.get(address);
  }

  /** @param {string} address */
  async #load(address) {
    this.loading++;
    try {
      const image = new Image();
      image.src = address;
      await image.decode();
      const paper = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
      paper.drawImage(image, 0, 0);
      this.#known.set(address, this.#make(paper.getImageData(0, 0, image.width, image.height)));
    } finally {
      this.loading--;
      this.onLoad();
    }
  }

  /** @type {(pixels: ImageData) => Texture} */
  #make(pixels) {
    const { gl } = this;
    const picture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, picture);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    if (this.anisotropy) gl.texParameterf(gl.TEXTURE_2D, this.anisotropy.TEXTURE_MAX_ANISOTROPY_EXT, 4);
    return { picture, hasAlpha: pixels.data.some((value, i) => i % 4 === 3 && value < 255) };
  }
}
