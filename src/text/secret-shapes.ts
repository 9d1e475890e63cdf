// Secrets that are known by their own shape. So that time stays linear, every repeat here is bounded, or starts only
// at the edge of the run that it consumes.
import { isStandIn, REDACTED } from "./secret-values";

const VENDOR_TOKENS = [
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b/, // AWS
  /[\w~.]{3}\dQ~[\w~.-]{30,33}[\w~-]/, // Azure
  /(?:LTAI|AKID|AKLT)[A-Za-z0-9]{12,}/, // Alibaba, Tencent and Volcengine clouds
  /(?:AIza|GOCSPX-|ya29\.|1\/\/0)[\w-]{20,}/, // Google
  /(?:gh[pousr]_|github_pat_)\w{20,}/,
  /gl(?:pat|rt|dt|ptt|cbt)-[\w.-]{15,}[\w-]/, // GitLab
  /sk-(?:ant|proj|svcacct|admin|or|live|test)-[\w-]{12,}/, // Anthropic, OpenAI, OpenRouter
  /(?:sk|xai|pplx)-[A-Za-z0-9]{16,}[\w-]*/,
  /(?:[sr]k_(?:live|test)_|whsec_)\w{10,}/, // Stripe
  /(?:xox[abeoprs]|xapp)-\d[\w-]{8,}/, // Slack
  /SG\.[\w-]{16,}\.[\w-]{16,}/, // SendGrid
  /(?:SK|key-)[0-9a-f]{32}\b|[0-9a-f]{32}-us\d\d?\b/, // Twilio, Mailgun, Mailchimp
  /(?:npm|hf|gsk|r8|sbp|figd|ntn|secret|lin_api|do[opr]_v1|shp(?:at|ss|ca|pa))_[A-Za-z0-9]{28,}/,
  /(?:pypi-Ag|dckr_pat_|sntry[su]_|gl(?:sa|c)_|hv[sb]\.|dp\.(?:pt|st)\.|PMAK-|NRAK-|ATATT|sq0(?:atp|csp)-)[\w=-]{20,}/,
  /(?:tskey-|xkeysib-|AGE-SECRET-KEY-)[\w-]{20,}|dapi[0-9a-f]{32}/, // Tailscale, Brevo, age, Databricks
  /[0-9a-f]{32}\.(?=[a-z\d]{0,15}[A-Z])[A-Za-z0-9]{16}\b/, // Zhipu
  /(?:bot)?\d{8,10}:AA[\w-]{30,}/, // Telegram
  /[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,}/, // Discord
  /eyJ[\w-]{8,}(?:\.[\w-]*[\w=]){1,4}/, // JWT, also cut off
];
const VENDOR_TOKEN = new RegExp(`(?<![A-Za-z0-9_-])(?:${VENDOR_TOKENS.map(({ source }) => source).join("|")})`, "g");
/** Every vendor token but Azure's holds such a run, and few words do. */
const LONG_RUN = /(?:^|[^\w-])[\w-]{18}/;

const KEY_HEADER = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/;
const KEY_TO_FOOTER = /[^-]*(?:-(?!----)[^-]*){0,40}-----END [A-Z0-9 ]{1,40}-----/;
const KEY_CUT_OFF = /(?:(?:[\s>]|\\[nr]){0,40}(?:(?:Proc-Type|DEK-Info): [\w,-]+|[A-Za-z0-9+/=]{12,})){1,400}/;
const KEY_LAST_LINE = /(?:\r?\n[A-Za-z0-9+/=]{1,11}(?![^\r\n]))?/;
const PRIVATE_KEY = new RegExp(
  `${KEY_HEADER.source}(?:${KEY_TO_FOOTER.source}|${KEY_CUT_OFF.source}${KEY_LAST_LINE.source})`,
  "g",
);

