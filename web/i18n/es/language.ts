export const LOCALE: string = "es";
export const FIRST_WEEKDAY: number = 1;
