import { plural } from "../format.ts";

export const aWrongLetterPops =
  "Une mauvaise lettre fait éclater un de vos six ballons. Perdez-les tous, et vous finissez dans la flaque.";
export const blank = "vide";
export const fillInTheBlanks = "Complétez le mot avec six vies.";
export const fillInTheWord =
  "Complétez le mot lettre par lettre. Une bonne lettre apparaît partout où elle figure.";
export const giveThisOneUp = "Abandonner ce mot ?";
export const hangman = "Pendu";
export const hintCostsALife = "Indice (coûte une vie)";
export const howEveryoneDidLives = "Tous les résultats : vies perdues";
export const isInIt = (capital: string) => `${capital} est dans le mot`;
export const isNotInIt = (capital: string) => `${capital} n’est pas dans le mot`;
export const livesLeft = (left: number) =>
  plural(left, { one: `${left} vie restante`, other: `${left} vies restantes` });
export const livesLostNote = "Vies perdues";
export const lost = "Perdu";
export const newWord = "Nouveau mot";
export const ofBalloonsStillUp = (left: number, lives: number) =>
  plural(left, {
    one: `${left} ballon sur ${lives} encore en l’air`,
    other: `${left} ballons sur ${lives} encore en l’air`,
  });
export const pickALetter = "Choisissez une lettre";
export const sixBalloons = "Six ballons";
export const space = "espace";
export const stuckAHintShows =
  "Vous séchez ? Un indice révèle la définition contre une vie, sauf si c’est la dernière.";
export const theWord = "Le mot";
export const theWordWas = (written: string) => `Le mot était « ${written} ».`;
export const theWordWith = (spoken: string) => `Le mot : ${spoken}`;
export const tried = "Essais";
export const youGaveUp = "Vous avez abandonné";
export const canYouFindMyWord = "Trouverez-vous mon mot ?";
export const clueForTheHint = "Définition, pour l’indice (facultatif)";
export const yourWordOrPhrase = "Votre mot ou expression";
