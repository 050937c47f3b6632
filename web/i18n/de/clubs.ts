import { figure, plural, rich } from "../format.ts";

export const aClass = "Eine Klasse";
export const aClub = "Ein Club";
export const aClubRunsOnTrust =
  "Ein Club lebt von Vertrauen: In einem privaten Browserfenster könnte man spicken.";
export const aLinkBackKeeps =
  "Ein Rückkehr-Link erhält die Ergebnisse und meldet die bisherigen Geräte ab.";
export const aResultOfYours =
  "Eines deiner Ergebnisse ist noch nicht beim Club. Versuch es erneut, wenn du online bist.";
export const andMore = (shown: Node, others: number) =>
  plural(others, {
    one: rich`${shown} und noch 1 Person`,
    other: rich`${shown} und ${others} weitere`,
  });
export const andMoreWith = (rows: number) => `Und noch ${rows}.`;
export const anyoneWithThisLink = "Alle mit diesem Link können beitreten";
export const closeJoining = "Beitritt sperren";
export const clubName = "Clubname";
export const copyLink = "Link kopieren";
export const copyManagementLink = "Verwaltungslink kopieren";
export const countOfDone = (count: number, done: number) => `${count} von ${done}`;
export const deckOrTheme = "Wortliste oder Thema";
export const deleteTask = "Aufgabe löschen";
export const deleteTheClub = "Club löschen";
export const deleted = "Gelöscht";
export const dismiss = "Schließen";
export const doneByFormerMembers = "Von Ehemaligen erledigt";
export const doneCount = (done: number) => `${done} erledigt`;
export const doneScore = (score: string) => `Erledigt: ${score}`;
export const downloadCSV = "CSV herunterladen";
export const due = "Fällig";
export const dueDate = (date: string) => `Fällig: ${date}`;
export const dueToday = "Heute fällig";
export const earlierTasks = "Frühere Aufgaben";
export const eraseItNow = "Endgültig löschen";
export const eraseNow = "Jetzt löschen";
export const erased = "Endgültig gelöscht.";
export const everyoneSeesTheTable = "Mitglieder sehen die Ergebnisse der anderen.";
export const familyOrFriends = "Familie oder Freunde";
export const forASharedComputer =
  "Für gemeinsam genutzte Computer. Du wirst hier von allen Clubs abgemeldet. Deine Spiele bleiben gespeichert, bis du deinen Namen wieder wählst.";
export const forgetIt = "Vergessen";
export const forgetThisClubOnThisBrowser = "Club in diesem Browser vergessen";
export const formerMembers = "Ehemalige";
export const giveEveryoneTheSame = "Gib allen dasselbe Rätsel und sieh, wer es erledigt hat.";
export const giveThisToThem =
  "Gib den Link nur dieser Person. Er öffnet ihren Zugang auf jedem Gerät.";
export const handedInFor = (name: Node, score: string) => rich`Abgegeben für ${name}: ${score}`;
export const handingIn = "Wird abgegeben …";
export const haveYouKeptTheLink = "Hast du den Link gesichert?";
export const homework = "Hausaufgaben";
export const ifYouDeletedItInTheLast = (daysToRestore: number) =>
  plural(daysToRestore, {
    one: `Nach dem Löschen kannst du ihn noch ${daysToRestore} Tag lang wiederherstellen.`,
    other: `Nach dem Löschen kannst du ihn noch ${daysToRestore} Tage lang wiederherstellen.`,
  });
export const ifYouLeaveYourName = (daysToRestore: number) =>
  `Wenn du austrittst, bleiben dein Name und deine Ergebnisse ${daysToRestore} ${plural(daysToRestore, { one: "Tag", other: "Tage" })} gespeichert, damit die Clubleitung dich zurückholen kann. Danach werden sie gelöscht.`;
export const ifYouLeaveYourNameAndResults =
  "Wenn du austrittst, werden dein Name und deine Ergebnisse gelöscht.";
export const invite = "Einladen";
export const itsMembersSeeYourName = "Die Mitglieder sehen deinen Namen und deine Ergebnisse.";
export const join = "Beitreten";
export const joinTheClub = "Club beitreten";
export const joiningIsClosed = "Der Beitritt ist gesperrt.";
export const joiningIsOpen = "Der Beitritt ist offen.";
export const keepThisPrivateAndSafe =
  "Halte den Link geheim und bewahre ihn gut auf. Nur damit kannst du den Club in einem anderen Browser verwalten oder wenn dieser ihn vergisst.";
