import { figure, plural } from "../format.ts";

export const aGuessNeedsLetters = (length: number) =>
  plural(length, {
    one: `O palpite precisa ter ${length} letra.`,
    other: `O palpite precisa ter ${length} letras.`,
  });
export const any = "Todos";
export const anyNumberOfLetters = "Qualquer número de letras";
export const bestGuess = "Melhor palpite";
export const empty = "vazio";
export const everyClueMustBeUsed = "É preciso usar todas as pistas.";
export const findTheHiddenWord = "Descubra a palavra secreta em seis palpites.";
export const findTheHiddenWordInSix =
  "Descubra a palavra secreta em seis palpites. Ela combina com o tema, mas o palpite pode ser qualquer palavra.";
export const guessRow = (row: number) => `Palpite ${row}`;
export const guesses = "Palpites";
export const hardMode = "Modo difícil";
export const howEveryoneDidGuesses = "Resultados de todos: palpites";
export const inTheDictionary = "No dicionário";
export const inTheRightPlace = "No lugar certo";
export const inTheWordBut = "Está na palavra, mas em outro lugar";
export const inTheWordGame =
  "No jogo Palavra, cada palpite deve usar todas as letras já descobertas.";
export const itCouldHaveBeen = (words: string) => `Poderia ser: ${words}.`;
export const leftWords = (leftAfter: number) =>
  plural(leftAfter, {
    one: `restou ${figure(leftAfter)} palavra`,
    other: `restaram ${figure(leftAfter)} palavras`,
  });
export const length = "Tamanho";
export const lengthLetters = (length: number) =>
  plural(length, { one: `${length} letra`, other: `${length} letras` });
export const lettersInEachWord =
  "Número de letras das palavras do jogo livre. O jogo do dia tem tamanho próprio.";
export const lost = "Derrota";
export const notInIt = "Não tem";
export const notInTheWord = "Não está na palavra";
export const ofTheWordsThatDeals = (siteName: string) =>
  `Entre as palavras que ${siteName} sorteia, o melhor palpite é o que deixa menos opções em média, com base numa amostra deste grande conjunto.`;
export const ofTheWordsThatDealsTheBest = (siteName: string) =>
  `Entre as palavras que ${siteName} sorteia, o melhor palpite é o que deixa menos opções em média.`;
export const playAnother = "Jogar outra";
export const possibleInTheTheme = "Possíveis no tema";
export const reviewMyGuesses = "Analisar meus palpites";
export const rightPlace = "Lugar certo";
export const sixGuessesAtYourFriends = "Seis palpites para a palavra que você recebeu";
export const solved = "Acertou";
export const theUsual = "O habitual";
export const thisGameBeganWithItOff =
  "Esta partida começou com ele desativado. A mudança vale a partir da próxima.";
export const thisGameBeganWithItOnAChange =
  "Esta partida começou com ele ativado. A mudança vale a partir da próxima.";
export const word = "Palavra";
export const wordLength = "Tamanho da palavra";
export const wrongPlace = "Lugar errado";
export const youAlreadyTried = (word: string) => `Você já tentou ${word}.`;
export const yourGuesses = "Seus palpites";
export const canYouFindMyWord = "Consegue descobrir minha palavra?";
export const clueShownAtTheEnd = "Pista, mostrada no fim (opcional)";
export const sixGuessesAtAWord = "Seis palpites. A palavra combina com o tema.";
export const yourWord = (shortest: number, longest: number) =>
  `Sua palavra (${shortest} a ${longest} letras)`;
