import { figure, plural, rich } from "../format.ts";

export const aShortTuneWhen = "Une courte mélodie en fin de partie.";
export const addedGames = (added: number) =>
  plural(added, {
    one: `${figure(added)} partie ajoutée.`,
    other: `${figure(added)} parties ajoutées.`,
  });
export const allOfThoseGames = "Toutes ces parties étaient déjà ici.";
export const allThemes = "Tous";
export const appearance = "Apparence";
export const archive = "Archives";
export const automatic = "Auto";
export const bestStreak = "Série record";
export const bringYourOwnWords = "Jouez avec vos mots";
export const builtIn = "Thèmes intégrés";
export const challengeAFriend = "Lancer un défi";
export const challenges = "Défis";
export const clubs = "Clubs";
export const copyACode = "Copier un code";
export const copyLink = "Copier le lien";
export const creditsAndLicenses = "Crédits et licences";
export const dailies = "Jeux du jour";
export const dailyAndFreePlay = "Jeu du jour et jeu libre";
export const dark = "Sombre";
export const dayStreak = (current: number) =>
  plural(current, { one: `Série de ${current} jour`, other: `Série de ${current} jours` });
export const decks = "Listes";
export const doneToday = "✓ Fait aujourd’hui";
export const earlierMonth = "Mois précédent";
export const everyonesResultsAreUnavailable =
  "Les résultats des autres sont indisponibles pour le moment.";
export const exportHereThenImport =
  "Exportez ici, puis importez là-bas. L’import complète ce qui s’y trouve, sans rien compter deux fois.";
export const featuredEachDay = "Thème du jour";
export const featuredToday = "À la une aujourd’hui";
export const finishAGameAndItWill = "Terminez une partie : elle sera comptée ici.";
export const freePlay = "Jeu libre";
export const game = "Jeu";
export const gamesEndedThereFirst = (corrected: number) =>
  plural(corrected, {
    one: `${figure(corrected)} partie s’est d’abord terminée là-bas, et c’est ce résultat qui compte.`,
    other: `${figure(corrected)} parties se sont d’abord terminées là-bas, et c’est ce résultat qui compte.`,
  });
export const gamesPlayed = (played: number) =>
  plural(played, {
    one: `${figure(played)} partie jouée.`,
    other: `${figure(played)} parties jouées.`,
  });
export const help = "Aide";
export const highContrast = "Contraste élevé";
export const hostALiveRound = (name: Node) => rich`Animer une partie en direct : ${name}`;
export const howToPlay = (game: string) => `Comment jouer : ${game}`;
export const importAFile = "Importer un fichier";
export const importTheCode = "Importer le code";
export const imported = "Import terminé";
export const inProgress = "en cours";
export const inProgressNote = "En cours";
export const keepTheFileOrCode =
  "Gardez le fichier ou le code pour vous. Il contient les clés de vos clubs et de vos listes.";
export const laterMonth = "Mois suivant";
export const light = "Clair";
export const liveRound = "Partie en direct";
export const lost = "perdu";
export const lostNote = "Perdu";
export const lostToday = "✕ Perdu aujourd’hui";
export const makeTheLink = "Créer le lien";
export const more = "Plus";
export const exportOrImport = "Exporter ou importer";
export const myWordLists = "Mes listes";
export const nextDailyInH = (minutes: number, minutes2: number) =>
  `Prochain jeu dans ${minutes} h ${minutes2} min`;
export const nextGame = (game: string) => `Suivant : ${game}`;
export const noAccountNoCookies =
  "Ni compte ni cookies. Vos parties et vos réglages restent dans ce navigateur.";
export const notYou = (value: string) => `${value} · Pas vous ?`;
export const onlyYourFirstEnding = "Seul votre premier résultat compte.";
export const orangeAndBlueMarks = "Repères orange et bleus, traits plus marqués.";
export const pasteACode = "Coller un code";
export const play = "Jouer";
export const playTodaysPuzzle = "Voir le jeu du jour";
export const played = "Parties";
export const saveAFile = "Enregistrer un fichier";
export const settings = "Réglages";
export const share = "Partager";
export const shareMyDay = "Partager ma journée";
export const show = "Afficher";
export const sound = "Son";
export const statistics = "Statistiques";
export const streak = "Série";
export const theThemesWordsAndClues = (part: Node) =>
  rich`Les mots, les définitions et les grilles sont écrits par une IA. Les essais sont vérifiés dans des lexiques libres : ${part}.`;
export const theme = "Thème";
export const themes = "Thèmes";
export const thisBrowsersStorageIsFull =
  "Le stockage de ce navigateur est plein ou bloqué : ce résultat ne peut pas être conservé.";
export const thisDeckHasBeen = "Cette liste a été supprimée : elle n’a plus de jeux.";
export const thisGameWasOnCards = "Les cartes de cette partie ont été remplacées depuis.";
export const today = "Aujourd’hui";
export const todaysPuzzles = "Jeux du jour";
export const tooFewPlayedThisOnItsDay = "Trop peu de parties ce jour-là pour comparer.";
export const tooFewResultsToCompare = (played: number) =>
  `Encore trop peu de résultats pour comparer : ${played} pour l’instant.`;
