import { figure, plural, rich } from "../format.ts";

export const aRightAnswerAdds = (quizSeconds: number) =>
  `Um acerto soma o número do relógio. Um erro o subtrai, e não responder custa ${quizSeconds}.`;
export const asksFromTheOtherSide = "Inverte pergunta e resposta.";
export const below0 = "Abaixo de 0";
export const betterLuckNextTime = "Fica para a próxima.";
export const congratulationsWellPlayed = "Parabéns, belo jogo!";
export const dealing = "Preparando…";
export const eachCardShowsAClue =
  "Cada cartão mostra uma pista e quatro respostas. Toque numa delas ou use as teclas 1 a 4.";
export const everyCard = "Todos os cartões";
export const finished = "Concluídas";
export const forNoClockAtAll =
  "Para jogar sem pressa, escolha “Sem relógio” antes de começar. “Invertido” troca pergunta e resposta.";
export const gaveUp = "Desistiu";
export const howEveryoneDidPoints = "Resultados de todos: pontos";
export const late = "Com atraso";
export const length = "Tamanho";
export const matchEachCardToItsAnswer = "Encontre a resposta de cada cartão.";
export const n0To19 = "0 a 19";
export const n20To39 = "20 a 39";
export const n40To59 = "40 a 59";
export const n4Or5 = "4 ou 5";
export const n60To79 = "60 a 79";
export const n6Or7 = "6 ou 7";
export const n80AndUp = "80 ou mais";
export const n8Or9 = "8 ou 9";
export const ofRight = (right: number, rounds: number) =>
  plural(right, { one: `${right} acerto em ${rounds}`, other: `${right} acertos em ${rounds}` });
export const ofRightYouGave = (right: number, rounds: number, rounds2: number) =>
  plural(right, {
    one: `${right} acerto em ${rounds}: desistiu na ${rounds2 + 1}ª`,
    other: `${right} acertos em ${rounds}: desistiu na ${rounds2 + 1}ª`,
  });
export const offlineTheClockIsStill = "Offline. O relógio não parou.";
export const outOfTime = "Tempo esgotado";
export const playAnother = "Jogar outro";
export const pointCount = (score: number) =>
  plural(score, { one: `${figure(score)} ponto`, other: `${figure(score)} pontos` });
export const points = "Pontos";
export const pointsPerTenCards = "Pontos a cada dez cartões";
export const questions = "Perguntas";
export const quiz = "Quiz";
export const reversed = "Invertido";
export const reversedOnADeck = "Invertido: veja o verso e escolha a frente";
export const reversedFromTheOther = "Invertido: veja a palavra e escolha a pista";
export const reversedGamesArentCompared = "Partidas invertidas não são comparadas.";
export const reversedPoints = "Invertido: pontos";
export const reversedPointsPerTen = "Invertido: pontos a cada dez cartões";
export const right = "Acertou";
export const rightOfTheThatYou = (right: number, rounds: number) =>
  plural(rounds, {
    one: `Você acertou ${right} de ${rounds} respondida. Este quiz não conta.`,
    other: `Você acertou ${right} de ${rounds} respondidas. Este quiz não conta.`,
  });
export const roundOfRounds = (round: Node, rounds: number) => rich`${round} de ${rounds}`;
export const roundsCards = (rounds: number) =>
  plural(rounds, { one: `${rounds} cartão`, other: `${rounds} cartões` });
export const runningScore = (score: Node) => rich`Pontos ${score}`;
export const start = "Começar";
export const takeYourTime = "Sem pressa";
export const tenSecondsACard = "Dez segundos por cartão";
export const theAnswerWas = (answer: string) => `A resposta era ${answer}.`;
export const theClockCountsDown =
  "O relógio conta de 10 a 0. Um acerto soma o número mostrado, um erro o subtrai, e não responder custa 10.";
export const theClockIsStill = "O relógio não parou.";
export const theConnectionCostYou = "Você perdeu pontos por causa da conexão.";
export const theDecksCardsWere = "Os cartões do baralho foram substituídos.";
export const theWholeDeck = "O baralho todo";
export const thereIsNoClock = "Não há relógio. Cada acerto vale um ponto, e errar não custa nada.";
export const under4 = "Menos de 4";
export const untimed = "Sem relógio";
export const untimedAndReversedRight = "Sem relógio e invertido: acertos";
export const untimedAndReversedRightAnswers = "Sem relógio e invertido: acertos a cada dez cartões";
export const untimedForOnePoint = "Sem relógio, um ponto por cartão";
export const untimedGamesArentCompared = "Partidas sem relógio não são comparadas.";
export const untimedRightAnswers = "Sem relógio: acertos";
export const untimedRightAnswersPer = "Sem relógio: acertos a cada dez cartões";
export const upToQuestions = (rounds: number) =>
  plural(rounds, { one: `Até ${rounds} pergunta`, other: `Até ${rounds} perguntas` });
export const wholeDeck = "Baralho todo";
export const wrong = "Errou";
export const aWrongAnswerCosts = "Dez segundos por pergunta, e errar custa pontos.";
export const timed = "Com relógio";
