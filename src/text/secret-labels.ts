// Finds the value after each label and hides it if the label's rule takes it for a secret.
import { CODE_RULES } from "./secret-code";
import { hideLoginPasswords, hideSecretsNamedAfterwards, PROSE_RULES } from "./secret-prose";
import { isStandIn, type LabelRule, REDACTED, type Value } from "./secret-values";

const ANY_LABEL =
  /pass|pw|secret|token|key|auth|cred|salt|pin|sk\b|pat\b|cookie|bearer|basic|(?:log|sign|get) ?in|(?:admin|root) ?\/|sess| -[a-z]|--user|identified|:5432:|[a-z][!@$]\d{3}|\d{4}!|getConn|secureStr|unlock|seed|(?:recovery|backup) code|登录|账号|盐|密|口令|令牌|钥|凭|授权码/i;

/** In characters. A value is judged by its start, so that a line full of labels is not read over and over. */
const JUDGED_LENGTH = 100;
const QUOTED_VALUE = /(\\?["'`]|[“‘「]|\*\*)((?:[^\\\n]|\\.){1,200}?)(?:\1|[”’」])/y;
/** A quote, a closing tag, an escaped line break, or a separator that ends a sentence or starts the next pair. */
const VALUE_END = /["'`]|<\/|\\[n"]|[,;&](?:[\w.-]{1,30}[=:]|[^!-~]|$)/;
const VALUE_CHARACTER = `(?:(?!${VALUE_END.source})[!-~０-９Ａ-Ｚａ-ｚ＠＃＿])`;
const BARE_VALUE = new RegExp(`["'\`]?(${VALUE_CHARACTER}{1,${JUDGED_LENGTH}})`, "y");
const REST_OF_VALUE = new RegExp(`${VALUE_CHARACTER}{0,100000}`, "y");
const CLOSING_PUNCTUATION = /(?:[.,;:?)\]}]|\*\*$)+$/;

const COOKIE_HEADER =
  /(\bcookie["']?: ?["']?|--cookie[ =]["']?| -b ["'])([\w.-]{1,80}=[^\s;"'`]+(?:; ?[\w.-]{1,80}=[^\s;"'`]*){0,60})/gi;
const COOKIE_PAIR = /(?<![^\s;])([\w.-]{1,80}=)([^\s;]{6,})/g;
const COOKIE_ATTRIBUTE = /^(?:path|domain|expires|max-age|samesite)=/i;

export function hideLabelledSecrets(text: string): string {
  if (!ANY_LABEL.test(text)) return text;
  const lower = text.toLowerCase();
  let clean = lower.includes("cookie") || text.includes(" -b ") ? text.replace(COOKIE_HEADER, hideCookies) : text;
  for (const rule of [...CODE_RULES, ...PROSE_RULES])
    if (rule.hints.some((hint) => lower.includes(hint))) clean = applyRule(clean, rule);
  return hideLoginPasswords(hideSecretsNamedAfterwards(clean));
}

function applyRule(text: string, { label, isSecret }: LabelRule): string {
  let clean = "";
  let copiedTo = 0;
  label.lastIndex = 0;
  for (let found = label.exec(text); found; found = label.exec(text)) {
    const value = readValue(text, label.lastIndex);
    if (!value || !isSecret(value, found)) continue;
    clean += text.slice(copiedTo, value.start) + REDACTED;
    copiedTo = value.end;
    if (!value.quoted && value.end - value.start > JUDGED_LENGTH - 10) {
      REST_OF_VALUE.lastIndex = value.end;
      copiedTo += REST_OF_VALUE.exec(text)?.[0].length ?? 0;
    }
    label.lastIndex = copiedTo;
  }
  return clean + text.slice(copiedTo);
}

function readValue(text: string, at: number): Value | undefined {
  QUOTED_VALUE.lastIndex = at;
  const [, quote, inside] = QUOTED_VALUE.exec(text) ?? [];
  if (quote && inside && !inside.startsWith(quote)) return toValue(inside, at + quote.length, true);
  BARE_VALUE.lastIndex = at;
  const bare = BARE_VALUE.exec(text)?.[1];
  const trimmed = bare?.replace(CLOSING_PUNCTUATION, "");
  return bare && trimmed ? toValue(trimmed, BARE_VALUE.lastIndex - bare.length, false) : undefined;
}

function toValue(written: string, start: number, quoted: boolean): Value {
  return { text: written.normalize("NFKC"), start, end: start + written.length, quoted };
}

function hideCookies(_header: string, lead: string, pairs: string): string {
  const hide = (pair: string, name: string, value: string) =>
    COOKIE_ATTRIBUTE.test(name) || isStandIn(value) ? pair : name + REDACTED;
  return lead + pairs.replace(COOKIE_PAIR, hide);
}
