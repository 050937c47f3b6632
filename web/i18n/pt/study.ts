import { figure, plural } from "../format.ts";

export const allDoneForToday = "Tudo feito por hoje";
export const back = "Verso";
export const cardsDue = (cards: number) => `${figure(cards)} a rever`;
export const cardsLearned = (cards: number) =>
  plural(cards, { one: `${figure(cards)} aprendido`, other: `${figure(cards)} aprendidos` });
export const cardsNew = (cards: number) =>
  plural(cards, { one: `${figure(cards)} novo`, other: `${figure(cards)} novos` });
export const cardsWeak = (cards: number) =>
  plural(cards, { one: `${figure(cards)} difícil`, other: `${figure(cards)} difíceis` });
export const check = "Conferir";
export const direction = "Sentido";
export const due = "a rever";
export const flashCards = "Cartões";
export const front = "Frente";
export const gotIt = "Já sei";
export const howToStudy = "Como estudar";
export const iDontKnow = "Não sei";
export const iWasRight = "Eu acertei";
export const keepGoing = "Continuar";
export const learned = "aprendido";
export const list = "Lista";
export const meaning = "Significado";
export const nearlyCheckTheSpelling = "Quase. Confira a grafia:";
export const next = "Próximo";
export const notThisTime = "Não foi desta vez.";
export const notYet = "Ainda não";
export const ofCardsRightTheFirst = (right: number, size: number) =>
  plural(size, {
    one: `Você acertou ${right} de ${figure(size)} cartão na primeira tentativa.`,
    other: `Você acertou ${right} de ${figure(size)} cartões na primeira tentativa.`,
  });
export const practiceAnyway = "Praticar mesmo assim";
export const right = "Certo.";
export const rightButMindTheAccent = "Certo, mas atenção ao acento:";
export const roundDone = "Rodada concluída";
export const sayText = (text: string) => `Ouvir ${text}`;
export const showTheAnswer = "Mostrar a resposta";
export const theConnectionIsSlow =
  "A conexão está lenta, por isso os cartões aparecem como você os viu pela última vez.";
export const theNextReviewIsOn = (first: string) => `Próxima revisão: ${first}.`;
export const theNextReviewIsTomorrow = "A próxima revisão é amanhã.";
export const thereIsNoConnection =
  "Não há conexão, por isso os cartões aparecem como você os viu pela última vez.";
export const thisBrowsersStorageIsFull =
  "O armazenamento deste navegador está cheio ou bloqueado, por isso seu progresso não está sendo guardado.";
export const thisDecksOwnerKeeps =
  "Quem administra este baralho mantém os cartões ocultos, por isso não é possível estudá-lo.";
export const thisRound = "Esta rodada";
export const type = "Digitar";
export const weak = "difícil";
export const yourAnswer = "Sua resposta";
export const cardsToGo = (cards: number) =>
  plural(cards, { one: `Falta ${figure(cards)}`, other: `Faltam ${figure(cards)}` });
export const coverIt = "Cobrir";
export const hearItAgain = "🔊 Ouvir de novo";
export const listen = "Ouvir";
export const lookCoverWrite = "Olhar, cobrir, escrever";
export const nowWriteIt = "Agora escreva de memória.";
export const theseCardsAreGone =
  "Os cartões desta tarefa não estão mais no baralho. Avise quem passou a tarefa.";
export const theseWordsHaveNoMeanings =
  "Estas palavras não têm significados, por isso não podem ser perguntadas assim.";
