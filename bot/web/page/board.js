// The board: where its millimetres fall on the screen, its pieces, and the aid.
import { $, clamp, make } from "./dom.js";

const ROOM = 76; // px to pull back into
/** @type {Map<string, {piece: Piece, element: HTMLElement, image: HTMLImageElement}>} */
export const pieces = new Map();
/** @type {Ground} */ let ground;
let game = "", scale = 1, zoom = 1, middle = [0, 0];
export let turn = 0;

/** @param {string} sprite */
export const art = (sprite) => `art/${game}/${sprite}.png`;

/** @param {Board} board */
export async function load(board) {
  ({ game, scale } = board);
  ground = board.stage.ground;
  /** @type {HTMLImageElement} */ ($("ground")).src = art(ground.sprite);
  await Promise.all([ground.sprite, ...board.sprites].map((name) => make("img", { src: art(name) }).decode()));
}

export function fit() {
  const { width, height } = $("view").getBoundingClientRect(), [along, across] = ground.size;
  const upright = innerHeight >= innerWidth;
  zoom = upright ? Math.min(width / across, height / along) : Math.min(width / along, height / across);
  turn = (upright ? -Math.PI / 2 : 0) - ground.forward;
  // Room to spare goes behind the player, to pull back into.
  middle = [width / 2, upright ? (along * zoom) / 2 + (height - along * zoom) / 4 : height / 2];
  $("world").style.cssText = `--zoom: ${zoom / scale}; --mm: ${zoom}px`;
  $("ground").style.cssText = `left: ${middle[0]}px; top: ${middle[1]}px; rotate: ${turn}rad`;
  for (const { piece } of pieces.values()) put(piece.id, piece.at);
}

/** @param {number} x @param {number} y @param {number} by @returns {Point} */
export const turned = (x, y, by) => [x * Math.cos(by) - y * Math.sin(by), x * Math.sin(by) + y * Math.cos(by)];

/** @param {Point} at @returns {Point} */
function pixel(at) {
  const [x, y] = turned(at[0] - ground.centre[0], at[1] - ground.centre[1], turn);
  return [middle[0] + x * zoom, middle[1] + y * zoom];
}

/** From a place in the window. @param {Point} at @returns {Point} */
export function spot(at) {
  const { left, top } = $("world").getBoundingClientRect();
  const [x, y] = turned(at[0] - left - middle[0], at[1] - top - middle[1], -turn);
  return [ground.centre[0] + x / zoom, ground.centre[1] + y / zoom];
}

/** In the window. @param {string} id @returns {Point} */
export function where(id) {
  const box = pieces.get(id)?.element.getBoundingClientRect();
  return [box?.x ?? 0, box?.y ?? 0];
}

/** @param {Point} at */
export const translate = (at) => pixel(at).map((value) => `${value}px`).join(" ");

/** @param {string} id @param {Point} at */
export function put(id, at, glideMs = 0) {
  const shown = pieces.get(id);
  if (!shown) return;
  const { style } = shown.element, from = style.translate;
  shown.piece = { ...shown.piece, at };
  style.translate = translate(at);
  style.zIndex = String(shown.piece.layer * 2000 + Math.round(pixel(at)[1]));
  if (glideMs && from && from !== style.translate)
    shown.element.animate({ translate: [from, style.translate] }, { duration: glideMs, easing: "ease-out" });
}

/** @param {Piece[]} wanted */
export function draw(wanted) {
  for (const [id, { element }] of pieces)
    if (!wanted.some((piece) => piece.id === id)) {
      element.remove();
      pieces.delete(id);
    }
  for (const piece of wanted) {
    const image = pieces.get(piece.id)?.image ?? make("img", { src: art(piece.sprite) });
    const element = pieces.get(piece.id)?.element ?? $("pieces").appendChild(make("div", { className: "piece" }, image));
    image.alt = piece.name;
    element.dataset.id = piece.id;
    element.classList.toggle("lying", piece.lying);
    element.querySelector(".tag")?.remove();
    if (piece.tag) element.append(make("span", { className: /\w/.test(piece.tag) ? "tag" : "tag dots", ariaHidden: "true" }, piece.tag));
    pieces.set(piece.id, { piece, element, image });
    put(piece.id, piece.at, 300);
  }
}

/** Slides the board so that a piece by the screen's edge can be pulled. @param {string} [id] */
export function makeRoom(id) {
  const at = pieces.get(id ?? "")?.piece.at, view = $("view").getBoundingClientRect();
  const [x, y] = at ? [view.left + pixel(at)[0], view.top + pixel(at)[1]] : [ROOM, ROOM];
  $("world").style.translate = `${clamp(x, ROOM, innerWidth - ROOM) - x}px ${clamp(y, ROOM, innerHeight - ROOM) - y}px`;
}

/** @param {string} name @param {string} d */
function path(name, d) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "path");
  element.setAttribute("class", name);
  element.setAttribute("d", d);
  return element;
}

/** Clockwise from the top. @param {Point} centre @param {number} radius */
function arc([x, y], radius, share = 1) {
  const [dx, dy] = turned(0, -radius, Math.min(share, 0.999) * 2 * Math.PI);
  return `M${x},${y - radius}A${radius},${radius} 0 ${+(share > 0.5)} 1 ${x + dx},${y + dy}`;
}

/** @param {Mark[]} marks */
export function showAid(marks) {
  $("aid").replaceChildren(...marks.flatMap(({ shape, points, radius }) => {
    const pixels = points.map(pixel), [from, to] = pixels;
    if (shape === "ring") return ["ring rim", shape].map((name) => path(name, arc(from, radius * zoom)));
    const way = Math.atan2(from[1] - to[1], from[0] - to[0]);
    const barbs = shape === "arrow" ? [-0.6, 0.6].map((by) => `M${to}l${turned(9, 0, way + by)}`).join("") : "";
    return (shape === "line" ? ["line rim", shape] : [shape]).map((name) => path(name, `M${pixels.join("L")}${barbs}`));
  }));
}

/** The sling from a piece to the finger, and the power round it. @param {string} id @param {Point | null} by */
export function showPull(id, by, power = 0) {
  const shown = pieces.get(id);
  if (!shown || !by) return $("band").replaceChildren();
  const [x, y] = pixel(shown.piece.at), radius = radiusOf(id) + 5, way = Math.atan2(by[1], by[0]);
  const sides = [-0.7, 0.7].map((aside) => turned(radius, 0, way + aside)).map(([dx, dy]) => [x + dx, y + dy]);
  const tip = turned(Math.max(radius, Math.hypot(...by)), 0, way);
  $("band").replaceChildren(
    path("sling", `M${sides[1]}L${x + tip[0]},${y + tip[1]}L${sides[0]}A${radius},${radius} 0 0 1 ${sides[1]}`),
    path("track", arc([x, y], radius)),
    path("power", arc([x, y], radius, power / 100)),
  );
}

/** In pixels, with a little to spare. @param {string} id */
export const radiusOf = (id) => Math.max(18, ((pieces.get(id)?.image.naturalWidth ?? 0) * zoom) / scale / 2);
