import type { trainer as english } from "../en/trainer.ts";

export const trainer: typeof english = {
  title: "Sân tập",
  note: "Tìm nước hay",
  position: (number, of) => `Thế cờ ${number}/${of}`,
  soFar: (right) => `Đã đúng: ${right}.`,
  task: {
    title: "Tìm một nước hay",
    own: "Bạn từng đi sai ở thế cờ này.",
    set: "Ở đây, nước dễ thấy nhất lại là nước sai.",
    lines98: "Bóng nhỏ báo trước chỗ bóng mới sẽ mọc.",
    how: "Chọn bóng, rồi chọn ô trống. Bạn chỉ có một nước.",
  },
  verdicts: { right: "Đúng rồi!", wrong: "Chưa đúng." },
  yourMove: "Nước của bạn",
  merits: {
    line: "Nước được đánh dấu ăn được một hàng.",
    landing: "Sau nước được đánh dấu, bóng mới mọc là đủ hàng.",
    four: "Nước được đánh dấu xếp bốn bóng thẳng hàng.",
    oneShort: "Sau nước được đánh dấu, thêm một bóng là đủ hàng.",
    three: "Nước được đánh dấu xếp ba bóng thẳng hàng.",
    twoShort: "Sau nước được đánh dấu, thêm hai bóng là đủ hàng.",
    unblock: "Nước được đánh dấu mở một hàng đang bị chặn.",
    space: "Nước được đánh dấu làm bàn thoáng hơn.",
    prepare: "Nước được đánh dấu chuẩn bị cho một hàng.",
    position: "Huấn luyện viên không thấy nước nào hay hơn hẳn.",
  },
  returns: (days) =>
    days === 1 ? "Ngày mai bạn sẽ gặp lại thế cờ này." : `${days} ngày nữa bạn sẽ gặp lại thế cờ này.`,
  next: "Thế cờ tiếp",
  summary: (right, of) => `Xong buổi tập: đúng ${right}/${of}.`,
  nothingLeft: "Hôm nay vậy là hết rồi.",
  anotherSitting: "Tập tiếp",
  progress: "Xem tiến độ",
  offer: {
    added: "Các thế cờ này đã được đưa vào Sân tập của bạn.",
    practise: "Tập các thế này",
    practised: "Bạn đã tập các thế cờ này. Thế nào còn sai sẽ quay lại ở Sân tập.",
    open: "Vào Sân tập",
  },
  notYours: "Chỉ người chơi ván này mới tập được các thế cờ của nó.",
  overview: {
    headings: { due: "Tập thôi nào", waiting: "Hôm nay không có bài tập", solved: "Bạn đã giải hết rồi!" },
    nextReturn: (days) =>
      days === 1
        ? "Ngày mai sẽ có thế cờ bạn từng sai để tập lại."
        : `${days} ngày nữa sẽ có thế cờ bạn từng sai để tập lại.`,
    ownDue: "Nước sai cần tập",
    ownSolved: "Nước sai đã sửa",
    setSolved: "Thế có sẵn đã giải",
    waiting: "Chờ tập lại",
    train: "Vào tập",
    howToAdd: "Muốn có thêm thế cờ, hãy chơi một ván Line rồi chọn Phân tích khi hết ván.",
    play: "Chơi Line",
  },
  help: {
    about: "Sân tập biến các nước sai của bạn trong Line thành bài tập: một thế cờ, một nước đi.",
    points: [
      "Khi bạn phân tích ván của mình, các nước thiệt nhất sẽ được đưa lên đầu Sân tập. Sau đó là 100 thế cờ có sẵn, mà nước dễ thấy nhất lại là nước sai.",
      "Nước được chấm là hay nhất hoặc tốt thì tính là đúng, và thế cờ được giải. Nếu chưa đúng, bạn sẽ thấy nước hay hơn kèm lý do.",
      "Thế cờ giải sai sẽ quay lại sau 1 ngày, rồi 3 ngày, rồi cứ 7 ngày một lần cho đến khi bạn giải được.",
      "Mỗi buổi tập có năm thế cờ. Xong mỗi thế, nhấn phím N để đi tiếp. Sân tập không tính kỷ lục hay chuỗi ngày.",
    ],
  },
};
