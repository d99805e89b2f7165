/** The release's number. docs/changelog.md has a section for each. */
export const VERSION = "0.3.0";
