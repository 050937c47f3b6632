// Generated from generated/openapi.json by `npm run generate`. Don't edit it.

export interface Alternative {
  /**
   * Its first few.
   */
  cards: Sides[];
  settings: ReaderSettings;
}

export interface Audience {
  /**
   * From the earliest to the newest that is open.
   */
  days: AudienceDay[];
}

export interface AudienceDay {
  date: IsoDate;
  /**
   * Games, of which one player may finish five.
   */
  played: number;
  /**
   * A quiz is won by playing it to its end.
   */
  won: number;
}

export interface Calendar {
  days: CalendarDay[];
  /**
   * The date to ask for next, unless this is the last.
   */
  next?: IsoDate;
}

export interface CalendarCard {
  answer: string;
  clue: string;
  /**
   * Its entry in the grid, such as `1a`.
   */
  entry?: string;
  /**
   * Left out for one that was written for the date.
   */
  id?: number;
  /**
   * A question's other options.
   */
  wrong?: string[];
}

export interface CalendarDay {
  date: IsoDate;
  /**
   * Whether it has begun somewhere, and so can no longer be changed.
   */
  open: boolean;
  puzzles: CalendarPuzzle[];
}

export interface CalendarPuzzle {
  answers: string[];
  /**
   * One for each answer. In Groups, the clue of a group's first word is its name.
   */
  cards: CalendarCard[];
  game: GameId;
  /**
   * A crossword's rows, with `#` for a block.
   */
  grid?: string[];
  /**
   * What the owner has done to it, if anything.
   */
  plan?: Planned;
}

/**
 * A card's text.
 */
export interface Card {
  /**
   * Empty in a bare word list.
   */
  back: string;
  front: string;
  /**
   * What it has in common with like cards, such as the heading that it stood under.
   */
  group?: string;
  /**
   * Never given to another card of the deck.
   */
  id: number;
  /**
   * Wrong backs of its own, which the quiz offers in place of other cards'.
   */
  wrong?: string[];
}

export interface CardList {
  cards: Card[];
  pages: number;
  /**
   * For the dates that are not open yet.
   */
  pins: Pin[];
  revision: number;
}

export interface Challenge {
  challenge: Token;
}

export interface ChallengeRequest {
  /**
   * A hint blanks the word if it appears here.
   */
  clue?: string;
  game: GameId;
  /**
   * Groups, in place of a word. From the easiest to the hardest.
   *
   * @minItems 4
   * @maxItems 4
   */
  groups?: OwnGroup[];
  /**
   * Word game: 4 to 8 letters. Hangman: a word or phrase of 2 to 60 characters.
   */
  word?: string;
}

export interface ChangedCard {
  /**
   * Empty or left out in a bare word list.
   */
  back?: string;
  front: string;
  /**
   * In a change it stays if it is left out, and goes if it is empty.
   */
  group?: string;
  id: number;
  /**
   * Wrong backs for the quiz to offer. In a change they stay if this is left out.
   *
   * @maxItems 5
   */
  wrong?: string[];
}

export interface ClassCode {
  /**
   * It works in either case, and with hyphens.
   */
  code: string;
}

/**
 * A club, as far as the key's holder may see it.
 */
export interface Club {
  /**
   * Whether joining is closed.
   */
  closed: boolean;
  /**
   * To the owner: the class code, if it has one.
   */
  code?: string;
  /**
   * To the owner: those who have left or been removed, and can still be restored.
   */
  former?: FormerMember[];
  /**
   * That of the built-in dailies that it plays.
   */
  language: PuzzleLanguage;
  look: Look | null;
  /**
   * To the owner.
   */
  members?: Member[];
  name: string;
  /**
   * Whether a member sees only their own results.
   */
  private: boolean;
  /**
   * The number of members.
   */
  size: number;
  /**
   * In the order that they were set. Empty without a key.
   */
  tasks: Task[];
  /**
   * The theme or deck whose dailies it follows. Null if it follows the featured ones.
   */
  theme: string | null;
  /**
   * While joining is open, the names on the class list that nobody has picked.
   */
  unclaimed?: string[];
  /**
   * To a member.
   */
  you?: Member;
}

export interface ClubBoard {
  date: IsoDate;
  name: string;
  /**
   * By game, the best first. In a private club, a member gets only their own.
   */
  rows: ClubRow[];
  /**
   * The day's score of each member who has finished any daily, the best first.
   */
  scores: ClubScore[];
  /**
   * Every member, by `points`. Empty for a member of a private club.
   */
  standings: ClubStanding[];
  /**
   * The tasks that the member has yet to do, until they are two weeks overdue.
   */
  tasks: Task[];
  /**
   * The members who have no row.
   */
  waiting: string[];
  /**
   * The Monday of the standings' week.
   */
  week: IsoDate;
}

export interface ClubChangeRequest {
  closed?: boolean;
  name?: string;
}

export type ClubId = string;

export interface ClubRequest {
  /**
   * That of the built-in dailies that it plays. Left out: English.
   */
  language?: PuzzleLanguage;
  name: string;
  /**
   * Whether a member sees only their own results. It can't be changed.
   */
  private?: boolean;
  /**
   * The theme or deck whose dailies it follows. Left out: the featured ones.
   */
  theme?: string;
}

export interface ClubRow {
  game: GameId;
  grid: string;
  /**
   * Words or letters, once the key's holder has handed in this game too.
   */
  guesses?: string[];
  name: string;
  outcome: string;
  /**
   * As it is shared, such as `4/6`.
   */
  score: string;
  score_message: Message;
  /**
   * Whether it is the key's holder's.
   */
  you: boolean;
}

export interface ClubScore {
  name: string;
  /**
   * Out of 100.
   */
  score: number;
  you: boolean;
}

export interface ClubStanding {
  name: string;
  /**
   * 2 for each daily won, and 1 more if nobody in the club did it better.
   */
  points: number;
  /**
   * The sum of the week's day scores.
   */
  score: number;
  you: boolean;
}

export type Code =
  | "bad_request"
  | "bad_token"
  | "newer_token"
  | "not_found"
  | "method_not_allowed"
  | "too_large"
  | "unknown_theme"
  | "date_not_open"
  | "not_playable"
  | "wrong_length"
  | "not_a_word"
  | "hard_mode"
  | "not_a_letter"
  | "already_tried"
  | "no_hint"
  | "game_over"
  | "game_not_over"
  | "unsupported_file"
  | "bad_deck"
  | "key_needed"
  | "wrong_key"
  | "host_only"
  | "not_shared"
  | "rate_limited"
  | "budget_spent"
  | "storage_full"
  | "deck_changed"
  | "unknown_club"
  | "not_for_club"
  | "already_counted"
  | "name_taken"
  | "joining_closed"
  | "full"
  | "unknown_room"
  | "bad_name"
  | "no_seat"
  | "unknown_copy"
  | "copy_changed"
  | "precondition_required"
  | "not_configured"
  | "unavailable"
  | "quota_spent";

