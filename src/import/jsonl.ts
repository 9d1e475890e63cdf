import { MAX_TEXT_CHARACTERS } from "../capture/admit";
import type { Offer } from "../capture/judge";
import { describe } from "../capture/rules/extract";
import { toDay } from "../memory/dates";
import { readFields } from "../memory/fields";
import { locate } from "../store/files";
import { redact } from "../text/redact";
import { type Haul, readSourceLines, stableId } from "./source";

const MAX_STORE_BYTES = 256 * 1024 * 1024;
const SKIPPED_LINE = /^(?:$|\/\/|#|[[\]],?$)/;
/** Earlier than this, a number is a year or a packed day rather than seconds since 1970. */
const FIRST_EPOCH_SECOND = 1e8;

/** A store of one memory a line. An array, or objects spread over several lines by an editor, are read too. */
export function offerEntries(path: string): Haul {
  const haul: Haul = { offers: [], problems: [] };
  const firstIds = new Map<string, string | undefined>();
  for (const { json, line } of toChunks(readSourceLines(path, MAX_STORE_BYTES))) {
    const attempt = (read: () => void): void => {
      try {
        read();
      } catch (error) {
        haul.problems.push(locate(`${path}:${line}`, error));
      }
    };
    attempt(() => {
      for (const value of parseChunk(json))
        attempt(() => {
          const { offer, isExported } = toOffer(value);
          // A line that a person typed twice is one memory. An export is kept exactly as it is.
          const key = `${offer.status} ${offer.text}`;
          if (!isExported) offer.id = firstIds.get(key) ?? offer.id;
          firstIds.set(key, offer.id);
          haul.offers.push(offer);
        });
    });
  }
  return haul;
}

function* toChunks(lines: readonly string[]): Generator<{ json: string; line: number }> {
  for (let at = 0; at < lines.length; at++) {
    const first = at;
    // Joining files leaves a byte order mark inside, which trimming removes.
    const text = (lines[at] as string).trim();
    if (SKIPPED_LINE.test(text)) continue;
    const indent = (lines[at] as string).search(/\S/);
    const isInner = (line = ""): boolean => line.search(/\S/) > indent || /^\s*"/.test(line);
    if (text.startsWith("<<<<<<<")) while (at + 1 < lines.length && !lines[at]?.startsWith(">>>>>>>")) at++;
    else if (/^\[?\{(?:$|.*,$)/.test(text) && !/\},$/.test(text)) {
      while (isInner(lines[at + 1])) at++;
      if (/^\s*\}/.test(lines[at + 1] ?? "")) at++;
    }
    yield {
      json: lines
        .slice(first, at + 1)
        .join("\n")
        .trim(),
      line: first + 1,
    };
  }
}

function parseChunk(json: string): unknown[] {
  if (json.startsWith("<<<<<<<"))
    throw new Error("a merge conflict starts here, and its lines were skipped; finish the merge");
  try {
    return JSON.parse(`[${json.replace(/^\[(?=\s*\{)|(?<=\}\s{0,9})\]$|,$/g, "")}]`);
  } catch {
    // The parser's own message quotes the line, which may hold a secret.
    throw new Error("it is not valid JSON; check its quotes, commas and braces");
  }
}

function toOffer(value: unknown): { offer: Offer; isExported: boolean } {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new Error('expected an object such as {"content": "…"}');
  const plain = new Map(Object.entries(value).map(([key, item]) => [key.toLowerCase().replace(/[\s_-]/g, ""), item]));
  const created = plain.get("date") || plain.get("createdat") || plain.get("created") || plain.get("timestamp");
  const fields = readFields({
    ...value,
    date: fromEpoch(created),
    last_verified: fromEpoch(plain.get("lastverified")),
  });
  const content: unknown = plain.get("content") || plain.get("text") || fields.title;
  if (typeof content !== "string" || !content.trim()) throw new Error('it has no text under "content"');
  if (content.length > MAX_TEXT_CHARACTERS) throw new Error(`its text is over ${MAX_TEXT_CHARACTERS} characters long`);
  const text = content.replace(/\r\n?/g, "\n").trim();
  const type = fields.type ?? describe(redact(text)).type;
  const offer: Offer = { form: "entry", id: stableId("mem", text), ...fields, type, text };
  return { offer, isExported: plain.has("shelf") };
}

function fromEpoch(value: unknown): unknown {
  const number = Number(value);
  if (!(number >= FIRST_EPOCH_SECOND)) return value;
  return toDay(number < FIRST_EPOCH_SECOND * 1000 ? number * 1000 : number);
}
