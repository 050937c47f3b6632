// Generated from generated/openapi.json by `npm run generate`. Don't edit it.

export const RULES = {
  crossword: {
    can: { challenge: false, choose: true, pin: false, task: true, write: false },
    points: 25,
  },
  groups: {
    can: { challenge: true, choose: false, pin: false, task: true, write: true },
    points: 25,
  },
  hangman: {
    can: { challenge: true, choose: true, pin: true, task: true, write: false },
    points: 15,
  },
  quiz: {
    can: { challenge: false, choose: true, pin: false, task: true, write: true },
    points: 10,
  },
  word: { can: { challenge: true, choose: true, pin: true, task: true, write: false }, points: 25 },
} as const;
