import { figure, plural, rich } from "../format.ts";

export const aRightAnswerScores =
  "Eine richtige Antwort bringt 10 Punkte und bis zu 10 weitere fürs Tempo. Eine falsche kostet nichts.";
export const andTypeTheCode = "und gib den Code ein";
export const answer = "✓ Lösung";
export const bringYourOwnWords = "Eigene Wörter nutzen";
export const choseIt = (votes: number) => `${votes}-mal gewählt`;
export const closeTheRoom = "Raum schließen";
export const code = "Code";
export const copyTheLink = "Link kopieren";
export const deck = "Wortliste";
export const decks = "Wortlisten";
export const direction = "Richtung";
export const downloadGameCSV = (game: number) => `Spiel ${game} herunterladen (CSV)`;
export const downloadTheResultsCSV = "Ergebnisse herunterladen (CSV)";
export const earlierResults = "Frühere Ergebnisse";
export const endEarly = "Beenden";
export const everyoneInTheRoom = "Alle im Raum sehen deinen Namen.";
export const fullScreen = "Vollbild";
export const giveOutNames = "Namen zuteilen";
export const goTo = "Öffne";
export const hostALiveRound = "Live-Runde leiten";
export const ifTheHostPlays = "Gibt es noch eine Runde, bist du gleich dabei.";
export const join = "Beitreten";
export const joinARound = "Runde beitreten";
export const joinWithACode = "Beitreten";
export const leaders = "In Führung";
export const lockTheRoom = "Raum sperren";
export const locked = "gesperrt";
export const losesTheirSeatAndPoints = (name: Node) =>
  rich`${name} verliert Platz und Punkte. Sperre den Raum, um einen neuen Beitritt zu verhindern.`;
export const missedBy = (misses: number) => `${misses}× falsch`;
export const mostMissed = "Häufigste Fehler";
export const movingOnIn = "Weiter in";
export const n10Questions = "10 Fragen";
export const n10S = "10 s";
export const n20S = "20 s";
export const n30S = "30 s";
export const next = "Weiter";
export const noAnswerInTime = "Nicht rechtzeitig geantwortet";
export const nobodyHasJoinedYet = "Noch ist niemand dabei.";
export const nobodyMissedACard = "Alle hatten alles richtig.";
export const notThisTime = "Diesmal nicht";
export const nobodyScored = "Niemand hat gepunktet";
export const notYou = "Nicht du?";
export const ofAnswered = (answered: Node, answered2: number) =>
  rich`Antworten: ${answered} von ${answered2}`;
export const ofWithPoints = (place: number, players: number, score: number) =>
  plural(score, {
    one: `Platz ${place} von ${players}, mit ${figure(score)} Punkt`,
    other: `Platz ${place} von ${players}, mit ${figure(score)} Punkten`,
  });
export const onlyTheBrowserThatOpened =
  "Dieser Raum lässt sich nur in dem Browser leiten, der ihn geöffnet hat.";
export const openingTheRoom = "Raum wird geöffnet …";
export const placeOfPlayers = (place: number, players: number) => `Platz ${place} von ${players}`;
export const playAgain = "Noch mal spielen";
export const playerCount = (players: number) =>
  plural(players, { one: `${figure(players)} Person`, other: `${figure(players)} Personen` });
export const players = "Mitspielende";
export const playerTotal = (players: number) => `Dabei: ${players}`;
export const podium = "Podest";
export const pointCount = (score: number) =>
  plural(score, { one: `${figure(score)} Punkt`, other: `${figure(score)} Punkte` });
export const pointsAndNotACard = (score: number) =>
  plural(score, {
    one: `${figure(score)} Punkt und kein Fehler`,
    other: `${figure(score)} Punkte und kein Fehler`,
  });
export const practiceTheseCards = "Diese Karten üben";
export const putTheQuizOnABig =
  "Zeig das Quiz auf einem großen Bildschirm, und alle antworten am Handy. Niemand braucht ein Konto.";
export const questionOf = (round: number, rounds: number) => `Frage ${round} von ${rounds}`;
export const questions = "Fragen";
export const questionsWithSecondsForEach = (rounds: number, seconds: number) =>
  plural(rounds, {
    one: `${figure(rounds)} Frage mit ${seconds} Sekunden Zeit.`,
    other: `${figure(rounds)} Fragen mit je ${seconds} Sekunden Zeit.`,
  });
export const reallyClose = "Wirklich schließen?";
export const reallyEnd = "Wirklich beenden?";
export const reconnecting = "Verbindet neu …";
export const remove = "Entfernen";
export const removeName = (name: string) => `${name} entfernen`;
export const removeThisPlayer = "Diese Person entfernen?";
export const results = "Ergebnisse";
export const returnTo = (code: string, name: Node) => rich`Zurück zu ${code} · ${name}`;
export const returnToAs = (code: string, name: Node) => rich`Zurück zu ${code} als ${name}`;
export const revealNow = "Jetzt auflösen";
export const wordToClue = "Wort → Hinweis";
export const rightAnswer = "Richtige Antwort";
export const rightPoints = (points: number) => `Richtig! +${points}`;
export const runByItself = "Automatisch weiter";
export const seconds = "Sekunden";
export const secondsLeft = "Sekunden übrig";
export const sending = "Wird gesendet …";
export const sound = "Ton";
export const start = "Start";
export const theConnectionBrokeSo = "Die Verbindung war weg, daher läuft die Zeit von vorn.";
export const theConnectionBrokeSoTheClock =
  "Die Verbindung war weg, daher läuft die Zeit von vorn. Abgegebene Antworten zählen weiter.";
export const theHostHasLocked = "Die Spielleitung hat diese Runde gesperrt.";
export const themes = "Themen";
export const theyAreKeptUntil = "Sie bleiben gespeichert, bis der Raum schließt.";
export const thisRoomHasClosed = "Dieser Raum ist geschlossen.";
export const thisRoundIsOpen =
  "Diese Runde ist in neueren Tabs offen. Lade neu, um sie hier zu nutzen.";
export const frontToBack = "Vorn → hinten";
export const backToFront = "Hinten → vorn";
export const clueToWord = "Hinweis → Wort";
export const voteCount = (votes: number) =>
  plural(votes, { one: `${figure(votes)} Stimme`, other: `${figure(votes)} Stimmen` });
export const waitingForPlayers = "Warten auf Mitspielende …";
export const waitingForTheHost = "Warten auf den Start …";
export const wellPlayed = "Gut gespielt!";
export const wholeDeck = "Alle Karten";
export const yourAnswerDidntArrive = "Deine Antwort kam nicht rechtzeitig an";
export const yourAnswerIsIn = "✓ Antwort gesendet";
export const yourName = "Dein Name";
export const youreIn = "Du bist dabei!";
export const youreInForTheNext = "Beim nächsten Mal bist du dabei";
export const yours = "✕ Deine Wahl";
export const aCodeHasLetters = (ofRound: number, ofClass: number) =>
  `Ein Code hat ${ofRound} Buchstaben und Ziffern, ein Klassencode ${ofClass}.`;
export const chooseGroups = "Gruppen …";
export const groupsChosen = (count: number) => `Gruppen: ${count}`;
export const joinARoundOrAClass = "Runde oder Klasse beitreten";
export const theCodeIsOnTheBoard = "Der Code steht an der Tafel oder auf dem großen Bildschirm.";
export const thisDeckHasNoGroups = "Diese Wortliste hat keine Gruppen zur Auswahl.";
export const useTheseGroups = "Gruppen übernehmen";
export const whichGroups = "Welche Gruppen?";
