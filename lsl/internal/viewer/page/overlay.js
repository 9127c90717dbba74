// What is laid over the picture: floating text, and a keyboard stop on each prim that glows.

import { textAnchor, textOpacity } from "./detail.js";
import { element } from "./dom.js";
import { glowingPoints, pick } from "./pick.js";

/** @typedef {import("./types.js").Prim} Prim */
/** @typedef {import("./camera.js").Camera} Camera */

/**
 * As in-world, a line that holds nothing, not even a space, takes no room.
 * @type {(prim: Prim) => string[]}
 */
export const textLines = (prim) => prim.text.split("\n").filter(Boolean);

/** @type {(layer: HTMLElement, prims: Prim[], camera: Camera) => void} */
export function showText(layer, prims, camera) {
  const labels = prims.filter((prim) => prim.text).flatMap((prim) => {
    const { x, y, depth } = camera.project(textAnchor(prim));
    const opacity = textOpacity(prim, camera.eye);
    if (opacity === 0 || depth <= 0 || x < 0 || x > camera.width) return [];
    const label = element("p", {}, textLines(prim).join("\n"));
    Object.assign(label.style, {
      left: `${Math.round(x)}px`,
      top: `${Math.round(y)}px`,
      color: `color(srgb ${prim.textColour.join(" ")})`,
      opacity,
    });
    return label;
  });
  layer.replaceChildren(...labels);
}

/** @type {(layer: HTMLElement, prims: Prim[], camera: Camera, onTouch: (touch: import("./types.js").Touch) => void) => void} */
export function showStops(layer, prims, camera, onTouch) {
  const stops = prims.flatMap((prim) => {
    for (const point of glowingPoints(prim, camera.eye)) {
      const { x, y } = camera.project(point);
      const touch = pick(prims, camera.ray(x, y));
      if (touch?.prim !== prim.key) continue;
      const stop = element("button", { ariaLabel: `Click ${prim.name}`, value: prim.key, onclick: () => onTouch(touch) });
      Object.assign(stop.style, { left: `${x}px`, top: `${y}px` });
      return stop;
    }
    return [];
  });
  // The layer holds the focus while nothing glows, so that a whole game needs no more than Tab and Enter.
  const focused = layer.contains(document.activeElement) && document.activeElement;
  layer.replaceChildren(...stops);
  if (focused) (stops.find((stop) => stop.value === focused.value) ?? stops[0] ?? layer).focus({ preventScroll: true });
}
