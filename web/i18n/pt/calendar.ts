import { figure, plural } from "../format.ts";

export const afterThatWordsReturn =
  "Depois disso, as palavras se repetem. Adicione cartões para a lista durar mais.";
export const backToUsual = "Redefinir";
export const cardsChosen = (count: number) =>
  plural(count, {
    one: `${figure(count)} cartão escolhido`,
    other: `${figure(count)} cartões escolhidos`,
  });
export const chooseCards = "Escolher cartões";
export const chosen = "Escolhido";
export const dayCount = (days: number) =>
  plural(days, { one: `${figure(days)} dia`, other: `${figure(days)} dias` });
export const dealAgain = "Sortear de novo";
export const dealtAgain = "Sorteado de novo";
export const gameOnDate = (game: string, date: string) => `${game}, ${date}`;
export const howLongTheListLasts = "Quanto dura a lista";
export const noneThisDay = "Nada previsto";
export const onlyTheOwner =
  "Só quem administra este baralho pode ver o calendário. Abra primeiro o link de gestão neste navegador.";
export const play = "Jogar";
export const playEarly = "Jogar antes";
export const questionNumber = (number: number) => `Pergunta ${number}`;
export const reallyDiscard = "Descartar o que escreveu?";
export const rightAnswer = "Resposta certa";
export const saveForThisDate = "Salvar para esta data";
export const seeAndChange =
  "Só você vê estes jogos. Você pode alterar uma data até ela começar em algum lugar do mundo, e jogar antes não conta em nenhum resultado.";
export const thisDateHasBegun =
  "Esta data já começou em algum lugar, por isso não pode ser alterada.";
export const useTheseCards = "Usar nesta data";
export const whoPlayed = "Quem jogou";
export const writeIt = "Escrever o seu";
export const writeUpToTen = "Escreva até dez perguntas, cada uma com uma a três respostas erradas.";
export const written = "Escrito";
export const wrongAnswer = "Resposta errada";
export const whatChangesADate =
  "Os jogos de uma data não entregam as respostas uns dos outros, então mudar um pode mudar os demais. Editar a lista sorteia de novo as próximas datas, mas o que você escolheu ou escreveu continua.";
export const writtenElsewhere =
  "Este jogo foi escrito em outra janela. Confira antes de substituí-lo.";
