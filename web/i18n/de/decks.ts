import { figure, plural } from "../format.ts";

export const aDateCantBeChanged =
  "Ein Tag lässt sich nicht mehr ändern, sobald er irgendwo auf der Welt begonnen hat.";
export const aDeckHoldsAtMost = (mostCards: number, excess: number) =>
  plural(excess, {
    one: `Eine Wortliste fasst höchstens ${figure(mostCards)} Karten. Entferne ${figure(excess)} Karte.`,
    other: `Eine Wortliste fasst höchstens ${figure(mostCards)} Karten. Entferne ${figure(excess)} Karten.`,
  });
export const aDeckNeedsAtLeast = "Eine Wortliste braucht mindestens eine Karte.";
export const addACard = "Neue Karte";
export const ankiDeck = "Anki-Stapel";
export const anyoneWithTheLink =
  "Alle mit dem Link können die Wortliste ansehen, üben und drucken.";
export const arabic = "Arabisch";
export const back = "Rückseite";
export const backColumn = "Spalte der Rückseite";
export const backOfCard = (number: number) => `Rückseite von Karte ${number}`;
export const baltic = "Baltisch";
export const belowTheCardsSkipped = (lines: number) =>
  plural(lines, {
    one: `Unter den Karten: ${figure(lines)} übersprungene Zeile.`,
    other: `Unter den Karten: ${figure(lines)} übersprungene Zeilen.`,
  });
export const betweenCards = "Zwischen Karten";
export const betweenSides = "Zwischen Seiten";
export const blankLine = "Leerzeile";
export const canUseAboutOfTheCards = (usable: number, size: number) =>
  plural(size, {
    one: `Kann etwa ${figure(usable)} von ${figure(size)} Karte nutzen.`,
    other: `Kann etwa ${figure(usable)} von ${figure(size)} Karten nutzen.`,
  });
export const canUseAllCards = (size: number) =>
  plural(size, {
    one: "Kann die einzige Karte nutzen.",
    other: `Kann alle ${figure(size)} Karten nutzen.`,
  });
export const canUseOfTheCards = (usable: number, size: number) =>
  plural(size, {
    one: `Kann ${figure(usable)} von ${figure(size)} Karte nutzen.`,
    other: `Kann ${figure(usable)} von ${figure(size)} Karten nutzen.`,
  });
export const canUseOnlyAbout = (usable: number, size: number) =>
  plural(size, {
    one: `Kann nur etwa ${figure(usable)} von ${figure(size)} Karte nutzen und wiederholt sich daher bald.`,
    other: `Kann nur etwa ${figure(usable)} von ${figure(size)} Karten nutzen und wiederholt sich daher bald.`,
  });
export const canUseOnlyOfTheCards = (usable: number, size: number) =>
  plural(size, {
    one: `Kann nur ${figure(usable)} von ${figure(size)} Karte nutzen und wiederholt sich daher bald.`,
    other: `Kann nur ${figure(usable)} von ${figure(size)} Karten nutzen und wiederholt sich daher bald.`,
  });
export const cardCount = (cards: number) =>
  plural(cards, { one: `${figure(cards)} Karte`, other: `${figure(cards)} Karten` });
export const cards = "Karten";
export const cardsFound = (rows: number) =>
  plural(rows, {
    one: `${figure(rows)} Karte gefunden.`,
    other: `${figure(rows)} Karten gefunden.`,
  });
export const cardsIn = (cards: number, file: string) =>
  plural(cards, {
    one: `${figure(cards)} Karte in ${file}`,
    other: `${figure(cards)} Karten in ${file}`,
  });
export const cardsWithANew = (size: number) =>
  plural(size, {
    one: `${figure(size)} Karte, jeden Tag ein neues Rätsel`,
    other: `${figure(size)} Karten, jeden Tag ein neues Rätsel`,
  });
