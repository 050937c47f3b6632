import { figure, plural } from "../format.ts";

export const aboutTheme = (theme: string, words: number) =>
  `Des jeux de lettres chaque jour sur un thème : ${theme}. Ils sont tirés d’une liste de ${figure(words)} ${plural(words, { one: "mot", other: "mots" })}, avec du jeu libre à volonté et sans compte.`;
export const aboutThemes =
  "Chaque jour a son thème à la une, et vous pouvez jouer aux autres quand vous voulez.";
export const aboutPrivacy = "Ce que {{site}} conserve, et pour combien de temps.";
export const privacy = "Confidentialité";
export const privacyInShort =
  "{{site}} n’a ni comptes, ni cookies, ni publicité, ni mesure d’audience, et ne charge rien depuis d’autres sites.";
export const privacySections: [heading: string, ...lines: string[]][] = [
  [
    "Dans votre navigateur",
    "Vos parties, vos statistiques, votre série, vos réglages et les clés de vos listes et de vos clubs restent dans ce navigateur. Effacer les données du site les supprime.",
  ],
  [
    "Sur ce site",
    "Quand vous terminez un jeu du jour, son résultat s’ajoute à ceux des autres, sans rien qui indique qui vous êtes.",
    "Une liste que vous enregistrez est conservée jusqu’à ce que vous ou l’admin du site la supprimiez. Si vous en signalez une, l’admin voit ce que vous avez écrit.",
    "Un club conserve les pseudos, les résultats et les devoirs de ses membres jusqu’à leur départ, jusqu’à sa suppression, ou jusqu’à ce que personne ne l’ait utilisé pendant 13 mois. Un club supprimé, tout comme un membre qui quitte une classe, peut être restauré pendant 30 jours.",
    "Une partie en direct conserve les pseudos et les réponses jusqu’à ce que son hôte la ferme, ou jusqu’à un jour après sa dernière utilisation.",
    "Si vous jouez sur un autre appareil, une copie chiffrée de vos parties est conservée. Le site ne peut pas la lire et l’efface après 13 mois sans utilisation.",
    "Les sauvegardes peuvent contenir les données supprimées jusqu’à 30 jours de plus, ou plus longtemps si l’admin en a conservé une.",
  ],
  [
    "Votre adresse réseau",
    "Le site ne la conserve pas. Pour bloquer les afflux de requêtes, il compte l’activité de chaque jour sous un numéro commun à de nombreuses adresses. Cloudflare, qui fait fonctionner le site, voit chaque requête, comme tout hébergeur.",
  ],
];
export const keptInTheEu = "Les données de ce site sont conservées dans l’Union européenne.";
export const themeTitle = (theme: string) => `${theme} : jeux de lettres · {{site}}`;
export const themes = "Thèmes";
export const topics = "Sujets";
