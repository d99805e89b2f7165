import type { easy as english } from "../en/easy.ts";

export const easy: typeof english = {
  title: "Chế độ dễ",
  note: "Chữ to, dễ nhìn",
  play: "Chơi",
  board: (stage) => `Bàn ${stage}`,
  promise: "Không tính giờ. Gợi ý thoải mái.",
  hint: "Chạm vào hai quân đang sáng.",
  cleared: (stage) => `Hay quá! Đã xong bàn\u00a0${stage}.`,
  next: "Bàn tiếp",
  turnOff: "Tắt chế độ dễ",
  send: "Chữ to, quân to và một nút lớn. Muốn bật cho người thân, bạn gửi họ liên kết này:",
  help: [
    "Chế độ dễ làm chữ to lên ở mọi trang, và trang chủ chỉ có một nút lớn. Nút này mở các bàn có quân to, không tính giờ, gợi ý thoải mái. Khi hết cặp nối được, các quân sẽ tự xáo lại.",
    "Cỡ bàn không đổi, cứ ba bàn lại thêm một loại quân, tối đa mười hai loại. Bạn nghỉ lúc nào cũng được: nút lớn sẽ mở lại đúng bàn đang chơi, kể cả vào hôm khác.",
    "Bạn bật chế độ này trong Cài đặt. Ở đó còn có một liên kết, ai mở cũng được bật sẵn. Nút tắt nằm ở trang chủ.",
  ],
};
