// What tells search engines where the pages are. An address must be whole, which `npm run deploy` sees to.
import type { Files } from "./bundle.ts";

export function siteOrigin(): string {
  return process.env.SITE_URL ? new URL(process.env.SITE_URL).origin : "";
}

export function crawlerFiles(paths: string[]): Files {
  const urls = paths.map((path) => `<url><loc>${siteOrigin()}${path}</loc></url>\n`).join("");
  const sitemap = `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls}</urlset>\n`;
  return new Map([
    ["/sitemap.xml", `<?xml version="1.0" encoding="UTF-8"?>\n${sitemap}`],
    [
      "/robots.txt",
      `User-agent: *\nAllow: /api/feed\nDisallow: /api/\nSitemap: ${siteOrigin()}/sitemap.xml\n`,
    ],
  ]);
}
