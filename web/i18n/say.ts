// Words all that the Worker and the card reader say.
import { LOCALE } from "#text/language.ts";
import reasons from "#text/reasons.ts";
import scores from "#text/scores.ts";
import { formatDate } from "./dates.ts";
import { figure } from "./format.ts";
import { sayingFrom } from "./said.ts";

const day = (date: string) => formatDate(date, { dateStyle: "long" });
const average = (text: string) => figure(Number(text));
/** English is as the Worker words it. */
const formats: Record<string, (value: string) => string> =
  LOCALE === "en" ? {} : { day, first_day: day, expected: average, best_expected: average };

export const say = sayingFrom({ ...reasons, ...scores }, formats);
