import { figure, plural } from "../format.ts";

export const allDoneForToday = "C’est tout pour aujourd’hui";
export const back = "Verso";
export const cardsDue = (cards: number) => `${figure(cards)} à revoir`;
export const cardsLearned = (cards: number) =>
  plural(cards, { one: `${figure(cards)} apprise`, other: `${figure(cards)} apprises` });
export const cardsNew = (cards: number) =>
  plural(cards, { one: `${figure(cards)} nouvelle`, other: `${figure(cards)} nouvelles` });
export const cardsWeak = (cards: number) =>
  plural(cards, { one: `${figure(cards)} fragile`, other: `${figure(cards)} fragiles` });
export const check = "Vérifier";
export const direction = "Sens";
export const due = "à revoir";
export const flashCards = "Cartes";
export const front = "Recto";
export const gotIt = "Je savais";
export const howToStudy = "Mode de révision";
export const iDontKnow = "Je ne sais pas";
export const iWasRight = "J’avais raison";
export const keepGoing = "Continuer";
export const learned = "apprise";
export const list = "Liste";
export const meaning = "Définition";
export const nearlyCheckTheSpelling = "Presque. Vérifiez l’orthographe :";
export const next = "Suivant";
export const notThisTime = "Pas cette fois.";
export const notYet = "Pas encore";
export const ofCardsRightTheFirst = (right: number, size: number) =>
  plural(right, {
    one: `${right} carte sur ${figure(size)} juste du premier coup.`,
    other: `${right} cartes sur ${figure(size)} justes du premier coup.`,
  });
export const practiceAnyway = "Réviser quand même";
export const right = "Juste.";
export const rightButMindTheAccent = "Juste, mais attention à l’accent :";
export const roundDone = "Séance terminée";
export const sayText = (text: string) => `Prononcer ${text}`;
export const showTheAnswer = "Voir la réponse";
export const theConnectionIsSlow =
  "La connexion est lente : voici les cartes de votre dernière visite.";
export const theNextReviewIsOn = (first: string) => `Prochaine révision le ${first}.`;
export const theNextReviewIsTomorrow = "Prochaine révision demain.";
export const thereIsNoConnection = "Pas de connexion : voici les cartes de votre dernière visite.";
export const thisBrowsersStorageIsFull =
  "Le stockage de ce navigateur est plein ou bloqué : votre progression n’est pas conservée.";
export const thisDecksOwnerKeeps =
  "Les cartes de cette liste sont masquées : on ne peut pas la réviser.";
export const thisRound = "Cette séance";
export const type = "Écrire";
export const weak = "fragile";
export const yourAnswer = "Votre réponse";
export const cardsToGo = (cards: number) => `Encore ${figure(cards)}`;
export const coverIt = "Cacher";
export const hearItAgain = "🔊 Réécouter";
export const listen = "Écouter";
export const lookCoverWrite = "Lire, cacher, écrire";
export const nowWriteIt = "Écrivez-le maintenant de mémoire.";
export const theseCardsAreGone =
  "Les cartes de ce devoir ne sont plus dans la liste. Prévenez votre professeur.";
export const theseWordsHaveNoMeanings =
  "Ces mots n’ont pas de définition : on ne peut pas les réviser ainsi.";
