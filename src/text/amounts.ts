/** Starts an amount in the text that `markAmounts` returns: `§duration=3600`. */
export const AMOUNT_MARK = "§";

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const ROUND_NUMBERS: Record<string, number> = { fifteen: 15, twenty: 20, thirty: 30, fifty: 50, sixty: 60, ninety: 90 };
const HAN_DIGITS = "零一二三四五六七八九";
const HAN_POWERS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };
const WEEKDAYS = ["mon", "tues", "wednes", "thurs", "fri", "satur", "sun"];
const DAY = 86_400;

const UNITS: [pattern: string, dimension: string, factor: number][] = [
  ["ms|milliseconds?|毫秒", "duration", 0.001],
  ["s|secs?|seconds?|秒钟?", "duration", 1],
  ["mins?|minutes?|分钟", "duration", 60],
  ["h|hrs?|hours?|个?小时", "duration", 3600],
  ["d|days?|nights?|天|晚", "duration", DAY],
  ["weeks?|周|个?星期", "duration", 7 * DAY],
  ["months?|个月", "duration", 30 * DAY],
  ["years?|年", "duration", 365 * DAY],
  ["ki?b|kilobytes?", "size", 2 ** 10],
  ["mi?b|megabytes?|兆", "size", 2 ** 20],
  ["gi?b|gigabytes?", "size", 2 ** 30],
  ["ti?b|terabytes?", "size", 2 ** 40],
  ["%|percent", "percent", 1],
  ["成", "percent", 10],
  ["k", "number", 1000],
  ["万", "number", 10_000],
];
const PERIODS: [pattern: string, seconds: number][] = [
  ["(?:every|per|each) second|每秒钟?", 1],
  ["(?:every|per|each) minute|每分钟", 60],
  ["hourly|(?:every|per|each|once an) hour|每个?小时", 3600],
  ["daily|nightly|(?:every|per|each|once a) (?:day|night)|每[天日晚]", DAY],
  ["weekly|(?:every|per|each|once a) week|每周", 7 * DAY],
  ["monthly|(?:every|per|each|once a) month|每个?月", 30 * DAY],
  ["quarterly|(?:every|per|each) quarter|每个?季度", 90 * DAY],
  ["yearly|annually|(?:every|per|each|once a) year|每年", 365 * DAY],
];

const NUMBER_WORD = new RegExp(`\\b(?:${[...NUMBER_WORDS, ...Object.keys(ROUND_NUMBERS)].join("|")})\\b`, "gi");
const ONE_UNIT = /(?<!once |\d \w{1,12} )\b(half )?an? (?=(?:minute|hour|day|week|month|year)\b)/gi;
/** Not the 一 of 统一 or 一律, nor the one that only says "a". */
const HAN_NUMBER =
  /(?<![统唯同之周期第])(?!一[个条次份张台])[一二两三四五六七八九十][零一二两三四五六七八九十百千]{0,6}(?=[个条次位天周年秒点成份张台人名倍层万元]|分钟|小时|[。,;]|$)/g;
const WEEKDAY =
  /\b(?:every )?(mon|tues|wednes|thurs|fri|satur|sun)days?\b|每?(?:周|星期|礼拜)([一二三四五六日天])(?!次)/gi;
const CLOCK =
  /(?<![\w.:=])(凌晨|早上|上午|中午|下午|晚上)? ?(\d\d?)(?::(\d\d)(?: ?([ap])m)?\b| ?([ap])m\b| ?点(半)?)/gi;
const PERIOD = new RegExp(`(?<![\\w/.-])(?:${PERIODS.map(([pattern]) => `(${pattern})`).join("|")})(?![a-z_/-])`, "gi");
const MEASURE = new RegExp(
  `(every |每隔? ?)?(?<![\\w.:/=#+-])v?(\\d+(?:[.-]\\d+){0,3})(?:[ -]?(?:${UNITS.map(([unit]) => `(${unit})`).join("|")}))?(?!\\w|\\.\\w)`,
  "gi",
);

/** Rewrites numbers, times and periods so that equal amounts read alike: "one day", "24h" and 一天. */
export function markAmounts(text: string): string {
  return toDigits(text.replace(WEEKDAY, markWeekday))
    .replace(/\b(?:forever|indefinitely)\b|永久|永不过期/gi, mark("duration", "ever"))
    .replace(CLOCK, markClock)
    .replace(PERIOD, (_, ...groups) => mark("period", PERIODS[groups.findIndex(Boolean)]?.[1] ?? 0))
    .replace(MEASURE, markMeasure);
}

function toDigits(text: string): string {
  return text
    .replace(NUMBER_WORD, (word) => `${ROUND_NUMBERS[word.toLowerCase()] ?? NUMBER_WORDS.indexOf(word.toLowerCase())}`)
    .replace(ONE_UNIT, (_, half) => (half ? "0.5 " : "1 "))
    .replace(/半(?=个?小时|个月|分钟|年)/g, "0.5")
    .replace(HAN_NUMBER, (numeral) => `${readHanNumber(numeral)}`)
    .replace(/(\d),(?=\d{3}\b)/g, "$1");
}

function readHanNumber(numeral: string): number {
  let total = 0;
  let digit = 0;
  for (const character of numeral.replaceAll("两", "二")) {
    const power = HAN_POWERS[character];
    if (power) total += (digit || 1) * power;
    digit = power ? 0 : digit * 10 + HAN_DIGITS.indexOf(character);
  }
  return total + digit;
}

function markWeekday(_: string, english?: string, han = ""): string {
  const day = english ? WEEKDAYS.indexOf(english.toLowerCase()) + 1 : HAN_DIGITS.indexOf(han);
  return mark("weekday", day < 0 ? 7 : day);
}

function markClock(_: string, ...[daypart = "", hour, minute, half, shortHalf, halfPast]: (string | undefined)[]) {
  const noonSide = (half ?? shortHalf)?.toLowerCase() ?? (/下午|晚上/.test(daypart) ? "p" : undefined);
  const hours = noonSide ? (Number(hour) % 12) + (noonSide === "p" ? 12 : 0) : Number(hour);
  return mark("clock", hours * 60 + Number(minute ?? (halfPast ? 30 : 0)));
}

function markMeasure(_: string, every: string | undefined, digits: string, ...groups: unknown[]): string {
  const [, dimension = "number", factor = 1] = UNITS[groups.slice(0, UNITS.length).findIndex(Boolean)] ?? [];
  // Left as text without a factor: versions 3.1 and 3.10 differ.
  const value =
    factor === 1 || Number.isNaN(Number(digits))
      ? `${digits}${factor === 1 ? "" : `-${factor}`}`
      : Number(digits) * factor;
  return every && dimension === "duration" ? mark("period", value) : (every ?? "") + mark(dimension, value);
}

function mark(dimension: string, value: number | string): string {
  return ` ${AMOUNT_MARK}${dimension}=${value} `;
}
