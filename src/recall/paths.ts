const GLOB_SIGN = /[*?{[(!]/;

/** Whether a memory's path, which may be a file, a folder or a glob, covers a file of the project. */
export function covers(pattern: string, file: string): boolean {
  const literal = pattern.replace(/\/(?:\*\*(?:\/\*)?)?$/, "");
  // Compared as text first: app/[id]/page.tsx is a real name.
  if (file === literal || file.startsWith(`${literal}/`) || (!pattern.includes("/") && file.endsWith(`/${literal}`)))
    return true;
  // A glob with many stars takes exponential time, and a cloned repository may hold any.
  if (!GLOB_SIGN.test(literal) || pattern.length > 200 || (pattern.match(/\*+|\{/g) ?? []).length > 4) return false;
  const picomatch: typeof import("picomatch") = require("picomatch");
  const globs = pattern.includes("/") ? [pattern, `${literal}/**`] : [`**/${pattern}`];
  return picomatch.isMatch(file, globs, { dot: true, noextglob: true, nonegate: true });
}

/** The index key of a pattern: its last plain segments, else its extension. */
export function pathKey(pattern: string): string {
  const segments = pattern.split("/").filter(Boolean);
  const last = segments.findLastIndex((segment) => !GLOB_SIGN.test(segment));
  if (last < 0) return `/${/\.\w+$/.exec(pattern)?.[0] ?? ""}`;
  const parent = segments[last - 1];
  return parent && !GLOB_SIGN.test(parent) ? `/${parent}/${segments[last]}` : `/${segments[last]}`;
}

/** The keys of every pattern that could cover a file, the most specific first. */
export function fileKeys(file: string): string[] {
  const segments = file.split("/");
  const named = segments.flatMap((segment, at) =>
    at > 0 ? [`/${segment}`, `/${segments[at - 1]}/${segment}`] : [`/${segment}`],
  );
  return [...new Set([...named.reverse(), `/${/\.\w+$/.exec(file)?.[0] ?? ""}`, "/"])];
}
