/** FNV-1a. Loading node:crypto would cost a hook more than all of its matching does. */
export function hash32(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** A short name for a text. It tells texts apart and guards nothing. */
export function digest(text: string): string {
  const first = hash32(text);
  return first.toString(36) + hash32(text, first ^ 0x5bd1e995).toString(36);
}

/** The same for texts that differ only in case, spacing and the punctuation between words. */
export function fingerprint(text: string): string {
  const plain = text.normalize("NFKC").toLowerCase();
  return digest(plain.replace(/[\s`"'“”‘’。、,;!?]|[.:](?!\w)/g, ""));
}
