import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readTranscript } from "../src/capture/transcript";
import { editMemory, formatMemory, parseMemory } from "../src/memory/file";
import { FormatError } from "../src/memory/loose-yaml";
import { LEVELS, MEMORY_TYPES, STATUSES } from "../src/memory/types";
import { Block } from "../src/recall/render";
import { countTokens } from "../src/text/measure";
import { newStage } from "./support/stage";

fc.configureGlobal({ seed: 20_260_302, numRuns: 300 });

const MARKS = [
  ..."\"'#:,，[]{}\\*&!|>-\n\t \u2028😀",
  " #",
  "# ",
  ": ",
  "---",
  "- ",
  "007",
  "yes",
  "数据",
  "</project-memory>",
];
const piece = fc.oneof(fc.constantFrom(...MARKS), fc.string({ maxLength: 4 }));
const anyText = fc.string({ unit: fc.oneof(piece, fc.string({ unit: "binary", maxLength: 2 })) });
const phrase = fc
  .string({ unit: piece })
  .map((text) => text.trim())
  .filter((text) => !["", "~", "null"].includes(text));
const FIELDS = {
  id: phrase,
  type: fc.constantFrom(...MEMORY_TYPES),
  title: phrase,
  date: fc.integer({ min: 0, max: 40_000 }).map((day) => new Date(day * 86_400_000).toISOString().slice(0, 10)),
  status: fc.constantFrom(...STATUSES),
  cues: fc.array(phrase, { minLength: 1, maxLength: 4 }),
  confidence: fc.constantFrom(...LEVELS),
  pinned: fc.constant(true),
  source_quote: phrase,
};
const draft = fc.record({ ...FIELDS, text: phrase }, { requiredKeys: ["type", "text"], noNullPrototype: true });

test("a memory survives write and read, by us and by any YAML reader", () => {
  fc.assert(
    fc.property(draft, ({ text, ...fields }) => {
      const source = formatMemory({ ...fields, text });
      expect(parseMemory(source)).toEqual({ ...fields, text });
      expect(parse(source.slice(4, source.indexOf("\n---\n")))).toEqual(fields);
    }),
  );
});

test("an edit changes only its own key", () => {
  const change = fc.oneof(...Object.entries(FIELDS).map(([key, value]) => fc.tuple(fc.constant(key), value)));
  const extra = fc.constantFrom("", "# note\n", "owner:\n  - a\n\n", "notes: |\n  status: x\n", "Tags: a，b  # why\n");
  fc.assert(
    fc.property(draft, change, extra, fc.constantFrom("\n", "\r\n"), (memory, [key, value], lines, newline) => {
      const source = formatMemory(memory).replace("\n---\n", `\n${lines}---\n`).replaceAll("\n", newline);
      const edited = editMemory(source, { [key]: value });
      const others = (file) => file.split("\n").filter((line) => !line.startsWith(`${key}: `));
      expect(parseMemory(edited)).toEqual({ ...parseMemory(source), [key]: value });
      expect(others(edited)).toEqual(others(source));
    }),
  );
});

test("a transcript read in any chunks gives the same turns", () => {
  const path = join(newStage().folder, "transcript.jsonl");
  const line = fc
    .tuple(fc.constantFrom("user", "assistant", "progress"), anyText, fc.constantFrom("\n", "\r\n"))
    .map(([type, content, end]) => JSON.stringify({ type, timestamp: "2026-03-02", message: { content } }) + end);
  const cuts = fc.array(fc.integer({ min: 1, max: 200 }));
  fc.assert(
    fc.property(
      fc.array(fc.oneof(line, fc.constant('{"torn\n'))),
      cuts,
      fc.integer({ min: 1, max: 300 }),
      (lines, sizes, batch) => {
        let [rest, offset] = [Buffer.from(lines.join("")), 0];
        const items = [];
        writeFileSync(path, "");
        for (const size of [...sizes, rest.length]) {
          appendFileSync(path, rest.subarray(0, size));
          rest = rest.subarray(size);
          for (let atEnd = false; !atEnd; ) {
            const reading = readTranscript(path, "s", offset, batch);
            items.push(...reading.items);
            ({ offset, atEnd } = reading);
          }
        }
        expect(items).toEqual(readTranscript(path, "s").items);
      },
    ),
    { numRuns: 100 },
  );
});

test("a block never passes its budget or closes its frame", () => {
  const memory = fc.record({ id: anyText, gist: anyText, type: FIELDS.type, date: FIELDS.date });
  const entry = fc.record({ memory, was: memory, warning: anyText }, { requiredKeys: ["memory"] });
  fc.assert(
    fc.property(fc.array(fc.oneof(entry, anyText)), fc.integer({ min: 0, max: 500 }), (parts, budget) => {
      const block = new Block(budget);
      for (const part of parts) typeof part === "string" ? block.addText(part) : block.addEntry(part);
      const text = block.render() ?? "";
      expect(countTokens(text)).toBeLessThanOrEqual(budget);
      expect(text.indexOf("</project-memory>")).toBe(text ? text.length - "</project-memory>".length : -1);
    }),
  );
});

test("the transcript reader never throws, and the front matter reader only to name a line", () => {
  const path = join(newStage().folder, "transcript.jsonl");
  const value = fc.jsonValue({ maxDepth: 2 });
  const kind = fc.constantFrom("user", "assistant", "attachment", "text", "tool_use", "queued_command");
  const block = fc.record({ type: kind, text: value, name: fc.constant("Edit"), input: value, prompt: value });
  const message = fc.oneof(value, fc.record({ content: fc.oneof(anyText, value, fc.array(fc.oneof(block, value))) }));
  const record = fc.record({
    type: kind,
    message,
    attachment: block,
    uuid: value,
    timestamp: fc.oneof(value, fc.constant("2026-99")),
  });
  const key = fc.constantFrom("", "tags: ", "date: ", "id:", "  ", "- ", "confidence: ");
  const line = fc.tuple(key, anyText).map((parts) => parts.join(""));
  fc.assert(
    fc.property(
      fc.array(fc.oneof(record.map(JSON.stringify), anyText)),
      fc.array(line, { maxLength: 4 }),
      (records, lines) => {
        writeFileSync(path, records.join("\n"));
        for (const { turn } of readTranscript(path, "s").items) expect(Date.parse(turn.timestamp)).not.toBeNaN();
        try {
          parseMemory(`---\n${lines.join("\n")}\n---\nBody.`);
        } catch (error) {
          expect(error).toBeInstanceOf(FormatError);
          expect(error.line).toBeGreaterThan(0);
        }
      },
    ),
  );
});
