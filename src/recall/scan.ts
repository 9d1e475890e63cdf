import { lstatSync, readdirSync } from "node:fs";
import { sep } from "node:path";
import { FOLDERS } from "../memory/types";
import { stampOf } from "../store/files";
import type { Project } from "../store/project";
import { isMemoryFile, type Place, pathOf, presentShelves } from "../store/shelves";
import type { Listing } from "./segment";

/** What the index believes about the shelves. */
export type Known = { folders: Record<string, string>; listing(folder: string): Listing };

export type Changes = {
  folders: Record<string, string>;
  /** New and changed files, and links, which are reported and never followed. */
  fresh: { place: Place; stamp: string }[];
  /** The numbers of changed and deleted files. */
  gone: number[];
};

/**
 * Compares the shelves with the index. A folder's stamp shows files added, removed or renamed, at the cost of one
 * stat. Only a `sweep`, which stats every file, shows one edited in place.
 */
export function findChanges(project: Project, known: Known, sweep: boolean): Changes {
  const changes: Changes = { folders: {}, fresh: [], gone: [] };
  const knownFolders = Object.keys(known.folders);
  const waiting = presentShelves(project).flatMap((shelf) =>
    Object.values(FOLDERS).map((name): Place => `${shelf}/${name}`),
  );
  for (const folder of waiting) {
    const stamp = stampOf(pathOf(project, folder));
    if (!stamp) continue;
    changes.folders[folder] = stamp;
    const isSame = stamp === known.folders[folder];
    if (sweep || !isSame) waiting.push(...compareFolder(project, folder, known.listing(folder), changes));
    else
      waiting.push(...(knownFolders.filter((other) => other.slice(0, other.lastIndexOf("/")) === folder) as Place[]));
  }
  for (const folder of knownFolders.filter((name) => !(name in changes.folders))) {
    for (const [number] of Object.values(known.listing(folder))) changes.gone.push(number);
  }
  return changes;
}

/** Adds one folder's changes, and returns its subfolders. */
function compareFolder(project: Project, folder: Place, unseen: Listing, changes: Changes): Place[] {
  const path = pathOf(project, folder);
  const subfolders: Place[] = [];
  const seen = new Set<string>();
  const compare = (name: string, stamp: string): void => {
    if (unseen[name]?.[1] === stamp) seen.add(name);
    else if (stamp) changes.fresh.push({ place: `${folder}/${name}`, stamp });
  };
  if (!lstatSync(path).isDirectory()) compare("", stampOf(path));
  else {
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      if (entry.name.startsWith(".")) continue;
      if (entry.isDirectory()) subfolders.push(`${folder}/${entry.name}`);
      else if (isMemoryFile(entry.name)) compare(entry.name, stampOf(path + sep + entry.name));
    }
  }
  for (const name in unseen) if (!seen.has(name)) changes.gone.push((unseen[name] as Listing[string])[0]);
  return subfolders;
}
