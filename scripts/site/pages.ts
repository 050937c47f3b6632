import { GAMES } from "../../web/lib/games.ts";

export interface Page {
  path: string;
  /** Its markup in web/pages/, and the script that is inlined into it. */
  body: string;
  script: string;
  /** `{{site}}` stands for the site's name, as in the markup. */
  title: string;
  description: string;
  indexed: boolean;
  /** Whether only those who open it download it. The service worker fetches the rest unasked. */
  optional?: boolean;
  /** Whether `EMBED_ORIGINS` may frame it. Never set on a page that shows a key or acts for an owner. */
  framable?: boolean;
}

export const PAGES: Page[] = [
  ...Object.entries(GAMES).map(([id, { path, title, pitch }]) => ({
    path,
    body: "game.html",
    script: `web/games/${id}/screen.ts`,
    title: `{{site}} ${title}`,
    description: `${pitch} A new themed puzzle every day, and unlimited free play.`,
    indexed: true,
    framable: true,
  })),
  {
    path: "/decks",
    body: "decks.html",
    script: "web/decks/manage.ts",
    title: "Bring your own words · {{site}}",
    description: "Turn a word list or flash cards into four games, behind one link.",
    indexed: false,
  },
  {
    path: "/deck",
    body: "deck.html",
    script: "web/decks/lobby.ts",
    title: "A deck on {{site}}",
    description: "Play this deck as a quiz, a crossword, hangman and a word game.",
    indexed: false,
  },
  {
    path: "/study",
    body: "study.html",
    script: "web/study/study.ts",
    title: "Study on {{site}}",
    description: "Learn this deck with flash cards and typed answers.",
    indexed: false,
    optional: true,
  },
  {
    path: "/print",
    body: "print.html",
    script: "web/print/print.ts",
    title: "Print from {{site}}",
    description: "Print this deck as a word list or a crossword.",
    indexed: false,
    optional: true,
  },
  {
    path: "/live",
    body: "live.html",
    script: "web/live/live.ts",
    title: "Host a live round · {{site}}",
    description: "Put a quiz on the big screen, and everyone answers on their phone.",
    indexed: false,
    optional: true,
  },
  {
    path: "/join",
    body: "join.html",
    script: "web/live/join.ts",
    title: "Join a live round · {{site}}",
    description: "Type the code from the host’s screen, and play on your phone.",
    indexed: false,
    optional: true,
  },
  {
    path: "/host",
    body: "host.html",
    script: "web/host/host.ts",
    title: "Your site · {{site}}",
    description: "For whoever runs this site.",
    indexed: false,
    optional: true,
  },
  {
    path: "/clubs",
    body: "clubs.html",
    script: "web/clubs/list-page.ts",
    title: "Clubs · {{site}}",
    description: "Compare the dailies with family and friends, or set a class its homework.",
    indexed: false,
    optional: true,
  },
  {
    path: "/club",
    body: "club.html",
    script: "web/clubs/club-page.ts",
    title: "A club on {{site}}",
    description: "Join with a nickname, and compare the daily puzzles.",
    indexed: false,
    optional: true,
  },
  {
    path: "/404",
    body: "404.html",
    script: "web/pages/404.ts",
    title: "No such page · {{site}}",
    description: "Daily word puzzles.",
    indexed: false,
  },
];
