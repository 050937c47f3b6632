/** For dates, numbers, lists and plurals. */
export const LOCALE: string = "de";
