export const DAY_MS = 86_400_000;

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** The local calendar day, as YYYY-MM-DD. */
export function toDay(time: number | string = Date.now()): string {
  const date = new Date(time);
  return formatDay(date.getFullYear(), date.getMonth() + 1, date.getDate());
}

export function daysSince(day: string): number {
  return Math.round((Date.parse(toDay()) - Date.parse(day)) / DAY_MS);
}

/** Reads a date as people type it. Throws when it is no date, or when day and month could be swapped. */
export function parseDay(typed: string): string {
  const [year, month, day] = readParts(
    typed
      .normalize("NFKC")
      .replace(/[‐-―−]/g, "-")
      .trim()
      .toLowerCase(),
  ) ?? [0, 0, 0];
  const date = new Date(Date.UTC(year, month - 1, day));
  if (year < 1900 || date.getUTCMonth() !== month - 1) throw new Error(`"${typed}" is not a date; write YYYY-MM-DD`);
  return formatDay(year, month, day);
}

function readParts(text: string): [year: number, month: number, day: number] | undefined {
  const yearFirst = /^(\d{4})(?:\s?[-/.年]\s?(\d\d?)(?:\s?[-/.月]\s?(\d\d?))?|(\d\d)(\d\d))(?!\d)/.exec(text);
  if (yearFirst) {
    const [, year, month, day, packedMonth, packedDay] = yearFirst;
    return [Number(year), Number(month ?? packedMonth), Number(day ?? packedDay ?? 1)];
  }
  const year = Number(/\b\d{4}\b/.exec(text)?.[0]);
  const [first = 0, second = 0] = (text.match(/(?<!\d)\d\d?(?!\d)/g) ?? []).map(Number);
  const namedMonth = MONTHS.findIndex((name) => text.includes(name)) + 1;
  if (!year) return undefined;
  if (namedMonth) return [year, namedMonth, first || 1];
  if (first > 12 || first === second) return [year, second, first];
  if (second > 12) return [year, first, second];
  if (second > 0) throw new Error(`"${text}" could be day first or month first; write YYYY-MM-DD`);
  return undefined;
}

function formatDay(year: number, month: number, day: number): string {
  return `${year}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
}
