type Reader = (source: string) => string[];

const all =
  (pattern: RegExp): Reader =>
  (source) =>
    [...source.matchAll(pattern)].map(([, name]) => name as string);

const readKeys = all(/"([^"\n]{1,200})" *:/g);
const readTomlKeys = all(/^(?:\[[\w.-]{0,60}dependencies\.)?"?([\w-]+)/gm);
const readRequirements = all(/["']([A-Za-z][\w.-]{0,100}) ?["'[<>=~!;@]/g);

/** By the end of the file's name, where `*` is any text. */
const READERS: Record<string, Reader> = {
  "package.json": readJson,
  "composer.json": readJson,
  "requirements*.txt": all(/^([A-Za-z][\w.-]*)/gm),
  "pyproject.toml": readToml,
  Pipfile: readToml,
  "Cargo.toml": readToml,
  "go.mod": all(/^(?:require |[ \t]+)([\w./~-]+) v\d/gm),
  Gemfile: all(/^[ \t]*gem ["']([\w.-]+)/gm),
  "pom.xml": all(/<artifactId>([\w.-]+)/g),
  "build.gradle*": all(/["'][\w.-]+:([\w.-]+)[:"']/g),
  ".csproj": all(/<PackageReference Include="([\w.-]+)/g),
  "pubspec.yaml": all(/^ {2}(\w+):/gm),
};
const MATCHERS = Object.entries(READERS).map(
  ([name, read]) => [new RegExp(`${name.replaceAll(".", "\\.").replace("*", ".*")}$`), read] as const,
);
/** What a package's name has beyond what people call it. */
const SUFFIX = /[.-](?:js|ts|rs|py|go|es|orm|core|client|sdk|binary)$/;

export const MANIFEST_PATHSPECS = Object.keys(READERS).map((name) => `*${name}`);

export function manifestReader(path: string): Reader | undefined {
  return MATCHERS.find(([pattern]) => pattern.test(path))?.[1];
}

/** The lower-case names by which a manifest's packages go: "drizzle" for drizzle-orm, "prisma" for @prisma/client. */
export function packagesIn(path: string, source: string): string[] {
  return (manifestReader(path)?.(source) ?? []).flatMap((written) => {
    const name = written.toLowerCase().replace(/\/v\d+$/, "");
    const short = /^@([^/]+)/.exec(name)?.[1] ?? name.slice(name.lastIndexOf("/") + 1);
    return name.startsWith("@types/") ? [] : [name, short, short.replace(SUFFIX, "")];
  });
}

function readJson(source: string): string[] {
  try {
    return Object.entries(JSON.parse(source))
      .filter(([key]) => /dependencies$|^require/i.test(key))
      .flatMap(([, packages]) => Object.keys(packages as object));
  } catch {
    // In the middle of an edit or a merge, nothing has been dropped.
    return readKeys(source);
  }
}

/** The keys of dependency tables, and the requirement strings of dependency lists. */
function readToml(source: string): string[] {
  return source.split(/^(?=\[)/m).flatMap((table) => {
    if (/^\[.{0,200}(?:dependenc|packages)/.test(table)) return [...readTomlKeys(table), ...readRequirements(table)];
    return readRequirements(/^dependencies *= *\[.*?\][ \t\r]*$/ms.exec(table)?.[0] ?? "");
  });
}
