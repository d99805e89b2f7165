import type { shapes as english } from "../en/shapes.ts";

export const shapes: typeof english = {
  square: {
    note: "Đủ 2×2 là ăn",
    about: "Xếp bốn bóng cùng màu thành hình vuông",
    instruction: "Chọn bóng, rồi chọn ô trống. Bốn bóng cùng màu thành hình vuông 2×2 là ăn.",
    reasons: {
      completes: "Gợi ý: nước này ăn được một hình vuông.",
      awaitsLast: "Gợi ý: sau nước này, bóng mới mọc là đủ hình vuông.",
      allButOne: "Gợi ý: nước này xếp được ba góc hình vuông.",
      joins: "Gợi ý: nước này xếp được hai góc hình vuông.",
      meets: "Gợi ý: nước này ghép với bóng sắp mọc để bắt đầu một hình vuông.",
      aside: "Gợi ý: nước này dời bóng đến chỗ ít vướng nhất.",
    },
    picture: "Bóng thứ tư xếp đủ một hình vuông",
    help: (points) => [
      "Bàn và bóng nhỏ giống Line 98, nhưng năm bóng thẳng hàng không ăn được.",
      "Mọi bóng nằm trong hình vuông 2×2 cùng màu đều biến mất, kể cả khi hình vuông đủ nhờ bóng mới mọc.",
      `Ăn 4, 6, 7, 8 bóng cùng lúc lần lượt được ${points.join(", ")} điểm.`,
      "Gợi ý chỉ theo một quy tắc đơn giản, và không có phân tích.",
    ],
  },
  block: {
    note: "Ghép bảy bóng",
    about: "Ghép bảy bóng cùng màu, hình gì cũng được",
    instruction: "Chọn bóng, rồi chọn ô trống. Bảy bóng cùng màu liền cạnh nhau là ăn.",
    reasons: {
      completes: "Gợi ý: nước này ăn được một khối.",
      awaitsLast: "Gợi ý: sau nước này, bóng mới mọc là đủ khối.",
      allButOne: "Gợi ý: nước này ghép được sáu bóng cùng màu.",
      joins: "Gợi ý: nước này ghép bóng vào nhóm cùng màu.",
      meets: "Gợi ý: nước này ghép với bóng sắp mọc để bắt đầu một khối.",
      aside: "Gợi ý: nước này dời bóng đến chỗ ít vướng nhất.",
    },
    picture: "Bóng thứ bảy ghép đủ một khối",
    help: (points) => [
      "Bàn và bóng nhỏ giống Line 98, nhưng năm bóng thẳng hàng không ăn được.",
      "Từ bảy bóng cùng màu liền cạnh nhau, hình gì cũng được, sẽ biến mất, kể cả khi khối đủ nhờ bóng mới mọc. Chạm góc thì không tính.",
      `Ăn 7, 8, 9, 10 bóng cùng lúc lần lượt được ${points.join(", ")} điểm.`,
      "Gợi ý chỉ theo một quy tắc đơn giản, và không có phân tích.",
    ],
  },
};
