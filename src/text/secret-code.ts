// The labels that secrets have in code, configuration, headers and commands.
import {
  endsInPassword,
  isPasswordWord,
  isSecretLiteral,
  isStandIn,
  isUnlikeAWord,
  isVariableName,
  type LabelRule,
  type SecretKind,
  type Value,
} from "./secret-values";

const PASSWORD_NAME = /(?:pass(?:word|wd|phrase|code)|(?:_|require|store|key|ssh|db)pass|(?:^|_)(?:pwd?|psk))$/;
const TOKEN_NAME = /(?:secret|token|credentials?|(?:^|_)(?:pass|auth|salt|sk|pat)|sess(?:ion)?_?id)$/;
/** Most keys are no secret: a cache key, a primary key. */
const KEY_NAME =
  /(?:api|access|secret|private|app|account|auth|signing|encryption|master|license|client|admin|service|hmac|jwt|aes|role|subscription)_?key$/;
const NAME_SUFFIX = /(?:_(?:prod|production|staging|dev|test|live|old|new|value|base|b64|data|confirmation)|_?\d+)$/;

const NAME = /(?<![\w.-])([\w.-]{2,80})(?:\\?["']\]?|\*\*|`)?/;
const TYPE_ANNOTATION = /(?:: ?(?:str|string|String|&str)| string)?/;
const OPERATOR = /([ \t]{0,20}(?:[:?]=|=>|={1,3}|:(?!:|\/\/))(?:\*\*(?= ))?[ \t]{0,20})/;
/** After these, as in an environment file or a flag, even a plain word is data. */
const DATA_NAME = /^[A-Z0-9_]+$|^--|\./;

const NAMED_VALUES = [
  /<([\w.-]{2,60})>(?=[^<\s]{1,200}<\/)/, // XML
  /\bENV (\w{2,60}) +/, // Dockerfile
  /\bname: (\w{2,60})\s{1,40}value: /, // Kubernetes
  /\(["']([\w.-]{2,60})["'], ?(?=["'])/, // put("password", "…")
  /\b(?:key|name)="([\w.:-]{2,60})" value=(?=")/, // .NET and Spring
  /\bset(\w{2,40})\((?=["'])/, // setPassword("…")
];
const COMMAND_PASSWORDS = [
  /\b(?:mysql\w{0,8}|mariadb)\b[^\n|;]{0,200}? -p/,
  /\b(?:sshpass|(?:docker|az) login|mongo\w{0,8})\b[^\n|;]{0,200}? -p ?/,
  /\bredis-cli\b[^\n|;]{0,200}? -a /,
  /\b(?:sqlcmd|zip|unzip)\b[^\n|;]{0,200}? -P ?/,
  /\bConvertTo-SecureString (?:-String )?(?=["'])/,
  /\bldap[a-z]{3,8} [^\n|;]{0,200}?-w /,
  /\bsmbclient [^\n|;]{0,200}?-U ?[^\s%]{1,60}%/,
  /\bhtpasswd -[a-zA-Z]{0,3}b[a-zA-Z]{0,3} \S{1,200} \S{1,60} /,
  /\becho (?:-n )?(?=[^\s|]{1,100} ?\| ?(?:sudo -S|chpasswd|[^\n|]{0,100}-stdin))/,
  /\bmachine \S{1,100}\s{1,9}login \S{1,100}\s{1,9}password /, // .netrc
  /:5432:[\w*-]{1,60}:[\w*-]{1,60}:/, // .pgpass
  /(?:\bauth ?= ?|Auth|Credentials?|getConnection)\((?:[^\s,]{1,200}, ?)?["'][^"'\n]{1,60}["'], ?(?=["'][^"'\n]{1,100}["']\))/,
  /\b(?:curl|wget)\b[^|;]{0,400}? (?:-u ?|--user[ =])["']?[^\s:]{0,80}:/,
  /\b(?:IDENTIFIED|identified)(?: \w{1,30}){0,2} (?:BY|by) (?=['"])/,
  /\b(?:PASSWORD|with password) (?=')/,
];
const WORD_AFTER_FLAG = /^(?:flag|option|argument|is|and|or|for|from|with|to|instead|when|via)$/;
const BASIC_CREDENTIALS = /^(?=.*[a-z][A-Z].*[a-z][A-Z\d])[A-Za-z0-9+/]{11,}=*$/;

export const CODE_RULES: LabelRule[] = [
  {
    hints: ["authorization"],
    label: /\bauthorization["']?[:=] ?["']?(?:bearer|basic|token|bot|api-?key) +/gi,
    isSecret: ({ text }) => isSecretLiteral(text, "token") && (isUnlikeAWord(text, "token") || !/^[a-z]+$/.test(text)),
  },
  {
    hints: ["bearer ", "authorization"],
    label: /\b(?:bearer +|authorization["']?: ?)/gi,
    isSecret: ({ text }) => isUnlikeAWord(text, "token"),
  },
  { hints: ["basic "], label: /\bBasic +/g, isSecret: ({ text }) => BASIC_CREDENTIALS.test(text) },
  {
    hints: ["=", ":"],
    label: new RegExp(NAME.source + TYPE_ANNOTATION.source + OPERATOR.source, "g"),
    isSecret: isAssignedSecret,
  },
  {
    hints: ["</", "value=", '("', "('", "env ", "name:"],
    label: anyOf(NAMED_VALUES),
    isSecret: ({ text }, [, ...names]) => isSecretNamed(names.join(""), text) && !isVariableName(text),
  },
  {
    hints: ["--", " set ", "requirepass", "storepass", "keypass"],
    label: /(?:(?<![\w-])-(?:-|(?=\w{3,9}pass ))|\bconfig(?:ure)? set |\b(?=requirepass))([\w-]{2,40}) +(?!-)/g,
    isSecret: ({ text }, [, name = ""]) => isSecretNamed(name, text) && !WORD_AFTER_FLAG.test(text),
  },
  {
    hints: [
      " -p",
      " -a ",
      " -u",
      " -w ",
      "--user",
      "identified",
      "passw",
      "echo ",
      "securestring",
      ":5432:",
      '")',
      "')",
    ],
    label: anyOf(COMMAND_PASSWORDS),
    isSecret: ({ text }) => !isStandIn(text),
  },
];

function isAssignedSecret(value: Value, label: RegExpExecArray): boolean {
  const [, name = "", operator = ""] = label;
  const { text, quoted } = value;
  const kind = kindOfName(name);
  if (!kind) return /key$/i.test(name) && /^[A-Za-z0-9+/=]{16,}$/.test(text) && isUnlikeAWord(text, "token");
  if (quoted) return isSecretLiteral(text, kind) && !isVariableName(text);
  if (operator === "=" && DATA_NAME.test(name)) return isSecretLiteral(text, kind);
  if (isUnlikeAWord(text, kind)) return true;
  if (kind !== "password") return false;
  return operator === "=" ? isPasswordWord(text) : /^[:=]$/.test(operator.trim()) && endsInPassword(value, label.input);
}

function isSecretNamed(name: string, value: string): boolean {
  const kind = kindOfName(name);
  return kind !== undefined && isSecretLiteral(value, kind);
}

function kindOfName(name: string): SecretKind | undefined {
  const snakeCase = name.replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, "_").toLowerCase();
  const words = snakeCase.replace(NAME_SUFFIX, "");
  if (PASSWORD_NAME.test(words)) return "password";
  return TOKEN_NAME.test(words) || KEY_NAME.test(words) ? "token" : undefined;
}

function anyOf(patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "g");
}