export type CopyId = string;

/**
 * Which of a member's tries counts.
 */
export type Counts = "first" | "best";

export interface Cover {
  /**
   * The revision that last replaced all the cards. A game from an earlier one is of other cards.
   */
  cards_since: number;
  edition: number;
  /**
   * Whether it is its date's featured daily.
   */
  featured: boolean;
  /**
   * For a deck's daily: the games that its date has, if its owner has written any for it.
   */
  games?: GameId[];
  look: Look;
  /**
   * A daily's number. Null in free play.
   */
  number: number | null;
  revision: number;
  /**
   * Set for a theme that is not in English: an id, such as `es-animals`, that names it with no `language`.
   */
  source?: string;
  theme: string;
}

export interface CrosswordEntry {
  /**
   * Once over.
   */
  answer?: string;
  /**
   * With blanks for its own answer. Left out if its card has been respelled, removed or replaced.
   */
  clue?: string;
  column: number;
  /**
   * Its number, and `a` for across or `d` for down.
   */
  id: string;
  length: number;
  /**
   * Of its first square, from 0.
   */
  row: number;
  /**
   * Whether all its letters are known.
   */
  solved: boolean;
  /**
   * Once over, on a deck with a language: the answer as its card has it.
   */
  written?: string;
}

export interface CrosswordView {
  /**
   * How many checks were made. On a mini, each wrong entry that was tried is one.
   */
  checks: number;
  /**
   * In a daily.
   */
  date?: IsoDate;
  /**
   * The edition of the built-in words; 1 on a saved deck. Not in a challenge.
   */
  edition?: number;
  /**
   * The time spent playing, up to the last move.
   */
  elapsed_ms: number;
  /**
   * Those across, then those down.
   */
  entries: CrosswordEntry[];
  /**
   * True in a daily that was dealt as its date's featured one.
   */
  featured?: boolean;
  game: "crossword";
  /**
   * As a deck's daily begins: the games that its date has, if its owner has written any for it.
   */
  games?: GameId[];
  /**
   * True once it has been given up.
   */
  gave_up?: boolean;
  /**
   * A string for each row: `#` for a block, `_` for an open square, and the letter where it is known.
   *
   * @maxItems 11
   */
  grid: string[];
  /**
   * The row and column of each square that a hint has shown.
   */
  hints: number[][];
  interrupted?: Interruption;
  /**
   * The whole alphabet as the rows of its keyboard, each from left to right. Left out if it is a to z.
   */
  keys?: string[];
  /**
   * The code of the deck's language, or `und` for one that is played on a to z and not known here.
   */
  language?: string;
  /**
   * The last entry, fill or check of this move.
   */
  last?: {
    /**
     * Of an entry or a fill.
     */
    correct?: boolean;
    /**
     * Of an entry.
     */
    id?: string;
    /**
     * Of a check: the row and column of each wrong letter.
     */
    wrong?: number[][];
  };
  look: Look;
  /**
   * Whether it is a mini, in which every square is in two entries.
   */
  mini: boolean;
  /**
   * Once over, on a saved deck: the cards that were missed, unless the deck can't be read.
   */
  missed_cards?: number[];
  /**
   * In a daily, counted from its theme's first day.
   */
  number?: number;
  outcome?: Outcome;
  /**
   * Once a daily is over: what it adds to the day's score, if it was a first attempt.
   */
  points?: number;
  /**
   * The revision of the theme or deck that it was dealt from. Not in a challenge.
   */
  revision?: number;
  /**
   * True if its words run from right to left. Letters are always given in reading order.
   */
  rtl?: boolean;
  /**
   * Once over: the result without spoilers.
   */
  share?: string;
  /**
   * Once over: the squares of `share`.
   */
  share_grid?: string;
  /**
   * Once over: the first line of `share`. Its `score` is a message too.
   */
  share_message?: Message;
  /**
   * Set for a theme that is not in English: an id, such as `es-animals`, that names it with no `language`.
   */
  source?: string;
  status: Status;
  /**
   * The theme's or deck's id. Null in a challenge.
   */
  theme: string | null;
  token: Token;
}

/**
 * A calendar date. It opens when it begins at UTC+14.
 */
export type IsoDate = string;

export interface DayResults {
  /**
   * Those that anyone has finished.
   */
  games: {
    crossword?: Results;
    groups?: Results;
    hangman?: Results;
    quiz?: Results;
    word?: Results;
  };
}

/**
 * How a theme, deck or challenge presents itself.
 */
export interface Deck {
  /**
   * The revision that last replaced all its cards.
   */
  cards_since: number;
  emoji: string;
  first_day: IsoDate;
  /**
   * The games that the deck can play.
   */
  games: GameId[];
  /**
   * The page's tint, as an OKLCH hue angle.
   */
  hue: number;
  id: DeckId;
  /**
   * Only in the reply that creates the deck. The server keeps just its hash.
   */
  key?: string;
  /**
   * That side's language. With null, any Latin letter is played on a to z.
   */
  language: Language | null;
  /**
   * For each game that it can play, the dates that pass before its dailies return to the same cards.
   */
  lasts: {
    crossword?: number;
    groups?: number;
    hangman?: number;
    quiz?: number;
    word?: number;
  };
  /**
   * The word lengths that can be played.
   */
  lengths: number[];
  name: string;
  /**
   * For each game, how many cards it can use.
   */
  playable: {
    crossword?: number;
    groups?: number;
    hangman?: number;
    quiz?: number;
    word?: number;
  };
  /**
   * Counts its changes, from 1.
   */
  revision: number;
  /**
   * The number of cards.
   */
  size: number;
  /**
   * The side that spelling games are played on.
   */
  spell: Side;
  /**
   * Set while it is being indexed. Each request for the deck takes one step.
   */
  steps_left?: number;
  /**
   * Whether anyone with its link may read its cards.
   */
  study: boolean;
  /**
   * For each other game, the reason.
   */
  unplayable: {
    crossword?: string;
    groups?: string;
    hangman?: string;
    quiz?: string;
    word?: string;
  };
  unplayable_messages: {
    crossword?: Message;
    groups?: Message;
    hangman?: Message;
    quiz?: Message;
    word?: Message;
  };
}

/**
 * Works wherever a theme's id does.
 */
export type DeckId = string;

export interface EditRequest {
  add?: TypedCard[];
  change?: ChangedCard[];
  /**
   * Lets a large deck take a new side or alphabet within the free plan's CPU. It can then be played
   * once it has been described `steps_left` more times.
   */
  in_steps?: boolean;
  /**
   * A BCP 47 tag for the side to spell, such as `es` or `pt-BR`. Empty or null: none, so that any Latin letter is played on a to z. Left out: the one that the deck has.
   */
  language?: string;
  name?: string;
  pin?: PinChange[];
  remove?: number[];
  /**
   * The deck's revision as the owner last saw it. If that is old, nothing is changed.
   */
  revision: number;
  /**
   * The side to spell. A new side or alphabet starts the deck's puzzles afresh, but its cards keep their ids.
   */
  spell?: Side;
  /**
   * Whether anyone with the deck's link may read its cards.
   */
  study?: boolean;
}

