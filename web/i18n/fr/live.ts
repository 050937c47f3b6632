import { figure, plural, rich } from "../format.ts";

const ordinal = (n: number) => plural(n, { one: `${n}re`, other: `${n}e` }, "ordinal");

export const aRightAnswerScores =
  "Une bonne réponse rapporte 10 points, et jusqu’à 10 de plus selon la rapidité. Une mauvaise ne coûte rien.";
export const andTypeTheCode = "et saisissez le code";
export const answer = "✓ Réponse";
export const bringYourOwnWords = "Jouez avec vos mots";
export const choseIt = (votes: number) =>
  plural(votes, {
    one: `${votes} personne l’a choisie`,
    other: `${votes} personnes l’ont choisie`,
  });
export const closeTheRoom = "Fermer la salle";
export const code = "Code";
export const copyTheLink = "Copier le lien";
export const deck = "Liste";
export const decks = "Listes";
export const direction = "Sens";
export const downloadGameCSV = (game: number) => `Télécharger la partie ${game} (CSV)`;
export const downloadTheResultsCSV = "Télécharger les résultats (CSV)";
export const earlierResults = "Résultats précédents";
export const endEarly = "Arrêter";
export const everyoneInTheRoom = "Toute la salle verra votre nom.";
export const fullScreen = "Plein écran";
export const giveOutNames = "Attribuer les noms";
export const goTo = "Allez sur";
export const hostALiveRound = "Animer une partie en direct";
export const ifTheHostPlays = "Si l’hôte relance une partie, vous en êtes déjà.";
export const join = "Rejoindre";
export const joinARound = "Rejoindre une partie";
export const joinWithACode = "Rejoindre";
export const leaders = "En tête";
export const lockTheRoom = "Verrouiller la salle";
export const locked = "salle verrouillée";
export const losesTheirSeatAndPoints = (name: Node) =>
  rich`${name} perd sa place et ses points. Verrouillez la salle pour empêcher son retour.`;
export const missedBy = (misses: number) =>
  plural(misses, { one: `${misses} erreur`, other: `${misses} erreurs` });
export const mostMissed = "Les plus ratées";
export const movingOnIn = "Suite dans";
export const n10Questions = "10 questions";
export const n10S = "10 s";
export const n20S = "20 s";
export const n30S = "30 s";
export const next = "Suivant";
export const noAnswerInTime = "Pas de réponse à temps";
export const nobodyHasJoinedYet = "Personne n’est encore là.";
export const nobodyMissedACard = "Personne n’a raté de carte.";
export const notThisTime = "Pas cette fois";
export const nobodyScored = "Personne n’a marqué";
export const notYou = "Changer";
export const ofAnswered = (answered: Node, answered2: number) =>
  rich`Réponses : ${answered} sur ${answered2}`;
export const ofWithPoints = (place: number, players: number, score: number) =>
  plural(score, {
    one: `${ordinal(place)} place sur ${players}, avec ${figure(score)} point`,
    other: `${ordinal(place)} place sur ${players}, avec ${figure(score)} points`,
  });
export const onlyTheBrowserThatOpened =
  "Seul le navigateur qui a ouvert cette salle peut l’animer.";
export const openingTheRoom = "Ouverture de la salle…";
export const placeOfPlayers = (place: number, players: number) =>
  `${ordinal(place)} place sur ${players}`;
export const playAgain = "Rejouer";
export const playerCount = (players: number) =>
  plural(players, { one: `${figure(players)} personne`, other: `${figure(players)} personnes` });
export const players = "Participants";
export const playerTotal = (players: number) => `Participants : ${players}`;
export const podium = "Podium";
export const pointCount = (score: number) =>
  plural(score, { one: `${figure(score)} point`, other: `${figure(score)} points` });
export const pointsAndNotACard = (score: number) =>
  plural(score, {
    one: `${figure(score)} point, sans rater une carte`,
    other: `${figure(score)} points, sans rater une carte`,
  });
export const practiceTheseCards = "Réviser ces cartes";
export const putTheQuizOnABig =
  "Projetez le quiz sur grand écran : tout le monde répond sur son téléphone. Pas besoin de compte.";
export const questionOf = (round: number, rounds: number) => `Question ${round} sur ${rounds}`;
export const questions = "Questions";
export const questionsWithSecondsForEach = (rounds: number, seconds: number) =>
  plural(rounds, {
    one: `${figure(rounds)} question de ${seconds} secondes.`,
    other: `${figure(rounds)} questions de ${seconds} secondes chacune.`,
  });
export const reallyClose = "Vraiment fermer ?";
export const reallyEnd = "Vraiment arrêter ?";
export const reconnecting = "Reconnexion…";
export const remove = "Retirer";
export const removeName = (name: string) => `Retirer ${name}`;
export const removeThisPlayer = "Retirer cette personne ?";
export const results = "Résultats";
export const returnTo = (code: string, name: Node) => rich`Revenir à ${code} · ${name}`;
export const returnToAs = (code: string, name: Node) => rich`Revenir à ${code} en tant que ${name}`;
export const revealNow = "Révéler";
export const wordToClue = "Mot → définition";
export const rightAnswer = "Bonne réponse";
export const rightPoints = (points: number) => `Juste ! +${points}`;
export const runByItself = "Enchaînement auto";
export const seconds = "Secondes";
export const secondsLeft = "Secondes restantes";
export const sending = "Envoi…";
export const sound = "Son";
export const start = "Lancer";
export const theConnectionBrokeSo = "La connexion a été coupée : le chrono a redémarré.";
export const theConnectionBrokeSoTheClock =
  "La connexion a été coupée : le chrono a redémarré. Les réponses déjà reçues comptent toujours.";
export const theHostHasLocked = "L’hôte a verrouillé cette partie.";
export const themes = "Thèmes";
export const theyAreKeptUntil = "Ils sont conservés jusqu’à la fermeture de la salle.";
export const thisRoomHasClosed = "Cette salle est fermée.";
export const thisRoundIsOpen =
  "Cette partie est ouverte dans des onglets plus récents. Actualisez pour la reprendre ici.";
export const frontToBack = "Recto → verso";
export const backToFront = "Verso → recto";
export const clueToWord = "Définition → mot";
export const voteCount = (votes: number) =>
  plural(votes, { one: `${figure(votes)} vote`, other: `${figure(votes)} votes` });
export const waitingForPlayers = "En attente des participants…";
export const waitingForTheHost = "L’hôte va lancer la partie…";
export const wellPlayed = "Bien joué !";
export const wholeDeck = "Toute la liste";
export const yourAnswerDidntArrive = "Votre réponse est arrivée trop tard";
export const yourAnswerIsIn = "✓ Réponse reçue";
export const yourName = "Votre nom";
export const youreIn = "Vous participez !";
export const youreInForTheNext = "Vous jouerez la prochaine partie";
export const yours = "✕ Votre choix";
export const aCodeHasLetters = (ofRound: number, ofClass: number) =>
  `Un code compte ${ofRound} lettres et chiffres, ou ${ofClass} pour une classe.`;
export const chooseGroups = "Groupes…";
export const groupsChosen = (count: number) => `Groupes : ${count}`;
export const joinARoundOrAClass = "Rejoindre une partie ou une classe";
export const theCodeIsOnTheBoard = "Le code est au tableau ou sur le grand écran.";
export const thisDeckHasNoGroups = "Cette liste n’a aucun groupe à choisir.";
export const useTheseGroups = "Utiliser ces groupes";
export const whichGroups = "Quels groupes ?";