export const keptUntil = (until: string) => `Gespeichert bis ${until}`;
export const late = "Verspätet";
export const leave = "Austreten";
export const leaveTheClub = "Aus dem Club austreten";
export const loading = "Lädt …";
export const lostTheirDevice = "Gerät verloren?";
export const makeALinkBack = "Rückkehr-Link erstellen";
export const makeTheClub = "Club gründen";
export const manage = "Verwalten";
export const managementLink = "Verwaltungslink";
export const memberCount = (size: number) =>
  plural(size, { one: `${figure(size)} Mitglied`, other: `${figure(size)} Mitglieder` });
export const members = "Mitglieder";
export const membersSeeOnlyTheir = "Mitglieder sehen nur ihre eigenen Ergebnisse. Du siehst alle.";
export const missingList = (list: Node) => rich`Fehlt noch: ${list}`;
export const mostMissed = "Häufigste Fehler";
export const myClubs = "Meine Clubs";
export const nickname = "Spitzname";
export const noAccountIsNeeded = "Du brauchst kein Konto.";
export const noResultYet = "Noch kein Ergebnis.";
export const nobodyHasPlayedThisYet = "Das hat noch niemand gespielt.";
export const nothingWasChangedOpen =
  "Nichts wurde geändert. Öffne den Link erneut, wenn du so weit bist.";
export const ofDone = (done: number, done2: number) => `${done} von ${done2} erledigt`;
export const onlyTheOwnerSees = "Nur die Clubleitung sieht deinen Namen und deine Ergebnisse.";
export const openJoining = "Beitritt öffnen";
export const orJoinWithANew = "Oder mit neuem Spitznamen beitreten";
export const playAlong = "Mitspielen";
export const playGame = (game: string) => `${game} spielen`;
export const playIt = "Spielen";
export const playTheDailyPuzzles =
  "Spiel die Tagesrätsel wie gewohnt. Deine Ergebnisse landen automatisch hier.";
export const playingAs = (name: Node) => rich`Du spielst als ${name}`;
export const privateLabel = "Privat";
export const puzzles = "Rätsel";
export const qrCode = "QR-Code";
export const reallyDelete = "Wirklich löschen?";
export const reallyDeleteIt = "Wirklich löschen?";
export const reallyErase = "Wirklich löschen?";
export const reallyEraseItForGood = "Wirklich endgültig löschen?";
export const reallyEraseTheirResults = "Ergebnisse wirklich löschen?";
export const reallyForget = "Wirklich vergessen?";
export const reallyLeave = "Wirklich austreten?";
export const reallyRemove = "Wirklich entfernen?";
export const removeFromTheClub = "Aus dem Club entfernen";
export const removeItFromThisBrowser = "Aus diesem Browser entfernen";
export const removedWithTheirResults = "Samt Ergebnissen entfernt.";
export const removedYouCanRestore = (daysToRestore: number) =>
  `Entfernt. Unter „Ehemalige“ kannst du das Mitglied noch ${daysToRestore} ${plural(daysToRestore, { one: "Tag", other: "Tage" })} lang zurückholen.`;
export const rename = "Umbenennen";
export const renameClub = "Club umbenennen";
export const renamed = "Umbenannt.";
export const restore = "Zurückholen";
export const restoreTheClub = "Club wiederherstellen";
export const restoredWithTheirResults =
  "Samt Ergebnissen zurückgeholt. Wer selbst ausgetreten ist, braucht von dir einen Rückkehr-Link.";
export const setATask = "Neue Aufgabe";
export const setTheTask = "Aufgabe stellen";
export const shareTable = "Tabelle teilen";
export const signOutTheirDevices = "Geräte abmelden?";
export const signedOut = "Abgemeldet";
export const someOfYourResults = "Einige deiner Ergebnisse sind noch nicht abgegeben.";
export const standings = "Rangliste";
export const stopManagingOnThisBrowser = "In diesem Browser nicht mehr verwalten";
export const switchPlayer = "Profil wechseln";
export const table = "Tabelle";
export const thatLinksKeyDoesnt =
  "Der Schlüssel in diesem Link funktioniert nicht. Vielleicht ist der Link unvollständig oder wurde durch einen neuen ersetzt.";