/** Up to the last @, since people paste passwords without escaping them. */
const URL_PASSWORD = /(:\/\/[^\s:/@[\]]{0,100}:)(?!\d{1,5}[/,])([^\s/"'`]{1,200}|[^\s@"'`]{1,60})(?=@[\w[$<{])/g;
const URL_TOKEN = /(:\/\/)([A-Za-z0-9]{20,200})(?=@\w)/g;
const GO_DSN_PASSWORD = /(\w:)([^\s:/"'`]{1,100})(?=@(?:tcp|unix)\()/g;
const ORACLE_PASSWORD = /((?:oracle:\w{3,4}:|sqlplus )\w{1,60}\/)([^\s@]{1,100})(?=@)/g;
const WEBHOOK_PATH =
  /(hooks\.slack\.com\/[a-z]{1,12}\/|discord(?:app)?\.com\/api\/webhooks\/|\/bot\/v2\/hook\/|\/webhook\/send\?key=|\.office\.com\/webhook(?:b2)?\/|hooks\.zapier\.com\/hooks\/catch\/)([\w/@-]{12,})/g;
const URL_SIGNATURE = /([?&](?:sig|sign|signature|x-amz-signature|x-goog-signature|key)=)([\w%+/=-]{16,})/gi;

const ENCODED_RUN = /(?<![\w+/-])[\w+/-]{24,}={0,2}/g;
const LONG_ENCODED_RUN = /(?:^|[^\w+/-])[\w+/-]{24}/;
const HASH_OR_UUID = /(?<![A-Za-z0-9])[0-9a-f]{4,}(?![A-Za-z0-9])/gi;
const SYLLABLE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const CHECKSUM_OR_ID =
  /^(?:sha\d{1,3}-|(?:price|prod|cus|sub|acct|evt|pi|ch|req|msg|toolu|call|org|user|pk_live|pk_test)_)/;
const CHECKSUM_LABEL = /(?:\bh1|sha-?\d{1,3}|md5|checksum|integrity|digest|etag|fingerprint|校验和)(?: is)?\W{0,4}$/i;
/** The id in a link to a shared document, which is often the very thing to remember. */
const DOCUMENT_LINK = /^[a-z]{2,6}\/(?:[a-z]{1,20}\/)?(?:d|docx|wiki|sheets|folders)\//;
/** Random letters and digits change case or class every second character, and identifiers every fourth or later. */
const MAX_RANDOM_SYLLABLE = 2.9;
const PRONOUNCEABLE = /^(?=.*[AEIOUaeiou])[A-Za-z][a-z]{2,}$/;
const MAX_RANDOM_WORD_SHARE = 0.62;
const MIN_RANDOM_LENGTH = 24;
/** Public ids in one case, such as ULIDs and CUIDs, are shorter than this. */
const MIN_ONE_CASE_LENGTH = 32;

export function hideShapedSecrets(text: string): string {
  let clean = text;
  if (clean.includes("PRIVATE KEY")) clean = clean.replace(PRIVATE_KEY, REDACTED);
  if (clean.includes("@") && clean.includes(":")) clean = hideAfter(clean, URL_PASSWORD, URL_TOKEN, GO_DSN_PASSWORD);
  if (clean.includes("oracle:") || clean.includes("sqlplus ")) clean = hideAfter(clean, ORACLE_PASSWORD);
  if (clean.includes("hook") && clean.includes("/")) clean = hideAfter(clean, WEBHOOK_PATH);
  if (clean.includes("?") && clean.includes("=")) clean = hideAfter(clean, URL_SIGNATURE);
  return LONG_RUN.test(clean) || clean.includes("Q~") ? clean.replace(VENDOR_TOKEN, REDACTED) : clean;
}

export function hideRandomStrings(text: string): string {
  if (!LONG_ENCODED_RUN.test(text)) return text;
  return text.replace(ENCODED_RUN, (run, at: number) => {
    if (CHECKSUM_OR_ID.test(run) || CHECKSUM_LABEL.test(text.slice(Math.max(0, at - 20), at))) return run;
    if (text[at - 1] === "." && DOCUMENT_LINK.test(run)) return run;
    // A slash is either a base64 digit or a path's separator, and only a path has words between two of them.
    const segments = run.split("/");
    const isPath = segments.length > 1 && segments.some((segment) => /^[A-Z]?[a-z_-]{4,}$/.test(segment));
    return (isPath ? segments : [run]).map((part) => (looksRandom(part) ? REDACTED : part)).join("/");
  });
}

/** Each pattern captures what leads up to the secret, then the secret. */
function hideAfter(text: string, ...patterns: RegExp[]): string {
  const hide = (whole: string, lead: string, secret: string) => (isStandIn(secret) ? whole : lead + REDACTED);
  return patterns.reduce((clean, pattern) => clean.replace(pattern, hide), text);
}

function looksRandom(run: string): boolean {
  if (run.length < MIN_RANDOM_LENGTH) return false;
  const syllables = run.replace(HASH_OR_UUID, "").match(SYLLABLE) ?? [];
  const characters = syllables.join("");
  const separators = run.split(/[_/-]/).length - 1;
  if (characters.length < MIN_RANDOM_LENGTH - 2 || separators * 7 > run.length) return false;
  // Short words and digits make "convertUtf8ToBase64Url" as choppy as a key, but its pieces can be read out.
  const wordLetters = syllables.filter((syllable) => PRONOUNCEABLE.test(syllable)).join("").length;
  if (wordLetters > characters.length * MAX_RANDOM_WORD_SHARE) return false;
  const syllableLength = characters.length / syllables.length;
  const hasDigit = /\d/.test(characters);
  if (/[a-z]/.test(characters) && /[A-Z]/.test(characters))
    return syllableLength < (hasDigit ? MAX_RANDOM_SYLLABLE : MAX_RANDOM_SYLLABLE - 0.3);
  return separators <= 1 && characters.length >= MIN_ONE_CASE_LENGTH && syllables.length >= 8 && /[g-z]/i.test(run);
}
