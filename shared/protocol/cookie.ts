/** A cookie that a page can read. It says only that there is another, which holds a key. */
export const KNOWN_COOKIE = "tableside-known";
