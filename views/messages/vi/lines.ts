import type { lines as english } from "../en/lines.ts";
import { pieces } from "../helpers.ts";
import { shapes } from "./shapes.ts";

export const lines: typeof english = {
  name: "Line",
  about: "Xếp năm bóng cùng màu",
  instruction: "Chọn bóng, rồi chọn ô trống. Năm bóng cùng màu thẳng hàng là ăn.",
  ofSize: (size) => `Line ${size}×${size}`,
  modes: {
    "98": "Line 98",
    "daily": "Line mỗi ngày",
    "race": "Đua Line",
    "race-98": "Đua Line 98",
    "sprint": "Line nước rút",
    "sprint-98": "Line 98 nước rút",
    "squares": "Xếp vuông",
    "blocks": "Xếp khối",
  },
  limit: (seconds) => `giới hạn ${seconds} giây`,
  sprintTerms: (seconds) => `${seconds} giây · không tạm dừng, gợi ý hay hoàn tác`,
  raceChallenge: "Mốc cần vượt lấy từ một cuộc đua, nên ai cũng có cùng thời gian và không có trợ giúp.",
  leaderboards: {
    "lines-10": "Line 10×10",
    "lines-9": "Line 9×9",
    "lines-98": "Line 98",
    "lines-daily": "Line mỗi ngày",
    "lines-squares": "Xếp vuông",
    "lines-blocks": "Xếp khối",
  },
  shapes,
  pieces: pieces(["Đỏ", "Vàng", "Xanh lá", "Xanh dương", "Tím", "Cam", "Xanh ngọc"], "ĐVLDTCN"),
  court: {
    reigning: (king) =>
      `Nhà vua giữ vương miện với ${king} điểm. Điểm bạn càng cao, kẻ tranh ngôi càng lên cao.`,
    crowned: (king) => `Bạn đã vượt ${king} điểm, vương miện về tay kẻ tranh ngôi.`,
  },
  landing: (ball) => {
    const name = `Ô trống, sắp mọc bóng ${ball.name.toLowerCase()}`;
    return { name, label: ball.label.toLowerCase(), spoken: name };
  },
  hud: { turns: "Lượt", next: "Sắp ra" },
  turns: (n) => `${n} lượt`,
  colors: (n) => `${n} màu`,
  notices: {
    unreachable: "Bóng không tới đó được: lối nào cũng bị chặn.",
    noBall: "Chọn bóng trước, rồi chọn ô muốn tới.",
    moved: (landed) => landed.length ? `Đã đi. Bóng mới: ${landed.join("; ")}.` : "Đã đi.",
    coming: (balls) => `Sắp mọc: ${balls.join("; ")}.`,
    cleared: (balls, points) => `Ăn ${balls} bóng, được ${points} điểm!`,
    reasons: {
      line: "Gợi ý: nước này ăn được một hàng.",
      four: "Gợi ý: nước này xếp bốn bóng thẳng hàng.",
      three: "Gợi ý: nước này xếp ba bóng thẳng hàng.",
      unblock: "Gợi ý: nước này mở một hàng đang bị chặn.",
      space: "Gợi ý: nước này làm bàn thoáng hơn.",
      prepare: "Gợi ý: nước này chuẩn bị cho một hàng.",
      oneShort: "Gợi ý: sau nước này, thêm một bóng là đủ hàng.",
      twoShort: "Gợi ý: sau nước này, thêm hai bóng là đủ hàng.",
      landing: "Gợi ý: sau nước này, bóng mới mọc là đủ hàng.",
      position: "Gợi ý: có lẽ đây là nước hay nhất.",
    },
    landed: "Bóng mới vừa làm ô đó thay đổi, nên lần bấm này không tính.",
  },
  result: { full: "Hết chỗ cho bóng mới" },
  custom: {
    title: "Ván Line tùy chỉnh",
    board: "Dùng thay cỡ bàn: mỗi dòng một hàng, 1–7 là bóng, dấu chấm là ô trống",
  },
  help: {
    rule:
      "Đưa một bóng tới ô trống bất kỳ, miễn là có đường đi lên, xuống, trái, phải. Từ năm bóng cùng màu thành hàng ngang, dọc hoặc chéo sẽ biến mất. Sau mỗi nước không ăn, ba bóng đã báo trước sẽ mọc. Hết chỗ cho bóng mới là hết ván.",
    pictures: { line: "Bóng thứ năm xếp đủ một hàng", blocked: "Bị chặn: không tới được các ô mờ" },
    scoring: (points) => [
      `Ăn 5, 6, 7, 8, 9 bóng cùng lúc lần lượt được ${
        points.join(", ")
      } điểm. Các hàng cắt nhau tính là một.`,
      "Nước nào ăn được thì không mọc bóng mới.",
      "Nhà vua giữ kỷ lục của bạn, hoặc 100 điểm nếu bạn chưa có. Kẻ tranh ngôi lên cao theo điểm của bạn, và giành vương miện khi bạn vượt nhà vua.",
      "Hoàn tác và gợi ý không giới hạn, nhưng dùng thì ván không được xếp hạng.",
    ],
    landing: "Bóng nhỏ báo trước chỗ ba bóng mới sẽ mọc",
    lines98: (points) => [
      "Bàn có cỡ 9×9. Ba bóng sắp ra hiện thành bóng nhỏ ngay ở ô chúng sẽ mọc.",
      "Các ô đó vẫn là ô trống: bóng có thể đi qua hoặc dừng lại. Nếu bị chiếm chỗ, bóng nhỏ sẽ mọc ở ô khác.",
      "Nước nào ăn được thì bóng nhỏ giữ nguyên. Không còn ô trống là hết ván.",
      `Ăn 5, 6, 7, 8, 9 bóng cùng lúc lần lượt được ${points.join(", ")} điểm.`,
    ],
  },
  causes: {
    notSquare: ({ rows, cols }) => `bàn phải vuông, nhưng đang có ${rows} hàng, mỗi hàng ${cols} ô.`,
    side: ({ found, min, max }) => `mỗi cạnh đang có ${found} ô. Hãy dùng từ ${min} đến ${max} ô.`,
    otherSize: ({ found }) => `thế cờ có ${found} ô mỗi cạnh. Hãy để trống cỡ bàn.`,
    fixedSize: ({ rows, cols, size }) =>
      `bàn có cỡ ${rows}×${cols}, nhưng chế độ này chơi trên bàn ${size}×${size}.`,
    color: ({ row, symbol, colors }) => `hàng ${row} có “${symbol}”, nhưng các màu chỉ từ 1 đến ${colors}.`,
    noBall: () => "cần ít nhất một bóng.",
    noRoom: () => "cần ít nhất một ô trống.",
    finished: ({ goal, row }) =>
      ({
        line: `đã có sẵn năm bóng thẳng hàng, bắt đầu ở hàng ${row}.`,
        square: `đã có sẵn một hình vuông, bắt đầu ở hàng ${row}.`,
        block: `đã có sẵn một khối từ bảy bóng trở lên, bắt đầu ở hàng ${row}.`,
      })[goal],
  },
};
