import { figure, plural, rich } from "../format.ts";

export const aCrosswordTakesAtMost = (mostChosen: number) =>
  `Un crucigrama admite hasta ${mostChosen} tarjetas. Desmarca una primero.`;
export const across = "Horizontales";
export const answerKey = "Soluciones";
export const chooseTheCards = "Elegir las tarjetas";
export const crossword = "Crucigrama";
export const date = "Fecha";
export const down = "Verticales";
export const didNotFit = (names: Node) =>
  rich`Estas palabras no cupieron en la cuadrícula: ${names}`;
export const makeAnother = "Crear otra hoja";
export const name = "Nombre";
export const print = "Imprimir";
export const thisDecksOwnerKeeps =
  "Las tarjetas de este mazo están ocultas, así que solo quien lo gestiona puede imprimirlo.";
export const tickUpToCards = (mostChosen: number) =>
  `Marca hasta ${mostChosen} tarjetas, o ninguna para que se elijan solas.`;
export const whatToPrint = "Qué imprimir";
export const wordList = "Lista de palabras";
export const wordListCards = (cards: number) =>
  plural(cards, {
    one: `Lista de palabras · ${figure(cards)} tarjeta`,
    other: `Lista de palabras · ${figure(cards)} tarjetas`,
  });
export const aWordSearchNeeds = (shortest: number, longest: number) =>
  `Una sopa de letras necesita palabras de ${shortest} a ${longest} letras.`;
export const firstTry = "1.ª vez";
export const look = "Mira";
export const lookAtEachWord = "Mira cada palabra, tápala, escríbela y compruébala.";
export const matching = "Relacionar";
export const matchingPart = (part: number, parts: number) => `Relacionar, ${part} de ${parts}`;
export const ofChosen = (size: number, most: number) => `Elegidas: ${size} de ${most}.`;
export const secondTry = "2.ª vez";
export const someOfTheCards = (some: number, all: number) =>
  `Incluye ${figure(some)} de las ${figure(all)} tarjetas, al azar.`;
export const spellingPractice = "Práctica de ortografía";
export const spellingTest = "Dictado";
export const testA = "Prueba A";
export const testB = "Prueba B";
export const theWordsRun = "Las palabras van en horizontal, vertical y diagonal, sin espacios.";
export const thirdTry = "3.ª vez";
export const thisNeedsMeanings = "Esta hoja necesita al menos dos tarjetas con significado.";
export const vocabularyTest = "Prueba de vocabulario";
export const wordSearch = "Sopa de letras";
export const writeTheLetter = "Escribe en la casilla de cada palabra la letra de su significado.";
