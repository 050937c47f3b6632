import { figure, plural, rich } from "../format.ts";

export const aCrosswordTakesAtMost = (mostChosen: number) =>
  plural(mostChosen, {
    one: `As cruzadas aceitam até ${mostChosen} cartão. Desmarque um primeiro.`,
    other: `As cruzadas aceitam até ${mostChosen} cartões. Desmarque um primeiro.`,
  });
export const across = "Horizontais";
export const answerKey = "Respostas";
export const chooseTheCards = "Escolher os cartões";
export const crossword = "Cruzadas";
export const date = "Data";
export const down = "Verticais";
export const didNotFit = (names: Node) => rich`Estas palavras não couberam na grade: ${names}`;
export const makeAnother = "Gerar outra";
export const name = "Nome";
export const print = "Imprimir";
export const thisDecksOwnerKeeps =
  "Os cartões deste baralho estão ocultos, por isso só quem o administra pode imprimi-lo.";
export const tickUpToCards = (mostChosen: number) =>
  plural(mostChosen, {
    one: `Marque até ${mostChosen} cartão, ou nenhum para a escolha ser automática.`,
    other: `Marque até ${mostChosen} cartões, ou nenhum para a escolha ser automática.`,
  });
export const whatToPrint = "O que imprimir";
export const wordList = "Lista de palavras";
export const wordListCards = (cards: number) =>
  plural(cards, {
    one: `Lista de palavras · ${figure(cards)} cartão`,
    other: `Lista de palavras · ${figure(cards)} cartões`,
  });
export const aWordSearchNeeds = (shortest: number, longest: number) =>
  `O caça-palavras precisa de palavras de ${shortest} a ${longest} letras.`;
export const firstTry = "1ª vez";
export const look = "Olhe";
export const lookAtEachWord = "Olhe cada palavra, cubra, escreva e depois confira.";
export const matching = "Associação";
export const matchingPart = (part: number, parts: number) => `Associação, ${part} de ${parts}`;
export const ofChosen = (size: number, most: number) => `Escolhidos: ${size} de ${most}.`;
export const secondTry = "2ª vez";
export const someOfTheCards = (some: number, all: number) =>
  `Contém ${figure(some)} dos ${figure(all)} cartões, por sorteio.`;
export const spellingPractice = "Treino de ortografia";
export const spellingTest = "Ditado";
export const testA = "Teste A";
export const testB = "Teste B";
export const theWordsRun =
  "As palavras estão na horizontal, na vertical e na diagonal, sem espaços.";
export const thirdTry = "3ª vez";
export const thisNeedsMeanings = "Esta folha precisa de pelo menos dois cartões com significado.";
export const vocabularyTest = "Teste de vocabulário";
export const wordSearch = "Caça-palavras";
export const writeTheLetter = "Escreva no quadrado de cada palavra a letra do seu significado.";
