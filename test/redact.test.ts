import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { redact } from "../src/text/redact";

// Fake keys are put together here, so that no scanner finds one in the repository.
const RANDOM = ["q7Zt4LmX", "9vRb2KcW", "8nYd3HsF", "6jPg5TaE", "1uNk0BwC"].join("");
const HEX = "9f86d081884c7d659a2feaa0c55ad015";
const pem = (edge: string) => `-----${edge} RSA PRIVATE ${"KEY"}-----`;

describe("hides a token by its shape", () => {
  test.each([
    ["AWS key id", `AK${"IA"}Q7ZT4LMX9VRB2KCW`],
    ["AWS secret", `${RANDOM.slice(0, 13)}/${RANDOM.slice(13, 20)}+${RANDOM.slice(22)}`],
    ["Azure", `abc8${"Q~"}${RANDOM.slice(0, 16)}.${RANDOM.slice(0, 17)}`],
    ["Alibaba Cloud", `LT${"AI"}5t${RANDOM.slice(0, 14)}`],
    ["Google", `AI${"za"}${RANDOM.slice(0, 35)}`],
    ["GitHub", `gh${"p_"}${"a".repeat(36)}`],
    ["GitLab", `gl${"pat"}-${RANDOM.slice(0, 20)}`],
    ["Anthropic", `sk-${"ant"}-api03-${RANDOM}-x_y`],
    ["OpenAI style", `sk${"-"}${HEX}`],
    ["Stripe", `sk_${"live"}_${RANDOM.slice(0, 14)}`],
    ["Slack", `xo${"xb"}-1234567890-1234567-abcdefgh`],
    ["SendGrid", `S${"G."}${RANDOM.slice(0, 22)}.${RANDOM}`],
    ["npm", `np${"m_"}${HEX}abcd`],
    ["Telegram", `123456789:${"AA"}${RANDOM.slice(0, 33)}`],
    ["JWT", `ey${"J"}hbGciOiJIUzI1NiJ9.ey${"J"}zdWIiOiIxIn0.c2ln`],
    ["random", RANDOM],
    ["random in one case", RANDOM.toLowerCase()],
    ["private key", `${pem("BEGIN")}\nProc-Type: 4,ENCRYPTED\n\n${RANDOM}\nAb==\n${pem("END")}`],
    ["private key in JSON", `${pem("BEGIN")}\\n${RANDOM}\\n${pem("END")}`],
    ["private key, cut off", `${pem("BEGIN")}\n${RANDOM}\nMIIEowIBAAKCAQEA`],
  ])("%s", (_name, secret) => {
    expect(redact(`try ${secret} next.`)).toBe("try [redacted] next.");
    expect(redact(`用${secret}试试`)).toBe("用[redacted]试试");
  });
});

