export const backspace = "Apagar";
export const congratulationsYouWon = "Parabéns, você ganhou!";
export const enter = "Enter";
export const isNotInThisDecks = (key: string) =>
  `${key} não faz parte do alfabeto deste baralho. Use as teclas da tela.`;
export const keyboard = "Teclado";
export const sorryYouLost = "Que pena, você perdeu.";