/**
 * How a theme, deck or challenge presents itself.
 */
export interface EditedDeck {
  /**
   * The ids of the cards that were added.
   */
  added: number[];
  /**
   * The revision that last replaced all its cards.
   */
  cards_since: number;
  emoji: string;
  first_day: IsoDate;
  /**
   * The games that the deck can play.
   */
  games: GameId[];
  /**
   * The page's tint, as an OKLCH hue angle.
   */
  hue: number;
  id: DeckId;
  /**
   * Only in the reply that creates the deck. The server keeps just its hash.
   */
  key?: string;
  /**
   * That side's language. With null, any Latin letter is played on a to z.
   */
  language: Language | null;
  /**
   * For each game that it can play, the dates that pass before its dailies return to the same cards.
   */
  lasts: {
    crossword?: number;
    groups?: number;
    hangman?: number;
    quiz?: number;
    word?: number;
  };
  /**
   * The word lengths that can be played.
   */
  lengths: number[];
  name: string;
  /**
   * Those that stand now. A pin goes if its card is removed, or no longer suits its game.
   */
  pins: Pin[];
  /**
   * For each game, how many cards it can use.
   */
  playable: {
    crossword?: number;
    groups?: number;
    hangman?: number;
    quiz?: number;
    word?: number;
  };
  /**
   * Counts its changes, from 1.
   */
  revision: number;
  /**
   * The number of cards.
   */
  size: number;
  /**
   * The side that spelling games are played on.
   */
  spell: Side;
  /**
   * Set while it is being indexed. Each request for the deck takes one step.
   */
  steps_left?: number;
  /**
   * Whether anyone with its link may read its cards.
   */
  study: boolean;
  /**
   * For each other game, the reason.
   */
  unplayable: {
    crossword?: string;
    groups?: string;
    hangman?: string;
    quiz?: string;
    word?: string;
  };
  unplayable_messages: {
    crossword?: Message;
    groups?: Message;
    hangman?: Message;
    quiz?: Message;
    word?: Message;
  };
}

export interface FeaturedDay {
  date: IsoDate;
  /**
   * Set for a theme that is not in English: an id, such as `es-animals`, that names it with no `language`.
   */
  source?: string;
  theme: string;
}

export interface FeaturedDays {
  days: FeaturedDay[];
}

export interface FinishRequest {
  /**
   * For a new deck, the owner's own date, which then has daily 1.
   */
  first_day?: IsoDate;
  name?: string;
  /**
   * For a replacement, the deck's revision as the owner last saw it.
   */
  revision?: number;
  /**
   * How many cards were sent.
   */
  size: number;
  /**
   * Whether anyone with the deck's link may read its cards.
   */
  study?: boolean;
}

export interface FormerMember {
  id: number;
  /**
   * The last date on which they can be restored.
   */
  kept_until: IsoDate;
  name: string;
}

export interface FoundClass {
  id: string;
}

export type GameId = "word" | "hangman" | "quiz" | "crossword" | "groups";

export interface Group {
  /**
   * From the easiest.
   */
  level: number;
  name: string;
  /**
   * Places in `tiles`, from 0.
   */
  tiles: number[];
}

export interface GroupsView {
  /**
   * In a daily.
   */
  date?: IsoDate;
  /**
   * The edition of the built-in words; 1 on a saved deck. Not in a challenge.
   */
  edition?: number;
  /**
   * True in a daily that was dealt as its date's featured one.
   */
  featured?: boolean;
  /**
   * In the order that they were found.
   */
  found: Group[];
  game: "groups";
  /**
   * As a deck's daily begins: the games that its date has, if its owner has written any for it.
   */
  games?: GameId[];
  /**
   * True once it has been given up.
   */
  gave_up?: boolean;
  /**
   * Once over: all four, by level.
   */
  groups?: Group[];
  interrupted?: Interruption;
  /**
   * The code of the deck's language, if it has one.
   */
  language?: string;
  /**
   * The try that this move made.
   */
  last?: {
    correct: boolean;
    /**
     * Whether just three of the four are in one group.
     */
    one_away: boolean;
  };
  /**
   * Mistakes left.
   */
  left: number;
  look: Look;
  /**
   * Once over, on a saved deck: the cards that were missed, unless the deck can't be read.
   */
  missed_cards?: number[];
  /**
   * In a daily, counted from its theme's first day.
   */
  number?: number;
  outcome?: Outcome;
  /**
   * Once a daily is over: what it adds to the day's score, if it was a first attempt.
   */
  points?: number;
  /**
   * The revision of the theme or deck that it was dealt from. Not in a challenge.
   */
  revision?: number;
  /**
   * Once over: the result without spoilers.
   */
  share?: string;
  /**
   * Once over: the squares of `share`.
   */
  share_grid?: string;
  /**
   * Once over: the first line of `share`. Its `score` is a message too.
   */
  share_message?: Message;
  /**
   * Set for a theme that is not in English: an id, such as `es-animals`, that names it with no `language`.
   */
  source?: string;
  status: Status;
  /**
   * The theme's or deck's id. Null in a challenge.
   */
  theme: string | null;
  /**
   * Their order never changes, and gives nothing away.
   *
   * @minItems 16
   * @maxItems 16
   */
  tiles: string[];
  token: Token;
  /**
   * The places of the tiles in each try, in order.
   */
  tries: number[][];
}

export interface Guess {
  /**
   * That side's language, or null if it is not known.
   */
  language: Language | null;
  /**
   * The side that spelling games are played on.
   */
  spell: Side;
}

export interface HandInRequest {
  /**
   * When the game ended, in milliseconds since 1970, for a task that waited offline.
   */
  at?: number;
  token: Token;
}

/**
 * The answer of a spelling game, shown once it is over.
 */
