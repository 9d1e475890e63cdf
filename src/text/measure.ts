/** An estimate: four ASCII characters to a token, and one token for any other character. */
export function countTokens(text: string): number {
  const ascii = text.replace(/[^ -~\n]/g, "").length;
  return Math.ceil(ascii / 4) + text.length - ascii;
}

/** Drops what a terminal would obey or a reader could not see: escape codes, controls and direction marks. */
export function printable(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
  return text.replace(/\x1b\[[0-9;]{0,20}[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, "");
}

/** One printable line of at most `length` characters. */
export function oneLine(text: string, length = Number.POSITIVE_INFINITY): string {
  const line = printable(text).replace(/\s+/g, " ").trim();
  return line.length <= length ? line : `${line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