describe("hides the «secret» and keeps what is around it", () => {
  test.each([
    "DB_PASS=«plum-77x»",
    "DB_PASS=«plum» npm start",
    "export PGPASSWORD='«two words»'",
    "REDIS_PASSWORD=«123456»",
    "JWT_SECRET=«devsecret»",
    `API_KEY=«${HEX}»`,
    `SECRET_KEY_BASE=«${HEX}»`,
    "Set `DB_PASS=«plum-77x»`, then restart.",
    '{"user":"app","password":"«swordfish»","port":5432}',
    '{\\"password\\": \\"«plum-77x»\\"}',
    "db:\n  password: «swordfish»\n  port: 5432",
    "spring.datasource.password=«root»",
    "- name: DB_PASSWORD\n  value: «plum-77x»",
    'const apiKey: string = "«abc123def»";',
    'os.environ["API_TOKEN"] = "«abc123def»"',
    'conn.setPassword("«plum-77x»")',
    "<password>«plum-77x»</password>",
    "**Password:** «plum-77x»",
    "Server=db;User Id=sa;Password=«Pl#m77»;Encrypt=true",
    "postgres://app:«p@ss-77»@db.internal:5432/shop",
    "redis://:«plum»@cache:6379",
    "app:«plum77»@tcp(db:3306)/shop",
    "https://example.com/hook?access_token=«abc123def456»&page=2",
    `https://hooks.${"slack"}.com/services/«T0001/B0001/abcdefgh»`,
    `https://open.feishu.cn/open-apis/bot/v2/hook/«553e6ab3-1c2d-4e5f-8a9b-0c1d2e3f4a5b»`,
    "mysql -u root -p«plum» shop",
    "curl -s -u admin:«plum» https://example.com",
    "redis-cli -h cache -a «plum» ping",
    "deploy --password «plum» --force",
    "deploy --token=«abc123def»",
    "CREATE USER app IDENTIFIED BY '«plum»';",
    'curl -H "Authorization: Bearer «abc.def-123»"',
    "Authorization: Basic «YWRtaW46cGx1bQ==»",
    "Cookie: sid=«abc123def»; theme=dark",
    "the staging password is «hunter2»",
    "The password for the admin account is «Tr0ub4dor&3».",
    "the wifi password is «swordfish», by the way",
    'The passphrase is "«correct horse battery staple»".',
    "I changed the password to «Plum!2027»",
    "log in as admin with password «hunter2» and retry",
    "use «hunter2» as the password",
    "test credentials: admin / «hunter2»",
    `our API key is «${HEX}»`,
    "the PIN is «4821»",
    `Datadog key «${HEX}» goes in the agent config`,
    `the AES key for backups: «${HEX}${HEX}»`,
    `the auth token, «${HEX}», was rotated today`,
    `use «${HEX}» as the webhook signing secret`,
    `«${HEX}» is the API key for the weather service`,
    "the password for the staging database is «saffron» by the way",
    "the wifi password, «Marble2029», is on the fridge",
    "The admin password we agreed on is «thistle42».",
    "try admin / «Pelican#12» on the test box",
    `微信的 AppSecret 用 «${HEX}» 这个`,
    "跳板机的口令还是之前那个 «Songshu99»，没变",
    "用 «meihua2025» 作为 Redis 的密码",
    "«Zhulin!07»是生产库的密码",
    "数据库密码我设的是 «88361275»",
    "数据库密码是 «Abc123»，别外传",
    "口令：«Qw!2027»。",
    "测试环境密码改成了«888888»",
    "root 密码为“«plum»”",
    "账号 admin，密码 «Abc@123»",
    "账号密码是 admin/«Abc123»",
    "后台的 token 是 «abc123def456»",
    "密码是：«swordfish»。",
    "密码是 «Ａｂｃ１２３»",
    `«${HEX}.${RANDOM.slice(0, 16)}»`,
    "the TOTP seed is «Q7ZT4LMX2VRB2KCW»",
    "jdbc:oracle:thin:app/«plum»@db:1521/orcl",
    "machine example.com login app password «plum»",
    "db:5432:shop:app:«plum»",
    "db_password = «swordfish»",
    'get(url, auth=("app", "«plum»"))',
    '<add key="ApiSecret" value="«abc123def»" />',
    "echo «plum» | sudo -S reboot",
    "htpasswd -b users app «plum»",
    "keytool -list -storepass «plum»",
    "ldapsearch -x -w «plum»",
    "| password | «plum77» |",
    "Password:\n«plum-77x»",
    "the password (staging only) should still be «Plum-2027»",
    "unlock the vault with «Plum#2027»",
    "密码跟上次一样，«Plum2027»",
    "连上以后输入 «Plum@2027» 就能进",
    'psk="«two words»"',
    'ConvertTo-SecureString "«plum»" -AsPlainText',
    "后台登录：ops «Plum@77»",
  ])("%s", (marked) => {
    expect(redact(marked.replace(/[«»]/g, ""))).toBe(marked.replace(/«.*»/, "[redacted]"));
  });
});

