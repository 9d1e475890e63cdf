import { hideLabelledSecrets } from "./secret-labels";
import { hideRandomStrings, hideShapedSecrets } from "./secret-shapes";

const PRIVATE_OPENING = /<private(?:\s[^<>]{0,200})?>/i;
const PRIVATE_TAG = /<(\/?)private(?:\s[^<>]{0,200})?>/gi;
/** Hiding one secret can bring a label next to another. The limit keeps the time linear whatever the text. */
const MAX_PASSES = 5;

/**
 * The text with each secret replaced by `[redacted]` and without its `<private>` parts. Clean text is returned as is.
 * Each group of patterns sits behind a cheap check, because compiling them all would cost a hook several milliseconds.
 */
export function redact(text: string): string {
  let current = text;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const next = hideRandomStrings(hideLabelledSecrets(hideShapedSecrets(removePrivate(current))));
    if (next === current) break;
    current = next;
  }
  return current;
}

function removePrivate(text: string): string {
  if (!text.includes("<") || !PRIVATE_OPENING.test(text)) return text;
  let kept = "";
  let keptFrom = 0;
  let depth = 0;
  for (const { 0: tag, 1: closing, index } of text.matchAll(PRIVATE_TAG)) {
    if (!closing && depth++ === 0) kept += text.slice(keptFrom, index);
    else if (closing && depth > 0 && --depth === 0) keptFrom = index + tag.length;
  }
  return depth === 0 ? kept + text.slice(keptFrom) : kept;
}
