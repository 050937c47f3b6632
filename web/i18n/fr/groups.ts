import { figure, plural } from "../format.ts";

export const alreadyTried = "Vous avez déjà essayé ces quatre mots.";
export const canYouSolveMyBoard = "Saurez-vous résoudre ma grille ?";
export const chooseFour = "Choisissez d’abord quatre mots.";
export const chooseFourThatShare =
  "Choisissez quatre mots qui ont un point commun, puis validez. À la quatrième erreur, la partie est finie.";
export const clear = "Effacer";
export const findFourGroups = "Trouvez quatre groupes de quatre.";
export const found = (name: string, words: string) => `Groupe trouvé, ${name} : ${words}.`;
export const groupName = (level: number) => `Groupe ${level} : le point commun`;
export const groupWords = (level: number) =>
  `Groupe ${level} : quatre mots, séparés par des espaces`;
export const groups = "Groupes";
export const groupsFound = (found: number, all: number) =>
  plural(found, { one: `${found} groupe sur ${all}`, other: `${found} groupes sur ${all}` });
export const howEveryoneDid = "Tous les résultats : erreurs";
export const level = (level: number, levels: number) => `Niveau ${level} sur ${levels}`;
export const lost = "Perdu";
export const mistakeCount = (mistakes: number) =>
  mistakes
    ? plural(mistakes, { one: `${figure(mistakes)} erreur`, other: `${figure(mistakes)} erreurs` })
    : "Sans faute";
export const mistakes = "Erreurs";
export const mistakesLeft = "Erreurs restantes";
export const mistakesLeftCount = (left: number) => `Erreurs restantes : ${left}.`;
export const newBoard = "Nouvelle grille";
export const nextTime = "Une prochaine fois !";
export const notAGroup = "Pas un groupe";
export const notFound = "non trouvé";
export const onAKeyboard =
  "Au clavier, les flèches ou une initiale mènent à un mot, Espace le choisit et Entrée valide les quatre.";
export const oneAway = "À un mot près";
export const perfect = "Parfait !";
export const shuffle = "Mélanger";
export const solved = "Gagné !";
export const someWordsSeem =
  "Certains mots semblent aller dans plusieurs groupes, mais il n’y a qu’une solution. Les points d’un groupe indiquent sa difficulté.";
export const submit = "Valider";
export const triesAreKept = "Vos essais sont conservés.";
export const words = "Mots";
