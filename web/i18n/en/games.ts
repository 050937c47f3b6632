export const backspace = "Backspace";
export const congratulationsYouWon = "Congratulations, you won!";
export const enter = "Enter";
export const isNotInThisDecks = (key: string) =>
  `${key} is not in this deck’s alphabet. The keys on screen are.`;
export const keyboard = "Keyboard";
export const sorryYouLost = "Sorry, you lost.";
