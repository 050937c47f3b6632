// Code names a page by its English path, and so does a link that is shared. These two cross over.
import { BASE } from "./site.ts";

/** A link to one of the site's pages, in this page's language. Any other is left as it is. */
export function local(link: string): string {
  if (!BASE) return link;
  const path = link.startsWith(`${location.origin}/`) ? link.slice(location.origin.length) : link;
  return /^\/[\w/]*([?#]|$)/.test(path) && !path.startsWith(`${BASE}/`) ? BASE + path : link;
}

export function thisPage(): string {
  return location.pathname.slice(BASE.length);
}
