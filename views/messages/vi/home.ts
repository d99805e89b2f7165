import type { home as english } from "../en/home.ts";

export const home: typeof english = {
  custom: "Tùy chỉnh",
  places: "Các trang khác",
  more: { title: "Thêm", note: "Câu đố, chế độ khác, ván của bạn", me: "Lịch sử và kỷ lục" },
  tiles: (tiles) => `${tiles} quân`,
  casual: {
    about: "Không tính giờ. Gợi ý, xáo và hoàn tác thoải mái. Bạn chọn cỡ bàn nhé.",
    sizes: { small: "Nhỏ", medium: "Vừa", large: "Lớn" },
  },
  notes: {
    basic: "5 phút",
    casual: "Không tính giờ",
    levels: "25 màn",
    shisen: "Có bấm giờ",
    endgame: "Tính từng nước",
    standard: "Tiêu chuẩn",
    small: "Nhanh hơn",
    ninetyEight: "Kinh điển",
    daily: "Đề mới",
  },
  daily: {
    finished: (done, all) => `Hôm nay xong ${done}/${all}`,
    done: "Đã xong",
  },
  run: {
    continue: "Vượt màn tiếp",
    another: "Vượt màn từ đầu",
    here: "(bạn đang ở đây)",
  },
  shisen: {
    about: "Nối hình bằng quân mạt chược, có bấm giờ. Dùng gợi ý, xáo hay hoàn tác thì không được xếp hạng.",
    tiles: "Các quân",
    shifts: { down: "Dồn lại", none: "Đứng yên" },
    ranked: "Bàn Tiêu chuẩn, quân dồn lại, có bảng xếp hạng",
  },
};
