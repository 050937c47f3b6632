export const backspace = "Borrar";
export const congratulationsYouWon = "¡Muy bien, ganaste!";
export const enter = "Enviar";
export const isNotInThisDecks = (key: string) =>
  `${key} no está en el alfabeto de este mazo. Usa las teclas de la pantalla.`;
export const keyboard = "Teclado";
export const sorryYouLost = "Lástima, perdiste.";
