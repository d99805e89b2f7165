import type { me as english } from "../en/me.ts";

export const me: typeof english = { title: "我的" };
