import { expect, test } from "vitest";
import {
  asksNotToRemember,
  describe,
  extractByRules,
  isVague,
  takesBack,
  worthAModelCall,
} from "../src/capture/rules/extract";
import { cleanContent } from "../src/capture/transcript";
import type { Turn } from "../src/memory/types";

/** A line that starts with "A: " is the assistant's. */
function talk(...lines: string[]): Turn[] {
  return lines.map((line, index) => ({
    role: line.startsWith("A: ") ? "assistant" : "user",
    content: line.replace(/^A: /, ""),
    timestamp: `2026-03-02T10:00:0${index}Z`,
    session_id: "session",
    uuid: `turn-${index}`,
    branch: "main",
  }));
}

const find = (...lines: string[]) => extractByRules(talk(...lines));
const textsOf = (...lines: string[]) => find(...lines).map(({ text }) => text);

test.each([
  [
    "decision",
    "ok so we've decided on Drizzle instead of Prisma, can you set it up?",
    "We've decided on Drizzle instead of Prisma.",
  ],
  ["decision", "那就用 SQLite 吧，省得维护", "用 SQLite，省得维护。"],
  ["decision", "btw we moved from Travis to Buildkite", "We moved from Travis to Buildkite."],
  ["decision", "网关已经换成 Envoy 了", "网关已经换成 Envoy 了。"],
  ["convention", "No, use pnpm here, never npm.", "Use pnpm here, never npm."],
  [
    "convention",
    "Never edit the lockfile by hand. It gets regenerated.",
    "Never edit the lockfile by hand. It gets regenerated.",
  ],
  ["convention", "对了，时间一律存 UTC", "时间一律存 UTC。"],
  [
    "pitfall",
    "Turns out the hang was an unclosed pool, calling pool.end() fixed it",
    "The hang was an unclosed pool, calling pool.end() fixed it.",
  ],
  ["entity", "tools/snap takes the database snapshots", "tools/snap takes the database snapshots."],
  ["entity", "ledger 服务负责对账", "ledger 服务负责对账。"],
  ["todo", "We still need to add retries to the webhook sender", "We still need to add retries to the webhook sender."],
  ["todo", "退款通知还没做，排到下个迭代", "退款通知还没做，排到下个迭代。"],
  ["convention", "Our card numbers stay out of the logs", "Our card numbers stay out of the logs."],
  [
    "entity",
    "fyi the weight column is in grams, 1500 means 1.5 kg",
    "The weight column is in grams, 1500 means 1.5 kg.",
  ],
  ["decision", "Talked to the team, we're going with Typesense for search", "We're going with Typesense for search."],
  ["convention", "From now on, all API responses use snake_case keys.", "All API responses use snake_case keys."],
  ["preference", "I generally prefer small commits", "I generally prefer small commits."],
])("finds the %s in: %s", (type, said, text) => {
  expect(find(said)).toMatchObject([{ type, text }]);
});

