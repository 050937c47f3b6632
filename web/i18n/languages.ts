/** Each has a folder of catalogs here, and its name in itself. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  pt: "Português",
};

/** The slot in which the browser keeps a choice of one. Each page reads it before anything else. */
export const CHOSEN_LANGUAGE = "language";
