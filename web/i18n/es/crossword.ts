import { figure, plural } from "../format.ts";

export const across = "Horizontales";
export const blank = "vacía";
export const blankNote = "Vacía";
export const block = "Casilla negra";
export const crossword = "Crucigrama";
export const down = "Verticales";
export const entryLettersClue = (entry: string, clue: string, entry2: number, letters: string) =>
  plural(entry2, {
    one: `${entry}: ${clue}. ${entry2} letra: ${letters}.`,
    other: `${entry}: ${clue}. ${entry2} letras: ${letters}.`,
  });
export const fillTheGridFrom =
  "Completa la cuadrícula con las definiciones. Toca una casilla para elegirla, y otra vez para cambiar entre horizontal y vertical.";
export const gaveUp = "Abandono";
export const hereAreTheAnswers = "Estas son las respuestas.";
export const hint = "Pista";
export const hintCount = (hints: number) =>
  plural(hints, { one: `${figure(hints)} pista`, other: `${figure(hints)} pistas` });
export const hintNote = "pista";
export const howEveryoneDidMinutes = "Resultados globales: minutos";
export const isNotRight = (entry: string) => `${entry} no es correcta.`;
export const isRight = (entry: string) => `${entry} es correcta.`;
export const minutes = "Minutos";
export const missed = "sin resolver";
export const newCrossword = "Nuevo crucigrama";
export const nextClue = "Definición siguiente";
export const noHints = "Sin pistas";
export const notRight = "incorrecta";
export const numberAcross = (number: number) => `${number} horizontal`;
export const numberDown = (number: number) => `${number} vertical`;
export const onAKeyboardArrows =
  "Con teclado, las flechas mueven, Espacio cambia la dirección, Tab o Enter pasan a la siguiente definición y «?» da una pista.";
export const over10 = "Más de 10";
export const placeOfEntry = (place: number, entry: number) => `${place} de ${entry}`;
export const previousClue = "Definición anterior";
export const solved = "¡Resuelto!";
export const solvedNote = "bien";
export const solvedOfEntries = (solved: number, entries: number) => `${solved} de ${entries}`;
export const theLetterIs = (part: string) => `La letra es ${part}.`;
export const wrong = "incorrecta";
export const youCanKeepWriting = "Puedes seguir escribiendo.";
export const allRightSoFar = "Todo bien hasta ahora.";
export const check = "Revisar";
export const checkAndHint = (seconds: number) =>
  plural(seconds, {
    one: `«Revisar» marca las letras incorrectas y «Pista» muestra una casilla. Cada uso cuesta 3 de los puntos del día y suma ${seconds} segundo en los gráficos.`,
    other: `«Revisar» marca las letras incorrectas y «Pista» muestra una casilla. Cada uso cuesta 3 de los puntos del día y suma ${seconds} segundos en los gráficos.`,
  });
export const checkAsIGo = "Revisar al escribir";
export const checkAsIGoOnOpenGrids = "Revisar al escribir en cuadrículas abiertas";
export const checkCount = (checks: number) =>
  plural(checks, { one: `${figure(checks)} revisión`, other: `${figure(checks)} revisiones` });
export const clues = "Definiciones";
export const eachWrongEntryCosts =
  "En el minicrucigrama, revisa cada palabra al completarla. Cada error cuesta lo mismo que una revisión.";
export const fillASmallGrid = "Completa una pequeña cuadrícula con sus definiciones.";
export const fromTo = (from: number, to: number) => `${from} a ${to}`;
export const notQuite = "Casi";
export const chooseASquare = "Elige la casilla que quieres revelar.";
export const nothingToCheck = "Escribe primero alguna letra.";
export const onDecksAndOtherThemes =
  "Lo mismo en los crucigramas más grandes de los mazos y otros temas, donde no cuesta nada.";
export const overTenMinutes = "Más de 10 min";
export const theGridIsJudged =
  "El minicrucigrama se revisa al llenar todas las casillas. En las cuadrículas abiertas de los mazos y otros temas, cada palabra se revisa al escribirla. Puedes cambiar ambas cosas en «Ajustes».";
export const under1 = "Menos de 1";
export const underMinutes = (minutes: number) => `Menos de ${minutes} min`;
export const wrongLetters = (count: number) =>
  plural(count, {
    one: `Hay ${figure(count)} letra incorrecta.`,
    other: `Hay ${figure(count)} letras incorrectas.`,
  });
