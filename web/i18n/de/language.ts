/** For dates, numbers, lists and plurals. */
export const LOCALE: string = "de";
export const FIRST_WEEKDAY: number = 1;
