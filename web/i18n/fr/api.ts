export const couldNotBeReached = (siteName: string) => `Impossible de joindre ${siteName}.`;
export const isBusyRightNow = (siteName: string) => `${siteName} est surchargé pour le moment.`;
export const thisDeckIsBeing = "Cette liste est en cours de modification.";
export const thisSiteHasUsed = (time: string) =>
  `Ce site a épuisé son quota du jour. Réessayez à ${time}.`;
export const youAreOfflineAndNeed = "Vous êtes hors ligne, et cette action demande une connexion.";
