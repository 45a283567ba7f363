// The tube on the GPU, with the three shaders of platform/shaders/ that the desktop uses too.

import { CANVAS, inCssPixels, mapSides, place } from "./elements.js";

const VERTEX_SHADER = "attribute vec2 position; void main() { gl_Position = vec4(position, 0.0, 1.0); }";
/** @type {Record<string, number>} */
const UNITS = { pixels: 0, tables: 1, light: 2, halo: 3 }; // of each sampler
export const PENS = 256;
const GAMMA = 2.2;
const EMULATED_GPU = /SwiftShader|llvmpipe|Basic Render/i;

export class TubePainter {
  element = Object.assign(document.createElement("canvas"), { id: "f89-tube" });
  #gl;
  #programs;
  #lights; // two, which are written in turn. The last is the one to read
  #halo;
  #views = /** @type {Placement[]} */ ([]);
  /** @type {Tube | null} */ #struckAs = null; // the tube of the last strike. Another's afterglow is not kept

  /** It throws if the browser has no GPU. One that is only emulated would need several frames for a picture. */
  constructor(/** @type {Record<string, string>} */ shaders) {
    const gl = this.element.getContext("webgl", { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Error("no WebGL");
    this.#gl = gl;
    const renderer = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
    if (EMULATED_GPU.test(gl.getParameter(renderer))) throw new Error("no GPU");
    this.#programs = Object.fromEntries(Object.entries(shaders).map(([name, text]) => [name, this.#link(text)]));
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    this.#texture(UNITS.pixels, gl.NEAREST, gl.LUMINANCE, CANVAS);
    this.#texture(UNITS.tables, gl.NEAREST, gl.RGB, { width: PENS, height: 4 });
    this.#lights = [this.#target(UNITS.light, CANVAS), this.#target(UNITS.light, CANVAS)];
    this.#halo = this.#target(UNITS.halo, { width: CANVAS.width / 2, height: CANVAS.height / 2 });
    document.body.prepend(this.element);
  }

  arrange(/** @type {Placement[]} */ views, /** @type {Tube} */ _, /** @type {Box} */ window) {
    const { width, height } = window;
    if (this.element.width !== width || this.element.height !== height) Object.assign(this.element, { width, height });
    place(this.element, inCssPixels(window));
    this.#views = views;
    return false;
  }

  /** One frame of the beam over the phosphor. */
  strike(/** @type {Signal} */ signal) {
    const { pixels, width, tables, colours, tube } = signal;
    const { height, margin } = rowsOf(signal);
    const gl = this.#gl;
    const lights = colours.map((colour) => [16, 8, 0].map((shift) => (((colour >> shift) & 255) / 255) ** GAMMA));
    const levels = lights.map((light) => light.map((it) => Math.round(255 * it)));
    const rgb = new Uint8Array(3 * tables.length);
    tables.forEach((index, at) => rgb.set(levels[index] ?? [], 3 * at));
    gl.activeTexture(gl.TEXTURE0 + UNITS.pixels);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.LUMINANCE, width, height, 0, gl.LUMINANCE, gl.UNSIGNED_BYTE, pixels);
    gl.activeTexture(gl.TEXTURE0 + UNITS.tables);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, PENS, 4, gl.RGB, gl.UNSIGNED_BYTE, rgb);
    gl.uniform3fv(this.#use("beam", {}).get("border_light") ?? null, lights[tube.border] ?? [0, 0, 0]);

    const [, light] = this.#lights.reverse();
    this.#renderTo(light, "phosphor", { margin, fade: tube === this.#struckAs ? tube.fade : 0 });
    this.#struckAs = tube;
    gl.activeTexture(gl.TEXTURE0 + UNITS.light);
    gl.bindTexture(gl.TEXTURE_2D, light.texture);
    if (tube.glow) this.#renderTo(this.#halo, "glow", tube);
  }

  paint(/** @type {Tube} */ tube) {
    const gl = this.#gl;
    const { width, height } = gl.canvas;
    const uniforms = this.#use("beam", tube);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clear(gl.COLOR_BUFFER_BIT);
    // A browser may give a smaller buffer than was asked for, and stretch it.
    const scale = Math.min(gl.drawingBufferWidth / width, gl.drawingBufferHeight / height);
    for (const { frame, picture } of this.#views) {
      const [outer, inner] = [frame, picture].map((box) => mapSides({ ...box, y: height - box.y }, (it) => it * scale));
      gl.viewport(outer.x, outer.y - outer.height, outer.width, outer.height);
      gl.uniform4f(uniforms.get("picture"), inner.x, inner.y, inner.width, inner.height);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
  }

  /** @type {(target: Size & { buffer: WebGLFramebuffer }, name: string, values: object) => void} */
  #renderTo(target, name, values) {
    const gl = this.#gl;
    this.#use(name, values);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.buffer);
    gl.viewport(0, 0, target.width, target.height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  /** A shader's uniforms have the names of the tube's figures. */
  #use(/** @type {string} */ name, /** @type {Record<string, any>} */ values) {
    const gl = this.#gl;
    const { handle, uniforms } = this.#programs[name];
    gl.useProgram(handle);
    for (const [uniform, location] of uniforms) {
      if (uniform in UNITS) gl.uniform1i(location, UNITS[uniform]);
      else if (uniform in values) gl.uniform1f(location, values[uniform]);
    }
    return uniforms;
  }

  #link(/** @type {string} */ source) {
    const gl = this.#gl;
    const handle = gl.createProgram();
    for (const stage of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
      gl.shaderSource(shader, stage === gl.VERTEX_SHADER ? VERTEX_SHADER : `precision highp float;\n${source}`);
      gl.compileShader(shader);
      gl.attachShader(handle, shader);
    }
    gl.bindAttribLocation(handle, 0, "position");
    gl.linkProgram(handle);
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS)) throw new Error(`${gl.getProgramInfoLog(handle)}`);
    const uniforms = new Map();
    for (let at = 0; at < gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS); at++) {
      const name = gl.getActiveUniform(handle, at)?.name ?? "";
      uniforms.set(name, gl.getUniformLocation(handle, name));
    }
    return { handle, uniforms };
  }

  /** @type {(unit: number, filter: number, format: number, size: Size) => WebGLTexture} */
  #texture(unit, filter, format, { width, height }) {
    const gl = this.#gl;
    const texture = gl.createTexture();
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    for (const it of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, it, filter);
    for (const it of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, it, gl.CLAMP_TO_EDGE);
    gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, format, gl.UNSIGNED_BYTE, null);
    return texture;
  }

  #target(/** @type {number} */ unit, /** @type {Size} */ size) {
    const gl = this.#gl;
    const texture = this.#texture(unit, gl.LINEAR, gl.RGBA, size);
    const buffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, buffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    return { texture, buffer, ...size };
  }
}

/** How many rows of pens a signal has, how many canvas rows each takes, and how many are above them. */
export function rowsOf(/** @type {Signal} */ { pixels, width }) {
  const height = pixels.length / width;
  return { height, zoom: Math.floor(CANVAS.height / height), margin: (CANVAS.height % height) / 2 };
}
