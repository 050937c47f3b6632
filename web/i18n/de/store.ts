export const thatHistoryIsDamaged =
  "Dieser Verlauf ist beschädigt: Die Spiele sind nicht lesbar. Nichts wurde geändert.";
export const thatHistoryIsDamagedItsClubs =
  "Dieser Verlauf ist beschädigt: Die Clubs sind nicht lesbar. Nichts wurde geändert.";
export const thatHistoryIsDamagedItsKeys =
  "Dieser Verlauf ist beschädigt: Die Schlüssel sind nicht lesbar. Nichts wurde geändert.";
export const thatHistoryIsDamagedItsStudy =
  "Dieser Verlauf ist beschädigt: Der Lernfortschritt ist nicht lesbar. Nichts wurde geändert.";
export const thatHistoryIsDamagedSome =
  "Dieser Verlauf ist beschädigt: Einige Spiele fehlen. Nichts wurde geändert.";
export const thatHistoryIsFrom = (siteName: string) =>
  `Dieser Verlauf stammt aus einer neueren Version von ${siteName}. Lade neu und versuch es noch einmal. Nichts wurde geändert.`;
export const thatIsNotAHistory = (siteName: string) =>
  `Das ist kein Verlauf von ${siteName}. Nichts wurde geändert.`;
export const thatIsASyncCode =
  "Das ist ein Sync-Code. Gib ihn im Menü unter „Auf anderem Gerät nutzen“ ein.";
export const thatIsNotAWhole = (siteName: string) =>
  `Das ist kein vollständiger Verlauf von ${siteName}. Vielleicht wurde er abgeschnitten. Nichts wurde geändert.`;
export const thisBrowsersStorageIsFull =
  "Der Speicher dieses Browsers ist voll oder gesperrt, daher wurde nichts importiert.";
