/** For dates, numbers, lists and plurals. */
export const LOCALE: string = "en";
/** Where a month's calendar begins its weeks. Sunday is 0. */
export const FIRST_WEEKDAY: number = 0;
