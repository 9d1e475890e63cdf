import type { Command } from "commander";
import type { Io } from "./io";

export function addUpkeepCommands(_program: Command, _io: Io): void {}
