export const aClubOnSite = "Un club sur {{site}}";
export const aDeckOnSite = "Une liste sur {{site}}";
export const aNewThemedPuzzle = (pitch: string) =>
  `${pitch} Un nouveau jeu à thème chaque jour, et du jeu libre à volonté.`;
export const bringYourOwnWords = "Jouez avec vos mots · {{site}}";
export const clubsSite = "Clubs · {{site}}";
export const compareTheDailiesWithFamily =
  "Comparez vos jeux du jour en famille ou entre amis, ou donnez des devoirs à une classe.";
export const dailyWordPuzzles = "Des jeux de lettres chaque jour.";
export const forWhoeverRunsThisSite = "Pour l’admin de ce site.";
export const hostALiveRound = "Animer une partie en direct · {{site}}";
export const joinALiveRound = "Rejoindre une partie ou une classe · {{site}}";
export const joinWithANickname = "Inscrivez-vous avec un pseudo et comparez vos jeux du jour.";
export const learnThisDeckWithFlash =
  "Apprenez cette liste avec des cartes mémoire et des réponses à taper.";
export const noSuchPageSite = "Page introuvable · {{site}}";
export const playThisDeckAs =
  "Jouez avec cette liste : quiz, mots croisés et autres jeux de lettres.";
export const printFromSite = "Imprimer depuis {{site}}";
export const printThisDeckAs = "Imprimez cette liste telle quelle ou en mots croisés.";
export const putAQuizOnTheBig =
  "Projetez un quiz sur grand écran : tout le monde répond sur son téléphone.";
export const studyOnSite = "Réviser sur {{site}}";
export const turnAWordList =
  "Transformez une liste de mots ou des cartes mémoire en cinq jeux, avec un seul lien.";
export const typeTheCodeFrom = "Saisissez le code affiché par l’hôte et jouez sur votre téléphone.";
export const yourSite = "Votre site · {{site}}";
export const oneCodeKeeps = "Un seul code synchronise vos parties sur tous vos appareils.";
export const syncSite = "Jouer sur un autre appareil · {{site}}";
export const forAClubsOwner = "Pour les responsables de club.";
export const homeworkSite = "Devoirs · {{site}}";
export const markbookSite = "Carnet de notes · {{site}}";
export const slipsSite = "Coupons · {{site}}";
export const typeEachCard = "Tapez chaque carte jusqu’à ce qu’elle soit juste.";
export const calendarSite = "Calendrier · {{site}}";
export const forADecksOwner = "Pour les responsables de liste.";
