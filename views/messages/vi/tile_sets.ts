import type { tileSets as english } from "../en/tile_sets.ts";

export const tileSets: typeof english = {
  title: "Các bộ quân",
  about: (stars) =>
    `Sao Hành trình mở khóa các bộ này cho mọi chế độ. Bạn đang có ${stars} sao. Nếu chọn “Hình vẽ”, mỗi chặng dùng bộ quân của chương đó.`,
  needs: (stars) => `Thiếu ${stars} sao`,
  unlocked: "Đã mở",
  onMap: (missing) => `Bộ quân: còn ${missing} sao`,
  unlockedOnMap: "Đã mở bộ quân",
  won: (chapter) => `Bộ quân mới: ${chapter}`,
  use: "Dùng cho mọi chế độ",
  inUse: "Đang dùng. Bạn có thể đổi trong Cài đặt.",
  help: (first, step) => [
    "Mỗi chương của Hành trình có phông nền và bộ quân riêng. Nếu bạn đã chọn bộ khác trong Cài đặt, các chặng sẽ dùng bộ đó. Chế độ dễ vẫn giữ hình quen thuộc.",
    `Sao mở khóa các bộ quân cho mọi chế độ: bộ đầu cần ${first} sao, rồi cứ thêm ${step} sao lại mở một bộ. Hãy chọn trong Cài đặt. Chỉ mình bạn thấy bộ đó, kể cả khi đua.`,
  ],
};