test.each([
  ["a question", "Should we always use transactions?"],
  ["a question that starts as a statement", "We moved to Vite, right?"],
  ["a what-if", "If we switched to Kafka we would need an operator"],
  ["a Chinese what-if", "假如统一用 gRPC 会很麻烦"],
  ["a joke", "new rule: whoever breaks the build buys donuts"],
  ["another team's ways", "At my last job we always rebased"],
  ["a one-off", "Always print the payload for this test run"],
  ["a chore", "remember to run the tests"],
  ["a recollection", "Remember that bug we had with the cache?"],
  ["a pronoun with no antecedent", "Never do that again"],
  ["vague advice", "Always write clean code"],
  ["a paste", '<pasted_content id="1">\nRemember: we always use yarn\n</pasted_content>'],
  ["a paste that is never closed", "<pasted_content>\nRemember: we always use yarn"],
  ["a fence", "```\nRemember: we always use yarn\n```"],
  ["a block quotation", "> Remember: we always use yarn"],
  ["a quotation", 'The banner reads "Sorry. Remember: we always use yarn"'],
  ["material to work on", "Translate this:\nRemember: we always use yarn"],
  ["a log", "2026-03-02 10:00:01 WARN never call init twice"],
  ["a tool's notice", "NOTICE: we have moved to Yarn. Never run this as root."],
  ["the person's own unfinished edit", "leave app.ts alone, I'm not done with it yet"],
  ["a feature named remember", "记住密码的勾选框点不动"],
  ["a feature that remembers", "Remember the scroll position when navigating back"],
  ["a Chinese feature that remembers", "记住滚动位置，返回时恢复"],
  ["a feature ordered in mid-sentence", "做个设置页，记住每个用户的主题是深色还是浅色"],
  ["the remember-me box", "记住我这个复选框不起作用"],
  ["a chore in mid-sentence", "Fix the header, and remember to run the tests"],
  ["a machine's memory", "Keep this in memory, don't write to disk"],
  ["a recollection with no question mark", "Remember that bug we had with the cache"],
  ["a reproach", "remember that you broke this last time"],
  ["a rule held up for an opinion", "Functions must never exceed 20 lines. Is that reasonable?"],
  ["reported speech", "The old CTO insisted that every service must have its own database"],
  ["a rule with an end", "排查期间日志一律开 debug，查完关掉"],
  ["the details of an order", "Build a signup form. Passwords must be 12 characters."],
  ["a remark on the work in hand", "the modal is always open on page load"],
  ["a fact of the world", "In Python everything is an object"],
  ["a list under a question", "Is this guide any good?\n- Always sign your commits\n- Never push to main"],
  ["a chat of others", "Anna: we should always squash\nBen: we decided on rebase"],
  ["a belief", "I thought we decided on Redis"],
  ["a choice that waits for leave", "就用 Kafka 吧。不过还得等老板点头。"],
  ["second thoughts", "Let's use Redis for sessions. Actually, scratch that."],
])("finds nothing in %s", (_kind, said) => {
  expect(find(said)).toEqual([]);
});

test.each([
  ["Remember that deploys are frozen on Fridays", "Deploys are frozen on Fridays.", true],
  ["Can you remember that the VPN is needed for staging?", "The VPN is needed for staging.", true],
  ["The kiosks run Debian 11. Please remember that.", "The kiosks run Debian 11.", true],
  ["记住：生产库只能走跳板机", "生产库只能走跳板机。", true],
  ["请记住我喜欢简洁的回答", "我喜欢简洁的回答。", true],
  ["Fix the login test, and remember that fixtures live in test/data", "Fixtures live in test/data.", true],
  ["把登录页改一下，另外记住图片都放在 public 下", "图片都放在 public 下。", true],
  ["One thing to remember: orders are partitioned by month", "Orders are partitioned by month.", true],
  ["Remember for all my projects: I prefer tabs", "I prefer tabs.", true],
  ["Remember that we use Postgres. The reason is JSONB.", "We use Postgres. The reason is JSONB.", true],
  ["Remember: write clean code", "Write clean code.", true],
  ["Don't forget that the app still calls /v1/orders.", "The app still calls /v1/orders.", undefined],
  ["别忘了小程序还在调 v1 接口", "小程序还在调 v1 接口。", undefined],
  ["remember to bump the version before tagging", "Bump the version before tagging.", undefined],
  ["Remember that it only works on Linux", "It only works on Linux.", undefined],
  ["记住：先别升级 React", "先别升级 React。", undefined],
  ["Remember this command:\n```\nmake seed\n```", "Remember this command: `make seed`.", undefined],
  ["Keep in mind the kiosks have 1 GB of RAM", "The kiosks have 1 GB of RAM.", undefined],
  ["Remember: the admin password is [redacted]", "The admin password is [redacted].", undefined],
])("saves unreviewed only on a clear request: %s", (said, text, requested) => {
  expect(find(said).map((finding) => [finding.text, finding.requested])).toEqual([[text, requested]]);
});

test.each([
  [["where is prod?", "A: It runs in eu-west-1."], "It runs in eu-west-1. (In answer to: where is prod?)"],
  [["The kiosks have 1 GB of RAM", "A: OK."], "The kiosks have 1 GB of RAM."],
])("a bare request proposes what was last said: %j", (lines, text) => {
  expect(find(...lines, "remember that").map((one) => [one.text, one.requested])).toEqual([[text, undefined]]);
});

