import { formatsFor } from "../formats.ts";
import type { LanguageFacts } from "../helpers.ts";

// The reader is "bạn". Tone marks go on the first vowel of an open oa, oe or uy: xóa, khóa, tùy.
// Each English term has one Vietnamese term:
//
//   Link: Nối hình       Lines: Line          game: ván               deal: đề             board: bàn
//   tile: quân           ball: bóng           cell: ô                 to clear: ăn         position: thế cờ
//   move: nước           turn: lượt           attempt: lần thử        chain: combo         streak: chuỗi ngày
//   level: màn           stage: chặng         run: lượt vượt màn      round: vòng          series: loạt đấu
//   hint: gợi ý          shuffle: xáo         undo: hoàn tác          best: kỷ lục         practice: chơi tập
//   place: hạng          rank: bậc            rating: điểm trình      party: phòng lớn     host: chủ phòng
//   replay: bản xem lại  recording: bản ghi   review: phân tích       trainer: Sân tập     owner: chủ trang

export const language: LanguageFacts = {
  name: "Tiếng Việt",
  serves: [],
  previewLocale: "vi_VN",
  fonts: ["PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC"],
  weekdays: "narrow",
  reservedNames: ["Quản trị viên", "Ban quản trị", "Điều hành viên"],
};

export const intl = formatsFor("vi", ["other"]);
