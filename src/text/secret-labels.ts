// Secrets that are known by what stands before them: a variable's name, a flag, a header, or words.
import {
  isPasswordWord,
  isSecretLiteral,
  isStandIn,
  isUnlikeAWord,
  isVariableName,
  REDACTED,
  type SecretKind,
} from "./secret-values";

/** `end` is the position after the value and its closing quote. */
type Value = { text: string; start: number; quoted: boolean; end: number };
type Rule = {
  /** A cheap test that any text with such a label passes. */
  hint: RegExp;
  /** Ends where the value begins. */
  label: RegExp;
  isSecret: (value: Value, label: RegExpExecArray) => boolean;
};

const ANY_HINT =
  /pass|pw|secret|token|key|auth|cred|salt|pin|sk\b|cookie|bearer|basic|login|sess| -[a-z]|--user|identified|密|口令|令牌|钥|凭/i;
const QUOTED_VALUE = /(\\?["'`]|[“‘「]|\*\*)((?:[^\\\n]|\\.){1,400}?)(?:\1|[”’」])/y;
/** Printable ASCII up to a quote, or up to a separator that ends the value or starts the next pair. */
const BARE_VALUE = /["'`]?((?:(?!["'`]|[,;&](?:[\w.-]{1,30}[=:]|[^!-~]|$)|<\/|\\[n"])[!-~]){1,4000})/y;
const CLOSING_PUNCTUATION = ".,;:?)]}";
const STATEMENT_END = /^(?:[.,;!)}]?[ \t]*(?:$|[\r\n]|#|\/\/)|[.,;!] |[，。；！]| (?:and|but|btw|for now|if)\b)/;

const PASSWORD_NAME = /(?:pass(?:word|wd|phrase|code)|(?:_|require|store|key|ssh|db)pass|(?:^|_)pwd?)$/;
const TOKEN_NAME =
  /(?:secret|token|credentials?|(?:^|_)(?:pass|auth|salt|sk|pat)|(?:api|access|secret|private|app|account|auth|signing|encryption|master|license|client|admin|service|session|hmac|jwt|aes|role|subscription)_?key|sess(?:ion)?_?id)$/;
const NAME_SUFFIX =
  /(?:_(?:prod|production|staging|dev|test|live|old|new|value|base|b64|data|confirm|confirmation)|_?\d+)$/;

const SECRET_NOUN =
  "pass(?:word|wd|phrase|code)s?|pwd?|pin(?: code)?|secret|token|credentials|creds|(?:api|access|secret|license|signing|encryption|master)[ _-]?key";
const OF_WHAT = "(?: (?:for|of|on|to|in|at)(?: [^\\s,;]{1,40}){1,5}?)??";
const IS =
  "(?:'s| is| was| are| will be| should be|(?: (?:has been|was|is|got))? (?:set|changed|reset|rotated|updated) to| to)";
const HAN_SECRET_NOUN = "密码|口令|密钥|秘钥|私钥|令牌|凭证|授权码|pass(?:word)?|pwd|token|secret|api ?key";
const HAN_IS =
  "(?:现在|目前|默认|暂时|统一|已经?|就|还|都|也){0,2}(?:[改换设]置?(?:成|为)了?|(?:重置|修改|更新)(?:成|为)了?|用的是|是|为|用|填)";

const RULES: Rule[] = [
  {
    hint: /bearer|basic|authorization/i,
    label:
      /\b(?:authorization["']?[:=] ?["']?(?:bearer|basic|token|bot|api-?key) +|(bearer|basic) +|(authorization)["']?: ?(?!["']?[a-z]+ ))/gi,
    isSecret: ({ text }, [, scheme, bare]) => {
      if (scheme?.toLowerCase() === "basic")
        return /^(?=.*[a-z][A-Z].*[a-z][A-Z\d])[A-Za-z0-9+/]{11,}=*$/.test(text.slice(0, 100));
      return isUnlikeAWord(text, "token") || (!scheme && !bare && isSecretLiteral(text, "token"));
    },
  },
  {
    hint: /[=:]/,
    label:
      /(?<![\w.-])([\w.-]{2,80})(?:\\?["']\]?|\*\*|`)?(?:: ?(?:str|string|String|&str)| string)?([ \t]{0,20}(?:[:?]=|=>|={1,3}|:(?!:|\/\/))(?:\*\*(?= ))?[ \t]{0,20})/g,
    isSecret: isAssignedSecret,
  },
  {
    hint: /<|\(|ENV |name:/,
    label:
      /<([\w.-]{2,60})>|\bENV (\w{2,60}) +|\bname: (\w{2,60})\s{1,40}value: |\(["']([\w.-]{2,60})["'], ?(?=["'])|\bset(\w{2,40})\((?=["'])/g,
    isSecret: ({ text }, [, ...names]) => isSecretOf(text, kindOfName(names.join(""))) && !isVariableName(text),
  },
  {
    hint: /--|config/,
    label: /(?:(?<![\w-])--|\bconfig(?:ure)? set )([\w-]{2,40}) +(?!-)|\b(requirepass) /g,
    isSecret: (value, label) => {
      const kind = kindOfName(label[1] ?? "password");
      return (
        isSecretOf(value.text, kind) &&
        (value.quoted || !/^(?:flag|option|argument|is|and|or|for|from|with|to|instead|when|via)$/.test(value.text))
      );
    },
  },
  {
    hint: / -[a-zP]|--user|identified|password '/i,
    label:
      /\b(?:(?:mysql\w{0,8}|mariadb)\b[^\n|;]{0,200}? -p|(?:sshpass|docker login|mongo\w{0,8})\b[^\n|;]{0,200}? -p ?|redis-cli\b[^\n|;]{0,200}? -a |sqlcmd\b[^\n|;]{0,200}? -P ?|(?:curl|wget)\b[^|;]{0,400}? (?:-u ?|--user[ =])["']?[^\s:]{0,80}:|(?:IDENTIFIED|identified)(?: \w{1,30}){0,2} (?:BY|by) (?=['"])|(?:PASSWORD|with password) (?='))/g,
    isSecret: ({ text }) => !isStandIn(text),
  },
  {
    hint: /pass|pw|pin|secret|token|cred|key/i,
    label: new RegExp(`(?<![a-z])(${SECRET_NOUN})\`?${OF_WHAT}(${IS}(?: (?:now|still|just|currently))?:?|:) +`, "gi"),
    isSecret: (value, label) =>
      isSaidSecret(value, label) || (/^passw/i.test(label[0]) && label[2] !== ":" && endsInPassword(value, label)),
  },
  {
    hint: /pass|pw|token|key|secret/i,
    label: /(?<![\w-])(password|passwd|pwd?|token|secret|api key) +(?:[-–—] )?/gi,
    isSecret: ({ text }, [, noun = ""]) =>
      /[a-z]/i.test(text) &&
      text.length >= (kindOfNoun(noun) === "token" ? 12 : 6) &&
      isUnlikeAWord(text, kindOfNoun(noun)),
  },
  {
    hint: /key|login/i,
    label: /\b(key|login)(?: is|:) +/gi,
    isSecret: ({ text }, [, noun = ""]) =>
      isUnlikeAWord(text, "token") &&
      (/key/i.test(noun) ? /^[A-Za-z0-9]{16,}$/.test(text) : /^[\w.@-]+[:/]./.test(text)),
  },
  {
    hint: /[\u4e00-\u9fff：＝]/,
    label: new RegExp(
      `(${HAN_SECRET_NOUN}) ?(?:[(（][^()（）]{1,20}[)）])?(${HAN_IS} ?[:：]?|[：＝]|(?<![a-z] ?)[:=]?) {0,3}`,
      "gi",
    ),
    isSecret: (value, label) =>
      isSaidSecret(value, label) ||
      (/[是为成:：]/.test(label[2] ?? "") && kindOfNoun(label[1] ?? "") === "password" && endsInPassword(value, label)),
  },
];

const COOKIE_HEADER =
  /(\bcookie["']?: ?["']?|--cookie[ =]["']?| -b ["'])([\w.-]{1,80}=[^\s;"'`]{1,4000}(?:; ?[\w.-]{1,80}=[^\s;"'`]{0,4000}){0,60})/gi;
const COOKIE_PAIR = /([\w.-]{1,80}=)([^\s;]+)/g;
const COOKIE_ATTRIBUTE = /^(?:path|domain|expires|max-age|samesite)=/i;
const VALUE_BEFORE_LABEL = /(?<![!-~])([!-~]{4,100})(?= (?:as|is) (?:the|my|our|your) (?:\w{1,20} )?password\b)/g;
const USER_AND_PASSWORD =
  /((?:credentials|creds|login|log in (?:as|with)|账号密码|账密)(?: are| is|是|为)?[:：]? ?[\w.@-]{2,60} ?\/ ?)([\w!@#$%^&*+-]{4,100})/gi;

export function hideLabelledSecrets(text: string): string {
  if (!ANY_HINT.test(text)) return text;
  let clean = text;
  if (/cookie| -b /i.test(clean))
    clean = clean.replace(COOKIE_HEADER, (_, lead: string, pairs: string) => lead + hideCookies(pairs));
  if (clean.includes("/"))
    clean = clean.replace(USER_AND_PASSWORD, (whole, lead: string, value: string) =>
      isUnlikeAWord(value, "password") ? lead + REDACTED : whole,
    );
  for (const rule of RULES) if (rule.hint.test(clean)) clean = applyRule(clean, rule);
  if (!clean.includes(" password")) return clean;
  return clean.replace(VALUE_BEFORE_LABEL, (value) =>
    isUnlikeAWord(value.replace(/["'`]/g, ""), "password") ? REDACTED : value,
  );
}

function applyRule(text: string, { label, isSecret }: Rule): string {
  let clean = "";
  let copiedTo = 0;
  label.lastIndex = 0;
  for (let found = label.exec(text); found; found = label.exec(text)) {
    const value = readValue(text, label.lastIndex);
    if (!value || !isSecret(value, found)) continue;
    clean += text.slice(copiedTo, value.start) + REDACTED;
    copiedTo = value.start + value.text.length;
    label.lastIndex = value.end;
  }
  return clean + text.slice(copiedTo);
}

function readValue(text: string, at: number): Value | undefined {
  QUOTED_VALUE.lastIndex = BARE_VALUE.lastIndex = at;
  const [, quote, inside] = QUOTED_VALUE.exec(text) ?? [];
  if (quote && inside && !inside.startsWith(quote))
    return { text: inside, start: at + quote.length, quoted: true, end: QUOTED_VALUE.lastIndex };
  const bare = BARE_VALUE.exec(text)?.[1];
  if (!bare) return undefined;
  const start = BARE_VALUE.lastIndex - bare.length;
  let length = bare.length;
  while (length > 0 && CLOSING_PUNCTUATION.includes(bare.charAt(length - 1))) length--;
  return length > 0 ? { text: bare.slice(0, length), start, quoted: false, end: start + length } : undefined;
}

function isAssignedSecret(value: Value, label: RegExpExecArray): boolean {
  const [, name = "", operator = ""] = label;
  const kind = kindOfName(name);
  if (!kind)
    return (
      /(?:^|[_.-])key$/i.test(name) && /^[A-Za-z0-9+/=]{16,}$/.test(value.text) && isUnlikeAWord(value.text, "token")
    );
  if (value.quoted) return isSecretLiteral(value.text, kind) && !isVariableName(value.text);
  if (operator === "=" && /^[A-Z0-9_]+$|^--|\./.test(name)) return isSecretLiteral(value.text, kind);
  if (isUnlikeAWord(value.text, kind)) return true;
  if (kind !== "password") return false;
  return operator === "=" ? isPasswordWord(value.text) : operator.trim() === ":" && endsInPassword(value, label);
}

function isSaidSecret({ text, quoted }: Value, [, noun = ""]: RegExpExecArray): boolean {
  const kind = kindOfNoun(noun);
  return quoted && kind === "password" && !/^pin/i.test(noun)
    ? isSecretLiteral(text, kind) && !isVariableName(text)
    : isUnlikeAWord(text, kind);
}

function endsInPassword({ text, end }: Value, { input }: RegExpExecArray): boolean {
  return STATEMENT_END.test(input.slice(end, end + 12)) && isPasswordWord(text);
}

function isSecretOf(value: string, kind: SecretKind | undefined): boolean {
  return kind !== undefined && isSecretLiteral(value, kind);
}

function hideCookies(pairs: string): string {
  return pairs.replace(COOKIE_PAIR, (pair, name: string, value: string) =>
    COOKIE_ATTRIBUTE.test(name) || value.length < 6 || isStandIn(value) ? pair : name + REDACTED,
  );
}

function kindOfName(name: string): SecretKind | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .replace(/[.-]/g, "_")
    .toLowerCase()
    .replace(NAME_SUFFIX, "");
  if (PASSWORD_NAME.test(words)) return "password";
  return TOKEN_NAME.test(words) ? "token" : undefined;
}

function kindOfNoun(noun: string): SecretKind {
  return /^(?:p|密码|口令)/i.test(noun) ? "password" : "token";
}
