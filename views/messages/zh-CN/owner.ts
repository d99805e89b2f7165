import type { Catalogue } from "../en.ts";

export const owner: Catalogue["owner"] = {
  title: "站点管理",
  signOut: "退出",
  signIn: {
    token: "管理口令",
    hint: "即服务器上 LIAN_ADMIN_TOKEN 的值",
    submit: "登录",
    problems: {
      wrong: "口令不正确。",
      expired: "你已退出登录，刚才的操作没有生效。请登录后再试。",
      limited: "错误的口令太多了，也可能是别人输入的。请过一分钟再试。",
    },
  },
  figures: {
    title: "统计",
  },
};
