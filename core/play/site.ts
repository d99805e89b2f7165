/** The public entry for programs that embed Lian. The code is in core/site.ts, above the features that it lists. */

export * from "../site.ts";
