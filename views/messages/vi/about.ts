import type { about as english } from "../en/about.ts";

export const about: typeof english = {
  title: "Giới thiệu và quyền riêng tư",
  intro:
    "Lian có hai trò chơi kinh điển, hoàn toàn miễn phí. Không tài khoản, không quảng cáo, không theo dõi, và không tải gì từ trang web khác.",
  storedTitle: "Lưu những gì, trong bao lâu",
  stored: {
    games: (
      days,
    ) => [
      "Các ván của bạn",
      `Từng nước đi và thời điểm đi, trong ${days} ngày kể từ lần bấm cuối, hoặc chừng nào ván còn trên bảng xếp hạng.`,
    ],
    player: (
      days,
    ) => [
      "Hồ sơ người chơi",
      `Tên bạn chọn, múi giờ, lịch sử, kỷ lục, chuỗi ngày và các thế cờ ở Sân tập, trong ${days} ngày kể từ lần chơi cuối.`,
    ],
    races: (
      roomDays,
      raceDays,
    ) => [
      "Phòng và cuộc đua",
      `Danh sách người trong phòng, trong ${roomDays} ngày kể từ lần dùng phòng cuối. Kết quả đua, trong ${raceDays} ngày.`,
    ],
    playNow: (
      days,
    ) => [
      "Đua ngay",
      `Điểm trình, chừng nào hồ sơ của bạn còn. Các cuộc đua, tối đa ${days} ngày, dưới dạng bản ghi mang tên bạn để người khác đua cùng.`,
    ],
    challenges: (days) => ["Thách đấu", `Người tham gia và kết quả, trong ${days} ngày kể từ lần chơi cuối.`],
    leaderboards: [
      "Bảng xếp hạng",
      "Vài kết quả tốt nhất của bạn. Bảng mọi thời đại và mười hạng đầu mỗi tuần được giữ đến khi bạn xóa hồ sơ. Ở đó ai cũng thấy tên bạn và xem lại được ván chơi.",
    ],
    moderation: (
      reportDays,
      logDays,
    ) => [
      "Báo cáo",
      `Báo cáo về tên hay kết quả của bạn, trong ${reportDays} ngày. Quyết định của chủ trang, trong ${logDays} ngày.`,
    ],
    address: [
      "Địa chỉ IP của bạn",
      "Không lưu. Để phát hiện gian lận, kết quả xếp hạng, cuộc đua tính điểm trình và thách đấu có ghi một mã tạo từ địa chỉ này. Sau hai ngày, không ai biết được mã đó ứng với địa chỉ nào.",
    ],
    figures: (
      days,
    ) => [
      "Số liệu mỗi ngày",
      `Số người chơi, chế độ và ngôn ngữ được dùng, trong ${days} ngày. Không có tên ai cả.`,
    ],
    browser: (
      days,
    ) => [
      "Trong trình duyệt của bạn",
      `Cookie để nhận ra bạn và nhớ cài đặt, tối đa ${days} ngày. Mỗi lần bấm cũng được giữ ở đó đến khi máy chủ trả lời.`,
    ],
    others: (
      boardDays,
      dailyDays,
      markDays,
    ) => [
      "Dữ liệu khác",
      `Phòng Chung sức được giữ ${boardDays} ngày kể từ lần bấm cuối. Bảng xếp hạng của mỗi ngày được giữ ${dailyDays} ngày. Lệnh cấm được giữ đến khi gỡ. ` +
      `Sau khi bạn xóa hồ sơ, một dấu không kèm tên được giữ ${markDays} ngày để cookie cũ không dùng lại được.`,
    ],
  },
  eraseTitle: "Tải về và xóa dữ liệu",
  erase:
    "Ở trang “Hồ sơ”, bạn có thể tải dữ liệu về hoặc xóa hồ sơ. Khi xóa, tên, lịch sử, kỷ lục, điểm trình, bản ghi, thế cờ ở Sân tập, ván chơi dở và thứ hạng của bạn mất ngay. Các ván đã xong vẫn xem lại được đến khi hết hạn, nhưng không còn tên.",
  backups: "Bản sao lưu của trang vẫn giữ dữ liệu cho đến khi được thay bằng bản mới hơn.",
  toMe: "Mở Hồ sơ",
  contactTitle: "Liên hệ",
  contact: "Liên hệ với chủ trang:",
};
