import type { landing as english } from "../en/landing.ts";

export const landing: typeof english = {
  rules: "Cách chơi",
  free: "Miễn phí, chơi ngay trên trình duyệt. Không đăng ký, không cần tải, không quảng cáo.",
  others: "Các game kinh điển khác",
  menu: "Tất cả trò chơi và chế độ",
  help: "Luật chơi đầy đủ",
  links: "Giới thiệu trò chơi",
  games: {
    link: {
      slug: "pikachu",
      name: "Pikachu",
      title: "Game Pikachu cổ điển: chơi nối hình online miễn phí",
      description:
        "Chơi game nối hình kiểu Pikachu cổ điển miễn phí, không cần tải. Nối các cặp giống nhau, vượt màn một mình hoặc đua trực tiếp với bạn bè.",
      lead: "Trò nối thú tuổi thơ mà ai cũng quen gọi là Pikachu. Ở đây, trò này mang tên Nối hình.",
      picture: "Bàn chơi với các quân có hình, một đường nối hai quân giống nhau",
      rules: [
        "Chọn hai quân có hình giống nhau.",
        "Cặp quân biến mất nếu đường nối rẽ không quá hai lần, qua các ô trống hoặc vòng ngoài bàn.",
        "Dọn sạch bàn trước khi hết giờ. Đề nào cũng có cách thắng.",
      ],
      play: "Chơi Pikachu",
    },
    shisen: {
      slug: "noi-mat-chuoc",
      name: "Nối mạt chược",
      title: "Nối mạt chược (Pikachu mạt chược): chơi online miễn phí",
      description:
        "Chơi nối mạt chược (Shisen-Sho) miễn phí, không cần tải. Ăn từng cặp quân mạt chược theo luật Pikachu và phá kỷ lục thời gian của bạn.",
      lead: "Luật Pikachu, quân mạt chược. Trò này còn có tên là Shisen-Sho.",
      picture: "Bàn quân mạt chược, một đường nối hai quân giống nhau",
      rules: [
        "Chọn hai quân giống nhau, sao cho đường nối rẽ không quá hai lần.",
        "Cặp quân biến mất, các quân phía trên rơi xuống.",
        "Dọn sạch bàn càng nhanh càng tốt. Có bấm giờ, nhưng không lo hết giờ.",
      ],
      play: "Chơi Nối mạt chược",
    },
    lines98: {
      slug: "line-98",
      name: "Line 98",
      title: "Line 98 cổ điển: chơi game xếp bóng online miễn phí",
      description:
        "Chơi Line 98 cổ điển miễn phí trên điện thoại và máy tính, không cần tải. Xếp năm bóng cùng màu thành hàng, đừng để bàn 9×9 bị đầy.",
      lead: "Trò chơi huyền thoại của dân văn phòng. Bóng nhỏ báo trước chỗ ba bóng mới sẽ mọc.",
      picture: "Bàn bóng nhiều màu, có ba bóng nhỏ sắp mọc",
      rules: [
        "Chọn một bóng, rồi chọn ô trống có đường đi tới.",
        "Xếp từ năm bóng cùng màu thành hàng ngang, dọc hoặc chéo để ăn điểm.",
        "Sau mỗi nước không ăn, ba bóng nhỏ sẽ lớn lên. Bàn đầy là hết ván.",
      ],
      play: "Chơi Line 98",
    },
    lines: {
      slug: "xep-bong",
      name: "Xếp bóng",
      title: "Game xếp bóng Color Lines: xếp 5 bóng cùng màu, miễn phí",
      description:
        "Chơi xếp bóng Color Lines miễn phí, không cần tải. Xếp năm bóng cùng màu, giành vương miện của nhà vua và phân tích ván cùng huấn luyện viên.",
      lead: "Color Lines, bản gốc của Line 98. Vượt điểm nhà vua là vương miện về tay bạn.",
      picture: "Bàn bóng nhiều màu, bóng thứ năm vừa xếp đủ một hàng",
      rules: [
        "Chọn một bóng, rồi chọn ô trống có đường đi tới.",
        "Xếp từ năm bóng cùng màu thành hàng ngang, dọc hoặc chéo để ăn điểm.",
        "Sau mỗi nước không ăn, ba bóng mới sẽ mọc. Hết chỗ cho bóng mới là hết ván.",
      ],
      play: "Chơi Xếp bóng",
    },
  },
};
