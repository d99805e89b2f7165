import type { me as english } from "../en/me.ts";
import { around } from "../helpers.ts";
import { intl } from "./language.ts";

export const me: typeof english = {
  title: "我的",
  back: "回到我的頁面",
  name: { hint: (max) => `你的暱稱（最多 ${max} 個字）`, edit: "更改暱稱", save: "儲存" },
  summary: (games) => games ? `玩過 ${games} 局` : "還沒有遊戲紀錄",
  notices: {
    joined: "完成了。這個瀏覽器現在就是這位玩家，兩邊的資料都在。",
    named: "暱稱已儲存。",
    signedOut: "你的其他瀏覽器都已登出。",
    erased: "你的資料已刪除。下次再玩，就是全新的開始。",
  },
  noCookies: {
    title: "Cookie 被封鎖了",
    text: "我們只能靠 Cookie 認出你，但這個瀏覽器封鎖了本站的 Cookie。沒有做任何變更，請允許後再試一次。",
  },
  storageLimit: (minutes) =>
    `你的網路目前已達儲存量上限。資料都還在，請過 ${intl.duration(minutes, "minute")}再試。`,
  streak: {
    title: "連續天數",
    days: () => "天",
    longest: (n) => `最長 ${n} 天`,
    play: "今天的謎題",
    calendar: "最近五週",
    done: "有玩",
  },
  modes: {
    played: "局數",
    won: "獲勝",
    best: "最佳",
    last: "上一局",
    standard: "最佳成績只算各模式的標準設定。練習和自訂遊戲只算進局數和獲勝次數。",
    runs: "闖關算到最後通過的一關，還在進行中的也算。",
    stages: "最佳成績是你在任何一站拿過的最高分。",
    bestIn: (game, score) => around("", game, `最佳成績：${score}`),
    chart: (scores) => `最近的分數，由舊到新：${scores.join("、")}`,
    attempts: {
      best: "最少嘗試",
      chart: (attempts) => `最近解開時的嘗試次數，由舊到新：${attempts.join("、")}`,
    },
  },
  trophies: { stars: "旅程星星", levels: "已過關卡" },
  history: {
    title: "遊戲紀錄",
    empty: "你玩完的每一局都會列在這裡。",
    play: "來玩一局",
    won: "獲勝",
    practice: "練習",
    place: (place, racers) => `${racers} 人中第 ${place} 名`,
    review: "覆盤",
    older: "較早的遊戲",
    newest: "最近的遊戲",
  },
  unfinished: {
    title: "還沒玩完的遊戲",
    empty: "沒有玩到一半的遊戲。",
    running: "計時中",
    discard: "捨棄",
    discarded: (game) => `已捨棄：${game}`,
    restore: "復原",
    racing: "對戰不能捨棄，不然其他人會一直等你。請回到房間按「放棄」。",
    discardOf: (game) => `捨棄${game}`,
  },
  devices: {
    title: "你的裝置",
    about: (others) =>
      others
        ? `除了這裡，你還在另外 ${others} 個瀏覽器上玩。`
        : "目前只有這個瀏覽器認得你。不用註冊，就能把暱稱、成績和遊戲帶到其他裝置。",
    add: "新增裝置",
    signOut: "登出其他裝置",
    scan: "用另一台裝置掃描，或在那台裝置開啟連結。",
    warning: (minutes) =>
      `只能用一次，${minutes} 分鐘內有效。任何人用了都能以你的身分登入，取得你的暱稱、遊戲和紀錄，所以千萬別給別人。`,
    qr: "裝置連結的 QR 碼",
  },
  signOut: {
    ask: (browsers) => browsers ? `要登出另外 ${browsers} 個瀏覽器嗎？` : "沒有其他瀏覽器登入",
    effect: "之後只有這個瀏覽器認得你。暱稱、成績和遊戲都會保留。",
    links: (n) => `${n} 個還沒用過的裝置連結會失效。`,
    keysEnded: (n) => `有 ${n} 組救援碼不是這個瀏覽器建立或用過的，將會失效。`,
    keyKept: "這個瀏覽器建立或用過的救援碼仍然有效。如果有別人知道，請換一組新的。",
    noKey: "你將不再有救援碼。請記得建立一組，以防這個瀏覽器的 Cookie 被清除。",
    confirm: "確定登出",
    cancel: "先不要",
  },
  signedOut: {
    title: "這個瀏覽器已登出",
    text: "沒有做任何變更。想在這裡找回你的玩家資料，請使用救援碼，或從另一台裝置取得裝置連結。",
  },
  join: {
    title: "連結這台裝置",
    ask: (name) => name ? `要在這裡以「${name}」的身分玩嗎？` : "要在這裡以連結建立者的身分玩嗎？",
    merges: "你在這個瀏覽器的遊戲、紀錄、星星和連續天數都會合併進去，而且無法復原。",
    brings: "兩台裝置的暱稱、成績、連續天數和遊戲都會同步。",
    warning: "請確認這是你自己建立的連結。建立連結的人看得到、也能玩你所有的遊戲。",
    confirm: "確定，是我本人",
    cancel: "不是，先不要",
    same: "這個瀏覽器已經是那位玩家了。請在另一台裝置開啟連結。",
    gone: "這個連結已經用過或過期了。請到另一台裝置的「我的」重新建立。",
    full: (max) => `一位玩家最多只能合併另外 ${max} 位。沒有做任何變更。`,
  },
  recovery: {
    title: "救援碼",
    about: (hasKey) =>
      hasKey
        ? "你已經有一組救援碼。建立新的，舊的就會失效。"
        : "萬一 Cookie 被清除，用救援碼就能找回你的資料。",
    make: (hasKey) => hasKey ? "換一組救援碼" : "建立救援碼",
    use: "使用救援碼",
    keep: "請抄下來，或和你的密碼收在一起。離開這一頁之後，就無法再顯示了。",
    warning: (address) => `任何人到 ${address} 輸入這組救援碼，都能以你的身分登入。舊的救援碼都已失效。`,
    kept: "沒有做任何變更，你最新的救援碼仍然有效。它無法再次顯示，如果沒有記下來，請換一組新的。",
    saved: "我記下來了",
    label: "你的救援碼",
    merges: "你在這個瀏覽器玩過的內容會合併進去。請只使用自己的救援碼。",
    submit: "找回我的資料",
    wrong: "這組救援碼對不到任何玩家。請檢查有沒有打錯，它也可能已經被新的取代。",
  },
  data: {
    title: "你的資料",
    download: "下載我的資料",
    erase: "刪除我的資料",
    ask: "要永久刪除這位玩家嗎？",
    effect:
      "所有裝置上的暱稱、最佳成績、星星、連續天數、遊戲紀錄和沒玩完的遊戲都會消失。你會從所有排行榜和戰帖成績表上除名，重播也不再顯示你的暱稱。刪除後無法復原。",
    confirm: "確定刪除",
    cancel: "保留資料",
  },
  game: {
    whose: (name) => name ? around("", name, "的遊戲") : "其他玩家的遊戲",
    theirs: "你可以玩，但成績算對方的。",
    alreadyNamed: "這筆成績已經有暱稱了。只有玩家本人能從已登入的瀏覽器更改。",
    whole: "那是我的裝置",
    wholeNote: "會建立一次性的連結。另一台裝置會以你的身分登入，帶著你的暱稱和所有遊戲，並開啟這一局。",
    only: "或是只把這一局交給別人",
    onlyNote: "有這個網址的人都能玩這一局；成績還沒有暱稱的話，也能填上暱稱。對方拿不到你的其他遊戲。",
  },
};
