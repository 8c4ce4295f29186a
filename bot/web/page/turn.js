// The player's own turn: what may be touched, the aim, and the buttons.
import * as board from "./board.js";
import { $, clamp, make, write } from "./dom.js";
import { listen } from "./fingers.js";
import * as hud from "./hud.js";
import * as link from "./link.js";
import { number, say } from "./words.js";

const REACH = 46; // px from a piece's middle
const AID_HOLDS_MS = 250; // after the pull has moved on
const DOUBLE_TAP_MS = 500;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Task | undefined} */ let task;
/** @type {Shooter | undefined} */ let shooter;
/** @type {{piece: string, x: number, y: number} | undefined} */ let held;
/** @type {Aim} */ let aim;
/** @type {Piece[]} */ let lying = [];
let told = "", shown = "", busy = false, taught = false, aiming = false, aidOverdue = 0;

const usualNews = () => (task?.help && !(taught && shooter && told) ? task.help : told);

export function end() {
  task = shooter = held = undefined;
  aiming = false;
  letGo();
  for (const each of document.querySelectorAll(".grip, .coach, #dock > *, #tray > *, #aid > *, #band > *")) each.remove();
  $("game").className = "";
  write("numbers", "");
}

/** @param {Task} next @param {Board} latest */
export function begin(next, latest, resized = false) {
  // Drawing the same again would close a menu that is open.
  const text = JSON.stringify([next, latest.told, latest.prompt]);
  if (task && !busy && !resized && text === shown) return;
  shown = text;
  const same = task?.decision === next.decision && !!task.title === !!next.title, was = same ? shooter?.piece : undefined;
  const focused = document.activeElement?.ariaLabel;
  if (!same) end();
  task = next;
  told = latest.told;
  lying = next.pieces ?? latest.stage.pieces;
  busy = link.isCommitting();
  $("game").className = (next.title ? "mine" : "waiting") + (busy ? " busy" : "");
  write("title", next.title || latest.prompt);
  hud.news(usualNews(), next.warning);
  if (!held) board.draw(lying);
  if (!held && !was) board.showAid([]);
  addGrips(next);
  if (was) pick(was, aim);
  else pick(next.shooters[0]?.piece);
  coach();
  board.makeRoom(shooter?.piece);
  if (focused) [...document.querySelectorAll("button")].find((each) => each.ariaLabel === focused)?.focus();
}

/** @param {Task} task */
function addGrips({ shooters, draggable, choices }) {
  for (const [id, { element, piece }] of board.pieces) {
    element.querySelector(".grip")?.remove();
    const choice = choices.find((each) => each.piece === id), flicked = shooters.some((each) => each.piece === id);
    if (!choice && !flicked && !draggable.includes(id)) continue;
    const ariaLabel = choice?.label ?? say(flicked ? "aimPiece" : "movePiece", { piece: piece.name });
    const grip = make("button", { className: choice ? "grip pick" : "grip", ariaLabel });
    grip.style.setProperty("--grip", `${2 * board.radiusOf(id)}px`);
    if (choice) grip.onclick = () => choose(choice.id);
    if (flicked) grip.onfocus = () => shooter?.piece === id || pick(id);
    element.prepend(grip);
  }
}

/** Shows a pull, until the player has made one. */
function coach() {
  document.querySelector(".coach")?.remove();
  if (!shooter || taught) return;
  const [x, y] = board.turned(-70, 0, shooter.bearing + board.turn + (aim.angle * Math.PI) / 180), to = `${x}px ${y}px`;
  board.pieces.get(shooter.piece)?.element.appendChild(make("i", { className: "coach" }))
    .animate({ translate: ["0 0", "0 0", to, to, to], opacity: [0, 1, 1, 1, 0] }, { duration: 2000, iterations: Infinity });
}

/** @param {string} id @param {Aim} [to] */
function pick(id, to) {
  shooter = task?.shooters.find((each) => each.piece === id);
  for (const [other, { element }] of board.pieces) element.querySelector(".grip")?.classList.toggle("chosen", other === id);
  fillDock();
  if (shooter) setAim(to ?? shooter.aim);
}

/** @param {Aim} to */
function setAim({ angle, power }) {
  const tenths = (/** @type {number} */ value) => Math.round(value * 10) / 10;
  aim = { angle: tenths(((angle + 900) % 360) - 180), power: tenths(clamp(power, 1, 100)) };
  write("numbers", say("numbers", { angle: number(aim.angle), power: number(aim.power) }));
  link.ask({ type: "aim", decision: task?.decision, piece: shooter?.piece, ...aim });
  expectAid();
}

/** If the answer is slow, no aid is better than one for another pull. */
function expectAid() {
  aidOverdue ||= setTimeout(() => {
    aidOverdue = 0;
    if ((shooter || held) && !busy) showAid({ type: "aid", marks: [], note: "", warning: "" }, true, 0);
  }, AID_HOLDS_MS);
}

/** An aim that a finger has not made stays when a pull is cancelled. @param {Aim} to */
function chooseAim(to) {
  if (!shooter) return;
  aiming = true;
  setAim(to);
  shooter.aim = aim;
}

