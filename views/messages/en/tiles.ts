import { byKind } from "../../art/mahjong/order.ts";
import { pieces } from "../helpers.ts";
import { type PictureNames, pictureWords } from "../picture_words.ts";

/** One name for each picture, whichever sets it is in. No two names in a set may be the same. */
// deno-fmt-ignore
const names: PictureNames = {
  abacus: "Abacus", aeroplane: "Aeroplane", alien: "Alien", anchor: "Anchor", ant: "Ant", apple: "Apple",
  astronaut: "Astronaut", aubergine: "Aubergine", avocado: "Avocado", axe: "Axe", backpack: "Backpack",
  bags: "Bags", balloon: "Balloon", banana: "Banana", banjo: "Banjo", basket: "Basket", bat: "Bat",
  battery: "Battery", beans: "Beans", bear: "Bear", beaver: "Beaver", bee: "Bee", beetle: "Beetle",
  bicycle: "Bicycle", bird: "Bird", biscuit: "Biscuit", blackCat: "Black cat", blossom: "Blossom",
  blueFish: "Blue fish", blueberries: "Blueberries", boar: "Boar", boat: "Boat", books: "Books",
  boomerang: "Boomerang", boot: "Boot", bouquet: "Bouquet", bow: "Bow", bridge: "Bridge",
  broccoli: "Broccoli", broom: "Broom", bucket: "Bucket", buffalo: "Buffalo", butterfly: "Butterfly",
  cableCar: "Cable car", cactus: "Cactus", camel: "Camel", camera: "Camera", canoe: "Canoe",
  carousel: "Carousel", carrot: "Carrot", castle: "Castle", cat: "Cat", chair: "Chair",
  cherries: "Cherries", chestnut: "Chestnut", chick: "Chick", chilli: "Chilli", chipmunk: "Chipmunk",
  chocolate: "Chocolate", chopsticks: "Chopsticks", christmasTree: "Christmas tree", circus: "Circus",
  clover: "Clover", coconut: "Coconut", coffee: "Coffee", comet: "Comet", compass: "Compass",
  coral: "Coral", corn: "Corn", cottage: "Cottage", crab: "Crab", crocodile: "Crocodile", crown: "Crown",
  crystalBall: "Crystal ball", cucumber: "Cucumber", curlingStone: "Curling stone", dagger: "Dagger",
  deer: "Deer", desert: "Desert", dice: "Dice", dog: "Dog", dolphin: "Dolphin", door: "Door",
  doughnut: "Doughnut", dragon: "Dragon", dragonHead: "Dragon head", dress: "Dress", drum: "Drum",
  drumstick: "Drumstick", duck: "Duck", dumpling: "Dumpling", eagle: "Eagle", earth: "Earth",
  elephant: "Elephant", fallenLeaves: "Fallen leaves", feather: "Feather", fire: "Fire",
  firecracker: "Firecracker", fireworks: "Fireworks", fish: "Fish", fishingRod: "Fishing rod", flag: "Flag",
  flamingo: "Flamingo", flyingSaucer: "Flying saucer", fondue: "Fondue", fox: "Fox", frog: "Frog",
  gem: "Gem", ghost: "Ghost", gift: "Gift", gloves: "Gloves", goat: "Goat", goggles: "Goggles",
  grapes: "Grapes", greenLeaves: "Green leaves", hammer: "Hammer", hat: "Hat", hedgehog: "Hedgehog",
  helicopter: "Helicopter", helmet: "Helmet", hibiscus: "Hibiscus", hockeyStick: "Hockey stick",
  honey: "Honey", horse: "Horse", horseHead: "Horse head", hourglass: "Hourglass", house: "House",
  houses: "Houses", hut: "Hut", joystick: "Joystick", kite: "Kite", kitten: "Kitten", ladder: "Ladder",
  ladybird: "Ladybird", lantern: "Lantern", leaf: "Leaf", letter: "Letter", lifebuoy: "Lifebuoy",
  lion: "Lion", lizard: "Lizard", log: "Log", lollipop: "Lollipop", lotus: "Lotus", macaque: "Macaque",
  magnet: "Magnet", mahjongTile: "Mahjong tile", mammoth: "Mammoth", map: "Map", masks: "Masks",
  meat: "Meat", medal: "Medal", microscope: "Microscope", milkyWay: "Milky Way", monkey: "Monkey",
  monster: "Monster", moon: "Moon", mooncake: "Mooncake", mosquito: "Mosquito", mountain: "Mountain",
  mushroom: "Mushroom", needle: "Needle", nest: "Nest", newMoon: "New moon", noodles: "Noodles",
  octopus: "Octopus", oilLamp: "Oil lamp", olive: "Olive", otter: "Otter", owl: "Owl", ox: "Ox",
  oyster: "Oyster", painting: "Painting", palm: "Palm", panda: "Panda", parachute: "Parachute",
  parrot: "Parrot", partyPopper: "Party popper", pawPrints: "Paw prints", pawn: "Pawn", peach: "Peach",
  peacock: "Peacock", peanuts: "Peanuts", pen: "Pen", penguin: "Penguin", pickaxe: "Pickaxe", pig: "Pig",
  pine: "Pine", pirateFlag: "Pirate flag", polarBear: "Polar bear", potPlant: "Pot plant",
  princess: "Princess", pumpkin: "Pumpkin", rabbit: "Rabbit", raccoon: "Raccoon", rainbow: "Rainbow",
  raindrop: "Raindrop", redEnvelope: "Red envelope", rice: "Rice", ricePlant: "Rice plant",
  rickshaw: "Rickshaw", ring: "Ring", robot: "Robot", rocket: "Rocket", rooster: "Rooster", rose: "Rose",
  sandal: "Sandal", santa: "Santa", satellite: "Satellite", saturn: "Saturn", scarf: "Scarf",
  scissors: "Scissors", scorpion: "Scorpion", seal: "Seal", seedling: "Seedling", shavedIce: "Shaved ice",
  shell: "Shell", shield: "Shield", ship: "Ship", shrimp: "Shrimp", skis: "Skis", skunk: "Skunk",
  sled: "Sled", sloth: "Sloth", smilingSun: "Smiling sun", snail: "Snail", snake: "Snake",
  snorkel: "Snorkel", snowboarder: "Snowboarder", snowman: "Snowman", socks: "Socks", spider: "Spider",
  spiral: "Spiral", squid: "Squid", star: "Star", stew: "Stew", strawberry: "Strawberry", sun: "Sun",
  sunHat: "Sun hat", sunflower: "Sunflower", sunglasses: "Sunglasses", sunrise: "Sunrise", sweet: "Sweet",
  sweetPotato: "Sweet potato", swords: "Swords", tableTennis: "Table tennis", tangerine: "Tangerine",
  target: "Target", teapot: "Teapot", telescope: "Telescope", tent: "Tent", thermometer: "Thermometer",
  thread: "Thread", thundercloud: "Thundercloud", tiger: "Tiger", tin: "Tin", tomato: "Tomato",
  torch: "Torch", train: "Train", tree: "Tree", trophy: "Trophy", tulip: "Tulip", turkey: "Turkey",
  turtle: "Turtle", umbrella: "Umbrella", unicorn: "Unicorn", vase: "Vase", violin: "Violin",
  volcano: "Volcano", wand: "Wand", watermelon: "Watermelon", wave: "Wave", whale: "Whale", wheel: "Wheel",
  wool: "Wool", worm: "Worm", yoYo: "Yo-yo",
};

/** The high-contrast tiles and text browsers show these characters, one for each kind. */
export const pictureSets = pictureWords(names, "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ@#%+?");

/** In the usual order of a mahjong set. */
// deno-fmt-ignore
export const mahjong = byKind(pieces([
  "1-Dot", "2-Dot", "3-Dot", "4-Dot", "5-Dot", "6-Dot", "7-Dot", "8-Dot", "9-Dot", "1-Bamboo", "2-Bamboo",
  "3-Bamboo", "4-Bamboo", "5-Bamboo", "6-Bamboo", "7-Bamboo", "8-Bamboo", "9-Bamboo", "1-Character",
  "2-Character", "3-Character", "4-Character", "5-Character", "6-Character", "7-Character", "8-Character",
  "9-Character", "East", "South", "West", "North", "Red-Dragon", "Green-Dragon", "White-Dragon", "Plum",
  "Autumn", "Orchid", "Winter", "Chrysanthemum", "Summer",
], "123456789abcdefghirstuvwxyzESWNRGDPAO*C@"));
