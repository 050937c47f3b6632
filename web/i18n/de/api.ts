export const couldNotBeReached = (siteName: string) => `${siteName} ist nicht erreichbar.`;
export const isBusyRightNow = (siteName: string) => `${siteName} ist gerade ausgelastet.`;
export const thisDeckIsBeing = "Diese Wortliste wird gerade bearbeitet.";
export const thisSiteHasUsed = (time: string) =>
  `Das Tageskontingent dieser Website ist aufgebraucht. Um ${time} geht es weiter.`;
export const youAreOfflineAndNeed = "Du bist offline. Dafür brauchst du eine Verbindung.";
