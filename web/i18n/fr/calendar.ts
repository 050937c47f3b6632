import { figure, plural } from "../format.ts";

export const afterThatWordsReturn =
  "Ensuite, les mots reviennent. Ajoutez des cartes pour que la liste dure plus longtemps.";
export const backToUsual = "Réinitialiser";
export const cardsChosen = (count: number) =>
  plural(count, {
    one: `${figure(count)} carte choisie`,
    other: `${figure(count)} cartes choisies`,
  });
export const chooseCards = "Choisir les cartes";
export const chosen = "Votre choix";
export const dayCount = (days: number) =>
  plural(days, { one: `${figure(days)} jour`, other: `${figure(days)} jours` });
export const dealAgain = "Autre tirage";
export const dealtAgain = "Tirage refait";
export const gameOnDate = (game: string, date: string) => `${game}, ${date}`;
export const howLongTheListLasts = "Durée de la liste";
export const noneThisDay = "Rien de prévu";
export const onlyTheOwner =
  "Seul le responsable de cette liste peut voir son calendrier. Ouvrez d’abord le lien de gestion dans ce navigateur.";
export const play = "Jouer";
export const playEarly = "Jouer en avance";
export const questionNumber = (number: number) => `Question ${number}`;
export const reallyDiscard = "Abandonner votre texte ?";
export const rightAnswer = "Bonne réponse";
export const saveForThisDate = "Enregistrer pour ce jour";
export const seeAndChange =
  "Ces jeux ne sont visibles que par vous. Vous pouvez modifier une journée tant qu’elle n’a commencé nulle part dans le monde. Y jouer en avance ne compte pas.";
export const thisDateHasBegun =
  "Cette journée a déjà commencé quelque part : elle ne peut plus être modifiée.";
export const useTheseCards = "Utiliser pour ce jour";
export const whoPlayed = "Qui a joué";
export const writeIt = "Écrire le vôtre";
export const writeUpToTen =
  "Écrivez jusqu’à dix questions, chacune avec une à trois mauvaises réponses.";
export const written = "Écrit par vous";
export const wrongAnswer = "Mauvaise réponse";
export const whatChangesADate =
  "Les jeux d’une même journée ne donnent pas les réponses les uns des autres : en changer un peut changer les autres. Modifier la liste redistribue les jours à venir, mais ce que vous avez choisi ou écrit reste en place.";
export const writtenElsewhere =
  "Ce jeu a été écrit dans une autre fenêtre. Relisez-le avant de le remplacer.";
