import { figure, plural } from "../format.ts";

export const aGuessNeedsLetters = (length: number) => `La palabra debe tener ${length} letras.`;
export const any = "Todas";
export const anyNumberOfLetters = "Cualquier número de letras";
export const bestGuess = "Mejor intento";
export const empty = "vacía";
export const everyClueMustBeUsed = "Hay que usar todas las letras descubiertas.";
export const findTheHiddenWord = "Adivina la palabra oculta en seis intentos.";
export const findTheHiddenWordInSix =
  "Adivina la palabra oculta en seis intentos. Tiene que ver con el tema, pero puedes probar cualquier palabra.";
export const guessRow = (row: number) => `Intento ${row}`;
export const guesses = "Intentos";
export const hardMode = "Modo difícil";
export const howEveryoneDidGuesses = "Resultados globales: intentos";
export const inTheDictionary = "En el diccionario";
export const inTheRightPlace = "Está en su lugar";
export const inTheWordBut = "Está en la palabra, pero en otro lugar";
export const inTheWordGame = "En Palabra, cada intento debe usar todas las letras descubiertas.";
export const itCouldHaveBeen = (words: string) => `Podía ser: ${words}.`;
export const leftWords = (leftAfter: number) =>
  plural(leftAfter, {
    one: `dejó ${figure(leftAfter)} palabra`,
    other: `dejó ${figure(leftAfter)} palabras`,
  });
export const length = "Longitud";
export const lengthLetters = (length: number) => `${length} letras`;
export const lettersInEachWord =
  "Letras de cada palabra en el juego libre. El reto diario mantiene su longitud.";
export const lost = "Derrota";
export const notInIt = "No está";
export const notInTheWord = "No está en la palabra";
export const ofTheWordsThatDeals = (siteName: string) =>
  `De las palabras que usa ${siteName}, el mejor intento es el que deja menos posibles en promedio, según una muestra de este gran conjunto.`;
export const ofTheWordsThatDealsTheBest = (siteName: string) =>
  `De las palabras que usa ${siteName}, el mejor intento es el que deja menos posibles en promedio.`;
export const playAnother = "Otra partida";
export const possibleInTheTheme = "Posibles en el tema";
export const reviewMyGuesses = "Analizar mis intentos";
export const rightPlace = "En su lugar";
export const sixGuessesAtYourFriends = "Seis intentos para la palabra que te enviaron";
export const solved = "Resuelta";
export const theUsual = "La habitual";
export const thisGameBeganWithItOff =
  "Esta partida empezó sin este modo. El cambio se aplica desde la siguiente.";
export const thisGameBeganWithItOnAChange =
  "Esta partida empezó con este modo. El cambio se aplica desde la siguiente.";
export const word = "Palabra";
export const wordLength = "Longitud de palabra";
export const wrongPlace = "En otro lugar";
export const youAlreadyTried = (word: string) => `Ya probaste ${word}.`;
export const yourGuesses = "Tus intentos";
export const canYouFindMyWord = "¿Adivinas mi palabra?";
export const clueShownAtTheEnd = "Definición, visible al final (opcional)";
export const sixGuessesAtAWord = "Seis intentos. La palabra es del tema.";
export const yourWord = (shortest: number, longest: number) =>
  `Tu palabra (de ${shortest} a ${longest} letras)`;
