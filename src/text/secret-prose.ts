// The words with which people hand over a secret, in English and Chinese.
import {
  endsInPassword,
  isSecretLiteral,
  isUnlikeAWord,
  isVariableName,
  type LabelRule,
  type SecretKind,
  type Value,
} from "./secret-values";

const KEY = "(?:api|access|secret|license|signing|encryption|master)[ _-]?key";
const NOUN = `pass(?:word|wd|phrase|code)s?|pass|pwd?|pin(?: code)?|secret|token|credentials|creds|${KEY}`;
const OF_WHAT = "(?: (?:for|of|on|to|in|at)(?: [^\\s,;]{1,40}){1,5}?)??";
const BECAME = "(?: (?:has been|was|is|got))? (?:set|changed|reset|rotated|updated) to";
const IS = `(?:${BECAME}|'s| is| was| are| will be| should be| to)(?: (?:now|still|just|currently))?:?`;

const HAN_NOUN = "密码|口令|密钥|秘钥|私钥|令牌|凭证|授权码|pass(?:word)?|pwd|token|secret|api ?key";
const HAN_ASIDE = "(?:[(（][^()（）]{1,20}[)）])?";
const HAN_ADVERBS = "(?:现在|目前|默认|暂时|统一|已经?|我|就|还|都|也){0,2}";
const HAN_IS = `${HAN_ADVERBS}(?:(?:[改换设]置?|重置|修改|更新)[成为]了?|用的是|是|为|用|填) ?[:：]?`;
/** After a Chinese noun the value may follow at once: 密码Abc123. */
const HAN_JOINT = `${HAN_IS}|[：＝]|(?<![a-z] ?)[:=]?`;

const LOGIN = "credentials|creds|login(?=:| is)|log ?in (?:as|with)|账号密码|账密";
/** Without a verb between label and value, a short value is more likely a name or a version. */
const MIN_UNJOINED_LENGTH = { password: 6, token: 12 };

export const PROSE_RULES: LabelRule[] = [
  {
    hints: ["cred", "login", "log in", "账"],
    label: new RegExp(`(?:${LOGIN})(?: are| is|是|为)?[:：]? ?[\\w.@-]{2,60} ?[/:] ?(?!/)`, "gi"),
    isSecret: ({ text }) => /^[^/.]+$/.test(text) && isUnlikeAWord(text, "password"),
  },
  {
    hints: ["pass", "pw", "pin", "secret", "token", "cred", "key"],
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
    hints: ["key is", "key 是", "key是"],
    label: /\bkey(?: is:? | ?是 ?)/gi,
    isSecret: ({ text }) => /^[A-Za-z0-9]{16,}$/.test(text) && isUnlikeAWord(text, "token"),
  },
  {
    hints: ["密", "钥", "令", "凭证", "授权码", "是", "为", "成", "：", "＝"],
    label: new RegExp(`(${HAN_NOUN}) ?${HAN_ASIDE}(${HAN_JOINT}) {0,3}`, "gi"),
    isSecret: (value, { 1: noun = "", 2: verb = "", input }) =>
      isSaidSecret(value, noun) ||
      (kindOf(noun) === "password" && /[是为成:：]/.test(verb) && endsInPassword(value, input)),
  },
];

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
