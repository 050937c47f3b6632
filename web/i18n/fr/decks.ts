import { figure, plural } from "../format.ts";

export const aDateCantBeChanged =
  "Une date n’est plus modifiable dès qu’elle a commencé quelque part dans le monde.";
export const aDeckHoldsAtMost = (mostCards: number, excess: number) =>
  plural(excess, {
    one: `Une liste contient au plus ${figure(mostCards)} cartes. Retirez ${figure(excess)} carte.`,
    other: `Une liste contient au plus ${figure(mostCards)} cartes. Retirez ${figure(excess)} cartes.`,
  });
export const aDeckNeedsAtLeast = "Une liste doit avoir au moins une carte.";
export const addACard = "Ajouter une carte";
export const ankiDeck = "Paquet Anki";
export const anyoneWithTheLink =
  "Quiconque a le lien peut voir la liste, la réviser et l’imprimer.";
export const arabic = "Arabe";
export const back = "Verso";
export const backColumn = "Colonne du verso";
export const backOfCard = (number: number) => `Verso de la carte ${number}`;
export const baltic = "Balte";
export const belowTheCardsSkipped = (lines: number) =>
  plural(lines, {
    one: `Sous les cartes : ${figure(lines)} ligne ignorée.`,
    other: `Sous les cartes : ${figure(lines)} lignes ignorées.`,
  });
export const betweenCards = "Entre les cartes";
export const betweenSides = "Entre les faces";
export const blankLine = "Ligne vide";
export const canUseAboutOfTheCards = (usable: number, size: number) =>
  plural(usable, {
    one: `Peut utiliser environ ${figure(usable)} carte sur ${figure(size)}.`,
    other: `Peut utiliser environ ${figure(usable)} cartes sur ${figure(size)}.`,
  });
export const canUseAllCards = (size: number) =>
  plural(size, {
    one: `Peut utiliser ${figure(size)} carte.`,
    other: `Peut utiliser les ${figure(size)} cartes.`,
  });
export const canUseOfTheCards = (usable: number, size: number) =>
  plural(usable, {
    one: `Peut utiliser ${figure(usable)} carte sur ${figure(size)}.`,
    other: `Peut utiliser ${figure(usable)} cartes sur ${figure(size)}.`,
  });
export const canUseOnlyAbout = (usable: number, size: number) =>
  plural(usable, {
    one: `Ne peut utiliser qu’environ ${figure(usable)} carte sur ${figure(size)} : le jeu se répétera vite.`,
    other: `Ne peut utiliser qu’environ ${figure(usable)} cartes sur ${figure(size)} : le jeu se répétera vite.`,
  });
export const canUseOnlyOfTheCards = (usable: number, size: number) =>
  plural(usable, {
    one: `Ne peut utiliser que ${figure(usable)} carte sur ${figure(size)} : le jeu se répétera vite.`,
    other: `Ne peut utiliser que ${figure(usable)} cartes sur ${figure(size)} : le jeu se répétera vite.`,
  });
export const cardCount = (cards: number) =>
  plural(cards, { one: `${figure(cards)} carte`, other: `${figure(cards)} cartes` });
export const cards = "Cartes";
export const cardsFound = (rows: number) =>
  plural(rows, {
    one: `${figure(rows)} carte trouvée.`,
    other: `${figure(rows)} cartes trouvées.`,
  });
export const cardsIn = (cards: number, file: string) =>
  plural(cards, {
    one: `${figure(cards)} carte dans ${file}`,
    other: `${figure(cards)} cartes dans ${file}`,
  });
export const cardsWithANew = (size: number) =>
  plural(size, {
    one: `${figure(size)} carte, et un nouveau jeu chaque jour`,
    other: `${figure(size)} cartes, et un nouveau jeu chaque jour`,
  });
