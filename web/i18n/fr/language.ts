/** For dates, numbers, lists and plurals. */
export const LOCALE: string = "fr";
export const FIRST_WEEKDAY: number = 1;
