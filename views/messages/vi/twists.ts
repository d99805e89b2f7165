import type { twists as english } from "../en/twists.ts";

export const twists: typeof english = {
  title: "Băng, sương và khóa",
  help: [
    "Ba chương cuối của Hành trình, mỗi chương có một chướng ngại giữ chặt vài quân cho đến khi bạn gỡ ra. Quân bị giữ vẫn chắn đường nối.",
    "Khi xáo, băng và sương ở nguyên chỗ cũ. Khóa và chìa thì đi theo quân.",
    "Gợi ý có tính đến chướng ngại. Nếu xáo kiểu gì cũng không cứu được bàn, chướng ngại sẽ biến mất và mọi quân được gỡ.",
  ],
  key: { name: "Chìa khóa", label: "chìa", spoken: "Chìa khóa" },
  faceDown: { name: "Quân úp", label: "?", spoken: "Quân úp" },
  ice: {
    rule: "Băng sẽ tan khi bạn ăn một quân bên cạnh.",
    lesson: "Ăn cặp đang sáng, băng bên cạnh sẽ tan.",
    refusal: "Quân này bị đóng băng. Hãy ăn một quân bên cạnh trước.",
    ended: "Xáo cũng không cứu được bàn này, nên băng đã tan hết.",
    freed: (n) => `${n} quân đã tan băng.`,
    spoken: (tile) => `${tile}, bị đóng băng`,
    sign: "(băng)",
  },
  mist: {
    rule: "Quân nằm úp cho đến khi bên cạnh có ô trống.",
    lesson: "Ăn cặp đang sáng để xem bên cạnh là quân gì.",
    refusal: "Quân này đang úp. Hãy ăn một quân bên cạnh trước.",
    ended: "Xáo cũng không cứu được bàn này, nên sương đã tan hết.",
    freed: (n) => `${n} quân đã lật lên.`,
    spoken: (tile) => `${tile}, trong sương`,
    sign: "(sương)",
  },
  locks: {
    rule: "Dọn đường nối hai chìa khóa. Ăn được cặp chìa là mọi khóa đều mở.",
    lesson: "Hai chìa khóa nối được rồi. Ăn cặp này để mở mọi khóa.",
    refusal: "Quân này bị khóa. Hãy ăn cặp chìa khóa trước.",
    ended: "Xáo cũng không cứu được bàn này, nên khóa đã mở hết.",
    freed: (n) => `${n} quân đã mở khóa.`,
    spoken: (tile) => `${tile}, bị khóa`,
    sign: "(khóa)",
  },
};