export const theClubIsRestored = "Der Club ist wiederhergestellt.";
export const theClubNoLonger =
  "Der Club kennt den Schlüssel dieses Browsers nicht mehr. Tritt erneut bei oder bitte die Clubleitung um einen Rückkehr-Link.";
export const theDayAfter = "Nächster Tag";
export const theDayBefore = "Vorheriger Tag";
export const theFeaturedDailies = "Rätsel zum Tagesthema";
export const theTaskIsDeleted = "Die Aufgabe ist gelöscht.";
export const theTaskIsSet =
  "Die Aufgabe ist gestellt. Mitglieder finden sie hier und unter „Heute“.";
export const thisBrowserHasForgotten = "Dieser Browser hat deinen Zugang vergessen.";
export const thisBrowserHasForgottenYourPlace =
  "Dieser Browser hat deinen Zugang vergessen. Die Clubleitung kann dir einen Rückkehr-Link geben.";
export const thisBrowserIsSigned =
  "Dieser Browser ist vom Club abgemeldet, daher wird nichts abgegeben.";
export const thisBrowserNoLonger = "Dieser Browser verwaltet den Club nicht mehr.";
export const thisBrowserWontRemember =
  "Dieser Browser merkt sich den Club nicht. Kopiere den Verwaltungslink, bevor du die Seite verlässt.";
export const thisBrowserWontRememberYou = (id: string) =>
  `Dieser Browser merkt sich deinen Zugang nicht. Bewahre diesen Link auf: ${id}`;
export const thisClubIsNot = "Dieser Club nimmt keine neuen Mitglieder auf.";
export const thisDoesntCountAs =
  "Das zählt nicht als Hausaufgabe, weil es nicht unter deinem Namen im Club begonnen wurde. Öffne den Link zum Club und starte dort.";
export const thisTaskIsWithdrawn =
  "Diese Aufgabe ist zurückgezogen, weil ihre Wortliste geändert oder gelöscht wurde. Niemand kann sie mehr bearbeiten.";
export const thisWeek = "Diese Woche";
export const today = "Heute";
export const wasDue = (date: string) => `War fällig: ${date}`;
export const dateRange = (week: string, week2: string) => `${week} bis ${week2}`;
export const welcomeBack = "Willkommen zurück.";
export const whoIsItFor = "Für wen ist der Club?";
export const whoIsPlaying = "Wer spielt?";
export const withdrawn = "Zurückgezogen";
export const yetToPlay = (list: Node) => rich`Noch nicht gespielt: ${list}`;
export const you = "Du";
export const youAre = (name: Node) => rich`Du bist ${name}`;
export const youAreInEach =
  "Du bist dabei. Jedes Tagesrätsel, das du hier beendest, wird automatisch abgegeben.";
export const youCanRestoreADeleted = (daysToRestore: number) =>
  `Einen gelöschten Club kannst du ${daysToRestore} ${plural(daysToRestore, { one: "Tag", other: "Tage" })} lang wiederherstellen. Bleibt ein Club 13 Monate ungenutzt, wird er endgültig gelöscht.`;
export const youHaveLeft = "Du bist ausgetreten.";
export const youHaveLeftAndYourResults = "Du bist ausgetreten, deine Ergebnisse sind gelöscht.";
export const youOwnIt = "Du leitest ihn";
export const youOwnThisClub =
  "Du leitest diesen Club. Bewahre den Verwaltungslink gut auf, denn ein Browser kann ihn vergessen.";
export const yourNickname = "Dein Spitzname";
export const yourResultIsWaiting =
  "Dein Ergebnis ist hier gespeichert und wird automatisch abgegeben.";
export const yourResultsAreKept =
  "Deine Ergebnisse sind hier gespeichert und werden automatisch abgegeben.";
export const yourWasntCountedBecause = (game: string) =>
  `Dein Spiel (${game}) zählt nicht, weil der Club einen anderen Versuch von dir wertet.`;
