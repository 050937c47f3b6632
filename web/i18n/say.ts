// Words all that the Worker and the card reader say.
import reasons from "#text/reasons.ts";
import scores from "#text/scores.ts";
import { sayingFrom } from "./said.ts";

export const say = sayingFrom({ ...reasons, ...scores });
