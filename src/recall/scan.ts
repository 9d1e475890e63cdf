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
  for (const folder of knownFolders.filter((name) => !(name in changes.folders)))
    markGone(known.listing(folder), changes);
  return changes;
}

/** Adds one folder's changes, and returns its subfolders. */
function compareFolder(project: Project, folder: Place, listing: Listing, changes: Changes): Place[] {
  const path = pathOf(project, folder);
  const subfolders: Place[] = [];
  // A link in a folder's place stands in the index as one file with no name.
  for (const name of lstatSync(path).isDirectory() ? readdirSync(path) : [""]) {
    const file = name ? path + sep + name : path;
    const stamp = name.startsWith(".") ? "" : stampOf(file);
    if (listing[name]?.[1] === stamp) listing[name] = undefined;
    else if (stamp && lstatSync(file, { throwIfNoEntry: false })?.isDirectory()) subfolders.push(`${folder}/${name}`);
    else if (stamp && (!name || isMemoryFile(name))) changes.fresh.push({ place: `${folder}/${name}`, stamp });
  }
  markGone(listing, changes);
  return subfolders;
}

function markGone(listing: Listing, changes: Changes): void {
  for (const entry of Object.values(listing)) if (entry) changes.gone.push(entry[0]);
}
