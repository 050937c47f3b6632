export const backspace = "Löschen";
export const congratulationsYouWon = "Glückwunsch, gewonnen!";
export const enter = "Enter";
export const isNotInThisDecks = (key: string) =>
  `${key} gehört nicht zum Alphabet dieser Wortliste. Nimm die Tasten auf dem Bildschirm.`;
export const keyboard = "Tastatur";
export const sorryYouLost = "Leider verloren.";