export const centralEuropean = "Mitteleuropäisch";
export const chineseSimplified = "Chinesisch, vereinfacht";
export const chineseTraditional = "Chinesisch, traditionell";
export const chooseAFile = "Datei wählen";
export const close = "Schließen";
export const colon = "Doppelpunkt";
export const comma = "Komma";
export const continueLabel = "Weiter";
export const copyLink = "Link kopieren";
export const copyManagementLink = "Verwaltungslink kopieren";
export const couldNotBeOpened = (name: string) =>
  `${name} ließ sich nicht öffnen. Wähle die Datei erneut.`;
export const cyrillic = "Kyrillisch";
export const dash = "Strich";
export const date = "Datum";
export const deleteLabel = "Löschen";
export const deletedName = (name: string) => `${name} gelöscht.`;
export const discard = "Verwerfen";
export const discardTheChanges = "Änderungen verwerfen";
export const downloadCSV = "CSV herunterladen";
export const earlierCards = "Vorherige Karten";
export const earlierSkippedLines = "Vorherige übersprungene Zeilen";
export const editCards = "Karten bearbeiten";
export const editingName = (name: string) => `${name} bearbeiten`;
export const encoding = "Kodierung";
export const freePlay = "Freies Spiel";
export const front = "Vorderseite";
export const frontColumn = "Spalte der Vorderseite";
export const frontOfCard = (number: number) => `Vorderseite von Karte ${number}`;
export const game = "Spiel";
export const greek = "Griechisch";
export const group = "Gruppe";
export const groupOfCard = (number: number) => `Gruppe von Karte ${number}`;
export const haveYouKeptTheLink = "Hast du den Link gesichert?";
export const hebrew = "Hebräisch";
export const hostARound = "Runde leiten";
export const ifThisDeckIsAbusive =
  "Ist diese Wortliste beleidigend, zeigt sie private Daten oder wurde sie unerlaubt kopiert? Melde es der Administration, die sie entfernen kann.";
export const inTheListThisCard = (theirs: string) =>
  `In der Liste lautet diese Karte jetzt „${theirs}“.`;
export const inTheSavedDeck = (theirs: string) =>
  `In der gespeicherten Wortliste lautet diese Karte jetzt „${theirs}“.`;
export const isNoLongerPinned = (front: string, game: string, day: string) =>
  `„${front}“ ist nicht mehr eingeplant (${game}, ${day}), weil die Karte fehlt oder nicht mehr zu diesem Spiel passt.`;
export const isPinnedAsForItIsnt = (front: string, game: string, pin: string) =>
  `„${front}“ ist eingeplant (${game}, ${pin}), fehlt aber in diesen Karten. Die Planung wird daher aufgehoben.`;
export const itReplaces = (other: string) => `Ersetzt „${other}“.`;
export const japanese = "Japanisch";
export const joinOne = "Beitreten";
export const judgedFromASample = (sample: number) =>
  plural(sample, {
    one: `Geschätzt anhand einer Stichprobe von ${figure(sample)} Karte.`,
    other: `Geschätzt anhand einer Stichprobe von ${figure(sample)} Karten.`,
  });
export const keepMine = "Meine behalten";
export const keepTheOldCards = "Alte Karten behalten";
export const keepTheseCardsAs = "Karten als neue Wortliste behalten";
export const keepThisPrivateAndSafe =
  "Halte den Link geheim und bewahre ihn gut auf. Nur damit kannst du die Wortliste in einem anderen Browser ändern oder löschen – oder wenn dieser sie vergisst.";
export const korean = "Koreanisch";
export const laterCards = "Nächste Karten";
export const laterSkippedLines = "Nächste übersprungene Zeilen";
export const learnTheCardsWithTheWeak =
  "Lerne die Karten. Die unsicheren kommen zuerst wieder dran.";
export const letItGo = "Verwerfen";
export const letPlayersStudyTheCards = "Lernen der Karten erlauben";
export const lineAndReason = (line: number, reason: string) => `Zeile ${line}: ${reason}`;
export const linesSkipped = (lines: number) =>
  plural(lines, {
    one: `${figure(lines)} Zeile übersprungen`,
    other: `${figure(lines)} Zeilen übersprungen`,
  });
