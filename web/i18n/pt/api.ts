export const couldNotBeReached = (siteName: string) => `Não foi possível conectar a ${siteName}.`;
export const isBusyRightNow = (siteName: string) => `${siteName} está com muitos acessos agora.`;
export const thisDeckIsBeing = "Este baralho está sendo editado agora.";
export const thisSiteHasUsed = (time: string) =>
  `Este site esgotou a cota de hoje. Horário de renovação: ${time}.`;
export const youAreOfflineAndNeed = "Você está offline, e isso exige conexão.";
