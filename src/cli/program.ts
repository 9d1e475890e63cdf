import { Command, CommanderError } from "commander";
import { version } from "../../plugin.json";
import { messageOf } from "../store/files";
import { printable } from "../text/measure";
import { addDemoCommand } from "./demo-command";
import { addDoctorCommand } from "./doctor-command";
import { addImportCommands } from "./import-commands";
import { examples, type Io } from "./io";
import { addMemoryCommands } from "./memory-commands";
import { addQueueCommands } from "./queue-commands";
import { addReviewCommand } from "./review-command";
import { addStatusCommands } from "./status-commands";
import { addUiCommand } from "./ui-command";
import { addUpkeepCommands } from "./upkeep-commands";
import { addWhyCommand } from "./why-command";

const COMMAND_GROUPS = {
  "Review:": [addReviewCommand, addQueueCommands, addUiCommand],
  "Memories:": [addMemoryCommands, addWhyCommand, addImportCommands],
  "Upkeep:": [addUpkeepCommands],
  "Set-up:": [addStatusCommands, addDoctorCommand, addDemoCommand],
};

/** Runs one command line and returns its exit code. It never throws. */
export async function runProgram(args: readonly string[], io: Io): Promise<number> {
  const program = new Command("carryover")
    .description("Project memory for Claude Code")
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: (text) => io.print(text.trimEnd()), writeErr: (text) => io.warn(text.trimEnd()) })
    .configureHelp({ subcommandTerm: (command) => [command.name(), ...command.aliases()].join("|") })
    .addHelpText("after", examples('add "Prices are stored in cents"', "search prices", "review", "help list"));
  for (const [heading, group] of Object.entries(COMMAND_GROUPS))
    for (const addCommands of group) addCommands(program.commandsGroup(heading), io);
  program.helpCommand("help [command]", "show a command's arguments, flags and examples");
  try {
    await program.parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    io.warn(`carryover: ${printable(messageOf(error))}`);
    return 1;
  }
}
