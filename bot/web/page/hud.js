// All that surrounds the board: scores, news, the clock and the result.
import { art } from "./board.js";
import { $, make, write } from "./dom.js";
import { confetti } from "./replay.js";
import { play } from "./sound.js";
import { say } from "./words.js";

let deadline = Infinity, fading = 0;

/** @param {Board} board @param {Card} card @param {boolean} active */
function cardOf(board, { seats, score, note, tokens }, active) {
  const who = seats.map((seat) => make("span", {}, make("img", { src: art(`seat-${seat}`), alt: "" }), make("bdi", {}, board.names[seat])));
  const held = tokens.map(({ sprite, name, count, faint }) =>
    make("span", { className: faint ? "faint" : "" }, make("img", { src: art(sprite), alt: name }), make("sub", {}, count)));
  return make("li", { className: active ? "active" : "" },
    make("span", { className: "who" }, ...who),
    make("span", { className: "score" }, String(score), make("small", {}, note)),
    make("span", { className: "tokens" }, ...held));
}

/** @param {Board} board @param {Stage} stage @param {number[]} active */
export function scores(board, stage, active) {
  write("progress", stage.progress);
  $("cards").className = [2, 4].includes(stage.cards.length) ? "" : "many";
  $("cards").replaceChildren(...stage.cards.map((card) => cardOf(board, card, card.seats.some((seat) => active.includes(seat)))));
}

/** A warning takes the place of the news. @param {string} text */
export function news(text, warning = "") {
  write("news", warning || text);
  $("news").className = warning && "warning";
}

/** @param {string} text */
export function toast(text, lasting = false) {
  write("toast", text);
  clearTimeout(fading);
  if (!lasting) fading = setTimeout(write, 4000, "toast", "");
}

/** @param {number | null} seconds */
export function setClock(seconds) {
  deadline = Date.now() + 1000 * (seconds ?? Infinity);
}

setInterval(() => {
  const left = Math.max(0, Math.floor((deadline - Date.now()) / 1000));
  write("clock", left < 600 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "");
  $("clock").className = left < 20 ? "late" : "";
}, 250);

/** @param {Board} board */
export function result(board) {
  if (!$("result").hidden) return;
  const rank = (/** @type {Card} */ card) => board.ranks?.[card.seats[0]] ?? 0;
  const cards = [...board.stage.cards].sort((a, b) => rank(a) - rank(b));
  const { puzzle } = board, won = puzzle ? puzzle.made_par : board.ranks?.[board.seat] === 1;
  write("outcome", puzzle?.title ?? say(!won ? "over" : rank(cards[1]) === 1 ? "draw" : "won"));
  write("verdict", board.verdict ?? "");
  write("last", puzzle ? `${board.told}\n\n${puzzle.more}` : board.told);
  $("places").replaceChildren(...(puzzle ? [] : cards).map((card) => cardOf(board, card, rank(card) === 1)));
  $("practise").hidden = !puzzle;
  $("back").classList.toggle("main", !puzzle);
  $("result").classList.toggle("puzzle", !!puzzle);
  $("result").classList.toggle("won", won);
  $("result").hidden = false;
  $("game").inert = true;
  $("outcome").focus();
  play(won ? "cheer" : "plain");
  if (won) confetti();
}

/** @param {string} text */
export function shut(text) {
  write("reason", text);
  toast("");
  $("game").hidden = true;
  $("notice").hidden = $("advice").hidden = false;
}
