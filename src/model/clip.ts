import { countTokens } from "../text/measure";

const GAP = " […] ";

/** What a value costs once it is JSON, with each @ escaped. */
export function jsonTokens(value: unknown): number {
  return countTokens(JSON.stringify(value).replaceAll("@", "\\u0040"));
}

/** The two ends of a text, within a number of tokens. */
export function clip(text: string, tokens: number): string {
  let kept = text;
  for (let length = text.length; length > 0 && jsonTokens(kept) > tokens; ) {
    length = Math.floor(length * Math.min(0.95, tokens / jsonTokens(kept)));
    const head = text.slice(0, length / 2).replace(/[\ud800-\udbff]$/, "");
    kept = head + GAP + text.slice(text.length - Math.floor(length / 2)).replace(/^[\udc00-\udfff]/, "");
  }
  return kept;
}
