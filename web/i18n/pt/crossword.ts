import { figure, plural } from "../format.ts";

export const across = "Horizontais";
export const blank = "em branco";
export const blankNote = "Em branco";
export const block = "Casa preta";
export const crossword = "Cruzadas";
export const down = "Verticais";
export const entryLettersClue = (entry: string, clue: string, entry2: number, letters: string) =>
  plural(entry2, {
    one: `${entry}: ${clue}. ${entry2} letra: ${letters}.`,
    other: `${entry}: ${clue}. ${entry2} letras: ${letters}.`,
  });
export const fillTheGridFrom =
  "Preencha a grade com as pistas. Toque numa casa para escolhê-la, e de novo para alternar entre horizontal e vertical.";
export const gaveUp = "Desistiu";
export const hereAreTheAnswers = "Aqui estão as respostas.";
export const hint = "Dica";
export const hintCount = (hints: number) =>
  plural(hints, { one: `${figure(hints)} dica`, other: `${figure(hints)} dicas` });
export const hintNote = "dica";
export const howEveryoneDidMinutes = "Resultados de todos: minutos";
export const isNotRight = (entry: string) => `${entry} está errada.`;
export const isRight = (entry: string) => `${entry} está certa.`;
export const minutes = "Minutos";
export const missed = "não resolvida";
export const newCrossword = "Novas cruzadas";
export const nextClue = "Próxima pista";
export const noHints = "Sem dicas";
export const notRight = "errada";
export const numberAcross = (number: number) => `${number} horizontal`;
export const numberDown = (number: number) => `${number} vertical`;
export const onAKeyboardArrows =
  "No teclado, as setas movem, Espaço muda a direção, Tab ou Enter vai para a próxima pista e ? dá uma dica.";
export const over10 = "Mais de 10";
export const placeOfEntry = (place: number, entry: number) => `${place} de ${entry}`;
export const previousClue = "Pista anterior";
export const solved = "Resolvido!";
export const solvedNote = "resolvida";
export const solvedOfEntries = (solved: number, entries: number) => `${solved} de ${entries}`;
export const theLetterIs = (part: string) => `A letra é ${part}.`;
export const wrong = "errada";
export const youCanKeepWriting = "Você pode continuar escrevendo.";
export const allRightSoFar = "Tudo certo até aqui.";
export const check = "Conferir";
export const checkAndHint = (seconds: number) =>
  plural(seconds, {
    one: `“Conferir” marca as letras erradas, e “Dica” revela uma casa. Cada uso custa 3 pontos do dia e soma ${seconds} segundo nos gráficos.`,
    other: `“Conferir” marca as letras erradas, e “Dica” revela uma casa. Cada uso custa 3 pontos do dia e soma ${seconds} segundos nos gráficos.`,
  });
export const checkAsIGo = "Conferir ao preencher";
export const checkAsIGoOnOpenGrids = "Conferir ao preencher grades abertas";
export const checkCount = (checks: number) =>
  plural(checks, { one: `${figure(checks)} conferida`, other: `${figure(checks)} conferidas` });
export const clues = "Pistas";
export const eachWrongEntryCosts =
  "Nas minicruzadas, confere cada palavra assim que fica completa. Cada erro custa o mesmo que uma conferida.";
export const fillASmallGrid = "Preencha uma pequena grade com as pistas.";
export const fromTo = (from: number, to: number) => `${from} a ${to}`;
export const notQuite = "Quase lá";
export const chooseASquare = "Escolha a casa a revelar.";
export const nothingToCheck = "Escreva algumas letras primeiro.";
export const onDecksAndOtherThemes =
  "O mesmo para as cruzadas maiores dos baralhos e de outros temas, onde não custa nada.";
export const overTenMinutes = "Mais de 10 min";
export const theGridIsJudged =
  "As minicruzadas são conferidas quando todas as casas estão preenchidas. Nas grades abertas dos baralhos e de outros temas, cada palavra é conferida na hora. Você pode mudar isso em “Configurações”.";
export const under1 = "Menos de 1";
export const underMinutes = (minutes: number) => `Menos de ${minutes} min`;
export const wrongLetters = (count: number) =>
  plural(count, {
    one: `${figure(count)} letra está errada.`,
    other: `${figure(count)} letras estão erradas.`,
  });