export const yourWasntCountedBecauseItCounts = (game: string) =>
  `Dein Spiel (${game}) wurde nicht gewertet, weil es für ein anderes Mitglied zählt.`;
export const yourWasntCountedBecauseItIsnt = (game: string) =>
  `Dein Spiel (${game}) zählt nicht, weil es weder ein Tagesrätsel dieses Clubs ist noch der gestellten Hausaufgabe entspricht.`;
export const yourWasntCountedBecauseTheSite = (game: string) =>
  `Dein Spiel (${game}) zählt nicht, weil die Website den Spielstand nicht lesen konnte.`;
export const eachDailyWonScores = (win: number, best: number) =>
  `„Wertung“ ist die Summe der Tageswertungen (je bis zu 100). „Punkte“ gibt es für Siege: ${win} pro gewonnenem Tagesrätsel und ${best} extra für das beste Ergebnis im Club.`;
export const points = "Punkte";
export const score = "Wertung";
export const yourPlace = (place: number, players: number) =>
  `Du bist auf Platz ${place} von ${players}`;
export const addAClassList = "Klassenliste hinzufügen";
export const addTheNames = "Namen hinzufügen";
export const allLearned = "Alles gelernt";
export const aNameOpens =
  "Ein Name öffnet die Ergebnisse dieser Person. Die neueste Aufgabe steht vorn.";
export const anyoneWithTheCodeSees =
  "Solange der Beitritt offen ist, sehen alle mit Code oder Link die noch freien Namen. Vornamen genügen.";
export const areYou = (name: string) => `Bist du ${name}?`;
export const asLastSeen = (why: string) =>
  `${why} Du siehst den zuletzt geladenen Stand des Clubs.`;
export const backToTheClub = "Zurück zum Club";
export const bestTryCounts = "Bester Versuch zählt";
export const cardsToWorkOn = "Karten zum Üben";
export const changeDates = "Termine ändern";
export const changeTheCode = "Code ändern";
export const chooseAClass = "Wähle mindestens eine Klasse.";
export const chooseAName = "Namen wählen";
export const chooseTheirOtherName = "Wähle zuerst den anderen Namen.";
export const classCode = "Klassencode";
export const classes = "Klassen";
export const copyItsLink = "Link kopieren";
export const copyTheNames = "Namen kopieren";
export const dailyPuzzles = "Tagesrätsel";
export const done = "Erledigt";
export const downloadTheSpreadsheet = "Tabelle herunterladen";
export const forAClass = "Für eine Klasse";
export const gaveUpList = (list: Node) => rich`Begonnen und aufgegeben: ${list}`;
export const getAClassCode = "Klassencode erstellen";
export const giveEachTheirOwn =
  "Schneide die Zettel aus und verteile sie einzeln. Damit klappt der Zugang auf jedem Gerät.";
export const goToAndType = (address: string) => `Öffne ${address} und gib ein:`;
export const handedIn = (name: string) => `Abgegeben für ${name}.`;
export const itIsOnYourSlip =
  "Er steht auf deinem Zugangszettel oder auf der Clubseite auf deinem anderen Gerät. Auch die Clubleitung hat ihn.";
export const itLetsYouIn =
  "Damit kommst du auf einem anderen Gerät in diesen Club. Behalte ihn für dich.";
export const itsDeckIsGone =
  "Die Wortliste dieses Clubs wurde gelöscht, daher gibt es keine Tagesrätsel mehr.";
export const joinedBefore = "Ich habe einen persönlichen Code";
export const joinedTwice = "Doppelt beigetreten?";
export const joiningIsClosedButCodes =
  "Der Beitritt ist gesperrt. Persönliche Codes gelten unter diesem Link weiter";
export const learn = "Lernen";
export const markbook = "Notenbuch";
export const merged = "Zusammengeführt.";
export const mergeThem = "Zusammenführen";
export const mergingKeeps = (name: string) =>
  `${name} erhält die Ergebnisse und Geräte von beiden, der andere Name entfällt. Das lässt sich nicht rückgängig machen.`;
export const missing = "Fehlt";
export const myNameIsntHere = "Mein Name fehlt";
export const myPersonalCode = "Mein persönlicher Code";
export const nameIsTakenIfYours = (name: string) =>
  `${name} ist hier schon vergeben. Wenn du das bist, gib unten deinen persönlichen Code ein. Sonst wähle einen anderen Namen.`;
