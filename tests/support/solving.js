// Plays a game through the API, with a peek at its answers.

/** The moves that win it, from its view once it has been given up. The quiz has none in advance. */
export function winningMoves({ game, answer, groups, entries }) {
  if (game === "groups") return groups.map(({ tiles }) => tiles.join());
  if (game === "crossword") return [entries.map((entry) => `${entry.id}:${entry.answer}`).join()];
  return game === "hangman" ? [...new Set(answer)] : [answer];
}

/** Gives the view after `moves(peeked)`. Nothing of it is counted in everyone's results. */
export async function playedOut(site, puzzle, moves = winningMoves) {
  const send = async ({ token }, move) => (await site.post("/api/moves", { token, move })).body;
  await site.setVars({ RESULT_LIMITER: null });
  let view = (await site.post("/api/games", puzzle)).body;
  for (const move of moves(await send(view, "give_up"))) view = await send(view, move);
  await site.setVars({});
  return view;
}