export const centralEuropean = "Europe centrale";
export const chineseSimplified = "Chinois simplifié";
export const chineseTraditional = "Chinois traditionnel";
export const chooseAFile = "Choisir un fichier";
export const close = "Fermer";
export const colon = "Deux-points";
export const comma = "Virgule";
export const continueLabel = "Continuer";
export const copyLink = "Copier le lien";
export const copyManagementLink = "Copier le lien de gestion";
export const couldNotBeOpened = (name: string) =>
  `Impossible d’ouvrir ${name}. Choisissez-le de nouveau.`;
export const cyrillic = "Cyrillique";
export const dash = "Tiret";
export const date = "Date";
export const deleteLabel = "Supprimer";
export const deletedName = (name: string) => `Liste supprimée : ${name}.`;
export const discard = "Abandonner";
export const discardTheChanges = "Abandonner les modifications";
export const downloadCSV = "Télécharger le CSV";
export const earlierCards = "Cartes précédentes";
export const earlierSkippedLines = "Lignes ignorées précédentes";
export const editCards = "Modifier les cartes";
export const editingName = (name: string) => `Modification : ${name}`;
export const encoding = "Encodage";
export const freePlay = "Jeu libre";
export const front = "Recto";
export const frontColumn = "Colonne du recto";
export const frontOfCard = (number: number) => `Recto de la carte ${number}`;
export const game = "Jeu";
export const greek = "Grec";
export const group = "Groupe";
export const groupOfCard = (number: number) => `Groupe de la carte ${number}`;
export const haveYouKeptTheLink = "Avez-vous gardé le lien ?";
export const hebrew = "Hébreu";
export const hostARound = "Animer une partie";
export const ifThisDeckIsAbusive =
  "Si cette liste est injurieuse, révèle des données privées ou a été copiée sans autorisation, prévenez l’admin du site, qui peut la supprimer.";
export const inTheListThisCard = (theirs: string) =>
  `Dans la liste source, cette carte est devenue « ${theirs} ».`;
export const inTheSavedDeck = (theirs: string) =>
  `Dans la liste enregistrée, cette carte est devenue « ${theirs} ».`;
export const isNoLongerPinned = (front: string, game: string, day: string) =>
  `La carte « ${front} » n’est plus épinglée pour le ${day} (${game}), car elle a disparu ou ne convient plus à ce jeu.`;
export const isPinnedAsForItIsnt = (front: string, game: string, pin: string) =>
  `La carte « ${front} » est épinglée pour le ${pin} (${game}). Absente de ces cartes, elle sera désépinglée.`;
export const itReplaces = (other: string) => `Elle remplace « ${other} ».`;
export const japanese = "Japonais";
export const joinOne = "Rejoindre";
export const judgedFromASample = (sample: number) =>
  plural(sample, {
    one: `Estimation sur un échantillon de ${figure(sample)} carte.`,
    other: `Estimation sur un échantillon de ${figure(sample)} cartes.`,
  });
export const keepMine = "Garder la mienne";
export const keepTheOldCards = "Garder les anciennes cartes";
export const keepTheseCardsAs = "En faire une nouvelle liste";
export const keepThisPrivateAndSafe =
  "Gardez ce lien pour vous, en lieu sûr. C’est le seul moyen de modifier ou de supprimer la liste depuis un autre navigateur, ou si celui-ci l’oublie.";
export const korean = "Coréen";
export const laterCards = "Cartes suivantes";
export const laterSkippedLines = "Lignes ignorées suivantes";
export const learnTheCardsWithTheWeak =
  "Apprenez les cartes : les plus fragiles reviennent en premier.";
export const letItGo = "Y renoncer";
export const letPlayersStudyTheCards = "Autoriser la révision des cartes";
export const lineAndReason = (line: number, reason: string) => `Ligne ${line} : ${reason}`;
export const linesSkipped = (lines: number) =>
  plural(lines, {
    one: `${figure(lines)} ligne ignorée`,
    other: `${figure(lines)} lignes ignorées`,
  });