export const namesAdded = (names: number) =>
  plural(names, { one: "1 Name hinzugefügt.", other: `${figure(names)} Namen hinzugefügt.` });
export const notDoneYet = "Zu wiederholen";
export const oneNameALine = "Namen, einer pro Zeile";
export const onlyItsOwnerCanSee =
  "Das sieht nur die Clubleitung. Öffne zuerst den Verwaltungslink.";
export const otherwiseTheFirst = "Sonst zählt der erste.";
export const personalCodeIs = (code: Node) => rich`Persönlicher Code: ${code}`;
export const pickOnlyYourOwn =
  "Wähle nur deinen eigenen Namen. Danach kann ihn niemand sonst wählen.";
export const pickYourName = "Wähle deinen Namen";
export const print = "Drucken";
export const printSlips = "Zugangszettel drucken";
export const pupil = "Name";
export const pupilsTypeEachCard = "Alle tippen jede Karte, bis sie stimmt.";
export const pupilsTypeEachCardThisOpens =
  "Alle tippen jede Karte, bis sie stimmt. Stellst du diese Aufgabe, können alle mit dem Link zur Wortliste deren Karten lernen.";
export const reallyChangeIt = "Wirklich ändern?";
export const reallyMerge = "Wirklich zusammenführen?";
export const reallyReset = "Wirklich zurücksetzen?";
export const reset = "Zurücksetzen";
export const saveTheChanges = "Änderungen speichern";
export const scanOrGoTo = "Scanne oder öffne";
export const seeTheirRecord = "Ergebnisse ansehen";
export const setACopy = "Erneut stellen";
export const notSureItIsSetFor = (names: string, why: string) =>
  `Für die anderen ist die Aufgabe gestellt, für ${names} vielleicht nicht. ${why} Ein neuer Versuch stellt nichts doppelt.`;
export const starts = "Beginn";
export const startsDate = (date: string) => `Ab ${date}`;
export const studyTheCards = "Karten lernen";
export const task = "Aufgabe";
export const tasksDone = (count: string) => `Erledigte Aufgaben: ${count}`;
export const thatTaskIsNotOpen = "Diese Aufgabe hat noch nicht begonnen oder wurde gelöscht.";
export const theDeckCouldNotBeRead =
  "Die Wortliste konnte nicht gelesen werden. Versuch es erneut oder wähle eine andere.";
export const theirOtherName = "Anderer Name";
export const theMarkbookFills =
  "Das Notenbuch füllt sich, sobald der Club Mitglieder und Hausaufgaben hat.";
export const theTaskIsChanged = "Die Aufgabe ist geändert.";
export const theTaskIsSetFor = (classes: number) =>
  plural(classes, {
    one: `Die Aufgabe ist für ${figure(classes)} Klasse gestellt.`,
    other: `Die Aufgabe ist für ${figure(classes)} Klassen gestellt.`,
  });
export const thisTryDoesntCount =
  "Dieser Versuch zählt nicht als erledigt. Du kannst neu anfangen.";
export const titleIfYouLike = "Titel (optional)";
export const triesInAll = (tries: number) =>
  plural(tries, { one: `${figure(tries)} Versuch`, other: `${figure(tries)} Versuche` });
export const tryForBetter = "Ergebnis verbessern";
export const useMyCode = "Code verwenden";
export const wholeClass = "Ganze Klasse";
export const yesThatIsMe = "Ja, das bin ich";
export const yetToJoin = (names: number) =>
  `Auf der Liste, noch nicht beigetreten: ${figure(names)}`;
export const yourPersonalCode = "Dein persönlicher Code";
export const game = "Spiel";
export const theirCodeIsNew =
  "Auch der persönliche Code ist neu. Drucke den Zugangszettel also erneut.";
export const theTaskWasDeleted = "Die Aufgabe wurde gelöscht, daher gab es nichts abzugeben.";
export const youAreInHomework =
  "Du bist dabei. Deine Hausaufgaben erscheinen hier und werden automatisch abgegeben.";
export const theFeaturedDailiesIn = (language: string) => `Tagesthema (${language})`;
