// Generated from generated/openapi.json by `npm run generate`. Don't edit it.

export const CARDS_PER_PART = 200;
export const CARDS_PER_RESPELLING = 500;
export const DECK_ID_LENGTH = 32;
export const EDITS_PER_PATCH = 10;
export const GUESSES = 6;
export const HINT_SECONDS = 20;
export const LIVES = 6;
export const LONGEST_CHALLENGE_CLUE = 200;
export const LONGEST_DECK_NAME = 80;
export const LONGEST_GROUP = 80;
export const LONGEST_NICKNAME = 24;
export const LONGEST_PHRASE = 60;
export const LONGEST_REPORT = 200;
export const LONGEST_SEPARATOR = 20;
export const LONGEST_SIDE = 1000;
export const LONGEST_WORD = 8;
export const MOST_CARDS = 10000;
export const MOST_DOWNLOAD_BYTES = 16777216;
export const MOST_FILE_BYTES = 2097152;
export const MOST_JSON_BYTES = 65536;
export const QUIZ_SECONDS = 10;
export const ROOM_CODE_LENGTH = 6;
export const ROOM_QUESTIONS = 100;
export const SHORTEST_WORD = 4;
