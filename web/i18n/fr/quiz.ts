import { figure, plural, rich } from "../format.ts";

export const aRightAnswerAdds = (quizSeconds: number) =>
  `Une bonne réponse ajoute le nombre affiché au chrono. Une mauvaise le retire, et ne pas répondre coûte ${quizSeconds}.`;
export const asksFromTheOtherSide = "Inverse question et réponse.";
export const below0 = "Moins de 0";
export const betterLuckNextTime = "Une prochaine fois !";
export const congratulationsWellPlayed = "Bravo, bien joué !";
export const dealing = "Distribution…";
export const eachCardShowsAClue =
  "Chaque carte montre une définition et quatre réponses. Touchez-en une, ou tapez de 1 à 4.";
export const everyCard = "Toutes les cartes";
export const finished = "Terminées";
export const forNoClockAtAll =
  "Pour prendre votre temps, choisissez « Sans chrono » avant de commencer. « Inversé » échange question et réponse.";
export const gaveUp = "Abandon";
export const howEveryoneDidPoints = "Tous les résultats : points";
export const late = "Trop tard";
export const length = "Longueur";
export const matchEachCardToItsAnswer = "Trouvez la réponse de chaque carte.";
export const n0To19 = "0 à 19";
export const n20To39 = "20 à 39";
export const n40To59 = "40 à 59";
export const n4Or5 = "4 ou 5";
export const n60To79 = "60 à 79";
export const n6Or7 = "6 ou 7";
export const n80AndUp = "80 et plus";
export const n8Or9 = "8 ou 9";
export const ofRight = (right: number, rounds: number) =>
  plural(right, { one: `${right} juste sur ${rounds}`, other: `${right} justes sur ${rounds}` });
export const ofRightYouGave = (right: number, rounds: number, rounds2: number) =>
  plural(right, {
    one: `${right} juste sur ${rounds}, abandon à la question ${rounds2 + 1}`,
    other: `${right} justes sur ${rounds}, abandon à la question ${rounds2 + 1}`,
  });
export const offlineTheClockIsStill = "Hors ligne. Le chrono tourne toujours.";
export const outOfTime = "Temps écoulé";
export const playAnother = "Autre partie";
export const pointCount = (score: number) =>
  plural(score, { one: `${figure(score)} point`, other: `${figure(score)} points` });
export const points = "Points";
export const pointsPerTenCards = "Points, pour dix cartes";
export const questions = "Questions";
export const quiz = "Quiz";
export const reversed = "Inversé";
export const reversedOnADeck = "Inversé : lisez le verso, trouvez le recto";
export const reversedFromTheOther = "Inversé : lisez le mot, trouvez sa définition";
export const reversedGamesArentCompared = "Les parties inversées ne sont pas comparées.";
export const reversedPoints = "Inversé : points";
export const reversedPointsPerTen = "Inversé : points, pour dix cartes";
export const right = "Juste";
export const rightOfTheThatYou = (right: number, rounds: number) =>
  plural(right, {
    one: `${right} bonne réponse sur ${rounds}. Ce quiz ne compte pas.`,
    other: `${right} bonnes réponses sur ${rounds}. Ce quiz ne compte pas.`,
  });
export const roundOfRounds = (round: Node, rounds: number) => rich`${round} sur ${rounds}`;
export const roundsCards = (rounds: number) =>
  plural(rounds, { one: `${rounds} carte`, other: `${rounds} cartes` });
export const runningScore = (score: Node) => rich`Score ${score}`;
export const start = "Commencer";
export const takeYourTime = "Prenez votre temps";
export const tenSecondsACard = "Dix secondes par carte";
export const theAnswerWas = (answer: string) => `La réponse était : ${answer}.`;
export const theClockCountsDown =
  "Le chrono part de 10. Une bonne réponse ajoute le nombre affiché, une mauvaise le retire, et ne pas répondre coûte 10.";
export const theClockIsStill = "Le chrono tourne toujours.";
export const theConnectionCostYou = "La connexion vous a coûté des points.";
export const theDecksCardsWere = "Les cartes de la liste ont été remplacées.";
export const theWholeDeck = "Toute la liste";
export const thereIsNoClock =
  "Pas de chrono. Une bonne réponse rapporte un point, une mauvaise ne coûte rien.";
export const under4 = "Moins de 4";
export const untimed = "Sans chrono";
export const untimedAndReversedRight = "Sans chrono et inversé : bonnes réponses";
export const untimedAndReversedRightAnswers =
  "Sans chrono et inversé : bonnes réponses, pour dix cartes";
export const untimedForOnePoint = "Sans chrono, un point par carte";
export const untimedGamesArentCompared = "Les parties sans chrono ne sont pas comparées.";
export const untimedRightAnswers = "Sans chrono : bonnes réponses";
export const untimedRightAnswersPer = "Sans chrono : bonnes réponses, pour dix cartes";
export const upToQuestions = (rounds: number) =>
  plural(rounds, { one: `Jusqu’à ${rounds} question`, other: `Jusqu’à ${rounds} questions` });
export const wholeDeck = "Toute la liste";
export const wrong = "Faux";
export const aWrongAnswerCosts = "Dix secondes par question, et une erreur coûte des points.";
export const timed = "Avec chrono";
