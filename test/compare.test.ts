import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareFacts, finishes } from "../src/text/compare";

describe("a reworded fact is a duplicate", () => {
  test.each([
    ["Use pnpm, not npm.", "We use pnpm instead of npm."],
    ["Data access uses Drizzle, not Prisma: the schema file kept conflicting.", "We use Drizzle for data access."],
    ["All timestamps are stored in UTC.", "Store timestamps in UTC."],
    ["Never commit .env files.", ".env files must not be committed."],
    ["The database is PostgreSQL.", "We use Postgres as the DB."],
    ["Access tokens expire after 15 minutes.", "Access tokens have a 15-minute expiry."],
    ["Exports are kept for 48 hours.", "Keep exports for two days."],
    ["Emails are sent through Postmark.", "We use Postmark to send email."],
    ["禁止在循环里查数据库。", "不要在循环中查数据库。"],
    ["日志保留 7 天。", "日志保留一周。"],
    ["缓存用 Redis。", "We use Redis for caching."],
    ["Use Zod to validate request bodies.", "Request bodies are validated with Zod."],
    ["Config files are written in TOML.", "We use TOML for configuration."],
    ["Attachments are limited to 10 MB.", "The maximum attachment size is ten megabytes."],
    ["接口超时时间是 3 秒。", "接口 3 秒超时。"],
    ["👍", "👍"],
  ])("%s | %s", (stored, fresh) => {
    expect(compareFacts(stored, fresh)).toBe("duplicate");
  });
});

describe("facts that differ in any detail are not merged, in either order", () => {
  test.each([
    ["Use Drizzle instead of Prisma.", "Use Prisma instead of Drizzle."],
    ["Billing calls the auth service.", "The auth service calls billing."],
    ["Billing uses auth.", "Auth uses billing."],
    ["The gateway calls billing.", "The gateway is called by billing."],
    ["Billing uses auth.", "Billing is used by auth."],
    ["Latitude is stored as a decimal.", "Store longitude as a decimal."],
    ["Errors are shown in a modal.", "Errors are shown in a popup."],
    ["The build is cached.", "The build time is cached."],
    ["Deploys are frozen.", "Deploys are frozen this week."],
    ["Production reads the replica.", "The replica reads production."],
    ["Alice reviews Bob.", "Alice is reviewed by Bob."],
    ["Copy data from staging to production.", "Copy data from production to staging."],
    ["Run migrations before the deploy.", "Before migrations, run the deploy."],
    ["The API uses Fastify, the worker uses Hono.", "The API uses Hono, the worker uses Fastify."],
    ["Use pnpm.", "Use pnpm with --frozen-lockfile in CI."],
    ["Deploy daily.", "Deploy daily, except on holidays."],
    ["Clear the cache layer.", "Clear the layer cache."],
    ["Store the model on the GPU.", "Run the model on the GPU."],
    ["Deploy with tests.", "Deploy without tests."],
    ["Retry if not found.", "Don't retry if found."],
    ["Reviews are optional.", "Reviews are forbidden."],
    ["Tests may use the network.", "Tests must use the network."],
    ["Users opt in to tracking.", "Users opt out of tracking."],
    ["We upgraded Postgres.", "We downgraded Postgres."],
    ["The database is Postgres.", "The database was Postgres."],
    ["Codes are case-sensitive.", "Codes are case-insensitive."],
    ["Use Python 3.1.", "Use Python 3.10."],
    ["The offset is 1.", "The offset is -1."],
    ["Run it with -v.", "Run it with -V."],
    ["The field is user_id.", "The field is userId."],
    ["Write it in C.", "Write it in C++."],
    ["订单服务调用库存服务。", "库存服务调用订单服务。"],
    ["金额向上取整。", "金额向下取整。"],
    ["日志级别用 info。", "日志别用 info。"],
    ["Use yarn as the package manager.", "Use pnpm as the package manager."],
    ["Tables use utf8.", "Tables use utf8mb4."],
    ["We publish ESM.", "We publish CommonJS."],
    ["Podcasts are limited to 1 GB.", "Episodes are limited to 1 GB."],
    ["流程用 Scrum。", "流程用看板。"],
    ["We use Scrum.", "我们用看板。"],
    ["👍", "👎"],
  ])("%s | %s", (one, other) => {
    expect(compareFacts(one, other)).not.toBe("duplicate");
    expect(compareFacts(other, one)).not.toBe("duplicate");
  });
});

