export const LOCALE: string = "es";
