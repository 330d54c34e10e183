import text from "./en/index.ts";

export type ArkText = typeof text;
export default text;