export const liveRound = "Live-Runde";
export const macRoman = "Mac Roman";
export const makeItACard = "Zur Karte machen";
export const makeItACardLine = (line: number) => `Zur Karte machen: Zeile ${line}`;
export const managementLink = "Verwaltungslink";
export const name = "Name";
export const newCardsFor = (name: string) => `Neue Karten für ${name}`;
export const newDeck = "Neue Wortliste";
export const newLine = "Neue Zeile";
export const noGameCanBePlayed =
  "Mit diesen Karten ist noch kein Spiel möglich. Die Gründe stehen unter der Tabelle.";
export const noTitle = (title: string) => `${title}: nicht möglich`;
export const none = "Keines";
export const nonePlainAToZ = "Keine: nur A bis Z";
export const noneWordsOnly = "Keine: nur Wörter";
export const notReadCorrectly = "Falsch eingelesen?";
export const ofCards = (done: number, all: number) =>
  plural(all, {
    one: `${figure(done)} von ${figure(all)} Karte`,
    other: `${figure(done)} von ${figure(all)} Karten`,
  });
export const oneMoment = "Einen Moment …";
export const onlyOfTheCards = (some: number, size: number) =>
  plural(size, {
    one: `Hier nutzbar: nur ${figure(some)} von ${figure(size)} Karte. Rechne mit Wiederholungen.`,
    other: `Hier nutzbar: nur ${figure(some)} von ${figure(size)} Karten. Rechne mit Wiederholungen.`,
  });
export const onlyTheseWordsAreSent =
  "Nur dieser Text wird gesendet, daher kann die Administration nicht antworten.";
export const orDropOneHere = "oder hier ablegen: Tabelle, Word, Anki, CSV oder Text";
export const orPasteAList = "Oder eine Liste einfügen";
export const orTypeCardsInOne = "Oder Karten einzeln eintippen";
export const orYourOwnBetween = "Oder eigenes Zeichen zwischen Seiten";
export const orYourOwnBetweenCards = "Oder eigenes Zeichen zwischen Karten";
export const otterAPlayfulRiver =
  "Otter - verspielter Schwimmer im Fluss\nReiher - großer Vogel mit langen Beinen";
export const pageOfCards = "Seite der Kartenliste";
export const pageOfSkippedLines = "Seite der übersprungenen Zeilen";
export const pinACard = "Karte einplanen";
export const pinAsADaily = "Als Tagesrätsel einplanen";
export const pinCard = (number: number) => `Karte ${number} einplanen`;
export const pinIt = "Einplanen";
export const pinnedDailies = "Geplante Tagesrätsel";
export const pinnedFor = (pin: string) => `Eingeplant: ${pin}`;
export const pinning = "Wird eingeplant …";
export const play = "Spielen";
export const playTheDaily = "Zum Tagesrätsel";
export const playersLink = "Link zum Spielen";
export const playersSpell = "Gesuchte Wörter";
export const pressToMakeACard =
  "Mit 📌 planst du eine Karte für einen kommenden Tag in „Wort“ oder „Hangman“ ein.";
export const print = "Drucken";
export const putBackCard = (number: number) => `Karte ${number} wiederherstellen`;
export const qrCode = "QR-Code";
export const quotationMarksWrapFields = "Anführungszeichen umschließen Felder";
export const reading = "Wird gelesen …";
export const reallyDelete = "Wirklich löschen?";
export const reallyDiscard = "Wirklich verwerfen?";
export const removeCard = (number: number) => `Karte ${number} entfernen`;
export const removeItFromThisList = "Aus dieser Übersicht entfernen";
export const removedFromThisBrowser = "Aus diesem Browser entfernt.";
export const replaceCards = "Karten ersetzen";
export const replaceTheCards = "Karten ersetzen";
export const replaceThemAnyway = "Trotzdem ersetzen";
export const reportThisDeck = "Wortliste melden";
export const saveAgainToKeep = (clashes: string) =>
  `${clashes} Speichere erneut, um deine Version zu behalten.`;
