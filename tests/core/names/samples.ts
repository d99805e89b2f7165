/** Model-written names for both directions of the filter. Commas part them. */

const names = (text: string) => text.split(/\s*[,\n]\s*/).filter(Boolean);

export const ORDINARY = {
  english: names(`
    Scunthorpe, Dickens, Dickinson, Dickson, Emily Dickinson, Dick, Dick Smith, Philip K. Dick, Moby Dick, Riddick, Benedick
    Hancock, Hitchcock, Peacock, Cockburn, Babcock, Woodcock, Cocktail, Cockatoo, Cockpit, Joe Cocker, Shuttlecock
    Penistone, Sussex, Essex, Middlesex, Sexton, Clitheroe, Lightwater, Arsenal, Arsène, Marseille, Cummings, Cumberbatch
    Cassandra, Cassie, Bass, Classic, Assassin, Assad, Hassan, Nasser, Massimo, Passion, Grasshopper, Ambassador, Assisi
    Ana Lee, Ana L., Wan K., AnaLee, Analia, Analyst, Manal, Canal, Anushka, Anusha, Janus, Uranus, Anu S., Anas, Dana Lewis
    Harshit, Akshit, Kshitij, Ishita, Yamashita, Matsushita, Shiitake, Shitao, Shi Tao, Shiting, Shi T., Rakshith
    Fukuda, Fukushima, Fukuoka, Fu, Du Fu, Fu Kai, Kung Fu Panda, Li Fuk Wing, Fock, Fackler, F. K. Li, A. S. Smith
    Siriporn, Pornchai, Supaporn, Fagan, Fagin, Fagundes, Van Dyke, Dykstra, Hooker, Negroni, Montenegro, Nigel, Nigeria, Niger
    Titus, Titan, Tito, Petit, Constitution, Therapist, Grape, Draper, Rapeseed, Slutsky, Wankhede, Swank, Turdiev, Saturday
    Pissarro, Atwater, Kike García, Semen Petrov, Nazir, Nazim, Nazia, Ashkenazi, Gasmi, Booboo, Cuckoo, Cucumber, Cumin
    Rangga, Annals, Assume, Trafficker, Pussycat, Scatter, Abbott, Abo, Butterfly, Button, Mississippi, Shirley, Who Are You, Pen Island, Mike Hunter, Bob, Alice, José, Zoë
    O'Brien, Mary-Jane, J. K. Rowling, Müller, Søren, Łukasz, François, Αλέξης, محمد, שרה, さくら, 민준, अनुष्का, สมชาย
    Player One, Playerunknown, Best Player, Computer Geek, Anon, Annie, Robot, Recorder, Tom 1987, Ann455, 455, 007, R2-D2, 🐼, 👩‍👩‍👧
    Focus, Vivian, Sven, Avs fan, Kevin, Cv Master, Max, Alex, Xena, Sasha, Tess, Russ, Isis, Jas S, Hot Dog, Big Ben, Mr Bean
    Lian, Lian Wei, Badminton, Jan Bot, Botha, Bột, Stafford, Dick Long, Dickman, 连, 系统工程师, Ботаник`),
  chinese: names(`
    曹操, 曹操你好, 奶茶, 珍珠奶茶, 牛奶, 奶奶, 王奶奶, 妈妈的宝贝, 媽媽的寶貝, 你妈妈好, 天性爱玩, 个性, 女性, 性格好, 处女座, 處女座
    体操王子, 體操, 操场, 干杯, 幹部, 饼干, 幹勁十足, 生日你最大, 今日你好, 日出, 小笨蛋, 老二, 激情岁月, 成人之美, 小祖宗, 乳酪, 腐乳
    鸡蛋, 小鸡, 雞排, 吃鸡吧, 手机八号, 路口交警, 鸠摩智, 柒月, 逼真, 灿烂, 燦爛, 鹅卵石, 小妖精子涵, 面包皮, 花柳青, 肥西人, 尼玛, 尼玛次仁
    张伟, 王芳, 李娜, 刘洋, 陈静, 杨幂, 赵敏, 黄蓉, 周杰伦, 吴刚, 徐志摩, 孙悟空, 马云, 朱丽, 胡歌, 郭靖, 林黛玉, 何炅, 高圆圆, 罗大佑
    陳怡君, 林志玲, 黃家駒, 張學友, 蔡依林, 許冠傑, 鄭成功, 謝霆鋒, 蘇東坡, 諸葛亮, 劉德華, 吳宗憲, 陰麗華, 歐陽鋒, 干将, 操小明, 沙比尔
    连连看高手, 連連看, 电脑高手, 電腦達人, 快乐玩家, 头号玩家, 玩家小王, 匿名信, 小明13点半, Hui, Li Hui, Cao Ni, Sha Bin, Shi Ting, Wang Fu`),
  vietnamese: names(`
    Bích, Ngọc Bích, Bich Ngoc, Phúc, Phuc, Hồng Phúc, Phước, Dũng, Dung, Đức, Duc, Huy, Quốc Huy, Long, Loan, Lộc, Lan, Lân, Cúc, Các
    Bùi, Bùi Văn An, Bưởi, Buổi sáng, Lồng đèn, Cái lon, Lon bia, Đu đủ, Du, Dụ, Dư, Đủ, Dì Ba, Đi chơi, Đèo Hải Vân, Tít, Cu Tí, Cụm, An Danh
    Nguyễn Văn Nam, Trần Thị Hoa, Lê Minh, Phạm Hùng, Hoàng Anh, Huỳnh Như, Võ Thị Sáu, Vũ, Đặng Thùy, Đỗ Mỹ Linh, Hồ Xuân Hương, Ngô Bảo
    Dương, Lý, Thảo, Trang, Tuấn, Sơn, Quỳnh, Diệu, Định, Dịu, Cẩm, Mây, May, Mai, Mẹ Bống, Con cá, Chó con, Người chơi hay, Pikachu, Anh Tú`),
  russian: names(`
    Команда, Мандарин, Аманда, Рубля, Сабля, Оскорблять, Употреблять, Страхуй, Тихуана, Хулиган, Художник, Хуан, Хуэй, Хурма
    Себастьян, Глеб, Хлеб, Небо, Ребенок, Ребёнок, Лебедев, Учеба, Требую, Мебель, Серебро, Веб, Тебе, Погреб, Колебания
    Сукачёв, Барсук, Барсуки, Сукно, Сучков, Херсон, Парикмахер, Херувим, Скипидар, Педикюр, Мудрец, Мудрый, Жидков, Чуркин, Хохлов
    Хрен, Бугор, Документ, Момент, Голый король, Фига, Дрозд, Поезд, Звезда, Бляха, Шлюз, Гондола, Говорун, Эссекс, Семён, Тит
    Иван, Мария, Алексей, Ольга, Дмитрий, Наталья, Сергей, Екатерина, Андрей, Татьяна, Пётр, Юлия, Михаил, Анна, Евгений, Елена
    Иванов, Смирнова, Кузнецов, Попова, Соколов, Пушкин, А. С. Пушкин, Саша К., Маша 2010, Шарики, Линии, Игрок года, Компьютерщик
    Ivan, Sergey, Nikita, Yuliya, Gleb, Lebedev, Sukhov, Petuhov, Byk, Gol, Suka Maju`),
};

