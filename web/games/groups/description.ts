import * as t from "#text/groups.ts";
import type { Description } from "../description.ts";

export const groups: Description = {
  path: "/groups",
  title: t.groups,
  pitch: t.findFourGroups,
  firstEdition: 3,
  isOneADay: true,
  isInEnglish: true,
  groupSize: 4,
  hasOwnColors: true,
};