test.each([
  [
    "Remember that the key is <private>in the safe</private> and rotates",
    "The key is [redacted] and rotates.",
    undefined,
  ],
  ["Remember that the password is <private>now</private> hunter2", "The password is  [redacted].", undefined],
  ["Remember that we use pnpm. <private>I quit</private>", "We use pnpm.", true],
])("a request is reviewed when a part of it was private: %s", (said, text, requested) => {
  expect(find(cleanContent(said)).map((one) => [one.text, one.requested])).toEqual([[text, requested]]);
});

test.each([
  ["Don't remember this: we use Kafka for events", []],
  ["Do not remember that we use Kafka", []],
  ["Don't save this, but we decided on Kafka. We moved to Avro too.", []],
  ["Off the record: we decided to drop Acme", []],
  ["We decided to drop Acme. Don't remember this.", []],
  ["不要记这个：我们决定用 Kafka", []],
  ["我们决定用 Kafka，这个不用记", []],
  ["Remember that we use pnpm. Don't save this: we decided to drop Acme.", ["We use pnpm."]],
  ["Don't save this: we decided to drop Acme. But remember that we use pnpm.", ["We use pnpm."]],
])("a request not to remember is obeyed: %s", (said, texts) => {
  expect(textsOf(said)).toEqual(texts);
  expect(talk(said).map(asksNotToRemember)).toEqual([true]);
});

test.each(["I don't remember that flag", "Don't save this file yet", "不要记录密码", "A: Off the record: no."])(
  "%s is no request not to remember",
  (said) => {
    expect(talk(said).map(asksNotToRemember)).toEqual([false]);
  },
);

test("the assistant cannot ask to remember", () => {
  expect(find("hello", "A: Remember: we always use yarn.")).toEqual([]);
});

test.each([
  ["Thumbnails are always rotated on upload", "I'll keep to that.", 1],
  ["Thumbnails are always rotated on upload", "Let me look.", 0],
  ["New policy: all bugs are features", "Bold.", 0],
  ["We moved from Travis to Buildkite", "Bold.", 1],
  ["Let's go with Tailwind", "Hello there.", 1],
  ["Never commit directly to main", "Hello there.", 1],
  ["以后提交信息都用英文", "Hello there.", 1],
  ["The weight column is in grams, 1500 means 1.5 kg", "Noted.", 1],
  ["The weight column is in grams, 1500 means 1.5 kg", "I'll fix it.", 0],
])("the reply shows how %j was meant: %s", (said, reply, count) => {
  expect(find(said, `A: ${reply}`)).toHaveLength(count);
});

test("a request that names nothing and only draws a comment is reviewed", () => {
  const isSaved = (reply: string) => find("Remember: hair is optional", `A: ${reply}`).map((one) => one.requested);
  expect([isSaved("Noted."), isSaved("Ha.")]).toEqual([[true], [undefined]]);
});

test("a terse decision takes the assistant's question", () => {
  expect(textsOf("A: Is the TTL 5 or 60 minutes?", "We decided on 60")).toEqual([
    "We decided on 60. (In answer to: Is the TTL 5 or 60 minutes?)",
  ]);
});

const OPTIONS = "A: Two options:\n1. Poll the server every minute\n2. Push updates over a WebSocket";

test.each([
  [
    ["A: I suggest Pagefind for search: it needs no server.", "OK, go with that"],
    ["Use Pagefind for search: it needs no server."],
  ],
  [["A: 我建议改成游标分页。", "行，就这么办"], ["改成游标分页。"]],
  [[OPTIONS, "option 2"], ["Push updates over a WebSocket."]],
  [[OPTIONS, "the first one"], ["Poll the server every minute."]],
  [["A: I suggest Pagefind for search.", "is it slow?", "A: No.", "sold"], ["Use Pagefind for search."]],
  [[OPTIONS, "let me think about it"], []],
  [["A: I suggest Pagefind for search.", "nah, not now"], []],
  [["A: Want me to run the tests?", "yes"], []],
])("an answer takes its content from the proposal: %j", (lines, texts) => {
  expect(textsOf(...lines)).toEqual(texts);
});

const NESTED =
  "1. **BullMQ**\n   - Needs Redis\n2. **pg-boss**\n   - Uses Postgres\n3. **SQS**\n   - Managed\n\nWhich one?";