export interface HangmanView {
  /**
   * Once over: the answer in lower case, as it was played: in a deck with a language, without its notes.
   */
  answer?: string;
  can_hint: boolean;
  /**
   * After a hint, with blanks for the answer; and whole once over. Empty if the card has none.
   */
  clue?: string;
  /**
   * In a daily.
   */
  date?: IsoDate;
  /**
   * The edition of the built-in words; 1 on a saved deck. Not in a challenge.
   */
  edition?: number;
  /**
   * True in a daily that was dealt as its date's featured one.
   */
  featured?: boolean;
  game: "hangman";
  /**
   * As a deck's daily begins: the games that its date has, if its owner has written any for it.
   */
  games?: GameId[];
  /**
   * True once it has been given up.
   */
  gave_up?: boolean;
  interrupted?: Interruption;
  /**
   * The whole alphabet as the rows of its keyboard, each from left to right. Left out if it is a to z.
   */
  keys?: string[];
  /**
   * The code of the deck's language, or `und` for one that is played on a to z and not known here.
   */
  language?: string;
  /**
   * Lives left.
   */
  left: number;
  look: Look;
  /**
   * The tried letters that were wrong.
   */
  missed: string[];
  /**
   * Once over, on a saved deck: the cards that were missed, unless the deck can't be read.
   */
  missed_cards?: number[];
  /**
   * In a daily, counted from its theme's first day.
   */
  number?: number;
  outcome?: Outcome;
  /**
   * Once a daily is over: what it adds to the day's score, if it was a first attempt.
   */
  points?: number;
  /**
   * The revision of the theme or deck that it was dealt from. Not in a challenge.
   */
  revision?: number;
  /**
   * True if its words run from right to left. Letters are always given in reading order.
   */
  rtl?: boolean;
  /**
   * Once over: the result without spoilers.
   */
  share?: string;
  /**
   * Once over: the squares of `share`.
   */
  share_grid?: string;
  /**
   * Once over: the first line of `share`. Its `score` is a message too.
   */
  share_message?: Message;
  /**
   * The answer with `_` for each letter not yet found.
   */
  shown: string;
  /**
   * Set for a theme that is not in English: an id, such as `es-animals`, that names it with no `language`.
   */
  source?: string;
  status: Status;
  /**
   * The theme's or deck's id. Null in a challenge.
   */
  theme: string | null;
  token: Token;
  /**
   * In order.
   */
  tried: string[];
  /**
   * Once over: the answer as its card has it.
   */
  written?: string;
}

export interface Health {
  /**
   * Whether D1 answers and is migrated.
   */
  database: boolean;
  /**
   * The current edition. Null if the site's dates make no sense.
   */
  edition: number | null;
  /**
   * What is wrong with a setting, if anything is.
   */
  fault?: string;
  /**
   * Null if `FIRST_DAY` is not a date.
   */
  first_day: IsoDate | null;
  ok: boolean;
  /**
   * Whether `PUZZLE_SECRET` is usable.
   */
  secret: boolean;
  version: string;
}

export interface HostOverview {
  decks: number;
  /**
   * What is wrong with a setting, if anything is.
   */
  fault?: string;
  fault_message?: Message;
  /**
   * The decks with the most reports, up to a page of them.
   */
  reported: ReportedDeck[];
  /**
   * The bytes that they may take.
   */
  room: number;
  /**
   * The bytes that decks and unfinished uploads take.
   */
  used: number;
}

export interface HostedDeck {
  bytes: number;
  first_day: IsoDate;
  id: DeckId;
  /**
   * The last UTC date on which it was dealt or studied, if it ever was.
   */
  last_played: IsoDate | null;
  name: string;
}

export interface HostedDecks {
  decks: HostedDeck[];
  /**
   * Whether there is another page.
   */
  more: boolean;
}

export interface InspectedDeck {
  cards: Sides[];
  name: string;
  pages: number;
}

/**
 * Why a game ended before it was played out. It then counts in no tally.
 */
export type Interruption = "deck_replaced";

export interface JoinRequest {
  /**
   * A member's personal code.
   */
  code?: string;
  /**
   * 256 random bits of the joiner's own. With it, the request may be retried.
   */
  key?: string;
  name?: string;
}

export interface KeyRequest {
  /**
   * 256 random bits of the owner's own, so that a lost reply can't lose the key.
   */
  key: string;
}

/**
 * A BCP 47 tag, such as `es` or `pt-BR`.
 */
export type Language = string;

export interface LearnedRequest {
  /**
   * When it was finished, in milliseconds since 1970, for work that waited offline.
   */
  at?: number;
  /**
   * Random, and the same if the request is retried.
   */
  id: string;
  /**
   * The cards that were wrong at the first try.
   */
  missed: number[];
}

export interface LessonRequest {
  counts?: Counts;
  due: IsoDate;
  /**
   * Only these of a deck's groups.
   */
  groups?: string[];
  /**
   * The date from which members see it.
   */
  opens?: IsoDate;
  /**
   * A theme's or deck's id.
   */
  theme: string;
  title?: string;
  /**
   * The minutes by which the class's clock is ahead of UTC. Left out: the due date ends at UTC−12.
   */
  utc_offset?: number;
}

/**
 * How a theme, deck or challenge presents itself.
 */
export interface Look {
  emoji: string;
  /**
   * The page's tint, as an OKLCH hue angle.
   */
  hue: number;
  name: string;
}

export type Mark = "absent" | "present" | "correct";

export interface Markbook {
  /**
   * In the order of joining.
   */
  rows: PupilRecord[];
  /**
   * In the order that they were set. None is marked as withdrawn here.
   */
  tasks: Task[];
}

export interface Member {
  /**
   * To them and to the owner: the personal code that lets them in on another device.
   */
  code?: string;
  id: number;
  name: string;
  /**
   * True for a name on the class list that nobody has picked.
   */
  unclaimed?: boolean;
}

export interface Membership {
  /**
   * To them and to the owner: the personal code that lets them in on another device.
   */
  code?: string;
  id: number;
  /**
   * The server keeps just its hash.
   */
  key: string;
  name: string;
  /**
   * True for a name on the class list that nobody has picked.
   */
  unclaimed?: boolean;
}

export interface MergeRequest {
  other: number;
}

/**
 * A sentence as data.
 */
export interface Message {
  /**
   * A stable id. `x-messages` in this document has the English of each.
   */
  reason: string;
  /**
   * The parts that its sentence names.
   */
  values: {
    [k: string]: MessageValue;
  };
}

export type MessageValue = number | string | Message;

export interface MissedCard {
  back: string;
  /**
   * By how many members, or in how many tasks.
   */
  count: number;
  front: string;
}

export interface MoveRequest {
  /**
   * Quiz: the time that the player took. It is held between the time that the Worker saw pass and 3 s less.
   * Crossword: the time spent playing since the last move. The total is held to what the Worker saw pass.
   */
  elapsed_ms?: number;
  /**
   * Word game: sets hard mode with the first guess, and is ignored after it.
   */
  hard?: boolean;
  /**
   * Word game: the guess. Hangman: a letter or `hint`. Quiz: `0` to `3` or `timeout`.
   * Crossword: `1a:otter`, `hint:1a`, or `hint:1a:2` for its third square; or several, with commas between.
   * `fill:` or `check:`, then the letters of all its squares row by row. A check takes `_` for an empty one.
   * Groups: the places of four tiles, as in `0,5,9,12`.
   * Any game: `give_up`.
   */
  move: string;
  token: Token;
}

export interface NewClub {
  id: ClubId;
  /**
   * The server keeps just its hash.
   */
  key: string;
}

export interface NewRoom {
  /**
   * What players type. It works in either case.
   */
  code: string;
  /**
   * The host's. It is given only this once.
   */
  key: string;
}

/**
 * What a finished game counts as: guesses used, lives lost, quiz points, or `lost`. A crossword
 * counts as its whole minutes, with 20 s added for each hint; 10 stands for any more.
 */
export type Outcome = string;

