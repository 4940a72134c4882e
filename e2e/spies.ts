// What a page asks of the device. Start a spy before the page opens; it returns a function that reads it.
import type { Page } from '@playwright/test';

const DRAW_CALLS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];

export async function spyOnVibration(page: Page) {
  await page.addInitScript(() => {
    window.vibrations = [];
    navigator.vibrate = (pattern) => window.vibrations.push(pattern) > 0;
  });
  /** The patterns since the last call. */
  return () => page.evaluate(() => window.vibrations.splice(0));
}

export async function spyOnGpu(page: Page) {
  await page.addInitScript((drawCalls) => {
    window.gpuUse = { draws: 0, buffers: 0, textures: 0, shaders: 0 };
    const count = (tally, change, ...methods) => {
      for (const method of methods) {
        const original = WebGL2RenderingContext.prototype[method];
        WebGL2RenderingContext.prototype[method] = function (...args) {
          window.gpuUse[tally] += change;
          return original.apply(this, args);
        };
      }
    };
    count('draws', 1, ...drawCalls);
    count('buffers', 1, 'createBuffer');
    count('buffers', -1, 'deleteBuffer');
    count('textures', 1, 'createTexture');
    count('textures', -1, 'deleteTexture');
    count('shaders', 1, 'linkProgram');
  }, DRAW_CALLS);
  /** Draw calls made and shaders linked so far, and the buffers and textures alive. */
  return () => page.evaluate(() => window.gpuUse);
}

export async function spyOnFrames(page: Page) {
  await page.addInitScript(() => {
    window.drawnFrames = [];
    let frame = { calls: 0, triangles: 0 };
    const verticesOf = {
      drawArrays: (_first, count) => count,
      drawElements: (count) => count,
      drawArraysInstanced: (_first, count, copies) => count * copies,
      drawElementsInstanced: (count, _type, _offset, copies) => count * copies,
    };
    for (const [method, vertices] of Object.entries(verticesOf)) {
      const original = WebGL2RenderingContext.prototype[method];
      WebGL2RenderingContext.prototype[method] = function (mode, ...args) {
        frame.calls++;
        if (mode === this.TRIANGLES) frame.triangles += vertices(...args) / 3;
        return original.call(this, mode, ...args);
      };
    }
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const busy = !!document.querySelector('[aria-busy=true]');
        const start = performance.now();
        frame = { calls: 0, triangles: 0 };
        callback(time);
        if (frame.calls) window.drawnFrames.push({ ...frame, busy, ms: performance.now() - start });
      });
  });
  /** The frames drawn since the last call, with the script time of each. */
  return () => page.evaluate(() => window.drawnFrames.splice(0));
}

/** Drops draw calls while the returned switch is off, across reloads. The scene goes on as ever. */
export async function drawingSwitch(page: Page) {
  await page.addInitScript((drawCalls) => {
    for (const method of drawCalls) {
      const original = WebGL2RenderingContext.prototype[method];
      WebGL2RenderingContext.prototype[method] = function (...args) {
        if (window.name !== 'undrawn') original.apply(this, args);
      };
    }
  }, DRAW_CALLS);
  return (on) => page.evaluate((name) => void Object.assign(window, { name }), on ? '' : 'undrawn');
}
