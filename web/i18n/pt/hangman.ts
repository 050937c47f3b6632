import { plural } from "../format.ts";

export const aWrongLetterPops =
  "Cada letra errada estoura um dos seus seis balões. Se perder todos, você cai na poça.";
export const blank = "em branco";
export const fillInTheBlanks = "Descubra a palavra. São 6 vidas.";
export const fillInTheWord =
  "Complete a palavra, letra a letra. Uma letra certa aparece em todas as suas posições.";
export const giveThisOneUp = "Desistir desta?";
export const hangman = "Forca";
export const hintCostsALife = "Dica (custa uma vida)";
export const howEveryoneDidLives = "Resultados de todos: vidas perdidas";
export const isInIt = (capital: string) => `Tem a letra ${capital}`;
export const isNotInIt = (capital: string) => `Não tem a letra ${capital}`;
export const livesLeft = (left: number) =>
  plural(left, { one: `Resta ${left} vida`, other: `Restam ${left} vidas` });
export const livesLostNote = "Vidas perdidas";
export const lost = "Derrota";
export const newWord = "Nova palavra";
export const ofBalloonsStillUp = (left: number, lives: number) =>
  plural(lives, {
    one: `${left} de ${lives} balão ainda no ar`,
    other: `${left} de ${lives} balões ainda no ar`,
  });
export const pickALetter = "Escolha uma letra";
export const sixBalloons = "Seis balões";
export const space = "espaço";
export const stuckAHintShows =
  "Sem ideias? A dica mostra a pista em troca de uma vida, desde que não seja a última.";
export const theWord = "A palavra";
export const theWordWas = (written: string) => `A palavra era “${written}”.`;
export const theWordWith = (spoken: string) => `A palavra: ${spoken}`;
export const tried = "Usadas";
export const youGaveUp = "Você desistiu";
export const canYouFindMyWord = "Consegue descobrir minha palavra?";
export const clueForTheHint = "Pista, para a dica (opcional)";
export const yourWordOrPhrase = "Sua palavra ou expressão";
