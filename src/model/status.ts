import type { Project } from "../store/project";
import { loadSettings } from "../store/settings";
import { type Backend, findBackend, modelSwitch, payerOf } from "./backend";
import { hasConsent } from "./consent";
import { fixFor } from "./failure";
import { healthOf, type Spend, spentToday } from "./ledger";

/** The spend is today's, across projects. Times are ISO 8601. */
export type ModelStatus = Spend & {
  /** `none`: the model is on, but there is neither a `claude` on the PATH nor a key. */
  backend: Backend["kind"] | "off" | "none";
  /** The back end in words, or why there is none. */
  description: string;
  cap: number;
  lastSuccess?: string;
  /** `ongoing` until a call succeeds. */
  lastFailure?: { at: string; cause: string; fix: string; ongoing: boolean };
};

export function modelStatus(project: Project): ModelStatus {
  const spend = { ...spentToday(), cap: Math.floor(loadSettings(project).settings.dailyModelCalls) };
  const backend = findBackend(project);
  if (!backend) {
    const off = modelSwitch(project);
    const description = off ? `off (${off})` : "none (no `claude` on the PATH, and no CARRYOVER_API_KEY)";
    return { backend: off ? "off" : "none", description, ...spend };
  }
  const { lastSuccess, lastFailure, failures } = healthOf(backend, "capture");
  const waits = hasConsent(backend) ? "" : "; no call is made before a conversation has shown you the terms";
  return {
    backend: backend.kind,
    description: `${backend.model}, through ${payerOf(backend)}${waits}`,
    ...spend,
    lastSuccess: lastSuccess ? new Date(lastSuccess).toISOString() : undefined,
    lastFailure: lastFailure && {
      at: new Date(lastFailure.at).toISOString(),
      cause: lastFailure.cause,
      fix: fixFor(lastFailure, backend),
      ongoing: failures > 0,
    },
  };
}
