// The words with which people hand over a secret, in English and Chinese.
import {
  endsInPassword,
  isSecretLiteral,
  isUnlikeAWord,
  isVariableName,
  type LabelRule,
  REDACTED,
  type SecretKind,
  type Value,
} from "./secret-values";

const KEY = "(?:api|access|secret|license|signing|encryption|master)[ _-]?key";
const NOUN = `pass(?:word|wd|phrase|code)s?|pass|pwd?|pin(?: code)?|secret|(?<!design )token|credentials|creds|${KEY}|(?:totp|otp|2fa|mfa) seed|(?:recovery|backup) code`;
const OF_WHAT = "(?: (?:for|of|on|to|in|at|that|which|we|i|you|they)(?: [^\\s,;]{1,40}){1,5}?)??";
const BECAME = "(?: (?:has been|was|is|got))? (?:set|changed|reset|rotated|updated) to";
const IS = `(?:${BECAME}|'s| is| was| are| will be| should be| to)(?: (?:now|still|just|currently))?:?`;

const HAN_NOUN = "密码|口令|密钥|秘钥|私钥|令牌|凭证|授权码|盐值?|pass(?:word)?|pwd|token|secret|api ?key";
const HAN_ASIDE = "(?:[(（][^()（）]{1,20}[)）])?";
const HAN_ADVERBS = "(?:现在|目前|默认|暂时|统一|已经?|刚刚?|应该|好像|一直|记得|我们?|给|就|还|都|也){0,3}";
const HAN_POINTER = "(?:(?:之前|原来|以前|默认|上次)的?)?(?:[那这]个)?";
const HAN_IS = `${HAN_ADVERBS}(?:(?:[改换设]置?|重置|修改|更新)[成为]了?|(?:[用设改填配给写]|设置)的是|是|为|用|填|如下)${HAN_POINTER} ?[:：]?`;
/** After a Chinese noun the value may follow at once: 密码Abc123. */
const HAN_JOINT = `${HAN_IS}|[：＝]|(?<![a-z] ?)[:=]?`;

const LOGIN = "credentials|creds|(?<!docker )login(?=:| is)|(?:log|sign|get) ?in (?:as|with)|账号密码|账密";
/** Most keys are no secret. */
const PLAIN_KEY = "(?:cache|primary|foreign|partition|sort|idempotency|object|public|dedup\\w{0,9}|缓存|幂等)的?[ _-]?";
const ANY_KEY = `(?<![a-z]|${PLAIN_KEY})key`;
/** What follows the secret in "use it as the admin password" and 它是生产库的密码, where the noun ends its phrase. */
const SAID_AFTERWARDS = new RegExp(
  `(?<![!-~])[!-~]{4,130}(?=(?: (?:as|is|was) (?:the|my|our|your|its) (?:[\\w-]{1,20} ){0,3}| ?(?:作为|当作?|做|就?是)[^，。；\\n]{0,16}?)(${NOUN}|${HAN_NOUN}|${ANY_KEY})(?:$|[\\n.,;!)，。；！就吧]| (?:for|of|on|to|in|at|and|when|if|we|i|you|now|there)\\b))`,
  "gi",
);
/** Without a verb between label and value, a short value is more likely a name or a version. */
const MIN_UNJOINED_LENGTH = { password: 6, token: 12 };

const PASSWORD_NOUN = /passw|passphrase|\b(?:pass|pwd?)\b|密码|口令/i;
const LOGIN_TALK = /(?:log|sign) ?in|unlock|credential|登录|账号/i;
const ONLY_MARKS_SINCE_NOUN =
  /(?:password|密码|口令)(?: ?\([^()]{1,20}\))?(?: as | ?(?:[-=]>|[→|【]) ?|[:：]\s{1,4})$/i;