describe("one subject with another value or the opposite sense is a conflict", () => {
  test.each([
    ["Use yarn", "we moved to pnpm"],
    ["Data access uses Prisma", "We've decided on Drizzle instead of Prisma, the schema file kept conflicting"],
    ["Access tokens expire after 60 minutes.", "Access token lifetime is now 15 minutes."],
    ["Use Redux for state.", "Replace Redux with Zustand."],
    ["Search is powered by Algolia.", "Algolia got too expensive, so search runs on Typesense."],
    ["Node 18 is the required runtime.", "We upgraded to Node 22."],
    ["Indent with tabs.", "Indent with 2 spaces."],
    ["The default branch is master.", "The default branch was renamed to main."],
    ["Prices include VAT.", "Prices are shown without VAT."],
    ["Guest checkout is not supported.", "Guest checkout is supported now."],
    ["Use default exports for components.", "Never use default exports for components."],
    ["TODO: add rate limiting to the login endpoint.", "Rate limiting on the login endpoint is done."],
    ["消息队列用 RabbitMQ。", "消息队列从 RabbitMQ 换成了 Kafka，因为吞吐不够。"],
    ["订单超时时间是 30 分钟。", "订单超时改成十五分钟了。"],
    ["小李负责发版。", "发版由老张负责。"],
    ["测试环境每天自动部署。", "测试环境不再自动部署，需要手动触发。"],
    ["Prefer tabs over spaces.", "Prefer spaces over tabs."],
    ["Validate first, then save the draft.", "Save the draft first, then validate."],
    ["Docs live in the wiki.", "Docs live in the handbook."],
    ["Use Poetry for installs, since it pins versions.", "Dependencies are managed with uv, because it is faster."],
    ["日志采集用 Logstash。", "日志采集这块上个月整体切到 Vector 了。"],
    ["Use Drizzle instead of Prisma.", "Use Prisma."],
    ["Sessions are cached in Redis.", "Never cache sessions in Redis."],
    ["Thumbnails are made by Sharp.", "We replaced Sharp with Imgproxy."],
    ["Dependencies are updated weekly.", "Dependencies are updated every 3 days."],
    ["先审核再发布。", "先发布再审核。"],
    ["Monitoring is done with Nagios.", "Zenoss handles monitoring."],
    ["Database backups are taken weekly.", "We back up the database every night."],
    ["积分永久有效。", "积分一年后过期。"],
    ["每两周发一个版本。", "每月发一个版本。"],
    ["包管理用 yarn。", "We moved to pnpm."],
    ["CI runs on Travis.", "We switched to GitHub Actions."],
    ["The package is published as ESM.", "The package is published as CommonJS."],
    ["A team plan has 4 seats.", "The seats of a team plan went from 4 to 9."],
    ["Check in the compiled assets.", "Stop checking in the compiled assets."],
    ["Editors can publish a page.", "Only admins can publish pages."],
    ["The thumbnailer crashes on large GIFs.", "The thumbnailer's crash on large GIFs is fixed."],
    ["每页条数是 20。", "每页条数由 20 调到 50。"],
  ])("%s | %s", (stored, fresh) => {
    expect(compareFacts(stored, fresh)).toBe("conflict");
  });
});

describe("facts that can both hold are distinct", () => {
  test.each([
    ["Service 17 uses port 8017", "Service 18 uses port 8018"],
    ["Use port 8017 for service 17", "Use port 8018 for service 18"],
    ["worker 3 note 12 about alpha", "worker 3 note 13 about alpha"],
    ["Queue q1 is drained by job j1", "Queue q2 is drained by job j2"],
    ["The writer saved item 12", "The writer saved item 13"],
    ["Team Falcon uses Jira", "Team Heron uses Linear"],
    ["12 号仓库用 w12 系统", "13 号仓库用 w13 系统"],
    ["Lists default to 25 rows.", "Lists return at most 200 rows."],
    ["note 1 about alpha", "note 2 about alpha"],
    ["Access tokens expire after 15 minutes.", "Refresh tokens expire after 30 days."],
    ["Logs are kept for 30 days.", "Audit logs are kept for one year."],
    ["Passwords need at least 12 characters.", "Passwords are limited to 64 characters."],
    ["Orders are stored in Postgres.", "Analytics events are stored in MongoDB."],
    ["Sessions are stored in Redis.", "The rate limiter moved to Memcached."],
    ["The backend uses Django.", "The backend uses Postgres."],
    ["Payments go through Stripe.", "Payments are now retried three times."],
    ["Use Drizzle instead of Prisma.", "Never use Prisma."],
    ["Never log tokens.", "Log every request."],
    ["服务 17 使用端口 8017", "服务 18 使用端口 8018"],
    ["订单服务用 Go 写。", "结算服务用 Java 写。"],
    ["缓存用 Redis。", "Redis 不能用 KEYS 命令。"],
    ["Frontend tests use Jest.", "Backend tests moved to Vitest."],
    ["Student passes cost 5 euros a month.", "Family passes cost 12 euros a month."],
    ["Exports are stored in S3.", "Exports are stored in S3 and named after the tenant."],
    ["早班的巡检间隔是 2 小时。", "晚班的巡检间隔是 4 小时。"],
    ["", "Use pnpm."],
  ])("%s | %s", (stored, fresh) => {
    expect(compareFacts(stored, fresh)).toBe("distinct");
  });
});

test("any text can be compared, and a long one only with its copy", () => {
  fc.assert(fc.property(fc.string({ unit: "grapheme" }), fc.string(), (one, other) => !!compareFacts(one, other)));
  const record = "The importer reads one row at a time. ".repeat(10_000);
  expect(compareFacts(record, `${record}\n`)).toBe("duplicate");
  expect(compareFacts(record, `${record} Never in parallel.`)).toBe("distinct");
});

test.each([
  ["Write tests for the refund flow.", "the refund tests are done", true],
  ["TODO: add rate limiting to the login endpoint before launch.", "Finished the login rate limiting.", true],
  ["We still need to migrate the cron jobs to BullMQ.", "The BullMQ migration is complete, all green.", true],
  ["发票红冲的测试还没补。", "红冲测试补完了", true],
  ["待办：给运费接口加缓存。", "运费接口的缓存已经加好了", true],
  ["Write tests for the refund flow.", "the login tests are done", false],
  ["Write tests for the refund flow.", "the refund docs are done", false],
  ["Write tests for the refund flow.", "the tests are done", false],
  ["Write tests for the refund flow.", "the refund tests are not done yet", false],
  ["Add push notifications on iOS.", "Android push notifications are done.", false],
  ["Write tests for the refund flow.", "done", false],
  ["发票红冲的测试还没补。", "对账测试补完了", false],
  ["发票红冲的测试还没补。", "红冲测试还没补完", false],
])("finishes(%j, %j) is %s", (todo, report, expected) => {
  expect(finishes(todo, report)).toBe(expected);
});