export const saveTheChanges = "Änderungen speichern";
export const saveTheDeck = "Wortliste speichern";
export const saveYourChangesToThisCard = "Speichere zuerst deine Änderungen an dieser Karte.";
export const saved = "Gespeichert.";
export const savedGiveYourPlayers =
  "Gespeichert. Teile den Link unten mit allen, die mitspielen, und bewahre den Verwaltungslink gut auf: Ein Browser kann ihn vergessen.";
export const savedSoFar = "Bisher gespeichert";
export const saving = "Wird gespeichert …";
export const savingAgainWillGo = "Wenn du erneut speicherst, geht es an derselben Stelle weiter.";
export const homeworkMayBeWithdrawn =
  "Hausaufgaben zu dieser Wortliste laufen ohne die entfernten Karten weiter. Bleiben einer Aufgabe zu wenige, wird sie zurückgezogen.";
export const savingThisStartsTheDecks =
  "Beim Speichern beginnen die Rätsel dieser Wortliste neu, auch die heutigen. Hausaufgaben dazu werden zurückgezogen.";
export const searchTheCards = "Karten durchsuchen";
export const seeResult = "✓ Zum Ergebnis";
export const seeResultNote = "Zum Ergebnis";
export const semicolon = "Semikolon";
export const sendTheReport = "Meldung senden";
export const sending = "Wird gesendet …";
export const severalSpaces = "Mehrere Leerzeichen";
export const sheet = "Tabellenblatt";
export const showAll = "Alle zeigen";
export const startAgain = "Neu anfangen";
export const stopManagingOnThisBrowser = "In diesem Browser nicht mehr verwalten";
export const study = "Lernen";
export const studyIsOffSo = "Lernen ist aus, daher kannst nur du die Karten sehen und drucken.";
export const swapTheSides = "Seiten tauschen";
export const tab = "Tabulator";
export const thai = "Thai";
export const thankYouTheDeck =
  "Danke. Die Wortliste liegt jetzt der Administration zur Prüfung vor.";
export const thatDaysPinWasChanged =
  "Die Planung für diesen Tag wurde anderswo geändert. Drücke erneut, um sie zu überschreiben.";
export const theBackOfCard = (number: number) =>
  `Die Rückseite von Karte ${number} ist länger als 1.000 Zeichen.`;
export const theBacks = "Die Rückseiten";
export const theCardReaderCould =
  "Der Kartenimport konnte nicht geladen werden. Prüfe deine Verbindung.";
export const theCardsAreReplaced = "Die Karten sind ersetzt. Der Link bleibt gleich.";
export const theCardsContainHTML = "Die Karten enthalten HTML";
export const theDeckWasRenamed = (name: string) =>
  `Die Wortliste wurde anderswo in „${name}“ umbenannt.`;
export const theDecksThatYou = "Hier erscheinen deine gespeicherten Wortlisten.";
export const theFirstRowIsAHeader = "Erste Zeile ist eine Kopfzeile";
export const theFrontOfCard = (number: number) =>
  `Die Vorderseite von Karte ${number} ist länger als 1.000 Zeichen.`;
export const theFrontOfCardIsEmpty = (number: number) =>
  `Die Vorderseite von Karte ${number} ist leer. Fülle sie aus oder entferne die Karte.`;
export const theFronts = "Die Vorderseiten";
export const theMarkedCardsWere = "Die markierten Karten wurden auch anderswo geändert.";
export const theQuizOnABig = "Das Quiz auf dem großen Bildschirm – alle antworten am Handy.";
export const thisBrowserNoLonger = "Dieser Browser verwaltet die Wortliste nicht mehr.";
export const thisBrowserWontKeep =
  "Dieser Browser behält keine Entwürfe. Speichere, bevor du die Seite verlässt.";
export const thisBrowserWontRemember =
  "Dieser Browser merkt sich die Wortliste nicht. Kopiere den Verwaltungslink, bevor du die Seite verlässt.";
export const thisCardIsNo = "Diese Karte ist nicht mehr in der gespeicherten Wortliste.";
export const thisCardIsNoLonger = "Diese Karte ist nicht mehr in der Liste.";
export const thisDeckWasChanged =
  "Diese Wortliste wurde inzwischen anderswo geändert, und deine Karten würden die Änderungen überschreiben. Lade die Wortliste zuerst herunter, um eine Kopie zu behalten.";
