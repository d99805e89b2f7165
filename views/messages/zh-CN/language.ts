import { formatsFor } from "../formats.ts";
import type { LanguageFacts } from "../helpers.ts";

export const language: LanguageFacts = {
  name: "简体中文",
  serves: ["zh"],
  previewLocale: "zh_CN",
  fonts: ["PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC"],
  weekdays: "narrow",
  reservedNames: ["管理员", "版主", "官方"],
};

export const intl = formatsFor("zh-CN", ["other"]);
