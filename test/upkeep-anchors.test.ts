import { expect, test } from "vitest";
import { anchorsOf } from "../src/upkeep/anchors";
import { packagesIn } from "../src/upkeep/manifests";

const PACKAGES = new Set(["moment", "dayjs", "lodash", "prisma", "drizzle", "request", "date-fns", "redis"]);
const anchors = (gist, fields = {}) => anchorsOf({ gist, type: "decision", ...fields }, (word) => PACKAGES.has(word));

test.each([
  ["Dates are formatted with moment.", ["package:moment"]],
  ["Totals come from `computeTotal` in src/billing/total.ts.", ["file:src/billing/total.ts", "symbol:computeTotal"]],
  ["Handlers live in src/api/*.ts", ["file:src/api"]],
  ["`parse_date` does not handle summer time.", ["symbol:parse_date"]],
  ["Data access uses Drizzle, not Prisma: Prisma's schema kept conflicting.", ["package:drizzle"]],
  ["We replaced moment with dayjs.", ["package:dayjs"]],
  ["We moved from Prisma to Drizzle.", ["package:drizzle"]],
  ["Prisma was replaced by Drizzle.", ["package:drizzle"]],
  ["Use date-fns instead of lodash.", ["package:date-fns"]],
  ["Never call the driver directly, use src/db/repo.ts.", ["file:src/db/repo.ts"]],
  ["Never format dates without dayjs.", ["package:dayjs"]],
  ["We dropped Prisma, lodash and Redis.", []],
  ["Don't bring back src/legacy/cart.js.", []],
  ["src/legacy/cart.js was deleted in March.", []],
  ["lodash is banned.", []],
  ["Each request carries a trace id, at any moment.", []],
  ["日期处理用 dayjs，不再用 moment。", ["package:dayjs"]],
  ["弃用 Prisma，改用 Drizzle。", ["package:drizzle"]],
  ["lodash 已移除。", []],
])("what is relied on in: %s", (text, expected) => {
  expect(anchors(text)).toEqual(expected);
});

test.each([
  ["Totals are in cents.", {}, ["file:src/old"]],
  ["The cache races under load.", { type: "pitfall", polarity: "negative" }, ["file:src/old"]],
  ["Too slow to keep.", { polarity: "negative" }, []],
  ["We removed the first importer.", {}, []],
])("the paths field of: %s", (text, fields, expected) => {
  expect(anchors(text, { ...fields, paths: ["src/old/**", "**/*.sql", "../outside"] })).toEqual(expected);
});

test.each([
  ["package.json", '{"name":"shop","devDependencies":{"drizzle-orm":"1"}}', "drizzle"],
  ["web/package.json", '{"dependencies":{"@prisma/client":"1",\n<<<<<<<', "prisma"],
  ["composer.json", '{"require":{"monolog/monolog":"3"}}', "monolog"],
  ["requirements-dev.txt", "# shop\nCelery>=5\n", "celery"],
  ["pyproject.toml", '[project]\nname = "shop"\ndependencies = [\n  "httpx[http2]>=0.2",\n]\n', "httpx"],
  ["pyproject.toml", '[tool.poetry.dependencies]\narrow = "^1"\n', "arrow"],
  ["Cargo.toml", '[package]\nname = "shop"\n[dependencies.tokio]\nversion = "1"\n', "tokio"],
  ["go.mod", "module shop\nrequire (\n\tgithub.com/jackc/pgx/v5 v5.1.0\n)\n", "pgx"],
  ["Gemfile", "gem 'sidekiq', '~> 7'\n", "sidekiq"],
  ["pom.xml", "<dependency><artifactId>guava</artifactId></dependency>", "guava"],
  ["app/build.gradle.kts", 'implementation("com.squareup.okhttp3:okhttp:4")', "okhttp"],
  ["Api.csproj", '<PackageReference Include="Serilog" Version="3" />', "serilog"],
])("%s declares %#", (path, source, name) => {
  expect(packagesIn(path, source)).toContain(name);
  expect(packagesIn(path, source)).not.toContain("shop");
});