export const liveRound = "Partie en direct";
export const macRoman = "Mac Roman";
export const makeItACard = "En faire une carte";
export const makeItACardLine = (line: number) => `En faire une carte : ligne ${line}`;
export const managementLink = "Lien de gestion";
export const name = "Nom";
export const newCardsFor = (name: string) => `Nouvelles cartes pour ${name}`;
export const newDeck = "Nouvelle liste";
export const newLine = "Saut de ligne";
export const noGameCanBePlayed =
  "Ces cartes ne permettent encore aucun jeu. Les raisons figurent sous le tableau.";
export const noTitle = (title: string) => `${title} : indisponible`;
export const none = "Aucun";
export const nonePlainAToZ = "Aucune : A à Z sans accents";
export const noneWordsOnly = "Aucune : mots seuls";
export const notReadCorrectly = "Lecture incorrecte ?";
export const ofCards = (done: number, all: number) =>
  plural(done, {
    one: `${figure(done)} carte sur ${figure(all)}`,
    other: `${figure(done)} cartes sur ${figure(all)}`,
  });
export const oneMoment = "Un instant…";
export const onlyOfTheCards = (some: number, size: number) =>
  plural(some, {
    one: `Seulement ${figure(some)} carte utilisable ici sur ${figure(size)} : il y aura des répétitions.`,
    other: `Seulement ${figure(some)} cartes utilisables ici sur ${figure(size)} : il y aura des répétitions.`,
  });
export const onlyTheseWordsAreSent =
  "Seul ce texte est envoyé : l’admin ne pourra pas vous répondre.";
export const orDropOneHere = "ou déposez-le ici : classeur, Word, Anki, CSV ou texte";
export const orPasteAList = "Ou collez une liste";
export const orTypeCardsInOne = "Ou saisissez les cartes une à une";
export const orYourOwnBetween = "Ou le vôtre, entre les faces";
export const orYourOwnBetweenCards = "Ou le vôtre, entre les cartes";
export const otterAPlayfulRiver =
  "loutre - nageuse joueuse des rivières\nhéron - grand oiseau échassier";
export const pageOfCards = "Page de cartes";
export const pageOfSkippedLines = "Page de lignes ignorées";
export const pinACard = "Épingler une carte";
export const pinAsADaily = "Épingler en jeu du jour";
export const pinCard = (number: number) => `Épingler la carte ${number}`;
export const pinIt = "Épingler";
export const pinnedDailies = "Jeux du jour épinglés";
export const pinnedFor = (pin: string) => `Carte épinglée (${pin}).`;
export const pinning = "Épinglage…";
export const play = "Jouer";
export const playTheDaily = "Jeu du jour";
export const playersLink = "Lien pour jouer";
export const playersSpell = "Face à deviner";
export const pressToMakeACard =
  "Appuyez sur 📌 pour faire d’une carte le Mot ou le Pendu d’un jour à venir.";
export const print = "Imprimer";
export const putBackCard = (number: number) => `Rétablir la carte ${number}`;
export const qrCode = "Code QR";
export const quotationMarksWrapFields = "Champs entre guillemets";
export const reading = "Lecture…";
export const reallyDelete = "Vraiment supprimer ?";
export const reallyDiscard = "Vraiment abandonner ?";
export const removeCard = (number: number) => `Retirer la carte ${number}`;
export const removeItFromThisList = "La retirer d’ici";
export const removedFromThisBrowser = "Liste retirée de ce navigateur.";
export const replaceCards = "Remplacer les cartes";
export const replaceTheCards = "Remplacer les cartes";
export const replaceThemAnyway = "Remplacer quand même";
export const reportThisDeck = "Signaler cette liste";
export const saveAgainToKeep = (clashes: string) =>
  `${clashes} Enregistrez de nouveau pour garder votre version.`;
