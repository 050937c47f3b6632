export const LOCALE: string = "pt";
export const FIRST_WEEKDAY: number = 0;
