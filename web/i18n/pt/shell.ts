import { plural } from "../format.ts";

export const aNewDaysPuzzle = "O novo jogo do dia chegou";
export const fromAFriend = "Desafio recebido";
export const backToTheDeck = "Voltar ao baralho";
export const dismiss = "Fechar";
export const finishIt = "Terminar";
export const freePlay = (game: string) => `${game}, jogo livre`;
export const freePlayRound = (round: number) => `Partida ${round}`;
export const freePlayInstead = "Ir ao jogo livre";
export const giveUp = "Desistir";
export const homework = "Tarefa";
export const homeworkPreview = "Prévia da tarefa";
export const lost = "Derrota";
export const playAgainForFun = "Repetir por diversão";
export const playAnother = "Jogar outro";
export const playTheNewCards = "Jogar com os novos cartões";
export const playTodaysPuzzle = "Ir ao jogo de hoje";
export const reallyGiveUp = "Desistir mesmo?";
export const showMore = "Mostrar mais";
export const startAfresh = "Recomeçar";
export const thatCouldNotBeLoaded =
  "Não foi possível carregar. Verifique sua conexão e recarregue: sua partida está salva.";
export const themes = "Temas";
export const thisDeckHasBeen = "Este baralho foi excluído.";
export const thisDeckIsGone = "Este baralho não existe mais";
export const thisGameIsOnCards = "Os cartões deste baralho mudaram desde que você começou.";
export const thisPuzzleCantBePlayed = "Este jogo não está disponível";
export const todayDone = (game: string) => `${game}, hoje: concluído`;
export const todayInProgress = (game: string) => `${game}, hoje: em andamento`;
export const todayLost = (game: string) => `${game}, hoje: derrota`;
export const todayNew = (game: string) => `${game}, hoje: novo`;
export const tryAgain = "Tentar de novo";
export const playYesterdays = "Jogar";
export const keepYourStreak = (days: number) =>
  plural(days, {
    one: `O jogo de ontem ainda está aberto. Termine-o para manter sua sequência de ${days} dia.`,
    other: `O jogo de ontem ainda está aberto. Termine-o para manter sua sequência de ${days} dias.`,
  });
export const yesterdaysGameIsUnfinished = "A partida de ontem não terminou.";
export const youFinishedThisPuzzle =
  "Você já terminou este jogo antes, por isso ele não conta de novo.";
export const youHaveFinishedThisOne = "Você já terminou este";
export const youHaveNotGiven = (message: string) => `${message} A desistência não foi registrada.`;
export const yourBoardIsKept = (message: string) => `${message} Sua partida está guardada.`;
export const inEnglish = "Em inglês";
export const preview = "Prévia";
export const inSpanish = "Em espanhol";
export const challenge = "Desafio";