export const saveTheChanges = "Enregistrer";
export const saveTheDeck = "Enregistrer la liste";
export const saveYourChangesToThisCard = "Enregistrez d’abord les modifications de cette carte.";
export const saved = "Enregistré.";
export const savedGiveYourPlayers =
  "Enregistré. Partagez le lien ci-dessous pour jouer, et gardez le lien de gestion en lieu sûr : un navigateur peut l’oublier.";
export const savedSoFar = "Déjà enregistré";
export const saving = "Enregistrement…";
export const savingAgainWillGo =
  "L’enregistrement reprendra là où il s’est arrêté si vous le relancez.";
export const homeworkMayBeWithdrawn =
  "Les devoirs sur cette liste continuent sans les cartes que vous retirez. Un devoir auquel il en reste trop peu est annulé.";
export const savingThisStartsTheDecks =
  "Enregistrer remet à zéro les jeux de la liste, y compris ceux d’aujourd’hui. Tout devoir donné sur cette liste sera annulé.";
export const searchTheCards = "Chercher une carte";
export const seeResult = "✓ Voir le résultat";
export const seeResultNote = "Voir le résultat";
export const semicolon = "Point-virgule";
export const sendTheReport = "Envoyer le signalement";
export const sending = "Envoi…";
export const severalSpaces = "Plusieurs espaces";
export const sheet = "Feuille";
export const showAll = "Tout afficher";
export const startAgain = "Recommencer";
export const stopManagingOnThisBrowser = "Ne plus gérer sur ce navigateur";
export const study = "Réviser";
export const studyIsOffSo =
  "La révision est désactivée : personne d’autre que vous ne peut voir ni imprimer les cartes.";
export const swapTheSides = "Inverser les faces";
export const tab = "Tabulation";
export const thai = "Thaï";
export const thankYouTheDeck = "Merci. La liste a été signalée à l’admin du site.";
export const thatDaysPinWasChanged =
  "La carte épinglée ce jour-là a été changée ailleurs. Appuyez de nouveau pour imposer votre choix.";
export const theBackOfCard = (number: number) =>
  `Le verso de la carte ${number} dépasse 1 000 caractères.`;
export const theBacks = "Le verso";
export const theCardReaderCould =
  "Impossible de charger le lecteur de cartes. Vérifiez votre connexion.";
export const theCardsAreReplaced = "Les cartes sont remplacées. Le lien reste le même.";
export const theCardsContainHTML = "Les cartes contiennent du HTML";
export const theDeckWasRenamed = (name: string) => `La liste a été renommée « ${name} » ailleurs.`;
export const theDecksThatYou = "Les listes que vous enregistrez apparaîtront ici.";
export const theFirstRowIsAHeader = "La première ligne est un en-tête";
export const theFrontOfCard = (number: number) =>
  `Le recto de la carte ${number} dépasse 1 000 caractères.`;
export const theFrontOfCardIsEmpty = (number: number) =>
  `Le recto de la carte ${number} est vide. Remplissez-le ou retirez la carte.`;
export const theFronts = "Le recto";
export const theMarkedCardsWere = "Les cartes marquées ont aussi été modifiées ailleurs.";
export const theQuizOnABig = "Le quiz sur grand écran, et tout le monde répond sur son téléphone.";
export const thisBrowserNoLonger = "Ce navigateur ne gère plus la liste.";
export const thisBrowserWontKeep =
  "Ce navigateur ne gardera pas votre brouillon. Enregistrez avant de quitter la page.";
export const thisBrowserWontRemember =
  "Ce navigateur ne retiendra pas la liste. Copiez son lien de gestion avant de partir.";
export const thisCardIsNo = "Cette carte n’est plus dans la liste enregistrée.";
export const thisCardIsNoLonger = "Cette carte n’est plus dans la liste source.";
export const thisDeckWasChanged =
  "Cette liste a été modifiée ailleurs entre-temps, et vos cartes remplaceraient ces modifications. Pour en garder une copie, téléchargez d’abord la liste.";
