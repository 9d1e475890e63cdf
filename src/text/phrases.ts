const WORD = /[a-z\d]+|[\u3400-\u9fff]+/g;

/**
 * A test for whether a text holds any of some lower-case phrases, given as `one|^at the start|一个`. A pattern would do
 * as well, but compiling a dozen costs a hook a tenth of its time.
 */
export function phraseFinder(text: string): (phrases: string) => boolean {
  const words = text.toLowerCase().match(WORD) ?? [];
  const spaced = ` ^${words[0]} ${words.join(" ")} `;
  // Chinese has no spaces to stand between.
  const holds = (phrase: string): boolean => spaced.includes((phrase.at(-1) as string) > "z" ? phrase : ` ${phrase} `);
  return (phrases) => phrases.split("|").some(holds);
}
