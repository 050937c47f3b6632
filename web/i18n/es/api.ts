export const couldNotBeReached = (siteName: string) => `No se pudo conectar con ${siteName}.`;
export const isBusyRightNow = (siteName: string) => `${siteName} está saturado en este momento.`;
export const thisDeckIsBeing = "Este mazo se está editando en este momento.";
export const thisSiteHasUsed = (time: string) =>
  `Este sitio agotó su cuota de hoy. Hora de renovación: ${time}.`;
export const youAreOfflineAndNeed = "No tienes conexión, y la necesitas para esto.";
