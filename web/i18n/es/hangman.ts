import { plural } from "../format.ts";

export const aWrongLetterPops =
  "Cada letra incorrecta revienta uno de tus seis globos. Si los pierdes todos, caes al charco.";
export const blank = "vacío";
export const fillInTheBlanks = "Seis vidas para dar con la palabra.";
export const fillInTheWord =
  "Completa la palabra letra a letra. Si aciertas una letra, aparece en todas sus posiciones.";
export const giveThisOneUp = "¿Te rindes con esta?";
export const hangman = "Ahorcado";
export const hintCostsALife = "Pista (cuesta una vida)";
export const howEveryoneDidLives = "Resultados globales: vidas perdidas";
export const isInIt = (capital: string) => `La ${capital} sí está`;
export const isNotInIt = (capital: string) => `La ${capital} no está`;
export const livesLeft = (left: number) =>
  plural(left, { one: `Queda ${left} vida`, other: `Quedan ${left} vidas` });
export const livesLostNote = "Vidas perdidas";
export const lost = "Derrota";
export const newWord = "Nueva palabra";
export const ofBalloonsStillUp = (left: number, lives: number) =>
  `Globos en el aire: ${left} de ${lives}`;
export const pickALetter = "Elige una letra";
export const sixBalloons = "Seis globos";
export const space = "espacio";
export const stuckAHintShows =
  "¿No te sale? Una pista muestra la definición a cambio de una vida, si no es la última.";
export const theWord = "La palabra";
export const theWordWas = (written: string) => `La palabra era «${written}».`;
export const theWordWith = (spoken: string) => `La palabra: ${spoken}`;
export const tried = "Usadas";
export const youGaveUp = "Te rendiste";
export const canYouFindMyWord = "¿Adivinas mi palabra?";
export const clueForTheHint = "Definición para la pista (opcional)";
export const yourWordOrPhrase = "Tu palabra o frase";