export interface OwnGroup {
  name: string;
  /**
   * Single words.
   *
   * @minItems 4
   * @maxItems 4
   */
  words: string[];
}

export interface OwnQuestion {
  answer: string;
  prompt: string;
  /**
   * @minItems 1
   * @maxItems 3
   */
  wrong: string[];
}

export interface PartRequest {
  cards: TypedCard[];
  /**
   * How many cards were sent before these.
   */
  from: number;
}

export interface Pin {
  date: IsoDate;
  game: GameId;
  id: number;
}

/**
 * Makes a card the daily of a date that is not open yet, in a game that is played on one card.
 */
export interface PinChange {
  date: IsoDate;
  game: GameId;
  /**
   * Left out: the date is unpinned.
   */
  id?: number;
}

/**
 * Give exactly one of these.
 */
export interface PlanRequest {
  /**
   * Deals it again.
   */
  again?: boolean;
  /**
   * The ids of its cards. A crossword uses those that fit its grid.
   */
  cards?: number[];
  /**
   * A board of Groups, from the easiest group to the hardest.
   */
  groups?: OwnGroup[];
  /**
   * A quiz of up to ten.
   */
  questions?: OwnQuestion[];
}

export type Planned = "again" | "cards" | "written" | "pinned";

export interface PlayableRequest {
  cards: TypedCard[];
  /**
   * A BCP 47 tag for the side to spell, such as `es` or `pt-BR`. Empty or null: none, so that any Latin letter is played on a to z. Left out: the one that the deck has.
   */
  language?: string;
  /**
   * The side to spell. Left out, it is guessed.
   */
  side?: Side;
  /**
   * The owner's own language. The guess then prefers the side that is in another.
   */
  speaks?: Language;
}

/**
 * What some cards could play as they were sent, and how they might better be.
 */
export interface Preview {
  /**
   * Other ways to read the file that came close. Send one's `settings` as overrides to take it.
   */
  alternatives: Alternative[];
  /**
   * @maxItems 10000
   */
  cards: Sides[];
  /**
   * The games that the deck can play.
   */
  games: GameId[];
  /**
   * The side that a learner is likely to be learning, or the one that was named, and its language.
   */
  guess: Guess;
  /**
   * That side's language. With null, any Latin letter is played on a to z.
   */
  language: Language | null;
  /**
   * The word lengths that can be played.
   */
  lengths: number[];
  /**
   * For each game, how many cards it can use.
   */
  playable: {
    crossword?: number;
    groups?: number;
    hangman?: number;
    quiz?: number;
    word?: number;
  };
  settings: ReaderSettings;
  /**
   * Each line that has text but gave no card.
   */
  skipped: Skipped[];
  /**
   * The side that spelling games are played on.
   */
  spell: Side;
  /**
   * For each other game, the reason.
   */
  unplayable: {
    crossword?: string;
    groups?: string;
    hangman?: string;
    quiz?: string;
    word?: string;
  };
  unplayable_messages: {
    crossword?: Message;
    groups?: Message;
    hangman?: Message;
    quiz?: Message;
    word?: Message;
  };
  warning_messages: Message[];
  /**
   * Each guess that could have gone another way.
   */
  warnings: string[];
}

/**
 * An RFC 9457 problem.
 */
export interface Problem {
  /**
   * Stable, for programs.
   */
  code: Code;
  /**
   * The message in English, for a player to read.
   */
  detail: string;
  /**
   * A stable id. `x-messages` in this document has the English of each.
   */
  reason: string;
  status: number;
  title: string;
  type: string;
  /**
   * The parts that its sentence names.
   */
  values: {
    [k: string]: MessageValue;
  };
}

export interface PupilRecord {
  id: number;
  /**
   * Up to 20, the most missed first.
   */
  missed: MissedCard[];
  name: string;
  /**
   * One for each task, which is null if they have not done it.
   */
  results: (TaskMark | null)[];
}

/**
 * A language that the built-in themes have cards in.
 */
export type PuzzleLanguage = "en" | "es";

export interface QuizView {
  /**
   * In a daily.
   */
  date?: IsoDate;
  /**
   * The edition of the built-in words; 1 on a saved deck. Not in a challenge.
   */
  edition?: number;
  /**
   * True in a daily that was dealt as its date's featured one.
   */
  featured?: boolean;
  game: "quiz";
  /**
   * As a deck's daily begins: the games that its date has, if its owner has written any for it.
   */
  games?: GameId[];
  /**
   * True once it has been given up.
   */
  gave_up?: boolean;
  interrupted?: Interruption;
  /**
   * The round that this move closed.
   */
  last?: {
    /**
     * The right option's text.
     */
    answer: string;
    correct: boolean;
    points: number;
    timeout: boolean;
  };
  look: Look;
  /**
   * Once over, on a saved deck: the cards that were missed, unless the deck can't be read.
   */
  missed_cards?: number[];
  /**
   * In a daily, counted from its theme's first day.
   */
  number?: number;
  outcome?: Outcome;
  /**
   * Once a daily is over: what it adds to the day's score, if it was a first attempt.
   */
  points?: number;
  /**
   * While playing. Its clock starts with this reply.
   */
  question?: {
    /**
     * Four, unless the card has fewer of its own, or corrections or reversing have left a small deck too few that differ.
     *
     * @maxItems 4
     */
    options: string[];
    prompt: string;
  };
  /**
   * Whether it is asked the other way round.
   */
  reverse: boolean;
  /**
   * The revision of the theme or deck that it was dealt from. Not in a challenge.
   */
  revision?: number;
  round: number;
  rounds: number;
  score: number;
  /**
   * Once over: the result without spoilers.
   */
  share?: string;
  /**
   * Once over: the squares of `share`.
   */
  share_grid?: string;
  /**
   * Once over: the first line of `share`. Its `score` is a message too.
   */
  share_message?: Message;
  /**
   * Set for a theme that is not in English: an id, such as `es-animals`, that names it with no `language`.
   */
  source?: string;
  status: Status;
  /**
   * The theme's or deck's id. Null in a challenge.
   */
  theme: string | null;
  timed: boolean;
  token: Token;
}

/**
 * How the file was read. Each field but `columns` can be sent back as an override, and sending
 * them all gives the same cards.
 */
export interface ReaderSettings {
  /**
   * The back's column, or 0 for a bare word list.
   */
  back: number;
  /**
   * Between cards: `newline`, `semicolon`, `commas`, `blank-line`, or up to 20 characters of your own.
   */
  card_separator: string;
  /**
   * Each column's heading, or a sample of it.
   */
  columns: string[];
  /**
   * The file's text encoding, such as `utf-8`, `windows-1252` or `shift_jis`.
   */
  encoding: string;
  /**
   * The front's column, from 1.
   */
  front: number;
  /**
   * Whether the first row names the columns.
   */
  header: boolean;
  /**
   * Whether the sides are HTML, to be turned into plain text.
   */
  html: boolean;
  /**
   * Whether quotation marks wrap fields, as in CSV.
   */
  quotes: boolean;
  /**
   * Between a card's sides: `tab`, `comma`, `semicolon`, `pipe`, `dash`, `colon`, `spaces`, `none`, or up to 20 characters of your own.
   */
  separator: string;
  /**
   * Whether to swap the sides.
   */
  swap: boolean;
}

