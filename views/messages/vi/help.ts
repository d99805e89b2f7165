import type { help as english } from "../en/help.ts";

export const help: typeof english = {
  filled: "Bàn đầy rồi. Đây là bàn mới.",
  noCookies: "Bàn này cần cookie, mà trình duyệt của bạn đang chặn. Ván thật thì vẫn chơi được.",
  title: "Hướng dẫn",
  about: "Luật Nối hình và Line qua hình minh họa, kèm cách tính điểm, phím tắt và bàn chơi thử.",
  scoring: "Cách tính điểm",
  practice: "Chơi thử",
  practised: "Chỉ đơn giản vậy thôi!",
  restart: "Chơi lại",
  contents: "Mục lục",
  dailies: [
    "Mỗi ngày có ba câu đố chung cho mọi người: một bàn Nối hình, một bàn Tàn cuộc và một ván Line. Câu đố đổi mới lúc nửa đêm theo múi giờ của bạn. Múi giờ lấy từ trình duyệt và đổi được trong Cài đặt.",
    "Bàn Nối hình mỗi ngày một dáng. Thứ Hai bàn nhỏ và dễ, rồi khó dần lên, cuối tuần có thêm băng, sương hoặc khóa. Bàn có giới hạn thời gian và tính điểm như chế độ Cơ bản.",
    "Kết quả cho biết bạn đứng đâu so với những người chơi cùng ngày. Trong dòng chia sẻ của Nối hình, mỗi ô vuông là một phần tám bàn: xanh lá nếu mỗi cặp mất không quá 2,5 giây, vàng nếu không quá 5 giây, đỏ nếu chậm hơn, trắng là phần chưa xong.",
    "Mục Câu đố cũ ở trang Câu đố mỗi ngày có đề của 30 ngày qua để chơi tập. Các ván này không tính xếp hạng, chuỗi ngày hay kỷ lục.",
    "Chỉ lần chơi đầu được xếp hạng, và phải xong trong ngày. Khi ván đó chưa xong, mở câu đố là bạn quay lại đúng ván đó. Sau đó bạn chơi tập bao nhiêu lần cũng được.",
    "Để giữ chuỗi ngày, mỗi ngày hãy chọn một trong ba câu đố, đi ít nhất một nước và chơi đến hết ván. Ván hôm qua vẫn có thể chơi nốt hôm nay. Ngày bị nhảy qua do đổi múi giờ không làm đứt chuỗi.",
    "Xong lần chơi đầu là bạn xem lại và phân tích được ván của mình. Người khác chỉ xem được khi cả thế giới đã qua ngày đó, tức 12:00 UTC hôm sau.",
  ],
  soundsTitle: "Thao tác và âm thanh",
  sounds: [
    "Chạm là thấy ngay: cặp quân mờ đi, hoặc bóng hiện mờ ở ô đích. Trong lúc đó bạn cứ chơi tiếp. Nếu nước đi không hợp lệ, mọi thứ trở về chỗ cũ và dòng chữ dưới bàn sẽ cho biết lý do.",
    "Nút loa ở đầu trang tắt mọi âm thanh và rung. Trong Cài đặt có nhạc nền, tốc độ bóng và mục giảm chuyển động (cũng tắt luôn rung). Màn hình luôn sáng khi bạn đang chơi.",
  ],
  keysTitle: "Phím tắt",
  keys: [
    ["← ↑ → ↓", "Di chuyển trên bàn, hoặc xem lại từng nước"],
    ["Enter / Space", "Bấm vào ô"],
    ["H", "Gợi ý"],
    ["S", "Xáo"],
    ["P", "Tạm dừng hoặc chơi tiếp"],
    ["U", "Hoàn tác"],
    ["R", "Làm lại"],
  ],
  fairTitle: "Ván chơi và điểm của bạn",
  fair: [
    "Ở đây không có tài khoản: một cookie cho biết ván nào là của bạn, vài cookie khác nhớ cài đặt, phòng gần nhất và các bàn chơi thử. Mỗi lần bấm đều được lưu. Mở địa chỉ của ván ở đâu bạn cũng chơi tiếp được, trong 90 ngày kể từ lần bấm cuối.",
    "Chơi tập thì không tính kỷ lục. Đó là mọi đề mà bạn có thể đã biết trước: có mã đề, thế cờ tự nhập, lấy từ bản xem lại, hoặc chơi lại câu đố mỗi ngày hay thách đấu. Tự chọn màn cũng là chơi tập.",
    "Trong Line và Nối mạt chược, dùng gợi ý, hoàn tác hay xáo thì ván không được xếp hạng, nên bạn sẽ được hỏi trước. Nếu đã chọn đừng hỏi lại, bạn có thể bật lại trong Cài đặt.",
    "“Hồ sơ”, trong mục “Thêm” ở trang chủ, có lịch sử và kỷ lục của bạn. Ở đó bạn có thể thêm thiết bị, tạo mã khôi phục phòng khi mất cookie, tải về hoặc xóa dữ liệu.",
    "Bảng xếp hạng giữ kỷ lục của từng người, cả mọi thời đại lẫn từng tuần, và hiện top 100. Ngoài top 100, bạn sẽ biết mình hơn bao nhiêu người. Kết quả nhanh quá sức người phải chờ chủ trang duyệt.",
    "Tên không được tục tĩu, hay giả làm người chơi ẩn danh hoặc máy. Bấm lá cờ cạnh một tên hay kết quả để báo cáo với chủ trang. Người bị cấm sẽ không hiện trên các trang công khai, nhưng vẫn chơi được một mình và với bạn bè.",
    "Mọi điểm số đều do máy chủ tính. Máy chủ không phân biệt được người với chương trình chơi chậm, không biết ai mở câu đố bằng trình duyệt thứ hai, cũng không ngăn được ai nghĩ nước khi tạm dừng. Vậy nên thứ hạng cứ lấy vui làm chính nhé.",
  ],
  credit:
    "Hình trên quân: Fluent Emoji, © Microsoft, giấy phép MIT. Danh sách từ để lọc tên: © Shutterstock, CC BY 4.0.",
};
