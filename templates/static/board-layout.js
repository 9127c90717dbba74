// Where things lie on the browser's board, in the units of its viewBox.

export const WIDTH = 1004, HEIGHT = 756, OFF = 0, BAR = 25;
export const RADIUS = 30, PITCH = 64, RAIL = 34, TRAY = 60;
/** The left edges of the two halves of the playing surface, and of the two trays. */
export const HALVES = [88, 532], TRAYS = [14, 930];
/** How far a point or a stack reaches from its rail. */
export const REACH = 304;

/** @typedef {{x: number, y: number}} Spot */

/** The board as one seat sees it from its own side, which is how it lies in the world. */
export class Layout {
  /** @param {string} family the variant's, which decides the routes @param {number} bottom the seat at the near side @param {boolean} [mirrored] */
  constructor(family, bottom, mirrored = false) {
    this.sameWayRound = family === "nardy";
    this.bottom = bottom;
    this.homeLeft = !this.sameWayRound && (bottom === 0) !== mirrored;
  }

  /** The opponent's number for a point. @param {number} point */
  facing(point) {
    return this.sameWayRound ? (point + 11) % 24 + 1 : 25 - point;
  }

  /**
   * The foot of a seat's stack, and which way it grows: -1 up the picture, 1 down.
   * @param {number} seat @param {number} point in that seat's numbers
   * @returns {Spot & {grows: number}}
   */
  foot(seat, point) {
    const near = seat === this.bottom;
    const fromRail = (/** @type {number} */ x, /** @type {boolean} */ low) =>
      ({ x: this.homeLeft ? WIDTH - x : x, y: low ? HEIGHT - RAIL : RAIL, grows: low ? -1 : 1 });
    if (point === BAR) return { x: WIDTH / 2, y: HEIGHT / 2 + (near ? -36 : 36), grows: near ? -1 : 1 };
    if (point === OFF) return fromRail(TRAYS[near || !this.sameWayRound ? 1 : 0] + TRAY / 2, near);
    const own = near ? point : this.facing(point);
    const column = own <= 12 ? 12 - own : own - 13;
    return fromRail(HALVES[Math.floor(column / 6)] + (column % 6 + 0.5) * PITCH, own <= 12);
  }

  /**
   * The middle of a checker. A tall stack closes up.
   * @param {number} seat @param {number} point @param {number} height from 0 @param {number} count in the stack
   * @returns {Spot}
   */
  checker(seat, point, height, count) {
    const { x, y, grows } = this.foot(seat, point);
    const along = point === OFF ? 13 + height * 19.5 : RADIUS + 1 + height * Math.min(2 * RADIUS, 240 / Math.max(count - 1, 1));
    return { x, y: y + grows * along };
  }

  /** The middle of the half on which a seat throws: its right. @param {number} seat @returns {Spot} */
  dice(seat) {
    return { x: HALVES[seat === this.bottom ? 1 : 0] + 3 * PITCH, y: HEIGHT / 2 };
  }

  /** The cube rests across from its owner's tray. @param {number} owner -1 for nobody @returns {Spot} */
  cube(owner) {
    const tray = this.foot(owner < 0 ? this.bottom : owner, OFF);
    return { x: WIDTH - tray.x, y: owner < 0 ? HEIGHT / 2 : tray.y + tray.grows * 34 };
  }
}
