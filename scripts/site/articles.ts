// The pages that are all markup, for readers with no script and for search engines.
import type { Settings } from "../lib/settings.ts";
import { readThemes, type ThemeFile } from "../lib/theme-files.ts";
import type { Language } from "./language.ts";

export interface Article {
  path: string;
  title: string;
  description: string;
  html: string;
}

/** As HTML, with the site's name in its place. */
export type Escape = (text: string) => string;

export function articlesOf(language: Language, settings: Settings, text: Escape): Article[] {
  const { articles: t, base } = language;
  const paragraphs = (lines: string[]) => lines.map((line) => `<p>${text(line)}</p>`).join("");
  const heading = (title: string) => `<h1>${text(title)}</h1>`;
  const sections = t.privacySections.map(
    ([title, ...lines]) => `<h2>${text(title)}</h2>${paragraphs(lines)}`,
  );
  const privacy = {
    path: "/privacy",
    title: `${t.privacy} · {{site}}`,
    description: t.aboutPrivacy,
    html: [
      heading(t.privacy),
      paragraphs([t.privacyInShort, ...(settings.jurisdiction ? [t.keptInTheEu] : [])]),
      ...sections,
    ].join(""),
  };
  if (!settings.showsThemes) return [privacy];

  const themes = themesIn(language).sort((a, b) => a.name.localeCompare(b.name, language.LOCALE));
  const tiles = themes.map(
    ({ path, name, emoji }) =>
      `<a href="${base}${path}"><span class="emblem" aria-hidden="true">${emoji}</span><b dir="auto">${text(name)}</b></a>`,
  );
  const index = {
    path: "/themes",
    title: `${t.themes} · {{site}}`,
    description: t.aboutThemes,
    html: `${heading(t.themes)}${paragraphs([t.aboutThemes])}<div class="themes">${tiles.join("")}</div>`,
  };
  const pages = themes.map(({ id, path, name, emoji, cards }) => {
    const description = t.aboutTheme(name, new Set(cards.map(({ word }) => word)).size);
    const games = language.GAME_IDS.map((game) => language.GAMES[game]).filter(
      (game) => !game.isOneADay,
    );
    const links = games.map(
      (game) =>
        `<a class="card game" href="${base}${game.path}?theme=${id}"><b>${text(game.title)}</b>${text(game.pitch)}</a>`,
    );
    const topics = [...new Set(cards.map(({ group }) => group))]
      .filter(Boolean)
      .map((it) => `<li>${text(it)}</li>`);
    const more = topics[0]
      ? `<h2>${text(t.topics)}</h2><ul class="topics" dir="auto">${topics.join("")}</ul>`
      : "";
    const html = `${heading(`${emoji} ${name}`)}${paragraphs([description])}${links.join("")}${more}`;
    return { path, title: t.themeTitle(name), description, html };
  });
  return [privacy, index, ...pages];
}

/** Those that are in play, with the language's own cards where it has them. */
function themesIn({ LOCALE }: Language): (ThemeFile & { path: string })[] {
  const today = new Date().toISOString().slice(0, 10);
  const isInPlay = ({ since, until }: { since: string; until: string }) =>
    (since.startsWith("e") || since <= today) &&
    (!until || (!until.startsWith("e") && until > today));
  const own = readThemes(LOCALE);
  return readThemes()
    .filter(isInPlay)
    .map((english) => {
      const twin = own.find(({ id }) => id === english.id);
      const { name, cards } = twin ?? english;
      const id = twin && LOCALE !== "en" ? `${LOCALE}-${english.id}` : english.id;
      return { ...english, id, name, cards: cards.filter(isInPlay), path: `/themes/${english.id}` };
    });
}
