// The pages that are all markup. `{{site}}` stands for the site's name.
import { figure } from "../format.ts";

export const aboutTheme = (theme: string, words: number) =>
  `Daily word puzzles on one theme: ${theme}. They are dealt from ${figure(words)} words, with unlimited free play and no account.`;
export const aboutThemes =
  "Each day has a featured theme, and you can play any other whenever you like.";
export const aboutPrivacy = "What {{site}} stores, and for how long.";
export const privacy = "Privacy";
export const privacyInShort =
  "{{site}} has no accounts, cookies, advertising or analytics, and loads nothing from other sites.";
export const privacySections: [heading: string, ...lines: string[]][] = [
  [
    "In your browser",
    "Your games, statistics, streak, settings and the keys to your word lists and clubs stay in this browser. Clearing the site’s data erases them.",
  ],
  [
    "On this site",
    "When you finish a daily, its result is added to everyone’s, with nothing that says who you are.",
    "A word list that you save is kept until you or the site’s host delete it. If you report one, the host sees what you wrote.",
    "A club keeps its members’ nicknames, results and homework until they leave, the club is deleted, or nobody has used it for 13 months. A deleted club, and a member who leaves a class, can be restored for 30 days.",
    "A live round keeps nicknames and answers until its host closes it, or a day after it was last used.",
    "If you use another device, an encrypted copy of your games is kept. The site can’t read it, and erases it after 13 months without use.",
    "Backups may hold what was deleted for up to 30 days more, or longer if the host has saved one.",
  ],
  [
    "Your network address",
    "The site doesn’t store it. To stop floods, it counts each day’s activity under a number that many addresses share. Cloudflare, which runs the site, sees each request as any host would.",
  ],
];
export const keptInTheEu = "What this site stores is kept in the European Union.";
export const themeTitle = (theme: string) => `${theme}: word puzzles · {{site}}`;
export const themes = "Themes";
export const topics = "Topics";
