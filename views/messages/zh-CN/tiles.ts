import { byKind } from "../../art/mahjong/order.ts";
import { pieces } from "../helpers.ts";
import { charactersFrom, type PictureNames, pictureWords } from "../picture_words.ts";

// deno-fmt-ignore
const names: PictureNames = {
  abacus: "算盘", aeroplane: "飞机", alien: "外星人", anchor: "船锚", ant: "蚂蚁", apple: "苹果",
  astronaut: "宇航员", aubergine: "茄子", avocado: "牛油果", axe: "斧头", backpack: "背包",
  bags: "购物袋", balloon: "气球", banana: "香蕉", banjo: "班卓琴", basket: "篮子", bat: "蝙蝠",
  battery: "电池", beans: "豆子", bear: "棕熊", beaver: "河狸", bee: "蜜蜂", beetle: "甲虫",
  bicycle: "自行车", bird: "小鸟", biscuit: "饼干", blackCat: "黑猫", blossom: "樱花",
  blueFish: "小鱼", blueberries: "蓝莓", boar: "野猪", boat: "帆船", books: "书本",
  boomerang: "回旋镖", boot: "登山靴", bouquet: "花束", bow: "弓箭", bridge: "大桥",
  broccoli: "西兰花", broom: "扫帚", bucket: "水桶", buffalo: "水牛", butterfly: "蝴蝶",
  cableCar: "缆车", cactus: "仙人掌", camel: "骆驼", camera: "相机", canoe: "独木舟",
  carousel: "旋转木马", carrot: "胡萝卜", castle: "城堡", cat: "小猫", chair: "椅子", cherries: "樱桃",
  chestnut: "栗子", chick: "小鸡", chilli: "辣椒", chipmunk: "花栗鼠", chocolate: "巧克力",
  chopsticks: "筷子", christmasTree: "圣诞树", circus: "马戏团", clover: "四叶草", coconut: "椰子",
  coffee: "咖啡", comet: "彗星", compass: "指南针", coral: "珊瑚", corn: "玉米", cottage: "小屋",
  crab: "螃蟹", crocodile: "鳄鱼", crown: "王冠", crystalBall: "水晶球", cucumber: "黄瓜",
  curlingStone: "冰壶", dagger: "匕首", deer: "小鹿", desert: "沙漠", dice: "骰子", dog: "小狗",
  dolphin: "海豚", door: "木门", doughnut: "甜甜圈", dragon: "青龙", dragonHead: "龙头",
  dress: "裙子", drum: "长鼓", drumstick: "鸡腿", duck: "鸭子", dumpling: "饺子", eagle: "老鹰",
  earth: "地球", elephant: "大象", fallenLeaves: "落叶", feather: "羽毛", fire: "火焰",
  firecracker: "爆竹", fireworks: "烟花", fish: "热带鱼", fishingRod: "钓竿", flag: "红旗",
  flamingo: "火烈鸟", flyingSaucer: "飞碟", fondue: "奶酪锅", fox: "狐狸", frog: "青蛙", gem: "宝石",
  ghost: "幽灵", gift: "礼物", gloves: "手套", goat: "山羊", goggles: "护目镜", grapes: "葡萄",
  greenLeaves: "绿叶", hammer: "锤子", hat: "礼帽", hedgehog: "刺猬", helicopter: "直升机",
  helmet: "头盔", hibiscus: "木槿", hockeyStick: "冰球杆", honey: "蜂蜜", horse: "骏马",
  horseHead: "马头", hourglass: "沙漏", house: "房子", houses: "街坊", hut: "茅屋",
  joystick: "摇杆", kite: "风筝", kitten: "猫咪", ladder: "梯子", ladybird: "瓢虫", lantern: "灯笼",
  leaf: "枫叶", letter: "信封", lifebuoy: "救生圈", lion: "狮子", lizard: "蜥蜴", log: "木头",
  lollipop: "棒棒糖", lotus: "莲花", macaque: "猕猴", magnet: "磁铁", mahjongTile: "红中",
  mammoth: "猛犸象", map: "地图", masks: "面具", meat: "烤肉", medal: "勋章", microscope: "显微镜",
  milkyWay: "银河", monkey: "猴子", monster: "怪兽", moon: "月亮", mooncake: "月饼",
  mosquito: "蚊子", mountain: "雪山", mushroom: "蘑菇", needle: "缝衣针", nest: "鸟巢",
  newMoon: "新月", noodles: "面条", octopus: "章鱼", oilLamp: "油灯", olive: "橄榄", otter: "水獭",
  owl: "猫头鹰", ox: "黄牛", oyster: "牡蛎", painting: "油画", palm: "棕榈树", panda: "熊猫",
  parachute: "降落伞", parrot: "鹦鹉", partyPopper: "礼炮", pawPrints: "脚印", pawn: "棋子",
  peach: "桃子", peacock: "孔雀", peanuts: "花生", pen: "钢笔", penguin: "企鹅", pickaxe: "铁镐",
  pig: "小猪", pine: "松树", pirateFlag: "海盗旗", polarBear: "北极熊", potPlant: "盆栽",
  princess: "公主", pumpkin: "南瓜", rabbit: "兔子", raccoon: "浣熊", rainbow: "彩虹",
  raindrop: "水滴", redEnvelope: "红包", rice: "米饭", ricePlant: "稻穗", rickshaw: "三轮车",
  ring: "戒指", robot: "机器人", rocket: "火箭", rooster: "公鸡", rose: "玫瑰", sandal: "拖鞋",
  santa: "圣诞老人", satellite: "卫星", saturn: "土星", scarf: "围巾", scissors: "剪刀",
  scorpion: "蝎子", seal: "海豹", seedling: "幼苗", shavedIce: "刨冰", shell: "海螺",
  shield: "盾牌", ship: "轮船", shrimp: "大虾", skis: "滑雪板", skunk: "臭鼬", sled: "雪橇",
  sloth: "树懒", smilingSun: "笑脸太阳", snail: "蜗牛", snake: "青蛇", snorkel: "潜水镜",
  snowboarder: "滑雪者", snowman: "雪人", socks: "袜子", spider: "蜘蛛", spiral: "漩涡",
  squid: "鱿鱼", star: "星星", stew: "砂锅", strawberry: "草莓", sun: "太阳", sunHat: "草帽",
  sunflower: "向日葵", sunglasses: "墨镜", sunrise: "日出", sweet: "糖果", sweetPotato: "烤红薯",
  swords: "双剑", tableTennis: "乒乓球", tangerine: "橘子", target: "靶子", teapot: "茶壶",
  telescope: "望远镜", tent: "帐篷", thermometer: "温度计", thread: "丝线", thundercloud: "雷雨云",
  tiger: "老虎", tin: "罐头", tomato: "番茄", torch: "手电筒", train: "列车", tree: "大树",
  trophy: "奖杯", tulip: "郁金香", turkey: "火鸡", turtle: "乌龟", umbrella: "雨伞",
  unicorn: "独角兽", vase: "陶罐", violin: "小提琴", volcano: "火山", wand: "魔杖",
  watermelon: "西瓜", wave: "浪花", whale: "鲸鱼", wheel: "车轮", wool: "毛线", worm: "蚯蚓",
  yoYo: "悠悠球",
};

export const pictureSets = pictureWords(
  names,
  "熊猴蛙猪鸡鲸章蝶虫草果葡蕉瓜卜星虹箭圈水鹅鹰菇仙花王鱼茄桃橘石灯月火伞锚蟹帽叶船",
  charactersFrom,
);

// deno-fmt-ignore
export const mahjong = byKind(pieces([
  "一筒", "二筒", "三筒", "四筒", "五筒", "六筒", "七筒", "八筒", "九筒", "一条", "二条", "三条",
  "四条", "五条", "六条", "七条", "八条", "九条", "一万", "二万", "三万", "四万", "五万", "六万",
  "七万", "八万", "九万", "东风", "南风", "西风", "北风", "红中", "发财", "白板", "梅", "秋",
  "兰", "冬", "菊", "夏",
], "１２３４５６７８９壹贰叁肆伍陆柒捌玖一二三四五六七八九东南西北中发白梅秋兰冬菊夏"));