export interface Receipt {
  /**
   * False if another game of the member's counts for this puzzle.
   */
  counted: boolean;
}

export interface Register {
  /**
   * In the order of joining.
   */
  done: {
    /**
     * When it was finished, in RFC 3339, on the clock that the task was set by or else in UTC.
     */
    at: string;
    /**
     * The member's.
     */
    id: number;
    late: boolean;
    name: string;
    /**
     * How many more tries they have had.
     */
    other_tries: number;
    outcome: string;
    /**
     * As it is shared, such as `8/10 untimed`.
     */
    score: string;
    score_message: Message;
  }[];
  /**
   * Those who did it and then left or were removed, for as long as they can be restored.
   */
  former: {
    /**
     * When it was finished, in RFC 3339, on the clock that the task was set by or else in UTC.
     */
    at: string;
    /**
     * The member's.
     */
    id: number;
    late: boolean;
    name: string;
    /**
     * How many more tries they have had.
     */
    other_tries: number;
    outcome: string;
    /**
     * As it is shared, such as `8/10 untimed`.
     */
    score: string;
    score_message: Message;
  }[];
  /**
   * Those of the missing who began it and gave up.
   */
  gave_up: string[];
  /**
   * The cards as they were when the task was set, the most missed first.
   */
  missed: MissedCard[];
  /**
   * Empty once the task is withdrawn.
   */
  missing: string[];
  task: Task;
}

export interface RenameRequest {
  name: string;
}

export interface Report {
  date: IsoDate;
  reason: string;
}

export interface ReportRequest {
  reason: string;
}

export interface ReportedDeck {
  deck: HostedDeck;
  reports: Report[];
}

export interface Results {
  /**
   * How many games ended in each outcome.
   */
  distribution: {
    [k: string]: number;
  };
  played: number;
}

export interface Review {
  rows: ReviewRow[];
}

export interface ReviewRequest {
  token: Token;
}

/**
 * Counts are from before the guess.
 */
export interface ReviewRow {
  /**
   * The guess that would have narrowed them best.
   */
  best: Word;
  /**
   * The same for the best guess.
   */
  best_expected: number;
  /**
   * Words still possible in the dictionary, which is English: 0 on a deck in another language.
   */
  dictionary_left: number;
  /**
   * How many words the guess leaves on average.
   */
  expected: number;
  guess: Word;
  /**
   * Words still possible in the theme.
   */
  left: number;
  /**
   * Words still possible after the guess.
   */
  left_after: number;
  /**
   * Whether `best` was chosen on a sample.
   */
  sampled: boolean;
  /**
   * A sentence on how the guess compared.
   */
  verdict: string;
  verdict_message: Message;
  /**
   * The possible words, when there are few.
   *
   * @maxItems 10
   */
  words?: Word[];
}

/**
 * What anyone with the code may know.
 */
export interface RoomCover {
  /**
   * Whether the room names its players itself.
   */
  given_names: boolean;
  locked: boolean;
  look: Look;
}

/**
 * A message to a room. The first must be `host` or `join`.
 */
export type RoomMessage =
  | {
      key: string;
      type: "host";
    }
  | {
      name?: string;
      seat?: string;
      type: "join";
    }
  | {
      option: number;
      round: number;
      type: "answer";
    }
  | {
      phase: RoomPhase;
      round: number;
      type: "next";
    }
  | {
      type: "end";
    }
  | {
      name: string;
      type: "remove";
    }
  | {
      auto?: boolean;
      given_names?: boolean;
      locked?: boolean;
      type: "set";
    }
  | {
      type: "ping";
    };

export interface RoomMiss {
  answer: string;
  /**
   * For the host: how many players missed it.
   */
  count?: number;
  prompt: string;
}

/**
 * A message from a room.
 */
export type RoomNews =
  | {
      /**
       * True if an outage cut the question short, and it is being asked again.
       */
      again?: boolean;
      /**
       * In a reveal: the right option.
       */
      answer?: number;
      /**
       * The host's: the earlier games whose results can still be downloaded, counted from 0.
       */
      earlier?: number[];
      /**
       * How many games were begun in the room before this one.
       */
      game: number;
      /**
       * In a reveal, and once over.
       */
      leaders?: RoomStanding[];
      look: Look;
      /**
       * The host's, once over: the cards that most players missed.
       */
      missed?: RoomMiss[];
      /**
       * In a question, and in a reveal that moves on by itself.
       */
      ms_left?: number;
      phase: RoomPhase;
      /**
       * How many have a seat.
       */
      players: number;
      /**
       * In a question and its reveal.
       */
      question?: {
        options: string[];
        prompt: string;
      };
      round: number;
      rounds: number;
      seconds: number;
      /**
       * The host's.
       */
      settings?: RoomSettings;
      /**
       * The host's: everyone, best first.
       */
      standings?: RoomStanding[];
      /**
       * The host's.
       */
      tally?: RoomTally;
      /**
       * The theme's or deck's id. Players get it once the game is over.
       */
      theme?: string;
      type: "view";
      /**
       * In a reveal: how many chose each option.
       */
      votes?: number[];
      /**
       * A player's.
       */
      you?: {
        /**
         * Once over: their own missed cards.
         */
        missed?: RoomMiss[];
        name: string;
        /**
         * The answer that the room has stored for this question.
         */
        option?: number;
        place: number;
        /**
         * In a reveal, unless they joined after the question.
         */
        points?: number;
        /**
         * As of the last reveal.
         */
        score: number;
        /**
         * Keep it secret, and send it to come back.
         */
        seat: string;
      };
    }
  | {
      tally: RoomTally;
      type: "tally";
    }
  | {
      code: Code;
      detail: string;
      /**
       * A stable id. `x-messages` in this document has the English of each.
       */
      reason: string;
      type: "problem";
      /**
       * The parts that its sentence names.
       */
      values: {
        [k: string]: MessageValue;
      };
    }
  | {
      type: "pong";
    };

export type RoomPhase = "lobby" | "question" | "reveal" | "over";

export interface RoomRequest {
  /**
   * Deals only from these of a deck's groups.
   */
  groups?: string[];
  /**
   * That of a built-in theme's cards. Left out: English.
   */
  language?: PuzzleLanguage;
  /**
   * Shows the answers' side, and offers the other.
   */
  reverse?: boolean;
  /**
   * Capped at the number of cards, and at 100. Left out: 10.
   */
  rounds?: 10 | 20 | "all";
  /**
   * For each question. Left out: 20.
   */
  seconds?: 10 | 20 | 30;
  /**
   * A theme's or deck's id.
   */
  theme: string;
}

