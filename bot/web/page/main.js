// Shows what the bot sends, in order: each move is watched to its end before the next, or the player's turn.
import * as board from "./board.js";
import { $, wait, write } from "./dom.js";
import * as hud from "./hud.js";
import * as link from "./link.js";
import * as replay from "./replay.js";
import { play } from "./sound.js";
import * as turn from "./turn.js";
import { say } from "./words.js";

/** @type {Board | undefined} */ let latest;
/** @type {Task | undefined} */ let task;
let queue = Promise.resolve(), backlog = 0;

/** @param {() => Promise<void> | void} work */
function inOrder(work) {
  queue = queue.then(work).catch(reportError);
}

/** @param {Board} first */
async function open(first) {
  while (await board.load(first).then(() => false, () => true)) await wait(2000);
  document.title = `${first.title} · Snowflick`;
  for (const id of ["home", "back"]) $(id).setAttribute("href", first.home);
  $("game").hidden = false;
  $("notice").hidden = true;
  hud.scores(first, first.stage, []);
  board.fit();
  board.draw((first.moves[0]?.before ?? first.stage).pieces);
  new ResizeObserver(() => {
    board.fit();
    if (task && latest) turn.begin(task, latest, true);
  }).observe($("view"));
}

/** @param {Board} next */
async function show(next) {
  write("brief", next.brief);
  if (!latest) await open(next);
  for (const move of next.moves) {
    const { slide, banners, taken } = move.replay, pace = backlog-- > 3 ? 0.5 : 1;
    // Another side's quiet move, such as its set-up, must not take a piece out of the player's hand.
    if (!slide && !banners.length && !Object.keys(taken).length && next.waiting.includes(next.seat)) continue;
    task = undefined;
    turn.end();
    board.makeRoom();
    write("title", move.seat in next.names ? say("plays", { name: next.names[move.seat] }) : "");
    hud.news("");
    hud.scores(next, move.before, [move.seat]);
    await replay.show(move, pace, () => {
      hud.scores(next, move.after, [move.seat]);
      hud.news(move.told);
    });
  }
  if (next.waiting.includes(next.seat) && latest && !latest.waiting.includes(latest.seat)) play("turn");
  latest = next;
  link.kept("seen", next.move);
  hud.scores(next, next.stage, next.waiting);
  if (next.verdict === null) return;
  task = undefined;
  turn.end();
  board.draw(next.stage.pieces);
  hud.result(next);
}

$("practise").onclick = link.practise;
addEventListener("hashchange", () => location.reload());
link.start({
  board(next) {
    backlog += next.moves.length;
    hud.setClock(next.seconds_left);
    if (next.verdict !== null) link.stopUnlessPractising();
    inOrder(() => show(next));
  },
  task: (next) => inOrder(() => latest && turn.begin((task = next), latest)),
  aid: turn.showAid,
  trouble: hud.toast,
  shut: (text) => inOrder(() => hud.shut(text)),
});
