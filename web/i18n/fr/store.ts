export const thatHistoryIsDamaged =
  "Cet historique est endommagé : ses parties sont illisibles. Rien n’a été modifié.";
export const thatHistoryIsDamagedItsClubs =
  "Cet historique est endommagé : ses clubs sont illisibles. Rien n’a été modifié.";
export const thatHistoryIsDamagedItsKeys =
  "Cet historique est endommagé : ses clés sont illisibles. Rien n’a été modifié.";
export const thatHistoryIsDamagedItsStudy =
  "Cet historique est endommagé : ses révisions sont illisibles. Rien n’a été modifié.";
export const thatHistoryIsDamagedSome =
  "Cet historique est endommagé : il manque des parties. Rien n’a été modifié.";
export const thatHistoryIsFrom = (siteName: string) =>
  `Cet historique vient d’une version plus récente du site ${siteName}. Actualisez et réessayez. Rien n’a été modifié.`;
export const thatIsNotAHistory = (siteName: string) =>
  `Ce n’est pas un historique ${siteName}. Rien n’a été modifié.`;
export const thatIsASyncCode =
  "Ceci est un code de synchro. Saisissez-le dans « Jouer sur un autre appareil », dans le menu.";
export const thatIsNotAWhole = (siteName: string) =>
  `Cet historique ${siteName} est incomplet : il a peut-être été tronqué. Rien n’a été modifié.`;
export const thisBrowsersStorageIsFull =
  "Le stockage de ce navigateur est plein ou bloqué : rien n’a été importé.";