export const unplayed = "non joué";
export const won = "gagné";
export const wonNote = "Gagnées";
export const you = "Vous";
export const youAreInClubs = (clubs: number) =>
  plural(clubs, {
    one: `Vous êtes maintenant membre de ${figure(clubs)} club ici.`,
    other: `Vous êtes maintenant membre de ${figure(clubs)} clubs ici.`,
  });
export const youCanManageYourDecks = "Vous pouvez maintenant gérer vos listes et vos clubs ici.";
export const yourDecks = "Vos listes";
export const yourProgressOnDecks = (studied: number) =>
  plural(studied, {
    one: `Votre progression sur ${figure(studied)} liste a aussi été importée.`,
    other: `Votre progression sur ${figure(studied)} listes a aussi été importée.`,
  });
export const addToCalendar = "Ajouter à mon agenda";
export const averageAndBest = (average: number, best: number) =>
  `Moyenne ${average}, record ${best}`;
export const bringAWholeDeck = "Vous avez toute une liste ?";
export const dailyReminder = "Rappel quotidien";
export const dayLine = (emoji: string, game: string, result: string) =>
  `${emoji} ${game} ${result}`;
export const dayScore = "Score du jour";
export const dayScoreOn = (date: string, score: number) => `${date} : ${score}`;
export const doneOfGames = (done: number, games: number) =>
  done === games
    ? "Tout est fait"
    : plural(done, { one: `${done} jeu sur ${games}`, other: `${done} jeux sur ${games}` });
export const everyThemeHasANew =
  "Les jeux du jour, les mêmes pour tout le monde, arrivent à minuit chez vous. Le jeu libre est illimité. Touchez le nom du thème pour en changer.";
export const finishADailyToStart = "Terminez un jeu du jour pour lancer une série.";
export const finishABuiltInDaily =
  "Terminez un jeu du jour d’un thème intégré pour lancer une série.";
export const gaveUp = "Abandon";
export const howTheDayScores =
  "Votre première partie de chaque jeu du jour compte dans les 100 points de la journée : jusqu’à 25 chacun pour Mot, Groupes et Mots croisés, 15 pour le Pendu et 10 pour le Quiz.";
export const howTheStreakWorks = (days: number, skips: number) =>
  `Terminez un jeu du jour, gagné ou perdu, pour garder votre série. Un jour se rattrape jusqu’à la fin du lendemain. Tous les ${days} jours d’affilée, vous gagnez un joker, qui couvre un jour manqué. Vous pouvez en garder ${skips}.`;
export const longestStreak = (days: number) =>
  plural(days, {
    one: `Série record : ${figure(days)} jour`,
    other: `Série record : ${figure(days)} jours`,
  });
export const makeUpYesterday = "Rattrapez le jeu d’hier pour la garder";
export const missedDay = "non joué";
export const ofMost = (most: number) => `sur ${most}`;
export const playedDay = "joué";
export const pointsToday = (points: number, most: number) =>
  `${points} sur ${most} au score du jour`;
export const remindMeAt = "Heure du rappel";
export const reminderNote =
  "Enregistre un événement récurrent pour votre agenda. Ouvrez le fichier pour l’ajouter. Pas besoin de compte.";
export const reminderTitle = (site: string) => `Jouer à ${site}`;
export const scoreOutOf = (score: number, most: number) => `${score} sur ${most}`;
export const skipCount = (skips: number) =>
  plural(skips, {
    one: `${figure(skips)} joker en réserve`,
    other: `${figure(skips)} jokers en réserve`,
  });
export const skippedDay = "couvert par un joker";
export const startAfresh = "Recommencer";
export const theDayAndYourStreak = "La journée et votre série";
export const thisWeek = "Cette semaine";
export const todayWithStreak = (days: number) =>
  plural(days, {
    one: `Aujourd’hui, 🔥 série de ${days} jour`,
    other: `Aujourd’hui, 🔥 série de ${days} jours`,
  });
export const tomorrowsTheme = (theme: string) => `Demain : ${theme}`;
export const turnASpellingList =
  "Transformez une liste de mots ou des cartes mémoire en jeux, avec un seul lien pour la classe.";
export const youDidBetterThan = (share: string) => `Mieux que ${share} des participants`;
export const yourDay = "Votre journée";
export const yourLinkKeepsTheWord = "Votre lien, qui cache la réponse";
export const useOnAnotherDevice = "Jouer sur un autre appareil";
export const groupsAndTheMiniAreEnglish =
  "Le jeu Groupes et la mini-grille n’existent qu’en anglais. En espagnol, la journée comprend Mot, une grande grille de Mots croisés, le Pendu et le Quiz. Les deux langues comptent pour votre série.";
export const groupsIsInEnglish = "Le jeu Groupes et la mini-grille n’existent qu’en anglais.";
export const language = "Langue";
export const menusAndButtons = "Menus et boutons";
export const privacy = "Confidentialité";
export const puzzles = "Jeux";
