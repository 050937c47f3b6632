// The rows of each language's usual keyboard, from left to right. A letter that is on no row is played
// on the key of its base letter, as Spanish á is on a. CLDR's headings give any other language its rows.

export const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";
const SWEDISH = "qwertyuiopå asdfghjklöä zxcvbnm";
const NORWEGIAN = "qwertyuiopå asdfghjkløæ zxcvbnm";
const CROATIAN = "qwertzuiopšđ asdfghjklčćž yxcvbnm";

export const KEYBOARDS: Record<string, string> = {
  ar: "ضصثقفغعهخحجد شسيبلاتنمكط ذءرىةوزظ",
  be: "йцукенгшўзх фывапролджэ ячсмітьбю",
  bg: "уеишщксдзцб ьяаожгтнвмч юйъфхпрл",
  bs: CROATIAN,
  cs: "ščřž qwertzuiop asdfghjkl yxcvbnm",
  da: "qwertyuiopå asdfghjklæø zxcvbnm",
  de: "qwertzuiopü asdfghjklöä yxcvbnmß",
  el: "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  eo: `ĉĝĥĵŝŭ ${QWERTY}`,
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fa: "ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزژرذدپوء",
  fi: SWEDISH,
  he: "קראטופ שדגכעיחל זסבהנמצת",
  hr: CROATIAN,
  mk: "љњертѕуиопшѓ асдфгхјклчќж зџцвбнм",
  nb: NORWEGIAN,
  nn: NORWEGIAN,
  no: NORWEGIAN,
  pl: `ąćęłńóśźż ${QWERTY}`,
  ro: "qwertyuiopăî asdfghjklșțâ zxcvbnm",
  ru: "йцукенгшщзхъ фывапролджэ ячсмитьбю",
  sl: CROATIAN,
  sr: "љњертзуиопшђ асдфгхјклчћж џцвбнм",
  "sr-Latn": CROATIAN,
  sv: SWEDISH,
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
  uk: "йцукенгшщзхї фівапролджєґ ячсмитьбю",
};