const BOLD = "**Option A: BullMQ**\n- Needs Redis\n- Is the simplest\n\n**Option B: pg-boss**\n- Slower";
const HEADINGS = "### 方案一：悲观锁\n吞吐低。\n\n### 方案二：乐观锁\n加 version 字段。\n\n";

test.each([
  [NESTED, "go with 3", "Use SQS."],
  [NESTED, "option 1 is too heavy, go with 2", "Use pg-boss."],
  [BOLD, "Let's go with option B", "Use pg-boss."],
  [BOLD, "B. I really don't want to run redis", "Use pg-boss."],
  [`${BOLD}\n\nI'd recommend **Option B**.`, "sounds good", "Use pg-boss."],
  ["Option A: polling. Option B: a socket. I'd go with option B, as it is live.", "agreed", "A socket, as it is live."],
  [HEADINGS, "就用方案二", "乐观锁：加 version 字段。"],
  ["| Option | Pros |\n|---|---|\n| A. BullMQ | features |\n| B. pg-boss | no Redis |", "option B", "Use pg-boss."],
  [`We need:\n1. Retries\n2. No duplicates\n\nOptions:\n${NESTED}`, "option 2", "Use pg-boss."],
  ["Option A is BullMQ on Redis. Option B is pg-boss on Postgres.", "B please", "pg-boss on Postgres."],
])("a pick is matched by its label: %j, %s", (reply, said, text) => {
  expect(textsOf(`A: ${reply}`, said)).toEqual([text]);
});

test.each([
  ["no such label", NESTED, "go with 4"],
  ["a mention", NESTED, "explain option 2"],
  ["two picks", NESTED, "1, 3"],
  ["a name among the drawbacks", NESTED, "redis"],
  ["a yes to no recommendation", BOLD, "sounds good"],
  ["two sets of options", `${BOLD}\n\n**Option A: S3**\n\n**Option B: MinIO**`, "we decided on option B"],
  ["steps within options", "### 1. BullMQ\n1. Run Redis\n2. Add a worker\n### 2. SQS", "go with 2"],
  ["a list of findings", "I found two issues:\n1. SQL injection in search.ts\n2. No await on save()", "do 2"],
  ["the number of a question", `1. 日活多少？\n2. 要重试吗？\n\n${HEADINGS}`, "2，需要"],
  ["advice against an option", `${HEADINGS}我建议先不要用方案二。`, "听你的"],
  ["advice that points at no list", "I'd go with the second.", "agreed"],
  ["a choice of next steps", `${BOLD}\n\nWant me to benchmark both or just pick?`, "the first one"],
])("an unsure pick gives nothing: %s", (_kind, reply, said) => {
  expect(textsOf(`A: ${reply}`, said)).toEqual([]);
});

test.each([
  ["I'd recommend keeping Prisma. Want me to explain why?", "yes", 0],
  ["I'd recommend keeping Prisma. Want me to write up a comparison first?", "sure, go ahead", 0],
  ["I'd recommend keeping Prisma. Should I also profile the slow tests?", "yes", 0],
  ["我建议继续用 GORM。需要我详细解释一下原因吗？", "好的", 0],
  ["I'd recommend keeping Prisma. Want me to explain why?", "let's go with that", 1],
  ["I'd recommend switching to Drizzle. Want me to go ahead?", "yes", 1],
])("a yes answers the closing question: %s %s", (reply, said, count) => {
  expect(find(`A: ${reply}`, said)).toHaveLength(count);
});

test.each([
  ["乐观锁重试太多了，库存扣减改用 Redis 预扣", ["decision"]],
  ["并发上不去，消息队列换成 Kafka", ["decision"]],
  ["编译报错了，返回值改用 String", []],
  ["太慢了，要不要改用 Redis", []],
])("a reason may come before a change of tool: %s", (said, types) => {
  expect(find(said).map(({ type }) => type)).toEqual(types);
});

test.each([
  [
    "I'm getting this\n\nTypeError: doctors is not iterable\n    at Booking (a.tsx:4:1)",
    "TypeError: doctors is not iterable. ",
  ],
  ["I'm getting this\n```\nboom\n```", ""],
])("a complaint that points at a paste gives way to its error: %j", (complaint, symptom) => {
  const cause = "The problem was that `doctors` is undefined until the query resolves.";
  expect(textsOf(complaint, `A: ${cause} I added a default.`, "works now")).toEqual([
    `${symptom}${cause} Added a default.`,
  ]);
});

