import type { me as english } from "../en/me.ts";

export const me: typeof english = {
  title: "Hồ sơ",
  back: "Về hồ sơ",
  name: { hint: (max) => `Tên bạn, tối đa ${max} ký tự`, edit: "Đổi tên", save: "Lưu" },
  summary: (games) => games ? `Đã chơi ${games} ván` : "Chưa chơi xong ván nào",
  notices: {
    joined: "Xong rồi. Trình duyệt này đã dùng hồ sơ này, với đủ dữ liệu của cả hai bên.",
    named: "Đã lưu tên của bạn.",
    signedOut: "Đã đăng xuất mọi trình duyệt khác của bạn.",
    erased: "Đã xóa hồ sơ. Nếu chơi tiếp, bạn sẽ bắt đầu lại từ đầu.",
  },
  noCookies: {
    title: "Cookie đang bị chặn",
    text:
      "Chúng tôi chỉ nhận ra bạn nhờ cookie, mà trình duyệt này đang chặn. Chưa có gì thay đổi: hãy cho phép cookie rồi thử lại.",
  },
  storageLimit: (minutes) =>
    `Mạng của bạn tạm thời đã hết hạn mức lưu. Không mất gì đâu: ${minutes} phút nữa bạn thử lại nhé.`,
  streak: {
    title: "Chuỗi ngày",
    days: () => "ngày",
    longest: (n) => `Dài nhất: ${n} ngày`,
    play: "Câu đố hôm nay",
    calendar: "Năm tuần gần đây",
    done: "đã chơi",
  },
  modes: {
    played: "Đã chơi",
    won: "Thắng",
    best: "Kỷ lục",
    last: "Gần nhất",
    standard:
      "Kỷ lục chỉ tính với thiết lập chuẩn của từng chế độ. Ván chơi tập và ván tùy chỉnh chỉ tính vào số ván đã chơi, đã thắng.",
    runs: "Lượt vượt màn được tính đến màn cuối đã qua, kể cả khi còn đang chơi.",
    stages: "Kỷ lục là điểm cao nhất của bạn trong một chặng.",
    bestIn: (game, score) => `Kỷ lục ${game}: ${score}`,
    chart: (scores) => `Điểm gần đây, từ cũ đến mới: ${scores.join(", ")}`,
    attempts: {
      best: "Ít lần thử nhất",
      chart: (attempts) => `Số lần thử ở các ván thắng gần đây, từ cũ đến mới: ${attempts.join(", ")}`,
    },
  },
  trophies: { stars: "Sao Hành trình", levels: "Màn đã qua" },
  history: {
    title: "Lịch sử",
    empty: "Các ván bạn chơi xong sẽ hiện ở đây.",
    play: "Chơi một ván",
    won: "Thắng",
    practice: "Chơi tập",
    place: (place, racers) => `Hạng ${place}/${racers}`,
    review: "Phân tích",
    older: "Ván cũ hơn",
    newest: "Ván mới nhất",
  },
  unfinished: {
    title: "Ván chơi dở",
    empty: "Không có ván nào đang chơi dở.",
    running: "Đang tính giờ",
    discard: "Bỏ",
    discarded: (game) => `Đã bỏ: ${game}`,
    restore: "Hoàn tác",
    racing: "Không bỏ cuộc đua ở đây được, vì mọi người sẽ phải chờ bạn. Hãy vào phòng và chọn Bỏ cuộc.",
    discardOf: (game) => `Bỏ ván ${game}`,
  },
  devices: {
    title: "Thiết bị của bạn",
    about: (others) =>
      others
        ? `Bạn chơi ở đây và trên ${others} trình duyệt khác.`
        : "Mới chỉ trình duyệt này nhận ra bạn. Hãy mang tên, điểm và các ván sang thiết bị khác, không cần đăng ký.",
    add: "Thêm thiết bị",
    signOut: "Đăng xuất nơi khác",
    scan: "Dùng thiết bị kia quét mã này hoặc mở liên kết.",
    warning: (minutes) =>
      `Chỉ dùng được một lần, trong ${minutes} phút. Ai dùng nó sẽ có hồ sơ của bạn, gồm tên, các ván và lịch sử, nên đừng đưa cho ai nhé.`,
    qr: "Mã QR của liên kết thêm thiết bị",
  },
  signOut: {
    ask: (browsers) =>
      browsers ? `Đăng xuất ${browsers} trình duyệt khác?` : "Không có trình duyệt nào khác đang đăng nhập",
    effect: "Chỉ trình duyệt này còn dùng hồ sơ của bạn. Tên, điểm và các ván vẫn còn nguyên.",
    links: (n) => `${n} liên kết thêm thiết bị chưa dùng sẽ hết hiệu lực.`,
    keysEnded: (n) => `${n} mã khôi phục không được tạo hay dùng trên trình duyệt này sẽ hết hiệu lực.`,
    keyKept:
      "Mã khôi phục đã tạo hoặc dùng trên trình duyệt này vẫn có hiệu lực. Nếu có ai khác biết mã, hãy tạo mã mới.",
    noKey:
      "Bạn sẽ không có mã khôi phục nào. Xong việc hãy tạo một mã, phòng khi trình duyệt này mất cookie.",
    confirm: "Đăng xuất hết",
    cancel: "Giữ nguyên",
  },
  signedOut: {
    title: "Trình duyệt này đã đăng xuất",
    text:
      "Chưa có gì thay đổi. Để vào lại hồ sơ, hãy dùng mã khôi phục, hoặc liên kết thêm thiết bị tạo từ thiết bị kia.",
  },
  join: {
    title: "Thêm thiết bị này",
    ask: (name) =>
      name ? `Chơi ở đây bằng hồ sơ của ${name}?` : "Chơi ở đây bằng hồ sơ của người tạo liên kết này?",
    merges:
      "Những gì bạn đã chơi trên trình duyệt này sẽ được gộp vào: các ván, lịch sử, sao và chuỗi ngày. Việc này không hoàn tác được.",
    brings: "Tên, điểm, chuỗi ngày và các ván của bạn sẽ giống nhau trên cả hai thiết bị.",
    warning: "Chỉ xác nhận nếu chính bạn tạo liên kết này. Người tạo nó sẽ xem và chơi được mọi ván của bạn.",
    confirm: "Đúng, là tôi",
    cancel: "Thôi",
    same: "Trình duyệt này đang dùng hồ sơ đó rồi. Hãy mở liên kết trên thiết bị kia.",
    gone: "Liên kết này đã dùng rồi hoặc đã hết hạn. Hãy vào Hồ sơ trên thiết bị kia để tạo liên kết mới.",
    full: (max) => `Mỗi hồ sơ chỉ gộp được tối đa ${max} hồ sơ khác. Chưa có gì thay đổi.`,
  },
  recovery: {
    title: "Mã khôi phục",
    about: (hasKey) =>
      hasKey
        ? "Bạn đã có mã khôi phục. Tạo mã mới thì mã cũ hết hiệu lực."
        : "Lỡ mất cookie, mã khôi phục sẽ giúp bạn lấy lại hồ sơ.",
    make: (hasKey) => hasKey ? "Tạo mã mới" : "Tạo mã",
    use: "Nhập mã",
    keep: "Hãy ghi lại mã này, hoặc cất cùng các mật khẩu của bạn. Rời trang này là không xem lại được nữa.",
    warning: (address) => `Ai nhập mã tại ${address} sẽ có hồ sơ của bạn. Các mã cũ đã hết hiệu lực.`,
    kept:
      "Chưa có gì thay đổi: mã mới nhất của bạn vẫn dùng được. Chúng tôi không hiện lại mã được, nên nếu chưa lưu, bạn hãy tạo mã mới.",
    saved: "Tôi đã lưu rồi",
    label: "Mã khôi phục của bạn",
    merges: "Những gì bạn đã chơi trên trình duyệt này sẽ được gộp vào. Chỉ dùng mã của chính bạn.",
    submit: "Lấy lại hồ sơ",
    wrong: "Mã này không khớp hồ sơ nào. Bạn xem có gõ nhầm không; cũng có thể mã đã bị thay bằng mã mới.",
  },
  data: {
    title: "Dữ liệu của bạn",
    download: "Tải dữ liệu về",
    erase: "Xóa hồ sơ",
    ask: "Xóa vĩnh viễn hồ sơ này?",
    effect:
      "Tên, kỷ lục, sao, chuỗi ngày, lịch sử và ván chơi dở sẽ mất trên mọi thiết bị. Bạn sẽ rời mọi bảng xếp hạng và bảng thách đấu, các bản xem lại không còn tên bạn. Việc này không hoàn tác được.",
    confirm: "Xóa vĩnh viễn",
    cancel: "Giữ lại",
  },
  game: {
    whose: (name) => name ? `Ván của ${name}` : "Ván của người khác",
    theirs: "bạn chơi được, nhưng kết quả tính cho họ.",
    alreadyNamed: "Kết quả này đã có tên. Chỉ chủ ván mới đổi được, từ trình duyệt đã đăng nhập.",
    whole: "Đó là thiết bị của tôi",
    wholeNote:
      "Tạo liên kết dùng một lần. Thiết bị kia sẽ dùng hồ sơ của bạn, với tên và mọi ván, rồi mở ván này.",
    only: "Hoặc chỉ gửi riêng ván này",
    onlyNote:
      "Ai có địa chỉ này đều chơi được ván này, và ghi tên cho kết quả nếu chưa có. Họ không mở được ván nào khác.",
  },
};
