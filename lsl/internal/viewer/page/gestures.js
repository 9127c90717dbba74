// Tells clicks from drags and pinches, by mouse, finger or keyboard.

/**
 * @typedef {object} Gestures
 * @property {(x: number, y: number) => void} click
 * @property {(x: number, y: number) => void} hover
 * @property {(across: number, down: number) => void} orbit in pixels
 * @property {(factor: number) => void} zoom above 1 to move away
 */

const DRAG_PIXELS = 6;

/** @type {(surface: HTMLElement, on: Gestures) => void} */
export function watchGestures(surface, on) {
  /** @type {Map<number, PointerEvent>} */
  const pressed = new Map();
  let dragged = false;
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, event);
    dragged = pressed.size > 1;
  });
  surface.addEventListener("pointermove", (event) => {
    const last = pressed.get(event.pointerId);
    if (!last) return on.hover(event.offsetX, event.offsetY);
    dragged ||= apart(event, last) > DRAG_PIXELS;
    if (!dragged) return undefined;
    pressed.set(event.pointerId, event);
    const other = [...pressed.values()].find((finger) => finger !== event);
    if (other) return on.zoom(apart(last, other) / Math.max(1, apart(event, other)));
    return on.orbit(event.clientX - last.clientX, event.clientY - last.clientY);
  });
  surface.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId) && !dragged) on.click(event.offsetX, event.offsetY);
  });
  surface.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  surface.addEventListener("wheel", (event) => {
    event.preventDefault();
    on.zoom(Math.exp(event.deltaY / 900));
  }, { passive: false });

  const keys = {
    ArrowLeft: () => on.orbit(30, 0),
    ArrowRight: () => on.orbit(-30, 0),
    ArrowUp: () => on.orbit(0, 20),
    ArrowDown: () => on.orbit(0, -20),
    "+": () => on.zoom(0.85),
    "-": () => on.zoom(1 / 0.85),
  };
  surface.addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  });
}