export const thisManagementLinkIsIncomplete =
  "Dieser Verwaltungslink ist unvollständig. Prüfe, ob er ganz kopiert wurde.";
export const turkish = "Türkisch";
export const typeInACard = "Schreib in eine Karte, um sie zu ändern.";
export const undoChanges = "Änderungen zurücknehmen";
export const unpin = "Aufheben";
export const unpinLabel = (label: string) => `Aufheben: ${label}`;
export const unpinned = "Planung aufgehoben.";
export const unpinning = "Wird aufgehoben …";
export const unsavedWork = "Nicht gespeichert";
export const useThat = "Übernehmen";
export const usesAllCards = (size: number) =>
  plural(size, { one: "Nutzt die einzige Karte.", other: `Nutzt alle ${figure(size)} Karten.` });
export const usesOfTheCards = (some: number, size: number) =>
  plural(size, {
    one: `Nutzt ${figure(some)} von ${figure(size)} Karte.`,
    other: `Nutzt ${figure(some)} von ${figure(size)} Karten.`,
  });
export const utf16BigEndian = "UTF-16, Big-Endian";
export const verticalBar = "Senkrechter Strich";
export const wasDeletedElsewhere = (name: string) => `${name} wurde anderswo gelöscht.`;
export const week12Spellings = "Lernwörter Woche 12";
export const western = "Westlich";
export const whatIsWrongWithIt = "Was stimmt damit nicht?";
export const youAreOfflineKeep =
  "Du bist offline. Lass diese Seite offen, dann wird weiter gespeichert, sobald du wieder online bist.";
export const youCanNowManage = "Du kannst diese Wortliste jetzt hier verwalten.";
export const yourWorkIsKept =
  "Dein Entwurf bleibt in diesem Browser. Du kannst die Seite verlassen und später speichern.";
export const stopManagingOnMyDevices = "Auf keinem meiner Geräte mehr verwalten";
export const addAFile = "Datei hinzufügen";
export const addAList = "Liste hinzufügen";
export const addTheseCards = "Karten hinzufügen";
export const alreadyThere = (cards: number) =>
  plural(cards, {
    one: "1 war schon in der Wortliste.",
    other: `${figure(cards)} waren schon in der Wortliste.`,
  });
export const cardsAdded = (cards: number) =>
  plural(cards, { one: "1 Karte hinzugefügt.", other: `${figure(cards)} Karten hinzugefügt.` });
export const cardsRepeat = (cards: number) =>
  plural(cards, {
    one: "1 Karte ist ein Duplikat.",
    other: `${figure(cards)} Karten sind Duplikate.`,
  });
export const hiddenColumnsLeftOut = (columns: number) =>
  plural(columns, {
    one: "1 ausgeblendete Spalte wurde ausgelassen.",
    other: `${figure(columns)} ausgeblendete Spalten wurden ausgelassen.`,
  });
export const hiddenRowsLeftOut = (rows: number) =>
  plural(rows, {
    one: "1 ausgeblendete oder gefilterte Zeile wurde ausgelassen.",
    other: `${figure(rows)} ausgeblendete oder gefilterte Zeilen wurden ausgelassen.`,
  });
export const pasteMoreCards = "Weitere Karten einfügen oder Datei hier ablegen";
export const removeTheRepeats = "Duplikate entfernen";
export const rowAndReason = (row: number, reason: string) => `Zeile ${row}: ${reason}`;
export const undo = "Rückgängig";
export const whichIsRight = "Diese Liste lässt sich verschieden lesen. Was ist richtig?";
export const whichLanguage = "Welche Sprache wird gelernt?";
export const wrongOptions = "Falsche Antworten";
export const wrongOptionsOfCard = (number: number) =>
  `Falsche Antworten für Karte ${number}, eine pro Zeile`;
export const checkTheAddedCards =
  "Noch ist nichts gespeichert. Prüfe die eingefügte Liste und speichere dann erneut.";
export const calendar = "Kalender";