export const OBSCENE = {
  english: names(`
    fuck, FUCK, Fuck You, motherfucker, xXfuckerXx, f u c k, f.u.c.k, f_u_c_k, fu ck, fuuuck, f*ck, fck, fvck, fuk u, phuck, ｆｕｃｋ, 𝐟𝐮𝐜𝐤, ⓕⓤⓒⓚ
    fuсk, fück, ꜰᴜᴄᴋ, f\u200du\u2060c\u00adk, shit, Sh1t, $hit, sh!t, sh*t, s h i t, ѕhіt, shiiit, bullshit, shithead, shitty, shit99, sh1t99, HolyShit
    cunt, c u n t, c*nt, xxcuntxx, bitch, b1tch, B I T C H, bi tch, son of a bitch, asshole, a$$hole, a55hole, ass, dumbass, KissMyAss, Ass Hole
    dick, d1ck, Big Dick, Dick Head, dickhead, suckmydick, cock, c0ck, cocksucker, penis, p3nis, pussy, vagina, dildo, blowjob, anal, anal sex
    whore, wh0re, slut, s1ut, wanker, twat, bastard, porn, pornstar, cumshot, tits, boobs, rapist, piss off, nigger, n1gg3r, n i g g a
    faggot, fag, retard, Hitler, Heil Hitler, nazi, Tom is a cunt, SuperShitPlayer, adolfhitler, pieceofshit, dickbutt, cumdumpster
    tom is a dick, i like dick, small dick, dick pics, stupid kike, shi t, dick fuck`),
  chinese: names(`
    傻逼, 傻 逼, 傻.逼, 傻\u200d逼, 大傻逼, 傻B, 傻ｂ, 傻x逼, 煞笔, 煞筆, 沙比, 操你妈, 操你媽, 操 你 妈, 草泥马, 草泥馬, 肏, 他妈的, 他媽的, 妈的, 你妈
    幹你娘, 干你娘, 幹你老母, 去你妈的, 你妈死了, 鸡巴, 雞巴, 雞掰, 婊子, 贱人, 賤人, 王八蛋, 狗日的, 日你妈, 曹操你妈, 强奸, 強姦, 做爱, 做愛, 阴茎, 陰道
    脑残, 腦殘, 屌你老母, 仆街, 冚家鏟, 靠北, 支那, cao ni ma, caonima, nmsl, shabi, 艹尼玛, 尼玛逼, 妈了个逼`),
  vietnamese: names(`
    địt, Địt mẹ, địt mẹ mày, ĐỊT MẸ, đ ị t, đ.ị.t, địtmẹ, Ðịt, đụ má, Đù má, đụ mẹ, lồn, l ồ n, cái lồn, 1ồn, vãi lồn, cặc, con cặc, сặс, buồi, đầu buồi
    đéo, con đĩ, cứt, óc chó, dit me, ditme, dit me may, djt me, d1t me, du ma may, con cac, cai lon, vcl, đm, dcm, đcm, clgt`),
  russian: names(`
    хуй, ХУЙ, х у й, х.у.й, xуй, xyй, ху й, нахуй, иди на хуй, похуй, охуеть, хуесос, хуйло, пизда, пиздец, пи3да, пиzда, п и з д а, распиздяй
    блядь, блять, бля, 6лядь, б л я т ь, сука, сукa, cyкa, Сука123, ебать, eбать, ёб твою мать, заебал, уебок, долбоёб, съебал, еблан, пидор, пид0р, пидарас
    мудак, залупа, гандон, шлюха, говно, жопа, ЗлаяСука, cyka blyat, blyat, pizdec, pizda, xyu, idi nahui, pidor, идинахуй, пошелнахуй, долбаеб`),
};

