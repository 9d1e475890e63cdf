import { expect, test } from "vitest";
import { newStage } from "./support/stage";

const MB = 2 ** 20;
const REFUNDS = "Refund amounts are stored in integer cents, never floats.";

function cappedStage() {
  const stage = newStage();
  stage.env.NODE_OPTIONS = "--max-old-space-size=128";
  return stage;
}

test("a prompt of 4 MB is answered, and one past the limit is refused", () => {
  const stage = cappedStage();
  stage.memory("cents", REFUNDS);
  const ask = (prompt) => stage.conversation().hook("UserPromptSubmit", { prompt });
  expect(ask(`refund ${"lorem ipsum ".repeat(MB / 3)}`)).toMatchObject({
    status: 0,
    message: expect.not.stringContaining("could not"),
  });
  expect(ask("x".repeat(33 * MB))).toMatchObject({ status: 0, message: expect.stringContaining("limit of 32 MB") });
});

test("a huge turn is cut, a transcript line past the limit is skipped, and the next is read", () => {
  const stage = cappedStage();
  const chat = stage.conversation();
  chat.write("user", `see this log <private>${"Quentin ".repeat(MB)}</private>`);
  chat.write("user", "lorem ipsum ".repeat(MB / 3));
  chat.write("user", "x".repeat(33 * MB));
  chat.write("user", "We always use pnpm, never npm.");
  const first = chat.hook("Stop");
  const stored = stage.everythingStored();
  expect(first.message + chat.hook("Stop").message).toContain("limit of 32 MB");
  expect(stored.length).toBeLessThan(20 * MB);
  expect(stored).not.toContain("Quentin");
  expect(stage.json("pending")).toHaveLength(1);
});

test("files past a limit are refused by name, and the others work", () => {
  const stage = cappedStage();
  const laughs = [..."bcdefghi"].map((name, at) => `  ${name}: &${name} [${Array(9).fill(`*${"abcdefgh"[at]}`)}]`);
  const files = {
    "large.md: it is over the limit of 512 KB": "x".repeat(MB),
    "long.md:2: its YAML is over 32000": `---\ntitle: ${"x".repeat(40_000)}\n---\nBody.`,
    "deep.md:2: its YAML nests deeper than 20": `---\na:\n  b: ${"[".repeat(9_000)}\n---\nBody.`,
    "steps.md:2: its YAML nests deeper than 20": `---\na:\n  ${"- ".repeat(9_000)}x\n---\nBody.`.replace("a:", '"a":'),
    "keys.md:3: bad YAML": `---\na:\n  ${"b: ".repeat(9_000)}x\n---\nBody.`,
    "laughs.md:2: bad YAML: Excessive alias": `---\nbomb:\n  a: &a [x, x]\n${laughs.join("\n")}\n---\nBody.`,
  };
  for (const [problem, source] of Object.entries(files))
    stage.write(`.claude-mem/decisions/${problem.split(":")[0]}`, source);
  stage.memory("cents", REFUNDS);
  const { stdout, stderr } = stage.cli("list", "--json");
  for (const problem of Object.keys(files)) expect(stderr).toContain(problem);
  expect(JSON.parse(stdout).map(({ id }) => id)).toEqual(["cents"]);
});

test("a memory that could not be read again is not saved", () => {
  const stage = cappedStage();
  const tags = Array.from({ length: 9_000 }, (_, at) => `t${at}`).join();
  expect(stage.cli("add", REFUNDS, "--tags", tags)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("32000"),
  });
  expect(stage.cli("list", "--json")).toMatchObject({ stdout: "[]\n", stderr: "" });
});
