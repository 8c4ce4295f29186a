// What the bot sends: see bot/engine/touch.py and bot/web/replies.py. This file is only for the type check.

type Point = [number, number];
type Aim = { angle: number; power: number };
type Piece = { id: string; sprite: string; at: Point; name: string; tag: string; layer: number; lying: boolean };
type Token = { sprite: string; name: string; count: string; faint: boolean };
type Card = { seats: number[]; score: number; note: string; tokens: Token[] };
type Ground = { sprite: string; centre: Point; forward: number; size: Point };
type Stage = { ground: Ground; pieces: Piece[]; cards: Card[]; progress: string };
type Slide = {
  seconds: number;
  paths: Record<string, Point[]>;
  knocks: number[];
  falls: Record<string, number>;
  rolling: string[];
};
type Banner = { text: string; sprite: string | null; mood: "plain" | "cheer" | "whistle"; stays: boolean };
type Replay = { slide: Slide | null; taken: Record<string, number>; returned: Record<string, Point>; banners: Banner[] };
type Move = { seat: number; before: Stage; replay: Replay; after: Stage; told: string };
type Target = { label: string; aim: Aim; description: string | null; emoji: string | null };
type Shooter = { piece: string; bearing: number; aim: Aim; targets: Target[] };
type Choice = { id: number; label: string; look: string; sprite: string | null; piece: string | null };
type Mark = { shape: string; points: Point[]; radius: number };

type Board = {
  type: "board";
  game: string;
  title: string;
  scale: number;
  sprites: string[];
  names: string[];
  seat: number;
  waiting: number[];
  move: number;
  moves: Move[];
  stage: Stage;
  told: string;
  prompt: string;
  seconds_left: number | null;
  verdict: string | null;
  ranks: number[] | null;
  home: string;
  brief: string;
  puzzle: { title: string; score: string; more: string; made_par: boolean } | null;
};
type Task = {
  type: "task";
  decision: number;
  title: string;
  help: string;
  pieces: Piece[] | null;
  shooters: Shooter[];
  verb: string;
  draggable: string[];
  choices: Choice[];
  warning: string;
};
type Aid = { type: "aid"; marks: Mark[]; note: string; warning: string };
type Reply =
  | Board
  | Task
  | Aid
  | { type: "done"; key: number; refused: string | null }
  | { type: "refused" | "later" | "shut" | "ticket"; text: string }
  | { type: "pong" };

type Listener = {
  board(board: Board): void;
  task(task: Task): void;
  /** It is not `current` if the player has moved on since it was asked for. */
  aid(aid: Aid, current: boolean, ageMs: number): void;
  trouble(text: string, lasting?: boolean): void;
  shut(text: string): void;
};
type Hands = {
  /** The nearest piece that may be touched. */
  find(at: Point): { id: string; use: "flick" | "drag" } | undefined;
  grab(id: string): void;
  /** With null, the finger is back at the start. */
  pull(by: Point | null, power: number): void;
  release(): void;
  cancel(why?: string): void;
  hold(id: string, at: Point): void;
  drop(): void;
};
