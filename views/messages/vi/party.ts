import type { party as english } from "../en/party.ts";
import type { AliasWords } from "../helpers.ts";

// deno-fmt-ignore
const ADJECTIVES: AliasWords = [
  "Dũng Cảm", "Điềm Tĩnh", "Thông Minh", "Ấm Áp", "Gan Dạ", "Hăng Hái", "Dịu Dàng", "Vàng Óng", "Hạnh Phúc",
  "Vui Tính", "Tốt Bụng", "May Mắn", "Vui Vẻ", "Mạnh Mẽ", "Lanh Lợi", "Kiêu Hãnh", "Nhanh Nhẹn", "Tỏa Nắng",
  "Thần Tốc", "Hóm Hỉnh",
];
// deno-fmt-ignore
const ANIMALS: AliasWords = [
  "Gấu Trúc", "Rái Cá", "Hổ", "Hạc", "Cáo", "Koala", "Cú Mèo", "Cá Heo", "Sư Tử", "Cánh Cụt", "Chim Ưng",
  "Nai", "Cá Voi", "Ngựa Vằn", "Thiên Nga", "Sóc", "Báo Đốm", "Hải Cẩu", "Chim Oanh", "Alpaca",
];

export const party: typeof english = {
  alias: ({ adjective, animal }) => `${ANIMALS[animal]} ${ADJECTIVES[adjective]}`,
  youAre: (name) => `Ở đây tên bạn là ${name}.`,
  options: {
    title: "Tùy chọn khác",
    seats: (min, max, usual) => `${min}–${max}. Trên ${usual} chỗ là phòng lớn.`,
    fewSeats: (min, max) => `Trò này có ${min}–${max} chỗ.`,
    names: { own: "Tự đặt", generated: "Cấp sẵn" },
    play: { on: "Cùng đua", off: "Chỉ điều khiển" },
    plainBoard: "Chữ nhật thường",
    stage: (number, name) => `${number}. ${name}`,
  },
  lock: {
    lock: "Khóa phòng",
    unlock: "Mở khóa phòng",
    heading: "Phòng đã khóa",
    advice: "Chủ phòng không nhận thêm người. Bạn vẫn xem được.",
  },
  switchNames: { generated: "Dùng tên cấp sẵn", own: "Dùng tên tự đặt" },
  removal: { title: "Mời ra khỏi phòng", done: (name) => `Đã mời ${name} ra khỏi phòng.`, undo: "Hoàn tác" },
  away: "Vắng",
  series: {
    round: (round, rounds) => `Vòng ${round}/${rounds}`,
    points: (n) => `${n} điểm loạt đấu`,
    shortPoints: (n) => `${n} điểm`,
    won: "Bạn thắng chung cuộc!",
    winner: (name) => `${name} thắng chung cuộc`,
  },
  phrases: {
    title: "Nhắn một câu",
    list: [
      "Xin chào!",
      "May mắn nhé!",
      "Chơi hay quá!",
      "Suýt nữa thì!",
      "Ván nữa nhé?",
      "Cảm ơn!",
      "👏",
      "🎉",
    ],
    said: (name) => `${name}: `,
    mute: "Ẩn lời nhắn",
    unmute: "Hiện lời nhắn",
  },
  here: (n) => `${n} người đã vào`,
  hosting: "Phòng lớn đã mở",
  hostAdvice: "Hãy chiếu màn hình lớn, đủ người thì bắt đầu.",
  seated: "Bạn vào rồi!",
  hostGone: "Chủ phòng đã rời đi, nên không còn vòng nào nữa.",
  guestAdvice: "Chờ chủ phòng bắt đầu cuộc đua nhé.",
  place: (place, racers) => `Bạn xếp hạng ${place}/${racers}.`,
  lateAdvice: "Bạn vẫn đua được trong thời gian còn lại.",
  enter: "Vào đua",
  end: "Kết thúc vòng",
  screen: {
    title: "Màn hình lớn",
    scan: "Quét mã để vào",
    orType: (site) => `hoặc nhập mã này tại ${site}`,
    nobody: "Ai sẽ vào đầu tiên đây?",
    getReady: "Chuẩn bị!",
  },
  results: {
    download: "Kết quả (CSV)",
    notYet: "Hết vòng mới tải được kết quả.",
    place: "Hạng",
    name: "Tên",
    progress: { link: "Số cặp", lines: "Điểm" },
    seconds: "Số giây hoàn thành",
    points: "Điểm loạt đấu",
    seriesPlace: "Hạng chung cuộc",
    wins: "Số lần thắng",
  },
  help: {
    title: "Tổ chức phòng lớn",
    intro:
      "Cả lớp, cả văn phòng hay cả hội trường, tối đa 100 người, có thể cùng đua, mỗi người một điện thoại.",
    steps: [
      "Mở phòng bằng nút “Chơi với bạn bè”. Trong “Tùy chọn khác”, đặt Số chỗ lớn hơn 8. Ở đó bạn cũng có thể chọn chỉ điều khiển, chơi loạt đấu 3 hoặc 5 vòng, và dùng tên dễ thương do trang cấp sẵn.",
      "Mở “Màn hình lớn” trên máy chiếu. Mọi người quét mã, và tên họ sẽ hiện lên.",
      "Đủ người thì khóa phòng. Nút ✕ mời hẳn một người ra, còn “Hoàn tác” đưa họ trở lại. Nếu không đua, bạn có thể mời người ra hoặc chuyển sang tên cấp sẵn ngay giữa vòng.",
      "Bắt đầu đua. Ai đến muộn hay rớt mạng vẫn vào được, với thời gian còn lại. Vòng đua dừng khi hết giờ, khi mọi người đã xong, hoặc khi bạn kết thúc.",
      "Sau mỗi vòng, bấm “Kết quả (CSV)” để lấy tệp mở bằng bảng tính.",
    ],
    series:
      "Trong loạt đấu, xếp trên mỗi đối thủ được một điểm; bằng điểm thì xét vòng cuối. Ai đóng trang quá một phút sẽ hiện là vắng, và mọi người không phải chờ.",
  },
};