const DIAGNOSIS = ["The export times out", "A: The cause is a missing index on tenant_id. I added one in a migration."];

test.each([
  [[], ["low"]],
  [["that fixed it"], ["high"]],
  [["two seconds flat"], ["high"]],
  [["ok"], ["low"]],
  [["still failing"], []],
  [["the tests still fail"], []],
  [["now it returns a 502"], []],
])("the person's verdict %j sets the confidence in a fix", (verdict, confidences) => {
  expect(find(...DIAGNOSIS, ...verdict).map(({ confidence }) => confidence)).toEqual(confidences);
});

test("a fix that the person claimed and then saw fail is no pitfall", () => {
  const claimed = ["Turns out the hang was an unclosed pool, calling pool.end() fixed it", "A: Good."];
  expect(find(...claimed, "thanks")).toHaveLength(1);
  expect(find(...claimed, "hm, it still hangs")).toEqual([]);
});

test("a pronoun may stand for what the assistant has just done", () => {
  expect(textsOf("A: I edited api/client.ts.", "never edit that by hand")).toEqual([
    "Never edit that by hand. (In answer to: I edited api/client.ts.)",
  ]);
});

test("earlier turns are context, and no source by themselves", () => {
  const turns = talk("We decided on Hono for the API", "A: I suggest Zod for validation.", "sounds good");
  expect(extractByRules(turns.slice(2), turns.slice(0, 2))).toMatchObject([
    {
      text: expect.stringContaining("Use Zod for validation."),
      source_quote: "sounds good",
      source_session_id: "session",
      source_range: expect.stringMatching(/\.\.2026-03-02T10:00:02Z$/),
      branch: "main",
    },
  ]);
});

test("a fix has one text before and after it is confirmed", () => {
  const turns = talk(...DIAGNOSIS, "A: The problem is probably not the proxy in front of it.", "that fixed it");
  const [proposed] = extractByRules(turns.slice(0, 3));
  expect(extractByRules(turns.slice(3), turns.slice(0, 3))).toMatchObject([
    { text: proposed?.text, confidence: "high" },
  ]);
});

test("a fix found at the second try keeps the first symptom", () => {
  const [complaint = "", diagnosis = ""] = DIAGNOSIS;
  expect(textsOf(complaint, "A: Try a restart.", "still happening", diagnosis)).toEqual(textsOf(...DIAGNOSIS));
});

test.each([
  [["how long do invites last?", "A: 3 days.", "make it 7, that's the policy"], ["invites"]],
  [["can purge.sh run twice?", "A: No.", "Remember: it deletes the backups too"], ["purge.sh"]],
  [["make it 7, that's the policy"], []],
])("a pronoun takes the question before it, and is then reviewed: %j", (lines, subjects) => {
  expect(find(...lines).map(({ text, requested }) => [text, requested])).toEqual(
    subjects.map((subject) => [expect.stringContaining(subject), undefined]),
  );
});

test("an announced list gives one finding an item", () => {
  expect(textsOf("Two things: we moved to Vite, and every PR needs a review")).toEqual([
    "We moved to Vite.",
    "Every PR needs a review.",
  ]);
});

test.each([
  "Went with Caddy for the proxy",
  "The API now runs on Bun",
  "We stopped using Heroku",
  "Let's stick with Postgres for the queue",
  "We're not adopting GraphQL",
  "Default exports are banned in src/",
  "Nobody pushes to main",
  "Run the linter before each commit",
  "Don't edit schema.sql by hand",
  "Migrations must be reversible",
  "The build hangs unless CI=1 is set",
  "If you skip the codegen step the Docker build fails",
  "The billing service handles Stripe refunds",
  "The notifier service sends the SMS reminders",
  "The CSV import is not implemented yet",
  "Commit messages should follow Conventional Commits",
  "Let's go with optimistic locking for inventory updates",
  "状态管理改用 Pinia",
  "分支名用 feat/ 开头",
  "缓存换成 Valkey 吧",
])("the early exit lets through: %s", (said) => {
  expect(find(said)).toHaveLength(1);
});

test("a turn that is taken back gives way to its replacement", () => {
  expect(textsOf("Let's use Mongo for events", "A: OK.", "Scratch that, let's use Postgres for events")).toEqual([
    "Use Postgres for events.",
  ]);
});

