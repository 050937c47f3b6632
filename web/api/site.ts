// The host's settings, as they are unless wrangler.toml says otherwise. The build puts the host's own
// values in place of this file, so it can hold nothing else.

export const SITE_NAME: string = "Daydeck";
/** A theme's or deck's id, or empty where the themes take turns. */
export const HOME_THEME: string = "";
export const CREATING: string = "open";
/** Whether `EMBED_ORIGINS` names any. */
export const IS_EMBEDDABLE: boolean = false;
