// Generated from generated/openapi.json by `npm run generate`. Don't edit it.

export const RULES = {
  crossword: { can: { challenge: false, pin: false, task: true }, points: 25 },
  groups: { can: { challenge: true, pin: false, task: true }, points: 25 },
  hangman: { can: { challenge: true, pin: true, task: true }, points: 15 },
  quiz: { can: { challenge: false, pin: false, task: true }, points: 10 },
  word: { can: { challenge: true, pin: true, task: true }, points: 25 },
} as const;
