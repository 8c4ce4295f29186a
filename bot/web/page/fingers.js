// Turns a finger or a mouse into a pull or a drag.
import { $, clamp } from "./dom.js";
import { say } from "./words.js";

const SLACK = 18, LONGEST = 180, SHORTEST = 64, LIFT = 36; // px
const SWIPE_MS = 130;

/** @param {Hands} hands */
export function listen(hands) {
  /** @type {{pointer: number, id: string, use: string, start: Point, last: Point, pull: Point, began: number, time: number, live: boolean} | undefined} */
  let grip;
  const view = $("view");

  /** @param {string} [why] */
  function cancel(why) {
    if (grip) hands.cancel(why);
    grip = undefined;
  }

  view.onpointerdown = (event) => {
    if (grip || !event.isPrimary || event.button) return cancel();
    /** @type {Point} */ const at = [event.clientX, event.clientY];
    const found = hands.find(at), time = event.timeStamp;
    if (!found) return;
    grip = { ...found, pointer: event.pointerId, start: at, last: at, pull: [0, 0], began: time, time, live: false };
    view.setPointerCapture(event.pointerId);
    hands.grab(found.id);
  };

  view.onpointermove = (event) => {
    if (grip?.pointer !== event.pointerId) return;
    const { clientX: x, clientY: y, timeStamp: time } = event, { start, last, pull } = grip;
    const real = [x - start[0], y - start[1]], length = Math.hypot(real[0], real[1]);
    if (grip.use === "drag") {
      grip.live ||= length > SLACK / 2;
      if (grip.live) hands.hold(grip.id, [x, y - (event.pointerType === "touch" ? LIFT : 0)]);
      return;
    }
    // A slow finger moves the aim by less, but the two never drift far apart.
    const gain = clamp(Math.hypot(x - last[0], y - last[1]) / Math.max(1, time - grip.time) / 0.15, 0.3, 1);
    const drift = [pull[0] + (x - last[0]) * gain - real[0], pull[1] + (y - last[1]) * gain - real[1]];
    const share = Math.min(1, length / 5 / (Math.hypot(drift[0], drift[1]) || 1));
    grip.pull = [real[0] + drift[0] * share, real[1] + drift[1] * share];
    Object.assign(grip, { last: [x, y], time, live: length > SLACK });
    // Full power is always within the screen.
    const room = Math.min(...[innerWidth, innerHeight].map((size, axis) =>
      ((real[axis] > 0 ? size - start[axis] : start[axis]) * length) / (Math.abs(real[axis]) || 1e-9)));
    const full = clamp(room * 0.88, SHORTEST, LONGEST);
    hands.pull(grip.live ? grip.pull : null, (100 * (Math.hypot(...grip.pull) - SLACK)) / (full - SLACK));
  };

  view.onpointerup = (event) => {
    if (grip?.pointer !== event.pointerId) return;
    if (!grip.live) return cancel();
    if (grip.use === "drag") hands.drop();
    else if (event.pointerType === "touch" && event.timeStamp - grip.began < SWIPE_MS)
      return cancel(say("swipe"));
    else hands.release();
    grip = undefined;
  };

  view.oncontextmenu = (event) => event.preventDefault();
  for (const type of ["pointercancel", "blur", "resize"]) addEventListener(type, () => cancel());
  addEventListener("keydown", (event) => event.key === "Escape" && cancel());
  return cancel;
}
