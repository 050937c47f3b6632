export const LOCALE: string = "pt";
