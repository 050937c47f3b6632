import { figure, plural, rich } from "../format.ts";

export const aLinkToADeck = "Lien d’une liste ou d’un club";
export const cards = "Cartes";
export const clubs = "clubs";
export const decks = "Listes";
export const decksNote = "listes";
export const dismiss = "Ignorer";
export const dismissedTheReportsOf = (name: string) => `Signalements ignorés pour ${name}.`;
export const findIt = "Rechercher";
export const forgetTheKey = "Oublier la clé";
export const idlest = "Inactives";
export const inDecks = (amount: Node, decks: number) =>
  plural(decks, {
    one: rich`${amount} dans ${figure(decks)} liste`,
    other: rich`${amount} dans ${figure(decks)} listes`,
  });
export const largest = "Taille";
export const lastPlayed = "Récentes";
export const liveRounds = "parties en direct";
export const madeNoPlayYet = (firstDay: string) => `créée le ${firstDay}, jamais jouée`;
export const moreCards = "Plus de cartes";
export const next = "Suivant";
export const nobodyHasSavedADeck = "Personne n’a encore enregistré de liste.";
export const noneEachDecksPage = "Aucun. La page de chaque liste a un lien « Signaler ».";
export const oneMoment = "Un instant…";
export const open = "Ouvrir";
export const order = "Tri";
export const pageNumber = (page: number) => `Page ${page}`;
export const playedLastPlayed = (lastPlayed: string) => `jouée le ${lastPlayed}`;
export const previous = "Précédent";
export const remove = "Supprimer";
export const removeByLink = "Supprimer par lien";
export const removeForGood = "Supprimer définitivement ?";
export const removeYourHomeDeck = "Supprimer votre liste d’accueil ?";
export const removedName = (name: string) => `Suppression effectuée : ${name}.`;
export const reports = "Signalements";
export const storage = "Stockage";
export const storageUsed = "Stockage utilisé";
export const thatIsNotTheHosts = "Ce n’est pas la clé d’admin.";
export const thatLinkNamesNo =
  "Ce lien ne désigne ni liste ni club. Vérifiez qu’il a été copié en entier.";
export const theClub = (title: Node) => rich`Le club ${title}`;
export const theDeck = (title: Node) => rich`La liste ${title}`;
export const theDeploySavedItInTheFolder = (part: Node, part2: Node, part3: Node, part4: Node) =>
  rich`Le déploiement l’a enregistrée dans le dossier ${part}. Avec ${part2}, c’est ${part3} dans ${part4}.`;
export const theHostsKey = "Clé d’admin";
export const theKeyHasBeen = "La clé a changé. Saisissez la nouvelle.";
export const theSiteHasNo = "Cette liste ou ce club n’existe pas sur le site, ou n’existe plus.";
export const thisBrowserKeepsYourKey = "Ce navigateur garde votre clé.";
export const thisPageIsForWhoever = "Cette page est destinée à l’admin du site.";
export const usedOfRoom = (used: string, room: string) => `${used} sur ${room}`;
export const whenItIsFull =
  "Une fois le stockage plein, les enregistrements sont refusés. Aucune liste n’expire d’elle-même.";
export const withYourKeyThisBrowser = (part: Node, part2: Node, part3: Node) =>
  rich`Avec votre clé, ce navigateur peut créer des ${part}, des ${part2} et des ${part3}.`;
export const yourHomeDeck = "Votre liste d’accueil";
export const calendar = "Calendrier";
export const whoPlayed = "Qui a joué";
export const yourWords = "Vos mots";
export const yourWordsComeFrom =
  "Ils sont repris de votre fichier à chaque déploiement. Consultez les deux prochaines semaines ou modifiez une journée.";
