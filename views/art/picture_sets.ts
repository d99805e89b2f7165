import type { ChapterSet } from "../../core/link/journey/tile_sets.ts";
import type * as pictures from "./pictures.ts";

export type Picture = keyof typeof pictures;

/** The usual set, or a chapter's. */
export type PictureSet = "pictures" | ChapterSet;

/**
 * Each set's pictures, by kind. A board with few kinds uses the first ones, so those show the theme best and differ
 * most. tests/browser/tile_sets_test.ts measures how alike they look. A chapter's set has no key, padlock, ice or fog,
 * which could pass for the mark of a twist.
 */
// deno-fmt-ignore
export const PICTURE_SETS: Readonly<Record<PictureSet, readonly Picture[]>> = {
  pictures: [
    "panda", "monkey", "frog", "pig", "chick", "whale", "octopus", "butterfly", "ladybird", "clover",
    "apple", "grapes", "banana", "watermelon", "carrot", "star", "rainbow", "rocket", "doughnut",
    "raindrop", "penguin", "owl", "mushroom", "cactus", "blossom", "crown", "fish", "aubergine", "cherries",
    "tangerine", "gem", "lantern", "moon", "fire", "umbrella", "anchor", "crab", "hat", "leaf", "boat",
  ],
  garden: [
    "tulip", "bee", "sunflower", "snail", "seedling", "blueberries", "corn", "bouquet", "tomato", "kite",
    "bird", "ant", "broccoli", "strawberry", "ladybird", "potPlant", "chilli", "hibiscus", "butterfly",
    "cottage", "cherries", "carrot", "chair", "nest", "rooster", "ladder", "aubergine", "umbrella", "honey",
    "bucket", "sunHat", "avocado", "worm", "cucumber", "scissors", "cat", "dog", "beans", "gloves", "log",
  ],
  mountain: [
    "mountain", "panda", "tent", "tiger", "eagle", "pine", "compass", "sunrise", "volcano", "backpack",
    "boot", "cableCar", "flag", "macaque", "hut", "pickaxe", "camera", "teapot", "peach", "goat", "helmet",
    "rainbow", "log", "thundercloud", "blueberries", "fire", "map", "train", "ox", "leaf", "telescope",
    "butterfly", "parachute", "torch", "tin", "bear", "feather", "pawPrints", "chestnut", "axe",
  ],
  river: [
    "duck", "lotus", "turtle", "crab", "canoe", "blueFish", "bridge", "shrimp", "flamingo", "buffalo",
    "fishingRod", "beaver", "otter", "wave", "frog", "boat", "snorkel", "crocodile", "ship", "lifebuoy",
    "anchor", "bucket", "sandal", "rainbow", "shell", "greenLeaves", "dolphin", "umbrella", "palm", "coral",
    "snail", "log", "ricePlant", "squid", "mosquito", "watermelon", "butterfly", "sunglasses", "coconut",
    "oyster",
  ],
  town: [
    "lantern", "dragonHead", "fireworks", "noodles", "mooncake", "redEnvelope", "dumpling", "mahjongTile",
    "lion", "rickshaw", "gift", "firecracker", "tangerine", "kitten", "circus", "umbrella", "chopsticks",
    "panda", "kite", "teapot", "sweetPotato", "violin", "carousel", "rooster", "bags", "balloon",
    "lollipop", "yoYo", "rice", "grapes", "abacus", "sweet", "doughnut", "masks", "bicycle", "dice",
    "houses", "partyPopper", "stew", "tableTennis",
  ],
  desert: [
    "camel", "cactus", "scorpion", "sun", "vase", "thread", "horse", "palm", "map", "banjo", "desert",
    "oilLamp", "snake", "elephant", "gem", "lizard", "tent", "peacock", "grapes", "hourglass", "abacus",
    "meat", "chilli", "coconut", "ring", "fire", "fox", "wheel", "wool", "aubergine", "olive", "needle",
    "peanuts", "eagle", "drum", "cherries", "coffee", "dagger", "watermelon", "basket",
  ],
  sky: [
    "rocket", "moon", "earth", "robot", "saturn", "monster", "balloon", "rainbow", "milkyWay", "alien",
    "satellite", "smilingSun", "astronaut", "rabbit", "joystick", "telescope", "fireworks", "flyingSaucer",
    "magnet", "comet", "microscope", "spiral", "owl", "boomerang", "lantern", "thermometer", "kite",
    "dragon", "bat", "eagle", "aeroplane", "mooncake", "camera", "unicorn", "battery", "butterfly",
    "helicopter", "bird", "newMoon", "parachute",
  ],
  glacier: [
    "snowman", "penguin", "scarf", "skis", "sled", "gloves", "seal", "mammoth", "goggles", "hockeyStick",
    "owl", "socks", "polarBear", "coffee", "thermometer", "deer", "mountain", "christmasTree", "gift",
    "curlingStone", "boot", "log", "santa", "ship", "snowboarder", "fox", "whale", "shavedIce", "wool",
    "house", "teapot", "chocolate", "otter", "fondue", "fishingRod", "carrot", "squid", "pawPrints",
    "biscuit", "sweetPotato",
  ],
  forest: [
    "mushroom", "owl", "raccoon", "fox", "hedgehog", "crystalBall", "chipmunk", "ghost", "fallenLeaves",
    "skunk", "boar", "pumpkin", "tree", "bat", "unicorn", "chestnut", "pawPrints", "deer", "wand",
    "spider", "nest", "sloth", "snake", "butterfly", "torch", "blueberries", "parrot", "beetle", "broom",
    "honey", "ladybird", "frog", "feather", "ant", "hut", "turkey", "log", "blackCat", "apple", "snail",
  ],
  castle: [
    "castle", "crown", "gem", "dragon", "crystalBall", "pawn", "horseHead", "medal", "swords", "trophy",
    "unicorn", "rose", "grapes", "bow", "lion", "shield", "wand", "drumstick", "princess", "ring",
    "peacock", "door", "ghost", "bat", "apple", "books", "target", "hammer", "vase", "flag", "pirateFlag",
    "masks", "frog", "pen", "dress", "map", "letter", "blackCat", "painting", "violin",
  ],
};

/** A value for each set. */
export function forEachSet<Value>(valueOf: (set: PictureSet) => Value): Record<PictureSet, Value> {
  const sets = Object.keys(PICTURE_SETS) as PictureSet[];
  return Object.fromEntries(sets.map((set) => [set, valueOf(set)])) as Record<PictureSet, Value>;
}