/**
 * What the host can turn on and off at any time.
 */
export interface RoomSettings {
  auto: boolean;
  given_names: boolean;
  /**
   * Left out for the whole deck.
   */
  groups?: string[];
  locked: boolean;
  reverse: boolean;
  /**
   * How many questions were asked for. The whole deck is 100.
   */
  rounds: number;
}

export interface RoomStanding {
  name: string;
  /**
   * Equal scores share one.
   */
  place: number;
  /**
   * In a reveal: what this question added.
   */
  points?: number;
  score: number;
}

export interface RoomTally {
  /**
   * Players who have answered the latest question.
   */
  answered: number;
  /**
   * Players who are connected.
   */
  present: number;
}

export interface RosterRequest {
  /**
   * @maxItems 300
   */
  names: string[];
}

export type Side = "front" | "back";

/**
 * A card's text.
 */
export interface Sides {
  /**
   * Empty in a bare word list.
   */
  back: string;
  front: string;
  /**
   * What it has in common with like cards, such as the heading that it stood under.
   */
  group?: string;
  /**
   * Wrong backs of its own, which the quiz offers in place of other cards'.
   */
  wrong?: string[];
}

export interface Skipped {
  line: number;
  reason: string;
  reason_message: Message;
  /**
   * The start of the line.
   */
  text: string;
}

/**
 * Give exactly one of `date` for a daily, `seed` for free play, and `challenge`.
 */
export interface StartRequest {
  /**
   * Free play on a deck: deals only from the cards with these ids, as in `36-40,51`, whatever `groups` says.
   */
  cards?: string;
  challenge?: Token;
  date?: IsoDate;
  /**
   * Free play: the edition of the built-in words. Left out: the site's current one.
   */
  edition?: number;
  game: GameId;
  /**
   * Free play on a deck: deals only from these of its groups.
   *
   * @maxItems 50
   */
  groups?: string[];
  /**
   * Word game.
   */
  hard?: boolean;
  /**
   * That of a built-in theme's cards. Left out: English.
   */
  language?: PuzzleLanguage;
  /**
   * Word game in free play. Left out: 5 on a theme, any on a deck.
   */
  length?: number;
  /**
   * Quiz: shows the answers' side, and offers the other.
   */
  reverse?: boolean;
  /**
   * Free play: the theme's or deck's revision, from a view. Left out: the current one.
   */
  revision?: number;
  /**
   * Free play's count from 0. No word repeats until the pool is used up.
   */
  round?: number;
  /**
   * Quiz in free play, capped at the number of cards. Left out: 10.
   */
  rounds?: 10 | 20 | "all";
  /**
   * Any text. The same seed and round deal the same puzzle.
   */
  seed?: string;
  /**
   * A theme's or deck's id. Left out: the date's featured theme, or `mixed` in free play.
   */
  theme?: string;
  /**
   * Quiz. True unless given.
   */
  timed?: boolean;
}

export type Status = "playing" | "won" | "lost" | "finished";

export interface StudyPage {
  /**
   * Those that a learner may add to a front, and to a back.
   *
   * @minItems 2
   * @maxItems 2
   */
  articles: string[][];
  cards: Card[];
  /**
   * By a card's id, the other ways to give its front and its back, if there are any.
   */
  forms: {
    /**
     * @minItems 2
     * @maxItems 2
     *
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^\d+$".
     */
    [k: string]: string[][];
  };
  pages: number;
  revision: number;
}

export interface Task {
  counts: Counts;
  /**
   * To the owner: how many members have done it.
   */
  done?: number;
  due: IsoDate;
  id: number;
  learn?: TaskLearn;
  /**
   * The theme's or deck's, when the task was set.
   */
  look: Look;
  /**
   * Members don't see it before this date.
   */
  opens?: IsoDate;
  /**
   * To a member who has done it: their score, as it is shared.
   */
  score?: string;
  score_message?: Message;
  /**
   * A task has this or `learn`.
   */
  start?: TaskStart;
  /**
   * True if its deck is open to study.
   */
  study?: boolean;
  title?: string;
  /**
   * To a member who has handed it in: how often, with any try that was given up or reset.
   */
  tries?: number;
  /**
   * True once its deck is deleted, or has other cards or another side or alphabet. It can't be played.
   */
  withdrawn?: boolean;
}

export interface TaskChangeRequest {
  counts?: Counts;
  due?: IsoDate;
  /**
   * The date from which members see it.
   */
  opens?: IsoDate;
  title?: string;
  /**
   * The minutes by which the class's clock is ahead of UTC. Left out: the due date ends at UTC−12.
   */
  utc_offset?: number;
}

/**
 * Cards of a deck that is open to study, each to be typed until it is right.
 */
export interface TaskLearn {
  /**
   * Their ids, as in `36-40,51`.
   */
  cards: string;
  /**
   * Left out for the whole deck.
   */
  groups?: string[];
  revision: number;
  theme: string;
}

export interface TaskMark {
  late: boolean;
  outcome: string;
  score: string;
  score_message: Message;
}

export interface TaskRequest {
  counts?: Counts;
  due: IsoDate;
  game: GameId;
  /**
   * Only these of a deck's groups.
   */
  groups?: string[];
  /**
   * Word game.
   */
  hard?: boolean;
  /**
   * Word game in free play. Left out: 5 on a theme, any on a deck.
   */
  length?: number;
  /**
   * The date from which members see it.
   */
  opens?: IsoDate;
  /**
   * Quiz: shows the answers' side, and offers the other.
   */
  reverse?: boolean;
  /**
   * Quiz in free play, capped at the number of cards. Left out: 10.
   */
  rounds?: 10 | 20 | "all";
  /**
   * A theme's or deck's id.
   */
  theme: string;
  /**
   * Quiz. True unless given.
   */
  timed?: boolean;
  title?: string;
  /**
   * The minutes by which the class's clock is ahead of UTC. Left out: the due date ends at UTC−12.
   */
  utc_offset?: number;
}

/**
 * A body for `POST /api/games`.
 */
export interface TaskStart {
  /**
   * The ids of the cards that were in those groups.
   */
  cards?: string;
  edition: number;
  game: GameId;
  groups?: string[];
  /**
   * Word game.
   */
  hard?: boolean;
  /**
   * Word game in free play. Left out: 5 on a theme, any on a deck.
   */
  length?: number;
  /**
   * Quiz: shows the answers' side, and offers the other.
   */
  reverse?: boolean;
  revision: number;
  /**
   * Quiz in free play, capped at the number of cards. Left out: 10.
   */
  rounds?: 10 | 20 | "all";
  seed: string;
  theme: string;
  /**
   * Quiz. True unless given.
   */
  timed?: boolean;
}

/**
 * How a theme, deck or challenge presents itself.
 */
