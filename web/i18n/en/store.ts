export const thatHistoryIsDamaged =
  "That history is damaged: its games can’t be read. Nothing was changed.";
export const thatHistoryIsDamagedItsClubs =
  "That history is damaged: its clubs can’t be read. Nothing was changed.";
export const thatHistoryIsDamagedItsKeys =
  "That history is damaged: its keys can’t be read. Nothing was changed.";
export const thatHistoryIsDamagedItsStudy =
  "That history is damaged: its study progress can’t be read. Nothing was changed.";
export const thatHistoryIsDamagedSome =
  "That history is damaged: some of its games are missing. Nothing was changed.";
export const thatHistoryIsFrom = (siteName: string) =>
  `That history is from a newer ${siteName}. Reload and try again. Nothing was changed.`;
export const thatIsNotAHistory = (siteName: string) =>
  `That is not a ${siteName} history. Nothing was changed.`;
export const thatIsASyncCode =
  "That is a sync code. Type it under “Use on another device” in the menu.";
export const thatIsNotAWhole = (siteName: string) =>
  `That is not a whole ${siteName} history: it may have been cut short. Nothing was changed.`;
export const thisBrowsersStorageIsFull =
  "This browser’s storage is full or blocked, so nothing was imported.";
