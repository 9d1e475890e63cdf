import type { Command } from "commander";
import type { Io } from "./io";

export function addReviewCommand(_program: Command, _io: Io): void {}
