import { Failure, post, send } from "../api/client.ts";
import type { Cover, MoveRequest } from "../api/types.ts";
import { GAMES } from "../games/registry.ts";
import { today } from "../i18n/dates.ts";
import { mostPoints, rememberGames } from "../store/day.ts";
import { featuredOn, rememberFeatured } from "../store/featured.ts";
import { finishRound, fixEdition } from "../store/free-play.ts";
import { record } from "../store/history.ts";
import { asked } from "../store/language.ts";
import { myDecks } from "../store/my-decks.ts";
import {
  type Heading,
  keyOf,
  nameOf,
  type Puzzle,
  type StartOptions,
  toQuery,
} from "../store/puzzle.ts";
import {
  type Habits,
  type Move,
  makingRoom,
  type Saved,
  savedGame,
  type Unsent,
  undealt,
  unsentSlot,
} from "../store/saved-games.ts";
import type { Slot } from "../store/storage.ts";
import { MoveQueue } from "./move-queue.ts";

export const GIVE_UP = "give_up";
/** A key or a tap is 1. */
const WORK_OF_A_MOVE = 10;

export interface Watcher {
  /** `move` is given if its reply is what changed. */
  changed(move?: Move): void;
  refused(move: Move, reason: string): void;
}

/** One open puzzle: ties a `MoveQueue` to the API, the saved board and the history. */
export class Play<S extends Saved> {
  readonly puzzle: Puzzle;
  cover: Heading | undefined;
  /** The board, as of the last `catchUp` or change. */
  saved: S | undefined;
  /** Whether a move has been played since the puzzle was opened. */
  hasMoved = false;
  /** Whether the game ended here, and storage would not take its result. */
  isResultLost = false;
  #habits: Habits<S> = {};
  #watcher: Watcher | undefined;
  #landed: (() => void) | undefined;
  #options: StartOptions | undefined;
  readonly #undealt: Slot<Unsent>;
  readonly #unsent: Slot<Puzzle>;
  readonly #queue = new MoveQueue<S["view"]>({
    read: () => this.#read(),
    deal: () => (this.#options ? this.#deal() : this.cover ? undefined : this.#fetchCover()),
    send: (view, move) => this.#request(view, move),
    played: (move, view, pending) => this.#keep(view, pending, move),
    refused: (move, reason, pending) => {
      this.#write({ pending }, 1);
      this.#watcher?.refused(move, reason);
      this.#tell();
    },
    changed: () => this.#tell(),
  });

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.#undealt = undealt(puzzle);
    this.#unsent = unsentSlot(keyOf(puzzle));
  }

  /** The moves that have been made and not yet judged, in any tab. */
  get pending(): Move[] {
    return this.#read().pending ?? [];
  }

  /** What the player has typed and not yet made a move of, in whatever form the screen likes. */
  get draft(): string {
    return this.#read().draft ?? "";
  }

  set draft(draft: string) {
    this.#write({ draft }, 1);
  }

  /** Stores a draft that the player has done nothing to, as when only its clock has moved. */
  amendDraft(draft: string): void {
    this.#write({ draft });
  }

  /** Time spent looking at the puzzle. Unlike a draft, it doesn't begin the game. */
  get idleMs(): number {
    return this.#read().idleMs ?? 0;
  }

  set idleMs(idleMs: number) {
    this.#write({ idleMs });
  }

  /** Why nothing is being sent. `retry` tries again, and so does any new move. */
  get failure(): Failure | undefined {
    return this.#queue.failure;
  }

  /** Whether another tab has moved on from the view that is showing. */
  get isBehind(): boolean {
    return this.#read().view?.token !== this.saved?.view.token;
  }

  open(habits: Habits<S>, watcher: Watcher): void {
    this.#habits = habits;
    this.#watcher = watcher;
    if (!habits.startsItself) this.#options = {};
    this.#markUnsent(this.pending.length > 0);
    this.#tell();
    this.retry();
  }

  /** Replies still land. No storage event tells a tab of its own writes, so `landed` does. */
  close(landed?: () => void): void {
    this.#watcher = undefined;
    this.#landed = landed;
    this.#queue.close();
  }

  start(options: StartOptions): void {
    this.#options = options;
    this.retry();
  }

  /** Never waits: the move is pending until `changed` or `refused` tells of it. */
  move(move: string, extras?: Omit<MoveRequest, "token" | "move">): void {
    this.#write({ pending: [...this.pending, { move, ...extras, at: Date.now() }] }, 1);
    this.#tell();
    this.retry();
  }

  giveUp(move = GIVE_UP): void {
    this.#queue.sendLast({ move, at: Date.now() });
  }

  retry(): void {
    this.#queue.send();
  }

  /** Takes up what other tabs have done. */
  catchUp(): void {
    const { isBehind } = this;
    this.#tell();
    if (isBehind && this.failure) this.retry();
  }

  /** Closes the puzzle and forgets its board. */
  discard(): void {
    const { restarts = 0 } = this.#read();
    this.close();
    savedGame(this.puzzle).remove();
    this.#undealt.write({ restarts: restarts + 1 });
    this.#unsent.remove();
  }

  #tell(move?: Move): void {
    const board = this.#read();
    if (board.view) {
      this.saved = board as S;
      this.cover = board.view;
    }
    this.#watcher?.changed(move);
    this.#landed?.();
  }

  /** The board that is showing plays on even if storage has lost it. */
  #read(): Partial<S> {
    const board = savedGame<S>(this.puzzle).read() ?? (this.#watcher && this.saved);
    const early = this.#undealt.read();
    const pending = [...(board?.pending ?? []), ...(early?.pending ?? [])];
    return { ...board, ...early, pending, work: board?.work ?? early?.work } as Partial<S>;
  }

  #write(change: Partial<Saved>, work = 0): void {
    const board = { ...this.#read(), ...change };
    if (work) board.work = (board.work ?? 0) + work;
    const place = board.view ? savedGame(this.puzzle) : this.#undealt;
    if (board.view) this.#undealt.remove();
    makingRoom(() => place.write(board as Saved), this.puzzle);
    this.#markUnsent(!!board.pending?.length);
  }

  #markUnsent(isWaiting: boolean): void {
    if (isWaiting) this.#unsent.write(this.puzzle);
    else this.#unsent.remove();
  }

  /** It names no theme if the featured one is meant, since only the Worker knows which that is now. */
  #asked(): Puzzle {
    const { puzzle } = this;
    if (
      puzzle.preview ||
      puzzle.challenge ||
      (puzzle.theme && puzzle.theme !== featuredOn(puzzle.date))
    )
      return puzzle;
    const language = GAMES[puzzle.game].isInEnglish ? undefined : asked(puzzle.language);
    return { ...puzzle, theme: undefined, language };
  }

  /** A date that is not open takes its deck's key. */
  #headers(): Record<string, string> {
    const { date, preview, theme } = this.puzzle;
    const key = date && preview && myDecks().find(({ id }) => id === theme)?.key;
    return key ? { authorization: `Bearer ${key}` } : {};
  }

  async #fetchCover(): Promise<void> {
    const { game, theme, language, date, edition, revision } = this.#asked();
    const query = toQuery({ game, theme, language, date, edition, revision });
    this.#learn(await send<Cover>(`covers?${query}`, { headers: this.#headers() }), !theme);
    this.#tell();
  }

  async #deal(): Promise<void> {
    const puzzle = this.#asked();
    const view = await post<S["view"]>(
      "games",
      { ...puzzle, ...puzzle.task, ...this.#options },
      this.#headers(),
    );
    this.#learn(view, !puzzle.theme);
    const board = this.#read();
    if (board.view) this.#tell();
    else this.#keep(view, board.pending);
  }

  async #request(view: S["view"], { at: _, ...move }: Move): Promise<S["view"]> {
    const objection = this.#habits.objection?.(move.move, view);
    if (objection) throw new Failure(objection, "objection", true);
    const request = async () => {
      const reply = await post<S["view"]>("moves", { token: view.token, ...move });
      return this.#habits.merge?.(reply, view) ?? reply;
    };
    // With a clock running there is no time to ask, so a lost answer goes again at once.
    return move.elapsed_ms === undefined ? request() : request().catch(request);
  }

  /** Fills in what the address left to the Worker. */
  #learn(cover: Heading, isFeatured: boolean): void {
    const { puzzle } = this;
    if (puzzle.date === today() && isFeatured) rememberFeatured(puzzle.date, cover);
    puzzle.theme = cover.theme ?? undefined;
    delete puzzle.language;
    if (puzzle.date && !puzzle.preview) rememberGames(puzzle.date, cover);
    if (puzzle.seed && !puzzle.edition) fixEdition(puzzle, cover.edition ?? 1);
    this.cover = cover;
  }

  #keep(view: S["view"], pending: Move[] | undefined, move?: Move): void {
    const habits = this.#habits;
    const at = move?.at ?? Date.now();
    const before = this.#read();
    this.hasMoved ||= !!move;
    const notes = habits.notes?.(view, before.view && (before as S), move);
    if (view.outcome) {
      if (!view.interrupted && !(view.date && this.puzzle.preview))
        this.#finish(view, view.outcome, at);
      this.#write({ view, at, notes, state: "done", pending: [], draft: "" });
    } else {
      const state = move || habits.startsItself ? "started" : "new";
      this.#write({ view, at, notes, state, pending }, move ? WORK_OF_A_MOVE : 0);
    }
    this.#tell(move);
  }

  /** A game ends when its last move was made, however long that took to arrive. */
  #finish(view: S["view"], outcome: string, at: number): void {
    const { puzzle } = this;
    const game = {
      day: today(at),
      game: puzzle.game,
      theme: puzzle.theme ?? "",
      puzzle: nameOf(puzzle),
      outcome,
      variant: this.#habits.variant?.(view) ?? "",
      at,
      revision: view.revision ?? 1,
      ...(view.points !== undefined && {
        score: { points: view.points, outOf: mostPoints(view), gaveUp: !!view.gave_up },
        fact: this.#habits.fact?.(view),
      }),
    };
    this.isResultLost = !makingRoom(() => record(game), puzzle);
    finishRound(puzzle);
  }
}
