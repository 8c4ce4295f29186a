// The connection. It is open only while the page is in sight, and a move is sent until it has been answered.
import { stored } from "./dom.js";
import { say } from "./words.js";

const ticket = location.hash.slice(1);
const PING_MS = 10_000, PATIENCE_MS = 8000, ASK_MS = 33;

/** Kept across a reload. @param {string} name @param {unknown} [value] */
export const kept = (name, value) => stored("sessionStorage", `${name} ${ticket.slice(-12)}`, value);

/** @type {Listener} */ let listener;
/** @type {WebSocket | undefined} */ let socket;
/** @type {object | undefined} */ let question;
/** @type {object | null} */ let deed = kept("deed");
/** @type {number | null} */ let seen = kept("seen");
let ready = false, stopped = false, resent = false, asking = false, practising = false;
let askedAt = 0, failures = 0, retry = 0, overdue = 0;

/** @param {Listener} to */
export function start(to) {
  listener = to;
  if (!ticket || ticket.length > 300) return listener.shut(say("notALink"));
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  setInterval(() => ready && send({ type: "ping" }), PING_MS);
  connect();
}

export const stopUnlessPractising = () => practising || stop();

function stop() {
  stopped = true;
  hangUp();
}

function hangUp() {
  if (socket) socket.onclose = socket.onmessage = socket.onopen = null;
  socket?.close();
  ready = asking = false;
  clearTimeout(retry);
  clearTimeout(overdue);
  overdue = 0;
}

function connect() {
  hangUp();
  if (stopped || document.hidden) return;
  socket = new WebSocket(new URL(`socket${location.search}`, location.href).href.replace("http", "ws"));
  socket.onopen = () => send({ type: "hello", ticket, seen });
  socket.onclose = () => lost();
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  overdue = setTimeout(lost, PATIENCE_MS);
}

function lost(why = say("lost")) {
  hangUp();
  listener.trouble(why, true);
  retry = setTimeout(connect, Math.min(5000, 300 * 2 ** failures++) * (1 + Math.random()));
}

/** @param {object} message */
function send(message) {
  socket?.send(JSON.stringify(message));
  overdue ||= setTimeout(lost, PATIENCE_MS);
}

/** @param {Reply} reply */
function receive(reply) {
  clearTimeout(overdue);
  overdue = 0;
  if (reply.type === "board") {
    seen = reply.move;
    if (!ready) {
      ready = true;
      failures = 0;
      listener.trouble("");
      resent = !!deed;
      if (practising) send({ type: "practise" });
      else if (deed) send(deed);
      else askNext();
    }
    listener.board(reply);
  } else if (reply.type === "task") listener.task(reply);
  else if (reply.type === "done") {
    kept("deed", (deed = null));
    if (reply.refused && !resent) listener.trouble(reply.refused);
  } else if (reply.type === "later") lost(reply.text);
  else if (reply.type === "shut") {
    stop();
    listener.shut(reply.text);
  } else if (reply.type === "ticket") location.hash = reply.text;
  else if (reply.type === "refused" && practising) {
    practising = false;
    listener.trouble(reply.text);
  } else if (reply.type !== "pong") {
    if (reply.type === "aid") listener.aid(reply, !question, performance.now() - askedAt);
    setTimeout(askNext, askedAt + ASK_MS - performance.now());
  }
}

function askNext() {
  asking = ready && !!question;
  if (!ready || !question) return;
  askedAt = performance.now();
  send(question);
  question = undefined;
}

/** Only the latest question waits for its turn. @param {object} message */
export function ask(message) {
  question = message;
  if (!asking) askNext();
}

/** Its key makes a repeat harmless. @param {object} message */
export function commit(message) {
  question = undefined;
  resent = false;
  kept("deed", (deed = { ...message, key: 1 + Math.floor(Math.random() * 2 ** 52) }));
  if (ready) send(deed);
}

export const isCommitting = () => !!deed;

/** After a puzzle. The answer is a new ticket, which loads the page afresh. */
export function practise() {
  if (practising) return;
  practising = true;
  stopped = false;
  connect();
}