describe("leaves alone", () => {
  test.each([
    `Fixed in ${HEX}a3bf4f1b, see 553e6ab3-1c2d-4e5f-8a9b-0c1d2e3f4a5b.`,
    `"integrity": "sha512-${RANDOM}${RANDOM}=="`,
    `golang.org/x/text v0.3.0 h1:${RANDOM}abc=`,
    "apiKey: process.env.API_KEY",
    "DB_PASS=$DB_PASS ./run && mysql -p$DB_PASS && mysql -p shop",
    `password: $\{{ secrets.DB_PASSWORD }}`,
    "postgres://app:<password>@db/shop and postgres://user:password@localhost",
    "function login(password: string, token?: string)",
    "password: z.string().min(8)",
    "const token = await getToken(); password = hashedPassword",
    "connect(password=password, token=access_token)",
    "max_tokens=4096 TOKEN_TTL=900 PASSWORD_MIN_LENGTH=12",
    "PWD=/home/app/shop GOOGLE_APPLICATION_CREDENTIALS=./keys/gcp.json",
    'fetch(url, { credentials: "same-origin" })',
    '{"password": "Password is required"}',
    "API_KEY=your-api-key-here",
    "Authorization: Bearer <token>",
    "Bearer tokens and Basic authentication are both accepted.",
    "http://localhost:3000/@vite/client and git@github.com:acme/shop.git",
    "mkdir -p build && docker run -p 8080:80 -u 1000:1000 app",
    "Pass the --password flag, or --token to skip the prompt.",
    "src/components/Checkout2/PaymentFormV2/useStripe3DSecure.test.tsx",
    "AbstractSingletonProxyFactoryBean2Impl and convertUtf8ToBase64UrlSafeV2",
    "20240115093000_add_i18n_to_s3_uploads_v2 on sk-learn-compatible-estimators",
    `A PKCS#1 file starts with ${pem("BEGIN")} and is not accepted.`,
    "the token is stored in a cookie",
    "the password is hashed with bcrypt",
    "The password is required. The password is wrong. The password is case-sensitive.",
    "token expires after 15 minutes",
    "The token is RS256, the secret is base64-encoded and the password is 12+ characters.",
    "The password is in 1Password; the API key is `STRIPE_SECRET_KEY`.",
    "The cache key is user:42 and the partition key is tenant_id.",
    "**Password Reset:** the login page/v2beta",
    `The cache key is ${HEX}. ${HEX}a3bf4f1b is the key change, and the key fix landed in ${HEX}a3bf4f1b.`,
    `密钥轮换的提交是 ${HEX}a3bf4f1b，${HEX}a3bf4f1b 是修密码重置的提交`,
    "Use scrypt2 as the password hashing scheme and DB_PASSWORD as the password.",
    "The password, however, is optional on admin/users2 and admin/fix-1234.",
    "tests pass: 42, token: 15m",
    "The password form broke on Node20 with react@18, see Issue#412 and Error401.",
    "password -> argon2id -> users_v2",
    "the design token is color-primary-500",
    "run docker login: ghcr.io/acme2",
    `The spec is at https://docs.example.com/document/d/${RANDOM}/edit`,
    "密码是加密存储的",
    "密码用 bcrypt 加密，密码为 8-20 位，令牌是 JWT，密钥是 AES-256 的。",
    "Vec<PrivateKey> and <private-notes> are not tags",
  ])("%s", (text) => {
    expect(redact(text)).toBe(text);
  });
});

test.each([
  ["a pair of tags", "a <private>b</private> c", "a  c"],
  ["any case, over lines", "a <PRIVATE>b\nb</Private>c", "a c"],
  ["nested tags", "a<private>b<private>c</private>d</private>e", "ae"],
  ["a tag never closed", "a<private>b</private>c<private>d", "ac"],
  ["a tag that appears once another is gone", "a<pri<private>b</private>vate>c", "a"],
  ["a secret that a tag had split", "DB_PASS=<private>old</private>plum-77x", "DB_PASS=[redacted]"],
])("removes private text: %s", (_name, text, expected) => {
  expect(redact(text)).toBe(expected);
});

test("a second pass changes nothing", () => {
  const pieces = ["password", "DB_PASS", " is ", "=", ": ", '"', "'", " ", "\n", "hunter2", "密码", "是", "<private>"];
  const more = ["</private>", "://a:", "@b", "Bearer ", "Cookie: ", "mysql -p", "--token ", "[redacted]", "/", RANDOM];
  const texts = fc.array(fc.constantFrom(...pieces, ...more), { maxLength: 14 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(texts, (text) => redact(redact(text)) === redact(text)),
    { numRuns: 3000 },
  );
});

test.each([
  "a",
  "a1B",
  " ",
  "password=",
  "password is ",
  'token:"',
  "://a:",
  "mysql ",
  "eyJ-",
  "密码",
  "key for ",
  "abc1 is the ",
  "<private ",
  "pw Ab1! ",
  pem("BEGIN"),
])("a megabyte of %j is read to its end", (piece) => {
  const text = `password: ${piece.repeat(2 ** 20 / piece.length)} -p @ </private>\nDB_PASS=plum-77x`;
  expect(redact(text)).not.toContain("plum-77x");
});