const WORD_WITH_DIGIT = /(?<![\w!@#$%&./\\-])(?=[\w!@#$%&-]{0,39}\d)[A-Za-z][\w!@#$%&-]{5,39}(?![\w!@#$%&(/-]|\.\w)/g;
/** Nothing but a password is spelled like `Plum@2027` or `Plum2027!`. */
const UNMISTAKABLE = /\b[A-Z][a-z]{2,20}(?:[!@$]\d{3,8}|\d{4,8}!)(?![\w@-]|\.\w)/;
const NUMBERED_THING =
  /^(?:issue|bug|pr|mr|ticket|error|err|http|status|code|port|line|user|win(?:dows)?|ubuntu|python|server|chrome|firefox|edge)[#_-]?\d+$/i;
/** In characters: how far back the talk of a password may lie. */
const NEARBY = 40;

export const PROSE_RULES: LabelRule[] = [
  {
    hints: ["cred", "login", " in ", "账"],
    label: new RegExp(`(?:${LOGIN})(?: are| is|是|为)?[:：]? ?[\\w.@-]{2,60} ?[/:] ?(?!/)`, "gi"),
    isSecret: ({ text }) => /^[^/.]+$/.test(text) && isUnlikeAWord(text, "password"),
  },
  {
    hints: ["admin", "root"],
    label: /(?<![\w/.-])(?:admin|root) ?\/ ?/g,
    isSecret: ({ text }) => /^(?=.*(?:\d{3}|[!@#$%]))[\w!@#$%]{6,}$/.test(text) && isUnlikeAWord(text, "password"),
  },
  {
    hints: ["password, ", "passphrase, ", "token, ", "secret, ", "key, "],
    label: new RegExp(
      `\\b(pass(?:word|phrase)|token|secret|${KEY}), (?=\\S{6,130}, (?:is|was|has|will|[a-z]{2,12}(?:s|ed)) )`,
      "gi",
    ),
    isSecret: (value, [, noun = ""]) => isSaidSecret(value, noun),
  },
  {
    hints: ["pass", "pw", "pin", "secret", "token", "cred", "key", "seed", " code"],
    label: new RegExp(`(?<![a-z])(${NOUN})\`?${OF_WHAT}(${IS}|:) +`, "gi"),
    isSecret: (value, { 1: noun = "", 2: verb, input }) =>
      isSaidSecret(value, noun) ||
      (/^passw/i.test(noun) && /is|'s|was|\w to/.test(verb ?? "") && endsInPassword(value, input)),
  },
  {
    hints: ["pass", "pw", "token", "secret", "api key"],
    label: /(?<![\w-])(password|passwd|pwd?|token|secret|api key) +(?:[-–—] )?/gi,
    isSecret: ({ text }, [, noun = ""]) =>
      /[a-z]/i.test(text) && text.length >= MIN_UNJOINED_LENGTH[kindOf(noun)] && isUnlikeAWord(text, kindOf(noun)),
  },
  {
    hints: ["key"],
    label: new RegExp(`${ANY_KEY}(?:${OF_WHAT}(?:${IS}|:) | ?(?:${HAN_IS}|：) ?| )`, "gi"),
    isSecret: ({ text }) => isIssuedKey(text),
  },
  {
    hints: ["密", "钥", "令", "凭证", "授权码", "是", "为", "成", "用", "填", "：", "＝"],
    label: new RegExp(`(${HAN_NOUN}) ?${HAN_ASIDE}(${HAN_JOINT}) {0,3}`, "gi"),
    isSecret: (value, { 1: noun = "", 2: verb = "", input }) =>
      isSaidSecret(value, noun) ||
      (kindOf(noun) === "password" && /[是为成:：]/.test(verb) && endsInPassword(value, input)),
  },
];

/** The rules above read on from a label. Here the label comes last. */
export function hideSecretsNamedAfterwards(text: string): string {
  if (!/ (?:as|is|was) (?:the|my|y?our|its) |[为当做是]/.test(text)) return text;
  return text.replace(SAID_AFTERWARDS, (written, noun: string) => {
    const value = written.replace(/["'`]/g, "");
    const isPassword = /^(?:passw|passp|pw|密码|口令)/i.test(noun);
    return (isPassword ? isUnlikeAWord(value, "password") : isIssuedKey(value)) ? REDACTED : written;
  });
}

/** No list of phrasings is complete. The looser a word's tie to the label, the more it must look like a chosen password. */
export function hideLoginPasswords(text: string): string {
  if (!PASSWORD_NOUN.test(text) && !LOGIN_TALK.test(text) && !UNMISTAKABLE.test(text)) return text;
  return text.replace(WORD_WITH_DIGIT, (word, at: number) => {
    if (UNMISTAKABLE.test(word)) return REDACTED;
    const before = text.slice(Math.max(0, at - NEARBY), at);
    const hasSymbol = /[!@#$%].|&\d/.test(word) || /^[A-Z][a-z\d]+!$/.test(word);
    const isChosen = PASSWORD_NOUN.test(before)
      ? hasSymbol || /^[A-Z][a-z]+[_-]?\d{3,}$/.test(word) || ONLY_MARKS_SINCE_NOUN.test(before)
      : hasSymbol && LOGIN_TALK.test(before);
    // In lower case it is more likely `react@18` or `acme#41`.
    const isName = NUMBERED_THING.test(word) || /^[a-z-]+[@#]v?\d{1,2}$|^[a-z-]+#\d+$/.test(word);
    return isChosen && !isName && isUnlikeAWord(word, "password") ? REDACTED : word;
  });
}

function isIssuedKey(text: string): boolean {
  return /^[A-Za-z0-9]{16,}$/.test(text) && /\d.*\d.*\d/.test(text) && isUnlikeAWord(text, "token");
}

function isSaidSecret({ text, quoted }: Value, noun: string): boolean {
  const kind = kindOf(noun);
  // "Pin" and "pass" are verbs too: "pin to 20.11.1", "tests pass: 1204".
  if (/^pin/i.test(noun)) return /^\d{4,8}$/.test(text);
  if (/^pass$/i.test(noun)) return /[a-z]/i.test(text) && isUnlikeAWord(text, "token");
  return quoted && kind === "password"
    ? isSecretLiteral(text, kind) && !isVariableName(text)
    : isUnlikeAWord(text, kind);
}

function kindOf(noun: string): SecretKind {
  return /^(?:p|密码|口令)/i.test(noun) ? "password" : "token";
}