export interface Theme {
  emoji: string;
  /**
   * The page's tint, as an OKLCH hue angle.
   */
  hue: number;
  id: string;
  /**
   * The word lengths that can be played.
   */
  lengths: number[];
  name: string;
  /**
   * Its first date, if it was added later.
   */
  since: IsoDate | null;
  /**
   * Set for a theme that is not in English: an id, such as `es-animals`, that names it with no `language`.
   */
  source?: string;
  /**
   * The date from which it is retired.
   */
  until: IsoDate | null;
}

export interface ThemeList {
  /**
   * The edition of the newest date that is open.
   */
  edition: number;
  /**
   * The date of puzzle 1.
   */
  first_day: IsoDate;
  themes: Theme[];
}

/**
 * Sealed by the Worker. Send it back unchanged.
 */
export type Token = string;

/**
 * What some cards could play as they were sent, and how they might better be.
 */
export interface Trial {
  /**
   * The games that the deck can play.
   */
  games: GameId[];
  /**
   * The side that a learner is likely to be learning, or the one that was named, and its language.
   */
  guess: Guess;
  /**
   * That side's language. With null, any Latin letter is played on a to z.
   */
  language: Language | null;
  /**
   * The word lengths that can be played.
   */
  lengths: number[];
  /**
   * For each game, how many cards it can use.
   */
  playable: {
    crossword?: number;
    groups?: number;
    hangman?: number;
    quiz?: number;
    word?: number;
  };
  /**
   * The side that spelling games are played on.
   */
  spell: Side;
  /**
   * For each other game, the reason.
   */
  unplayable: {
    crossword?: string;
    groups?: string;
    hangman?: string;
    quiz?: string;
    word?: string;
  };
  unplayable_messages: {
    crossword?: Message;
    groups?: Message;
    hangman?: Message;
    quiz?: Message;
    word?: Message;
  };
}

export interface TypedCard {
  /**
   * Empty or left out in a bare word list.
   */
  back?: string;
  front: string;
  /**
   * In a change it stays if it is left out, and goes if it is empty.
   */
  group?: string;
  /**
   * Wrong backs for the quiz to offer. In a change they stay if this is left out.
   *
   * @maxItems 5
   */
  wrong?: string[];
}

export interface Upload {
  id: DeckId;
  key: string;
}

export interface UploadRequest {
  /**
   * The same, for the bytes of their cards' text.
   */
  bytes?: number;
  /**
   * A BCP 47 tag for the side to spell, such as `es` or `pt-BR`. Empty or null: none, so that any Latin letter is played on a to z. Left out: the one that the deck has.
   */
  language?: string;
  /**
   * How many parts are to come. With it, an upload that the day's budget has no room for is refused now.
   */
  parts?: number;
  /**
   * The deck whose cards it is to replace.
   */
  replaces?: DeckId;
  /**
   * The side to spell. Left out: the front, or that of the deck that it replaces.
   */
  side?: Side;
}

export interface UploadSize {
  size: number;
}

/**
 * All that the player may see of a game.
 */
export type View = WordView | HangmanView | QuizView | CrosswordView | GroupsView;

export interface Week {
  /**
   * From the date's Monday, or the site's first day, up to the day after the date.
   */
  days: WeekDay[];
}

export interface WeekDay {
  date: IsoDate;
  look: Look;
  /**
   * Set for a theme that is not in English: an id, such as `es-animals`, that names it with no `language`.
   */
  source?: string;
  theme: string;
}

/**
 * In the letters a to z, or else in those of the view's `keys`.
 */
export type Word = string;

/**
 * The answer of a spelling game, shown once it is over.
 */
export interface WordView {
  /**
   * Once over: the answer in lower case, as it was played: in a deck with a language, without its notes.
   */
  answer?: string;
  /**
   * Once over. Empty if the card has none.
   */
  clue?: string;
  /**
   * In a daily.
   */
  date?: IsoDate;
  /**
   * The edition of the built-in words; 1 on a saved deck. Not in a challenge.
   */
  edition?: number;
  /**
   * True in a daily that was dealt as its date's featured one.
   */
  featured?: boolean;
  game: "word";
  /**
   * As a deck's daily begins: the games that its date has, if its owner has written any for it.
   */
  games?: GameId[];
  /**
   * True once it has been given up.
   */
  gave_up?: boolean;
  hard: boolean;
  interrupted?: Interruption;
  /**
   * The whole alphabet as the rows of its keyboard, each from left to right. Left out if it is a to z.
   */
  keys?: string[];
  /**
   * The code of the deck's language, or `und` for one that is played on a to z and not known here.
   */
  language?: string;
  /**
   * Guesses left.
   */
  left: number;
  length: number;
  look: Look;
  /**
   * Once over, on a saved deck: the cards that were missed, unless the deck can't be read.
   */
  missed_cards?: number[];
  /**
   * In a daily, counted from its theme's first day.
   */
  number?: number;
  outcome?: Outcome;
  /**
   * Once a daily is over: what it adds to the day's score, if it was a first attempt.
   */
  points?: number;
  /**
   * The revision of the theme or deck that it was dealt from. Not in a challenge.
   */
  revision?: number;
  /**
   * @maxItems 6
   */
  rows: {
    guess: Word;
    marks: Mark[];
  }[];
  /**
   * True if its words run from right to left. Letters are always given in reading order.
   */
  rtl?: boolean;
  /**
   * Once over: the result without spoilers.
   */
  share?: string;
  /**
   * Once over: the squares of `share`.
   */
  share_grid?: string;
  /**
   * Once over: the first line of `share`. Its `score` is a message too.
   */
  share_message?: Message;
  /**
   * Set for a theme that is not in English: an id, such as `es-animals`, that names it with no `language`.
   */
  source?: string;
  status: Status;
  /**
   * The theme's or deck's id. Null in a challenge.
   */
  theme: string | null;
  token: Token;
  /**
   * Once over: the answer as its card has it.
   */
  written?: string;
}

export interface Words {
  id: DeckId;
  key: string;
  /**
   * How many cards it has so far.
   */
  size: number;
  /**
   * Whether it is an upload that has yet to be finished.
   */
  unfinished: boolean;
}

export interface WordsRequest {
  /**
   * A BCP 47 tag for the side to spell, such as `es` or `pt-BR`. Empty or null: none, so that any Latin letter is played on a to z. Left out: the one that the deck has.
   */
  language?: string;
  side?: Side;
}

export interface Worksheet {
  entries: {
    /**
     * As its card has it.
     */
    answer: string;
    clue: string;
    column: number;
    /**
     * Such as `1a` or `2d`.
     */
    id: string;
    length: number;
    row: number;
  }[];
  /**
   * A string a row: `#` for a block, and otherwise the letter.
   */
  grid: string[];
  /**
   * The cards that are no single word with a clue, repeat another, or cross none.
   */
  left_out: number[];
  /**
   * Whether columns count from the right.
   */
  rtl: boolean;
}

export interface WorksheetRequest {
  /**
   * Left out: the seed chooses them.
   *
   * @maxItems 25
   */
  cards?: number[];
  /**
   * Any text. The same seed and cards give the same crossword.
   */
  seed: string;
}
