import type { together as english } from "../en/together.ts";

export const together: typeof english = {
  title: "Chung sức",
  note: "2–4 người một bàn, không tính giờ",
  preview: {
    subject: (host) => host ? `${host} rủ bạn chung sức giải một bàn` : "Chung sức giải một bàn nào",
    description:
      "Cả nhóm chung một bàn, không tính giờ. Chơi cùng lúc, hoặc mỗi ngày vài cặp. Không cần cài ứng dụng hay đăng ký.",
  },
  heading: {
    open: "Cả nhóm chung một bàn",
    underWay: "Bàn đang chơi dở",
    cleared: "Cả nhóm đã dọn sạch bàn!",
    clearedByOthers: "Họ đã cùng dọn sạch bàn!",
    ended: "Bàn này đã được cất",
  },
  advice: {
    start: "Bạn bắt đầu lúc nào cũng được. Mọi người có thể vào sau, kể cả hôm khác.",
    join: "Vào giúp một tay nhé. Không tính giờ đâu.",
    full: "Hết chỗ rồi.",
    locked: "Chủ phòng đã khóa phòng.",
    removed: "Chủ phòng đã mời bạn ra.",
  },
  join: "Vào chơi",
  start: "Bắt đầu",
  next: "Bàn tiếp",
  menu: "Mời và tùy chọn",
  size: "Cỡ bàn",
  end: "Cất bàn này",
  confirmEnd: "Kết thúc cho cả nhóm",
  names: { generated: "Dùng tên cấp sẵn", own: "Dùng tên tự đặt" },
  away: "vắng",
  pairs: (n) => `${n} cặp`,
  pointedAt: "đồng đội đang chọn",
  took: (name) => `${name} ăn một cặp`,
  begun: "Đã có bàn mới",
  meanwhile: (shares) =>
    `Từ nước trước của bạn, ${shares.map(([name, n]) => `${name} đã ăn ${n} cặp`).join(", ")}.`,
  ownShare: (n) => `Bạn đã ăn ${n} cặp`,
  help: [
    "“Chung sức”, trong mục Thêm ở trang chủ, mở một phòng cho hai đến bốn người cùng giải một bàn Nối hình. Hãy gửi liên kết phòng. Ai đã vào phòng cũng bắt đầu được, những người khác có thể vào giữa chừng.",
    "Không tính giờ. Chơi cùng lúc, hoặc mỗi ngày vài cặp: nút Chơi tiếp ở trang chủ đưa bạn về bàn, và bạn sẽ biết mọi người đã ăn được bao nhiêu. Bàn được giữ 90 ngày kể từ nước cuối.",
    "Mỗi người có một màu và thấy quân người khác đang chọn, nên bạn có thể chọn một quân để chỉ cho nhau. Đồng đội ăn trước mất quân bạn định ăn cũng không sao. Gợi ý và xáo đều miễn phí, và gợi ý của bạn chỉ mình bạn thấy.",
    "Mỗi người vẫn dùng ngôn ngữ, bộ quân và chế độ dễ của riêng mình. Kết quả ghi số cặp của từng người.",
  ],
};