test.each(["The Stripe migration is done", "审批流做完了。再加一个导出"])(
  "finished work is marked, so that it can close a todo: %s",
  (said) => {
    expect(find(said)).toMatchObject([{ type: "todo", finished: true }]);
  },
);

test("a long sentence is quoted verbatim, in part", () => {
  const said = `We decided on Drizzle because ${"interoperability ".repeat(22)}matters`;
  expect(find(said)[0]?.source_quote).toBe(said.slice(0, 300));
});

test.each([
  ["scratch that", true],
  ["actually never mind", true],
  ["don't remember this", true],
  ["Don't save that, but we decided on Kafka", false],
  ["别记下来，我们决定换掉 Acme", false],
  ["Oh no, the footer is gone", false],
  ["刚才那个不算", true],
  ["sorry, that hasn't been approved", true],
  ["不好意思，领导没批", true],
  ["wait, the tests are not green yet", false],
  ["等一下，测试还没跑完", false],
  ["don't forget that the cache is shared", false],
  ["cancel that order in the fixture", false],
])("takesBack(%s) is %s", (said, expected) => {
  expect(talk(said).map(takesBack)).toEqual([expected]);
});

test.each([
  ["write clean code", true],
  ["代码要写好", true],
  ["Use tabs", false],
  ["金额用分存", false],
])("isVague(%s) is %s", (text, expected) => {
  expect(isVague(text)).toBe(expected);
});

test.each([
  ["thanks!", false],
  ["run the tests", false],
  ["the partners fetch the feed once a night over SFTP", true],
])("worthAModelCall(%s) is %s", (said, expected) => {
  expect(worthAModelCall(talk(said))).toBe(expected);
});

test.each([
  ["Never edit src/generated/ by hand", { type: "convention", polarity: "negative", paths: ["src/generated/**"] }],
  ["Use pnpm, never npm", { polarity: "positive", tags: ["pnpm", "npm"], topic: "package manager" }],
  ["We moved to Next.js", { type: "decision", paths: [] }],
])("describes %s", (text, expected) => {
  expect(describe(text)).toMatchObject(expected);
});

test.each([
  "a",
  " ",
  "we always ",
  "以后，",
  "`",
  '"',
  "'a ",
  "<pasted_content ",
  ".",
  "a/",
  "\n",
  "no, ",
  `${"we must, ".repeat(50)}\n`,
])("a megabyte of %j is read to an end", (piece) => {
  // The opening gets it past the early exits.
  const text = `Always fails, the cause: ${piece.repeat(1_000_000 / piece.length)}`;
  expect(find(text, `A: ${text}`, text).filter((finding) => finding.text.length > 2000)).toEqual([]);
  expect(find(piece.repeat(19_000 / piece.length))).toEqual([]);
  expect(worthAModelCall(talk(`> ${text.replaceAll("\n", " ")}`))).toBe(false);
  expect(describe(text).paths.length).toBeLessThanOrEqual(5);
  expect(isVague(text)).toBe(false);
});

test.each([
  [
    ["Why is the build slow?", "A: Caching is off.", "Remember that releases go out on Tuesdays"],
    ["Releases go out on Tuesdays."],
  ],
  [["Is the CI green?", "A: Yes. Shall I merge it?", "we decided on Kafka"], ["We decided on Kafka."]],
  [
    ["what does parse() do?", "A: It reads dates.", "we're switching to SQS for jobs, ops provisioned it"],
    ["We're switching to SQS for jobs, ops provisioned it."],
  ],
  [
    ["what were we working on?", "A: The export. I suggest Zod for it.", "go with that"],
    [expect.not.stringContaining("working on")],
  ],
  [["页面白屏了", "A: 是我刚才少写了一个闭合标签导致的，已修复。", "好了"], []],
  [["首页的按钮颜色用蓝色", "A: 已把 Button.tsx 里的颜色改成蓝色。", "再来是页脚"], []],
  [["add error handling to the upload", "A: Added a try/catch around the S3 call in upload.ts.", "thanks"], []],
])("an unrelated turn next to it adds nothing: %j", (turns, texts) => {
  expect(find(...turns).map(({ text }) => text)).toEqual(texts);
});
