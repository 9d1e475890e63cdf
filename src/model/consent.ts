import { join } from "node:path";
import { isNews, wasTold } from "../store/notices";
import { type Project, userState } from "../store/project";
import { plural } from "../text/measure";
import { type Backend, findBackend, isScriptedRun, payerOf } from "./backend";

/** Tells who pays, the cap and how to turn it off, once for each payer. Call it only where a person will see the result. */
export function consentNotices(project: Project): string[] {
  const backend = isScriptedRun() ? undefined : findBackend(project);
  if (!backend || !isNews(userState(), subjectOf(backend))) return [];
  return [
    `Carryover has a model (${backend.model}) read your conversations and memories in the background, with secrets removed, to find what is worth keeping. ` +
      `It is paid for by ${payerOf(backend)}: at most ${plural(backend.cap, "call")} a day across all projects, of up to 10,000 input tokens each. ` +
      `To turn it off, set CARRYOVER_MODEL=off or put "model: off" in ${join(project.shelves.global, "config.yaml")}; everything else goes on working.`,
  ];
}

export function hasConsent(backend: Backend): boolean {
  return wasTold(userState(), subjectOf(backend));
}

/** The back end that this process may call, if any. */
export function permittedBackend(project: Project): Backend | undefined {
  const backend = isScriptedRun() ? undefined : findBackend(project);
  return backend && hasConsent(backend) ? backend : undefined;
}

function subjectOf({ kind }: Backend): string {
  return `model calls by ${kind}`;
}