export const thisManagementLinkIsIncomplete =
  "Ce lien de gestion est incomplet. Vérifiez qu’il a été copié en entier.";
export const turkish = "Turc";
export const typeInACard = "Écrivez dans une carte pour la modifier.";
export const undoChanges = "Annuler les modifications";
export const unpin = "Désépingler";
export const unpinLabel = (label: string) => `Désépingler ${label}`;
export const unpinned = "Carte désépinglée.";
export const unpinning = "Désépinglage…";
export const unsavedWork = "Brouillon";
export const useThat = "Prendre celle-là";
export const usesAllCards = (size: number) =>
  plural(size, {
    one: `Utilise ${figure(size)} carte.`,
    other: `Utilise les ${figure(size)} cartes.`,
  });
export const usesOfTheCards = (some: number, size: number) =>
  plural(some, {
    one: `Utilise ${figure(some)} carte sur ${figure(size)}.`,
    other: `Utilise ${figure(some)} cartes sur ${figure(size)}.`,
  });
export const utf16BigEndian = "UTF-16 BE";
export const verticalBar = "Barre verticale";
export const wasDeletedElsewhere = (name: string) => `La liste ${name} a été supprimée ailleurs.`;
export const week12Spellings = "Dictée, semaine 12";
export const western = "Occidental";
export const whatIsWrongWithIt = "Quel est le problème ?";
export const youAreOfflineKeep =
  "Vous êtes hors ligne. Laissez cette page ouverte : l’enregistrement reprendra au retour de la connexion.";
export const youCanNowManage = "Vous pouvez maintenant gérer cette liste ici.";
export const yourWorkIsKept =
  "Votre travail est conservé dans ce navigateur : vous pouvez partir et l’enregistrer plus tard.";
export const stopManagingOnMyDevices = "Ne plus gérer sur aucun appareil";
export const addAFile = "Ajouter un fichier";
export const addAList = "Ajouter une liste";
export const addTheseCards = "Ajouter ces cartes";
export const alreadyThere = (cards: number) =>
  plural(cards, {
    one: `${figure(cards)} était déjà dans la liste.`,
    other: `${figure(cards)} étaient déjà dans la liste.`,
  });
export const cardsAdded = (cards: number) =>
  plural(cards, {
    one: `${figure(cards)} carte ajoutée.`,
    other: `${figure(cards)} cartes ajoutées.`,
  });
export const cardsRepeat = (cards: number) =>
  plural(cards, {
    one: `${figure(cards)} carte est un doublon.`,
    other: `${figure(cards)} cartes sont des doublons.`,
  });
export const hiddenColumnsLeftOut = (columns: number) =>
  plural(columns, {
    one: `${figure(columns)} colonne masquée a été ignorée.`,
    other: `${figure(columns)} colonnes masquées ont été ignorées.`,
  });
export const hiddenRowsLeftOut = (rows: number) =>
  plural(rows, {
    one: `${figure(rows)} ligne masquée ou filtrée a été ignorée.`,
    other: `${figure(rows)} lignes masquées ou filtrées ont été ignorées.`,
  });
export const pasteMoreCards = "Collez d’autres cartes, ou déposez un fichier ici";
export const removeTheRepeats = "Retirer les doublons";
export const rowAndReason = (row: number, reason: string) => `Ligne ${row} : ${reason}`;
export const undo = "Annuler";
export const whichIsRight = "Cette liste peut se lire de plusieurs façons. Laquelle est la bonne ?";
export const whichLanguage = "Quelle est la langue étudiée ?";
export const wrongOptions = "Mauvaises réponses";
export const wrongOptionsOfCard = (number: number) =>
  `Mauvaises réponses de la carte ${number}, une par ligne`;
export const checkTheAddedCards =
  "Rien n’est encore enregistré. Vérifiez la liste collée, puis enregistrez de nouveau.";
export const calendar = "Calendrier";
