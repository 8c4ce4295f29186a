// A move in motion. The bot sends every place that a piece passes through, so there is no physics here.
import { art, draw, pieces, put, translate, where } from "./board.js";
import { $, make, wait } from "./dom.js";
import { play } from "./sound.js";
import { say } from "./words.js";

/** @param {Slide} slide @param {number} pace */
async function slideAll({ seconds, paths, knocks, falls, rolling }, pace) {
  const duration = seconds * 1000 * pace;
  play("flick");
  for (const share of knocks) play("knock", (share * duration) / 1000);
  for (const [id, points] of Object.entries(paths)) {
    const shown = pieces.get(id), [start] = points, end = points[points.length - 1];
    const rolled = (/** @type {Point} */ at) => `${Math.hypot(at[0] - start[0], at[1] - start[1]) / 13}rad`;
    put(id, end);
    shown?.element.animate({ translate: points.map(translate) }, duration);
    if (rolling.includes(id)) shown?.image.animate({ rotate: points.map(rolled) }, duration);
    if (id in falls) setTimeout(() => shown?.element.classList.add("lying"), falls[id] * duration);
  }
  await wait(duration + (Object.keys(falls).length ? 700 : 200) * pace);
}

/** @param {Replay} replay */
async function collect({ taken, returned }) {
  for (const [id, at] of Object.entries(returned)) put(id, at, 450);
  for (const [id, index] of Object.entries(taken)) {
    const card = $("cards").children[index].getBoundingClientRect(), [x, y] = where(id);
    const to = `translate(${card.x + card.width / 2 - x}px, ${card.bottom - y}px)`;
    const frames = [{}, { transform: "scale(1.7)", opacity: 1 }, { transform: to, opacity: 0.4 }];
    pieces.get(id)?.element.animate(frames, { duration: 550, easing: "ease-in", fill: "forwards" });
    play("chime");
  }
  if (Object.keys({ ...taken, ...returned }).length) await wait(550);
  for (const id in taken) pieces.get(id)?.element.remove();
}

export function confetti() {
  for (let n = 0; n < 50; n++) {
    const bit = document.body.appendChild(make("i", { className: "confetti" }));
    const x = (Math.random() - 0.5) * 520, y = Math.random() * -340;
    bit.style.background = `hsl(${n * 47} 90% 65%)`;
    bit.animate(
      [{ easing: "ease-out" }, { translate: `${x * 0.7}px ${y}px`, opacity: 1, offset: 0.3, easing: "ease-in" },
        { translate: `${x}px ${y + 600}px`, rotate: `${x * 3}deg`, opacity: 0 }],
      1400 + n * 20,
    ).onfinish = () => bit.remove();
  }
}

/** @param {Banner} banner @param {number} pace */
async function announce({ text, sprite, mood }, pace) {
  const duration = (mood === "cheer" ? 1500 : 950) * pace;
  const sign = make("div", { className: mood }, sprite ? make("img", { src: art(sprite), alt: "" }) : "", text);
  $("banner").replaceChildren(sign);
  sign.animate({ scale: [0.3, 1.1, 1, 1, 0.9], opacity: [0, 1, 1, 1, 0], offset: [0, 0.12, 0.2, 0.88, 1] }, duration);
  play(mood);
  if (mood === "cheer") confetti();
  await wait(duration - 20);
  sign.remove();
}

/** @param {string} text @param {string} told */
async function awaitDismissal(text, told) {
  const button = make("button", { className: "button main" }, say("next"));
  const sign = make("div", { className: "stays", role: "alertdialog", ariaLabel: text }, text, make("p", {}, told), button);
  $("banner").className = "";
  $("banner").replaceChildren(sign);
  play("plain");
  button.focus();
  await new Promise((done) => (button.onclick = done));
  sign.remove();
}

/** A banner goes in the half of the board where less has happened. @param {Replay} replay */
function keepClear({ slide }) {
  const heights = Object.keys(slide?.paths ?? {}).filter((id) => pieces.has(id)).map((id) => where(id)[1]);
  const { top, height } = $("view").getBoundingClientRect(), middle = (Math.min(...heights) + Math.max(...heights)) / 2;
  $("banner").className = !heights.length ? "" : middle > top + height / 2 ? "high" : "low";
}

/** @param {Move} move @param {number} pace @param {() => void} score Shows the result on the cards. */
export async function show({ before, replay, after, told }, pace, score) {
  if (replay.slide) {
    draw(before.pieces.map((piece) => ({ ...piece, tag: "" })));
    await slideAll(replay.slide, pace);
  }
  keepClear(replay);
  await collect(replay);
  score();
  for (const banner of replay.banners) {
    if (banner.mood === "plain") draw(after.pieces);
    await (banner.stays ? awaitDismissal(banner.text, told) : announce(banner, pace));
  }
  draw(after.pieces);
}
