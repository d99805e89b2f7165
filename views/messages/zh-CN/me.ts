import type { me as english } from "../en/me.ts";

export const me: typeof english = {
  title: "我的",
  back: "返回我的主页",
  name: { hint: (max) => `你的名字，最多 ${max} 个字`, edit: "修改名字", save: "保存" },
  summary: (games) => games ? `已玩 ${games} 局` : "还没有玩完的对局",
  notices: {
    joined: "已关联。两边的记录都在这里了。",
    named: "名字已保存。",
    signedOut: "其他浏览器已全部退出，在那里生成的恢复密钥也已失效。",
    erased: "你的数据已删除。再玩就是全新的开始。",
  },
  noCookies: {
    title: "Cookie 被拦截了",
    text: "本站只靠 Cookie 认出你，但这个浏览器拦截了它。没有做任何改动，请允许 Cookie 后再试。",
  },
  storageLimit: (minutes) =>
    `你所在的网络保存的数据暂时达到了上限。已有的记录都在，请 ${minutes} 分钟后再试。`,
  streak: {
    title: "连续打卡",
    days: () => "天",
    longest: (n) => `最长 ${n} 天`,
    play: "今日谜题",
    calendar: "最近五周",
    done: "已打卡",
  },
  modes: {
    played: "局数",
    won: "胜局",
    best: "最高分",
    last: "上一局",
    chart: (scores) => `最近的得分，由早到晚：${scores.join("、")}`,
    attempts: {
      best: "最少尝试",
      chart: (attempts) => `最近几次胜局的尝试次数，由早到晚：${attempts.join("、")}`,
    },
  },
  trophies: { stars: "旅程星星", levels: "已过关卡" },
  history: {
    title: "历史记录",
    empty: "玩完的每一局都会记在这里。",
    play: "去玩一局",
    won: "胜",
    practice: "练习",
    review: "复盘",
    older: "更早的对局",
    newest: "最近的对局",
  },
  unfinished: {
    title: "未完的对局",
    more: (n, beyond) => `另 ${n}${beyond ? "+" : ""} 局`,
    empty: "没有未完的对局。",
    running: "计时中",
    discard: "丢弃",
    discardOf: (game) => `丢弃${game}`,
  },
  devices: {
    title: "我的设备",
    about: (others) =>
      others
        ? `除了这里，你还关联了 ${others} 个浏览器。`
        : "目前只有这个浏览器认得你。无需注册，就能把名字、成绩和对局带到其他设备。",
    add: "添加设备",
    signOut: "退出其他浏览器",
    scan: "用另一台设备扫码，或在那里打开链接。",
    warning: (minutes) =>
      `链接 ${minutes} 分钟内有效，只能用一次。谁用了它，谁就拥有你的名字、对局和记录，请勿发给别人。`,
    qr: "设备链接的二维码",
  },
  join: {
    title: "关联这台设备",
    ask: (name) => name ? `在这里以“${name}”的身份玩吗？` : "在这里以链接创建者的身份玩吗？",
    merges: "这个浏览器里的对局、历史、星星和打卡会一并合并，且无法撤销。",
    brings: "两台设备将共用名字、成绩、打卡和对局。",
    warning: "只有链接是你自己生成的才请确认：生成它的人能查看并操作你的所有对局。",
    confirm: "是我，关联",
    cancel: "不用了",
    same: "这个浏览器已经是该玩家了。请在另一台设备上打开链接。",
    gone: "链接已用过或已过期。请在另一台设备的“我的”页面重新生成。",
    full: (max) => `一个玩家最多合并 ${max} 个其他玩家。本次未作任何更改。`,
  },
  recovery: {
    title: "恢复密钥",
    about: (hasKey) =>
      hasKey ? "你已有恢复密钥。生成新密钥后，旧的即失效。" : "万一 Cookie 被清除，可以用恢复密钥找回一切。",
    make: (hasKey) => hasKey ? "生成新密钥" : "生成密钥",
    use: "使用密钥",
    keep: "请抄下来，或和密码存放在一起。它只显示这一次。",
    warning: (address) => `任何人在 ${address} 输入它，都会成为你。以前的密钥已失效。`,
    kept: "没有做任何改动，你最新的密钥仍然有效。它无法再次显示，如果还没保存，请重新生成。",
    saved: "我已保存",
    label: "你的恢复密钥",
    merges: "这个浏览器里的记录会一并合并。请只使用你自己的密钥。",
    submit: "找回",
    wrong: "这个密钥不对应任何玩家。请检查是否输错，它也可能已被新密钥取代。",
  },
  data: {
    title: "我的数据",
    download: "下载我的数据",
    erase: "删除我的数据",
    ask: "永久删除这个玩家吗？",
    effect:
      "所有设备上的名字、最高分、星星、打卡、历史和未完的对局都会删除。你将从排行榜和挑战榜上消失，回放也不再显示你的名字。此操作无法撤销。",
    confirm: "确定删除",
    cancel: "保留",
  },
  game: {
    whose: (name) => name ? `${name} 的对局` : "其他玩家的对局",
    theirs: "你可以接着玩，成绩归对方。",
    whole: "是我自己的设备",
    wholeNote: "生成一次性链接。那台设备将拥有你的名字和全部对局，并直接打开这一局。",
    only: "或只把这一局交给别人",
    onlyNote: "拿到这个网址的人能接着玩这一局、为成绩署名，但看不到你的其他对局。",
  },
};
