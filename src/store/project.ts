import { existsSync, realpathSync, renameSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Shelf } from "../memory/types";
import { digest } from "../text/hash";
import { listFolder, readIfPresent, readRecords, tolerate, writeRecords } from "./files";
import { ancestorsOf, findRepository, type Repository } from "./git";
import type { Owner } from "./lock";

export type Project = Owner & {
  /** The top of the worktree, or outside git the folder where Claude Code was launched. */
  root: string;
  git?: Repository;
  shelves: Record<Shelf, string>;
};

/** Where a project was last seen, and signs that survive a move. */
type Identity = { anchor: string; signs: string[] };

const TEAM_FOLDER = ".claude-mem";
const PRIVATE_FOLDER = ".private";

export function userHome(): string {
  return process.env[process.platform === "win32" ? "USERPROFILE" : "HOME"] || require("node:os").homedir();
}

export function carryoverHome(): string {
  // No shell expands a ~ that is set in Claude Code's settings.
  const chosen = process.env.CARRYOVER_HOME?.replace(/^~(?=[\\/]|$)/, userHome);
  return resolve(chosen || join(userHome(), ".claude-mem-global"));
}

/** The owner of the state that spans projects, such as the day's spend. */
export function userState(): Owner {
  return { privateDir: join(carryoverHome(), PRIVATE_FOLDER) };
}

export function openProject(launchDir: string): Project {
  const folder = existsSync(launchDir) ? realpathSync.native(launchDir) : resolve(launchDir);
  const git = findRepository(folder);
  const root = git?.root ?? folder;
  const personal = personalShelf(git?.commonDir ?? root);
  // In the home folder, .claude-mem belongs to an unrelated tool.
  const team = isUserHome(root) ? "" : join(root, TEAM_FOLDER);
  const project = {
    root,
    git,
    privateDir: join(personal, PRIVATE_FOLDER),
    shelves: { personal, team, global: carryoverHome() },
  };
  if (!existsSync(identityFile(personal))) tolerate(() => register(project));
  return project;
}

/** For a shell, which may be anywhere below the folder where a project outside git is launched. */
export function findProject(workingDir: string): Project {
  const folder = realpathSync.native(workingDir);
  const isKnown = (candidate: string): boolean =>
    !isUserHome(candidate) && (existsSync(personalShelf(candidate)) || existsSync(join(candidate, TEAM_FOLDER)));
  return openProject((!findRepository(folder) && ancestorsOf(folder).find(isKnown)) || folder);
}

/** The user's other projects, as far as they can be known from here: with no root and no team shelf. */
export function otherProjects({ shelves }: Project): Project[] {
  const projects = dirname(shelves.personal);
  return listFolder(projects)
    .map((name) => join(projects, name))
    .filter((personal) => personal !== shelves.personal && existsSync(join(personal, PRIVATE_FOLDER)))
    .map((personal) => ({
      root: "",
      privateDir: join(personal, PRIVATE_FOLDER),
      shelves: { ...shelves, personal, team: "" },
    }));
}

/** For what can be made again. Each worktree has its own, since each has its own team shelf. */
export function cacheFolder({ privateDir, root }: Project): string {
  return join(privateDir, "cache", digest(root));
}

/** Renews the signs by which a moved checkout is known: git expires its oldest log lines. */
export function recordIdentity(project: Project): void {
  writeRecords(identityFile(project.shelves.personal), [identify(project)]);
}

function register(project: Project): void {
  const { personal } = project.shelves;
  const { signs } = identify(project);
  const movedFrom = listFolder(dirname(personal))
    .map((name) => join(dirname(personal), name))
    .find((other) => {
      const [known] = existsSync(identityFile(other)) ? readRecords<Identity>(identityFile(other)) : [];
      return known?.signs.some((sign) => signs.includes(sign)) && !existsSync(known.anchor);
    });
  if (movedFrom && !existsSync(personal)) renameSync(movedFrom, personal);
  recordIdentity(project);
}

function identify({ root, git }: Project): Identity {
  const anchor = git?.commonDir ?? root;
  const stats = statSync(anchor, { throwIfNoEntry: false });
  // Inode numbers are reused, so one counts only with its birth time. The log line survives a move across disks.
  const inode = stats?.birthtimeMs ? `${stats.ino}@${stats.birthtimeMs}` : "";
  const firstLogLine = git ? readIfPresent(join(anchor, "logs", "HEAD"))?.split("\n", 1)[0] : "";
  return { anchor, signs: [inode, firstLogLine].flatMap((sign) => (sign ? [digest(sign)] : [])) };
}

function personalShelf(anchor: string): string {
  // By the folder and not by its .git, so that a project keeps its memories through `git init`.
  const folder = basename(anchor) === ".git" ? dirname(anchor) : anchor;
  const name = basename(folder).replace(/[^\w\u4e00-\u9fff-]+/g, "-");
  return join(carryoverHome(), "projects", `${name.slice(0, 40)}-${digest(folder)}`);
}

function identityFile(personal: string): string {
  return join(personal, PRIVATE_FOLDER, "identity.json");
}

function isUserHome(folder: string): boolean {
  return existsSync(userHome()) && realpathSync.native(userHome()) === folder;
}
