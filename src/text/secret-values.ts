// Whether the value beside a label such as "password" is the secret itself, or only talk about one.

export const REDACTED = "[redacted]";

/** People choose passwords, so anything can be one. A token is issued, so it is long or has digits. */
export type SecretKind = "password" | "token";

/** What follows a label. The positions leave out its quotes. */
export type Value = { text: string; start: number; end: number; quoted: boolean };

export type LabelRule = {
  /** In lower case. The pattern is compiled and tried only for a text that holds one of these. */
  hints: string[];
  /** Ends where the value begins. */
  label: RegExp;
  isSecret: (value: Value, label: RegExpExecArray) => boolean;
};

const STATEMENT_END =
  /^(?:[.,;!)}]?[ \t]*(?:$|[\r\n]|#|\/\/)|[.,;!] |[，。；！]| (?:and|but|btw|by the way|for now|if|so|though|(?:on|in|for) (?:staging|prod|production|dev))\b)/;
const TEMPLATE =
  /^(?:\$[{(]|\$[A-Z_][A-Z0-9_]*$|\$[a-z_][A-Za-z_.:>-]*$|\$\d$|[#%]?\{|%\(|%\w+%$|%s$|<|\[|\\?\(|!(?:Ref|Sub|vault))/;
const MASK =
  /^(?:[*.…•?_-]+|x{3,}|(?:your|my|the|some|example|dummy|fake)[_-][a-z_-]+|.{0,12}(?:\.{3}|…|\*{3,}|xxxx+))$/i;
const LABEL_ITSELF = /^(?:pass(?:word|wd)?|pwd|pw|secret|token|key|密码)$/i;
const CONSTANT = /^[A-Z]+\d?(?:_[A-Z]+\d{0,2})+$/;
const MEMBER_OR_CALL =
  /^[A-Za-z_$]+\d{0,2}(?:(?:\??\.|::|->)[A-Za-z_$]+\d{0,2}\w?)+!?$|^(?![a-z]\d[a-z])[A-Za-z_][\w$.?:]*(?:\(|\[|<[A-Za-z])/;
const LOCATION =
  /^(?:\.{0,2}\/[\w.-]+\/|\.{1,2}\/|~\/|[A-Z]:\\|[a-z]{2,12}:\/\/|(?:arn|env|vault|ssm|file):|\.[a-z]+(?:\.[a-z]+)*$|\/?[a-z_-]+(?:\/[a-z_.-]+)+\/?$)/;
const NAMES_A_SECRET = /^[A-Za-z_.-]*(?:pass(?:word|wd)|pwd|secret|token|key|credential|hash)[A-Za-z_.-]*$/i;
const COMPOUND_WORD = /^[A-Za-z]{1,12}(?:-[A-Za-z]{1,12}){1,2}$|^[A-Za-z]?[a-z]+(?:_[a-z]+|[A-Z][a-z]+|[A-Z]{2,4}$)+$/;
const TECHNICAL =
  /^(?:(?:sha|md|aes|des|rsa|[hrep]s|ed|sm|base|utf|oauth|argon|pbkdf|pkcs|crc|u?int|u|i|v|uuidv?|ipv|x\.?|rfc|iso|http|tls|fido|hmac-sha|scram-sha)-?\d[\d.]*(?:id|i|d)?(?:-[a-z]+\d{0,3})*|1password|auth0|k8s|s3|2fa|e2e|i18n|\d{1,4}(?:[-–~.]\d{1,4})?\+?(?:-?(?:[smhdk]|ms|[kmg]b|(?:bit|byte|char|character|digit|sec|second|min|minute|hour|day)s?))|\d{1,3}(?:[-–~]\d{1,4}|\+)?|\d{4}-\d\d-\d\d)$/i;
/** Types, keywords, and what sentences say of a password other than its value. */
const ORDINARY_WORDS = ` string str text varchar char bytes int integer number bool boolean any unknown object void true
  false yes no on off null nil none undefined await new this self that it the a an not never always only also still now
  here there in out what where same different wrong right correct incorrect valid invalid empty blank unset set reset
  sent kept shown hidden known given taken written read lost gone stolen forgotten forbidden chosen broken weak strong
  short long simple complex random unique secure insecure safe unsafe private public sensitive plain plaintext cleartext
  mandatory optional necessary temporary permanent old stale fine good bad ok okay absent present default standard
  below above elsewhere enough important bcrypt scrypt argon vault keychain bitwarden env environment field input
  prompt required todo tbd inherit include omit same-origin basic bearer digest write local remote static dynamic fresh
  value data `.replace(/\s+/g, " ");
const DESCRIBING_ENDING = /[a-z]{2}(?:ed|ing|ly|able|ible|ive|less|tion|ment|ical|ous)$/;

/** A placeholder, a mask or a variable's expansion: never the secret, wherever it stands. */
export function isStandIn(value: string): boolean {
  return value.includes(REDACTED.slice(0, -1)) || TEMPLATE.test(value) || MASK.test(value) || LABEL_ITSELF.test(value);
}

/** Where only data can stand: between quotes, after a flag, in an environment file. */
export function isSecretLiteral(value: string, kind: SecretKind): boolean {
  if (isStandIn(value) || isReference(value) || isOrdinary(value) || TECHNICAL.test(value)) return false;
  if (kind === "password") return value.length >= 3 && !/password.* | .*password|密码/i.test(value);
  return isUnlikeAWord(value, kind) || (value.length >= 8 && /^[!-~]+$/.test(value) && !/^\d{1,9}$/.test(value));
}

/** Where a word or a variable could stand as well. */
export function isUnlikeAWord(value: string, kind: SecretKind): boolean {
  if (value.length < (kind === "password" ? 4 : 6) || !/^[!-~]+$/.test(value)) return false;
  if (isStandIn(value) || isReference(value) || TECHNICAL.test(value)) return false;
  if (!/[A-Za-z]/.test(value)) return kind === "password" ? /\d{4}|\d[!@#$%]/.test(value) : /^\d{12,}$/.test(value);
  if (/\d|.[!@#$%^&*+=~]./.test(value)) return true;
  if (kind === "password" && /^[a-z]+(?:-[a-z]+){3,}$/i.test(value)) return true;
  return value.length >= 16 && /^[A-Za-z]+$/.test(value) && !COMPOUND_WORD.test(value) && !NAMES_A_SECRET.test(value);
}

/** "Swordfish", but not "required" or "case-sensitive". */
export function isPasswordWord(value: string): boolean {
  if (!/^[A-Za-z][\w-]{3,}$/.test(value) || isStandIn(value) || isReference(value) || TECHNICAL.test(value))
    return false;
  const last = value.split("-").at(-1) ?? value;
  const isVariable = !value.includes("-") && COMPOUND_WORD.test(value);
  return !isVariable && !isOrdinary(last) && !DESCRIBING_ENDING.test(last) && !/^(?:per|non|one|single)-/.test(value);
}

/** A plain word is a password only when nothing more is said: not in "the password is stored in…". */
export function endsInPassword({ text, end }: Value, input: string): boolean {
  return STATEMENT_END.test(input.slice(end, end + 20)) && isPasswordWord(text);
}

export function isVariableName(value: string): boolean {
  return NAMES_A_SECRET.test(value) && COMPOUND_WORD.test(value) && !value.includes("-");
}

function isReference(value: string): boolean {
  return (
    CONSTANT.test(value) ||
    MEMBER_OR_CALL.test(value) ||
    LOCATION.test(value) ||
    /^\/[a-z-]+$/.test(value) ||
    /^--?[a-z-]+$/.test(value)
  );
}

function isOrdinary(word: string): boolean {
  return ORDINARY_WORDS.includes(` ${word.toLowerCase()} `);
}
