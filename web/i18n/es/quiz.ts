import { figure, plural, rich } from "../format.ts";

export const aRightAnswerAdds = (quizSeconds: number) =>
  `Un acierto suma el número del reloj. Un fallo lo resta, y no responder resta ${quizSeconds}.`;
export const asksFromTheOtherSide = "Invierte pregunta y respuesta.";
export const below0 = "Menos de 0";
export const betterLuckNextTime = "Más suerte la próxima vez.";
export const congratulationsWellPlayed = "¡Bien jugado!";
export const dealing = "Repartiendo…";
export const eachCardShowsAClue =
  "Cada tarjeta muestra una definición y cuatro respuestas. Toca una o usa las teclas del 1 al 4.";
export const everyCard = "Todas las tarjetas";
export const finished = "Terminadas";
export const forNoClockAtAll =
  "Para jugar sin prisa, elige «Sin reloj» antes de empezar. «Al revés» invierte pregunta y respuesta.";
export const gaveUp = "Abandono";
export const howEveryoneDidPoints = "Resultados globales: puntos";
export const late = "Tarde";
export const length = "Duración";
export const matchEachCardToItsAnswer = "Relaciona cada tarjeta con su respuesta.";
export const n0To19 = "0 a 19";
export const n20To39 = "20 a 39";
export const n40To59 = "40 a 59";
export const n4Or5 = "4 o 5";
export const n60To79 = "60 a 79";
export const n6Or7 = "6 o 7";
export const n80AndUp = "80 o más";
export const n8Or9 = "8 o 9";
export const ofRight = (right: number, rounds: number) =>
  plural(right, { one: `${right} acierto de ${rounds}`, other: `${right} aciertos de ${rounds}` });
export const ofRightYouGave = (right: number, rounds: number, rounds2: number) =>
  plural(right, {
    one: `${right} acierto de ${rounds}: te rendiste tras responder ${rounds2}`,
    other: `${right} aciertos de ${rounds}: te rendiste tras responder ${rounds2}`,
  });
export const offlineTheClockIsStill = "Sin conexión. El reloj sigue corriendo.";
export const outOfTime = "Tiempo agotado";
export const playAnother = "Otra partida";
export const pointCount = (score: number) =>
  plural(score, { one: `${figure(score)} punto`, other: `${figure(score)} puntos` });
export const points = "Puntos";
export const pointsPerTenCards = "Puntos por cada diez tarjetas";
export const questions = "Preguntas";
export const quiz = "Quiz";
export const reversed = "Al revés";
export const reversedOnADeck = "Al revés: ves el reverso y eliges el anverso";
export const reversedFromTheOther = "Al revés: ves la palabra y eliges su definición";
export const reversedGamesArentCompared = "Las partidas al revés no se comparan.";
export const reversedPoints = "Al revés: puntos";
export const reversedPointsPerTen = "Al revés: puntos por cada diez tarjetas";
export const right = "Correcto";
export const rightOfTheThatYou = (right: number, rounds: number) =>
  `Acertaste ${right} de ${rounds}. Este quiz no cuenta.`;
export const roundOfRounds = (round: Node, rounds: number) => rich`${round} de ${rounds}`;
export const roundsCards = (rounds: number) =>
  plural(rounds, { one: `${rounds} tarjeta`, other: `${rounds} tarjetas` });
export const runningScore = (score: Node) => rich`Puntos: ${score}`;
export const start = "Empezar";
export const takeYourTime = "Tómate tu tiempo";
export const tenSecondsACard = "Diez segundos por tarjeta";
export const theAnswerWas = (answer: string) => `La respuesta era ${answer}.`;
export const theClockCountsDown =
  "El reloj cuenta atrás desde 10. Un acierto suma el número que marca, un fallo lo resta y no responder resta 10.";
export const theClockIsStill = "El reloj sigue corriendo.";
export const theConnectionCostYou = "La conexión te costó puntos.";
export const theDecksCardsWere = "Las tarjetas del mazo se reemplazaron.";
export const theWholeDeck = "Todo el mazo";
export const thereIsNoClock = "No hay reloj. Cada acierto suma un punto y fallar no resta.";
export const under4 = "Menos de 4";
export const untimed = "Sin reloj";
export const untimedAndReversedRight = "Sin reloj y al revés: aciertos";
export const untimedAndReversedRightAnswers =
  "Sin reloj y al revés: aciertos por cada diez tarjetas";
export const untimedForOnePoint = "Sin reloj, un punto por tarjeta";
export const untimedGamesArentCompared = "Las partidas sin reloj no se comparan.";
export const untimedRightAnswers = "Sin reloj: aciertos";
export const untimedRightAnswersPer = "Sin reloj: aciertos por cada diez tarjetas";
export const upToQuestions = (rounds: number) =>
  plural(rounds, { one: `Hasta ${rounds} pregunta`, other: `Hasta ${rounds} preguntas` });
export const wholeDeck = "Todo el mazo";
export const wrong = "Incorrecto";
export const aWrongAnswerCosts = "Diez segundos por pregunta, y fallar resta puntos.";
export const timed = "Con reloj";