/** @param {Aid} aid @param {boolean} current @param {number} ageMs */
export function showAid(aid, current, ageMs) {
  if ((!shooter && !held) || (!current && ageMs > AID_HOLDS_MS)) return;
  clearTimeout(aidOverdue);
  aidOverdue = 0;
  if (!current) expectAid();
  board.showAid(aid.marks);
  hud.news(aiming && shooter?.targets.length ? aid.note : usualNews(), aid.warning);
  write("note", aid.note);
}

/** @param {object} deed */
function commit(deed) {
  if (!task || busy) return;
  busy = true;
  $("game").classList.add("busy");
  link.commit({ ...deed, decision: task.decision });
}

/** @param {number} choice */
const choose = (choice) => commit({ type: "choose", choice });

/** The second tap of a double one must not land on whatever button comes next. */
$("dock").addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLButtonElement)) return;
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
});

function flick() {
  taught = true;
  if (shooter) commit({ type: "flick", piece: shooter.piece, ...aim });
}

/** @param {string} label @param {[string, () => void][]} entries */
function menu(label, entries) {
  const options = entries.map(([text]) => make("option", {}, text));
  const select = make("select", { className: "button", ariaLabel: label }, make("option", { hidden: true }, label), ...options);
  select.addEventListener("change", () => entries[select.selectedIndex - 1][1]());
  return entries.length ? [select] : [];
}

/** @param {Choice} choice */
function button({ id, label, look, sprite }) {
  const face = sprite ? make("img", { src: board.art(sprite), alt: "" }) : label;
  const made = make("button", { className: `button ${look}`, ariaLabel: label }, face);
  made.ariaPressed = sprite && String(look === "on");
  made.onclick = () => choose(id);
  return made;
}

function fillDock() {
  const looking = (/** @type {string[]} */ ...looks) => task?.choices.filter((each) => !each.piece && looks.includes(each.look)) ?? [];
  $("tray").replaceChildren(...looking("on", "off").map(button));
  $("dock").replaceChildren(
    ...menu(say("aimAt"), (shooter?.targets ?? []).map(({ emoji, label, description, aim }) =>
      [`${emoji ?? ""} ${label}${description ? ` · ${description}` : ""}`, () => chooseAim(aim)])),
    ...menu(say("options"), looking("menu").map(({ label, id }) => [label, () => choose(id)])),
    ...looking("plain", "main").map(button),
  );
  if (shooter?.targets.length) $("dock").append(make("button", { className: "button main", onclick: flick }, task?.verb ?? ""));
}

/** @param {string} piece @param {Point} at */
function hold(piece, at) {
  const [x, y] = board.spot(at);
  held = { piece, x, y };
  board.pieces.get(piece)?.element.classList.add("held");
  board.put(piece, [x, y]);
  link.ask({ type: "hold", decision: task?.decision, ...held });
  expectAid();
}

function putDown() {
  document.querySelector(".held")?.classList.remove("held");
  held = undefined;
}

function drop() {
  if (held && $("news").className) hud.toast($("news").textContent ?? ""); // the warning outlasts the drag
  if (held) commit({ type: "drop", ...held });
  putDown();
}

const letGo = listen({
  find([x, y]) {
    const distance = (/** @type {string} */ id) => Math.hypot(board.where(id)[0] - x, board.where(id)[1] - y);
    const ids = task && !busy ? [...task.draggable, ...task.shooters.map((each) => each.piece)] : [];
    const [id] = ids.filter((each) => distance(each) < Math.max(REACH, board.radiusOf(each))).sort((a, b) => distance(a) - distance(b));
    return id ? { id, use: shooter ? "flick" : "drag" } : undefined;
  },
  grab(id) {
    aiming = true;
    document.querySelector(".coach")?.remove();
    if (shooter && shooter.piece !== id) pick(id);
  },
  pull(by, power) {
    if (!shooter) return;
    setAim(by ? { angle: ((Math.atan2(-by[1], -by[0]) - board.turn - shooter.bearing) * 180) / Math.PI, power } : shooter.aim);
    board.showPull(shooter.piece, by, aim.power);
    if (!by) write("numbers", say("letGo"));
  },
  release() {
    board.showPull("", null);
    flick();
  },
  cancel(why) {
    if (why) hud.toast(why);
    putDown();
    board.showPull("", null);
    if (!task) return;
    board.draw(lying);
    board.makeRoom(shooter?.piece);
    if (shooter) return setAim(shooter.aim);
    board.showAid([]);
    hud.news(usualNews(), task.warning);
  },
  hold,
  drop,
});

addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target), step = event.shiftKey ? 5 : 0.5;
  if (!task || busy || event.altKey || event.ctrlKey || event.metaKey || target.tagName === "SELECT") return;
  const [x, y] = ARROWS[event.key] ?? [0, 0], id = target.parentElement?.dataset.id ?? "";
  if (shooter && (x || y)) chooseAim({ angle: aim.angle + x * step, power: aim.power - y * Math.ceil(step) });
  else if (shooter && event.key === "Enter" && !event.repeat && (id || target === document.body)) flick();
  else if ((x || y) && task.draggable.includes(id)) hold(id, [board.where(id)[0] + x * (4 + 4 * step), board.where(id)[1] + y * (4 + 4 * step)]);
  else return;
  event.preventDefault();
});
addEventListener("keyup", (event) => event.key in ARROWS && drop());
