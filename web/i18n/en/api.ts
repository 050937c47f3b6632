export const couldNotBeReached = (siteName: string) => `${siteName} could not be reached.`;
export const isBusyRightNow = (siteName: string) => `${siteName} is busy right now.`;
export const thisDeckIsBeing = "This deck is being edited right now.";
export const thisSiteHasUsed = (time: string) =>
  `This site has used up today’s allowance. It returns at ${time}.`;
export const youAreOfflineAndNeed = "You are offline, and need a connection for this.";
