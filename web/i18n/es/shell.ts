import { plural } from "../format.ts";

export const aNewDaysPuzzle = "Ya hay un reto nuevo";
export const fromAFriend = "Te desafían";
export const backToTheDeck = "Volver al mazo";
export const dismiss = "Cerrar";
export const finishIt = "Terminarla";
export const freePlay = (game: string) => `${game}, juego libre`;
export const freePlayRound = (round: number) => `Ronda ${round}`;
export const freePlayInstead = "Probar el juego libre";
export const giveUp = "Rendirme";
export const homework = "Tarea";
export const homeworkPreview = "Vista previa de la tarea";
export const lost = "Derrota";
export const playAgainForFun = "Repetir por diversión";
export const playAnother = "Otra partida";
export const playTheNewCards = "Jugar con las nuevas";
export const playTodaysPuzzle = "Jugar el reto de hoy";
export const reallyGiveUp = "¿Te rindes?";
export const showMore = "Ver más";
export const startAfresh = "Empezar de nuevo";
export const thatCouldNotBeLoaded =
  "No se pudo cargar. Revisa tu conexión y recarga: tu partida está guardada.";
export const themes = "Temas";
export const thisDeckHasBeen = "Este mazo se eliminó.";
export const thisDeckIsGone = "Este mazo ya no existe";
export const thisGameIsOnCards = "Las tarjetas de este mazo cambiaron desde que empezaste.";
export const thisPuzzleCantBePlayed = "Este reto no se puede jugar";
export const todayDone = (game: string) => `${game}, hoy: hecho`;
export const todayInProgress = (game: string) => `${game}, hoy: en curso`;
export const todayLost = (game: string) => `${game}, hoy: derrota`;
export const todayNew = (game: string) => `${game}, hoy: sin empezar`;
export const tryAgain = "Reintentar";
export const playYesterdays = "Jugarlo";
export const keepYourStreak = (days: number) =>
  plural(days, {
    one: `El reto de ayer sigue abierto. Termínalo para mantener tu racha de ${days} día.`,
    other: `El reto de ayer sigue abierto. Termínalo para mantener tu racha de ${days} días.`,
  });
export const yesterdaysGameIsUnfinished = "La partida de ayer está sin terminar.";
export const youFinishedThisPuzzle = "Ya terminaste este reto antes, así que no volverá a contar.";
export const youHaveFinishedThisOne = "Ya terminaste este reto";
export const youHaveNotGiven = (message: string) => `${message} No te has rendido.`;
export const yourBoardIsKept = (message: string) => `${message} Tu tablero se conserva.`;
export const inEnglish = "En inglés";
export const preview = "Vista previa";
export const inSpanish = "En español";
export const challenge = "Desafío";
