import { figure, plural } from "../format.ts";

export const document = "Document";
export const putTheCardsThatYou = (reason: string) =>
  `${reason} Mettez les cartes voulues dans un fichier plus petit.`;
export const sheet = "Feuille";
export const theSheetHasText = (name: string, mostRows: number) =>
  `La feuille « ${name} » contient du texte au-delà de la ligne ${figure(mostRows)}.`;
export const theSheetHasTextBeyond = (name: string, mostColumns: number) =>
  `La feuille « ${name} » contient du texte au-delà de la colonne ${figure(mostColumns)}.`;
export const theToolsThatOpen =
  "Les outils qui ouvrent ce fichier ne se sont pas chargés. Vérifiez votre connexion.";
export const theToolsThatOpenThisFile =
  "Les outils qui ouvrent ce fichier ne se sont pas chargés. Vérifiez votre connexion, puis actualisez.";
export const thisFileDidntOpen = (mostMinutes: number) =>
  plural(mostMinutes, {
    one: `Ce fichier ne s’est pas ouvert en ${mostMinutes} minute. Réessayez, ou collez sa liste.`,
    other: `Ce fichier ne s’est pas ouvert en ${mostMinutes} minutes. Réessayez, ou collez sa liste.`,
  });
export const thisFileHasAPassword =
  "Ce fichier est protégé par un mot de passe. Enregistrez-en une copie non protégée.";
export const thisFileHasMore = (mostXmlElements: number) =>
  `Ce fichier contient plus de ${figure(mostXmlElements)} cellules et formats.`;
export const thisFileHasNo = "Ce fichier ne contient aucun texte pour créer des cartes.";
export const thisFileHoldsMore = (most: number) =>
  `Ce fichier contient plus de ${figure(most)} caractères.`;
export const thisFileIsDamaged =
  "Ce fichier est endommagé ou incomplet. Téléchargez-le ou exportez-le de nouveau.";
export const thisFileUnpacksToMore = (mostUnpackedBytes: number) =>
  `Une fois décompressé, ce fichier dépasse ${mostUnpackedBytes} Mo.`;
export const thisFilesListOfContents = (mostDirectoryBytes: number) =>
  `L’index de ce fichier dépasse ${mostDirectoryBytes} Mo.`;
export const thisIsntAWorkbook =
  "Ce n’est ni un classeur (.xlsx, .ods), ni un document Word (.docx), ni un paquet Anki (.apkg). Enregistrez-le dans l’un de ces formats, ou copiez la liste et collez-la ici. Si c’est un .zip, décompressez-le d’abord.";
export const thisPackageHasMore = (mostRows: number) =>
  `Ce paquet contient plus de ${figure(mostRows)} notes.`;
export const thisPackageHasMoreThan = (mostTableRows: number) =>
  `Ce paquet contient plus de ${figure(mostTableRows)} cartes ou champs.`;
