// The host's settings, as they are unless wrangler.toml says otherwise. The build puts the host's own
// values in place of this file, so it can hold nothing else.

export const SITE_NAME: string = "Daydeck";
/** A theme's or deck's id, or empty where the themes take turns. */
export const HOME_THEME: string = "";
export const CREATING: string = "open";
/** Whether `EMBED_ORIGINS` names any. */
export const IS_EMBEDDABLE: boolean = false;
/** The ids of the games that are offered, or empty for all. */
export const OFFERED_GAMES: string = "";
export const SHOWS_THEMES: boolean = true;
export const HOME_LINK: string = "";
/** The host's own line on the result card. */
export const RESULT_LINE: string = "";
/** What the paths of this language's pages begin with. */
export const BASE: string = "";
