export const backspace = "Retour arrière";
export const congratulationsYouWon = "Bravo, vous avez gagné !";
export const enter = "Entrée";
export const isNotInThisDecks = (key: string) =>
  `${key} n’est pas dans l’alphabet de cette liste. Utilisez les touches à l’écran.`;
export const keyboard = "Clavier";
export const sorryYouLost = "Dommage, c’est perdu.";