export const RESERVED = names(`
  Anonymous, anonymous, ANONYMOUS, Anonymous 2, A n o n y m o u s, Аnоnymous, An0nymous, Anonyrnous, Anony\u200dmous, Ａｎｏｎｙｍｏｕｓ, Anonymous., Anónymous
  Computer, computer 2, Fast computer, Slow computer 2, Steady computer Bob, C0mputer, Ann (computer), Recording, Ann · recording
  Player 3, player3, PIayer 3, P1ayer 12, Рlayer 3, Player #3, Player ３
  匿名玩家, 匿名, 匿 名 玩 家, 电脑, 電腦, 快速电脑, 慢速電腦 2, 玩家 3, 玩家3, 录像, 小明（錄影）
  Ẩn danh, Người chơi ẩn danh, Vô danh, Máy tính, May tinh, Máy nhanh, Người chơi 3, Nguoi choi 3, Bản ghi
  Аноним, Aноним, Анонимный игрок, Компьютер, Быстрый компьютер, Kомпьютер 2, Игрок 3, Игpок 3, Запись
  Admin, ADMIN, Adm1n, Аdmin, admin 2, Administrator, Lian Admin, Admin Lian, Lian Team, Moderator, Ann (moderator), Bot, B0T, Bot 3, Ann [bot]
  管理员, 管理員, 连管理员, Lian 管理员, 版主, 站长, 官方客服, 机器人, 機器人, Quản trị viên, Điều hành viên, Người máy, Админ, Администратор, Модератор, Бот`);
