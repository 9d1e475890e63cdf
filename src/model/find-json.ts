import * as v from "valibot";

/** Each try may read the whole text, so the limit keeps the time linear. */
const MAX_TRIES = 50;
const STRING_OR_BRACE = /"(?:[^"\\]|\\.)*"?|[{}]/g;

/** The first JSON object in a text that fits the schema, whatever prose or braces stand around it. */
export function findJson<Schema extends v.GenericSchema>(
  text: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  for (const { index } of [...text.matchAll(/\{\s*"/g)].slice(0, MAX_TRIES)) {
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), leadingObject(text.slice(index)));
    if (parsed.success) return parsed.output;
  }
  return undefined;
}

function leadingObject(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    if (token === "{") depth++;
    else if (token === "}" && --depth === 0) return text.slice(0, index + 1);
  }
  return "";
}
