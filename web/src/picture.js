// Shows the game's picture, as large as the stage allows.

/** @import { Frame } from "./reply.js" */
import { element } from "./dom.js";
import { memory, send } from "./game.js";

/** An on-screen keyboard has slid away this long after its field has lost the focus. */
const KEYBOARD_GONE_AFTER = 600;

/** The stage is the part of the view that no notch or home bar covers. */
const stage = element("#stage", HTMLElement);
/** This box holds the canvas, and the mirror over it. */
const screenBox = element("#screen", HTMLElement);
const canvas = element("canvas", HTMLCanvasElement);
const framebuffer = document.createElement("canvas");
/** The stage as the game knows it. */
let fitted = { width: 0, height: 0, pixelRatio: 0 };
let typingEndedAt = -Infinity;

/** @param {Frame} frame */
export function draw({ pixels, width, height, top }) {
  if (framebuffer.width !== width || framebuffer.height !== height) Object.assign(framebuffer, { width, height });
  const rows = new Uint8ClampedArray(memory(), pixels.at, pixels.length);
  framebuffer.getContext("2d")?.putImageData(new ImageData(rows, width), 0, top);
  present();
}

/** Enlarges the picture a whole number of times, so that the browser has to blend only at the pixels' edges. */
function present() {
  const { width, height } = framebuffer;
  const fitting = Math.min(fitted.width / width, fitted.height / height) * devicePixelRatio;
  // The game sizes its picture for whole device pixels where it can, and that leaves a sliver over.
  const scale = (fitting >= 1 && fitting % 1 < 0.02 ? Math.floor(fitting) : fitting) / devicePixelRatio;
  const times = Math.max(1, Math.min(4, Math.ceil(scale * devicePixelRatio)));
  if (canvas.width !== width * times || canvas.height !== height * times) {
    Object.assign(canvas, { width: width * times, height: height * times });
  }
  Object.assign(screenBox.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  context.imageSmoothingEnabled = false;
  context.drawImage(framebuffer, 0, 0, canvas.width, canvas.height);
}

/**
 * The pixel of the game's picture that lies under a pointer.
 * @param {{ clientX: number, clientY: number }} pointer
 */
export function placeOf({ clientX, clientY }) {
  const { left, top, width } = canvas.getBoundingClientRect();
  return [clientX - left, clientY - top].map((offset) => Math.floor((offset * framebuffer.width) / width) || 0);
}

/** @param {EventTarget | null} target */
function takesText(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

function fitToStage() {
  const { width, height } = stage.getBoundingClientRect();
  const mayHaveKeyboard = takesText(document.activeElement) || performance.now() < typingEndedAt + KEYBOARD_GONE_AFTER;
  const isSameWidth = width === fitted.width && devicePixelRatio === fitted.pixelRatio;
  // Some browsers shrink the view for an on-screen keyboard, until an upright phone looks like one on its side.
  if (isSameWidth && (height === fitted.height || (mayHaveKeyboard && height < fitted.height))) return;
  fitted = { width, height, pixelRatio: devicePixelRatio };
  send({ resize: [width, height, devicePixelRatio] });
  present();
}

export function watchStage() {
  fitToStage();
  // On iOS the window's size is stale while `resize` is handled, but an observer is told after the layout.
  new ResizeObserver(fitToStage).observe(stage);
  // A move to another monitor can change the pixel ratio alone.
  addEventListener("resize", fitToStage);
  addEventListener("focusout", ({ target }) => {
    if (!takesText(target)) return;
    typingEndedAt = performance.now();
    setTimeout(fitToStage, KEYBOARD_GONE_AFTER + 20);
  });
  // The game sends only the rows that change, so a canvas that the browser has dropped needs them all again.
  for (const each of [canvas, framebuffer]) each.addEventListener("contextrestored", () => send("repaint"));
  // Safari drops the canvas of a hidden page without any event.
  document.addEventListener("visibilitychange", () => document.hidden || send("repaint"));
}

/** @param {boolean} isOn */
export async function setFullScreen(isOn) {
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    send({ full_screen: document.fullscreenElement instanceof Element });
  }
}
