// An .xlsx stores 25 December and 50% as bare numbers. Their cells' formats say how they look.
import { format, getFormatInfo } from "numfmt";
import type { Tag } from "./xml.ts";

const DAYS_FROM_1900_TO_1904 = 1462;
const DAYS_FROM_1900_TO_1970 = 25569;
const DAY_MS = 86_400_000;
/** Excel's own limit. */
const LONGEST_PATTERN = 255;

interface Options {
  locale: string;
  countsFrom1904: boolean;
}

/** Gives a function that shows a stored number, or an ISO date, in the style of that index. */
export function numberFormats(styles: Tag, { locale, countsFrom1904 }: Options) {
  const known = builtIn(shortDate(locale));
  for (const custom of styles.child("numFmts")?.children ?? []) {
    const pattern = custom.get("formatCode") ?? "";
    if (pattern.length <= LONGEST_PATTERN) known[Number(custom.get("numFmtId"))] = pattern;
  }
  const patterns = styles.child("cellXfs")?.children.map((xf) => known[Number(xf.get("numFmtId"))]);

  return (stored: string, style: number): string => {
    const pattern = patterns?.[style] || "General";
    const isIsoDate = /^\d{4}-/.test(stored);
    let value = isIsoDate ? daysOf(stored) : Number(stored);
    if (!Number.isFinite(value)) return stored;
    // A sheet cuts a long number, such as an ISBN, to the width of its column.
    if (/^(general|@)$/i.test(pattern) && Number.isSafeInteger(value)) return String(value);
    try {
      if (countsFrom1904 && !isIsoDate && getFormatInfo(pattern).type.startsWith("date"))
        value += DAYS_FROM_1900_TO_1904;
      return format(pattern, value, { locale, nbsp: false });
    } catch {
      return format("General", value);
    }
  };
}

function daysOf(isoDate: string): number {
  const inUtc = /T[\d:.]+$/.test(isoDate) ? `${isoDate}Z` : isoDate;
  return Date.parse(inUtc) / DAY_MS + DAYS_FROM_1900_TO_1970;
}

function shortDate(locale: string): string {
  const parts = new Intl.DateTimeFormat(locale, { calendar: "gregory", numberingSystem: "latn" });
  return parts
    .formatToParts(new Date(2001, 1, 3))
    .map(({ type, value }) =>
      type === "literal" ? `"${value}"` : type.charAt(0).repeat(value.length),
    )
    .join("");
}

/** The formats that a file names only by number, from ECMA-376. */
function builtIn(date: string): Record<number, string> {
  // The East Asian ones differ by language, so they are given in the plain form.
  const asianDates = [27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58];
  return {
    ...Object.fromEntries(asianDates.map((id) => [id, date])),
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: date,
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: `${date} h:mm`,
    32: "h:mm",
    33: "h:mm:ss",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
  };
}
