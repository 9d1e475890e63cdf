import { on } from "node:events";
import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import type { Io } from "./io";
import { collectAnswers, LABELS, withKey } from "./review";
import type { Answer, Card } from "./review-cards";
import { wrap } from "./wrap";

/** One key a card. Leaving in any way, a closed window too, keeps the answers given so far. */
export async function reviewInTerminal({ print, colors }: Io, cards: readonly Card[]): Promise<Answer[]> {
  const { stdin, stdout } = process;
  const gone = new AbortController();
  const leave = (): void => gone.abort();
  // Buffered, so that keys typed ahead are not lost.
  const listen = () => on(stdin, "keypress", { signal: gone.signal });
  emitKeypressEvents(stdin);
  stdin.setRawMode(true).once("end", leave).on("error", leave);
  process.once("SIGHUP", leave).once("SIGTERM", leave);
  let keys = listen();

  /** Nothing for Escape, Ctrl+C and Ctrl+D. */
  const ask = async <Name extends string>(options: [Name, string][]): Promise<Name | undefined> => {
    print(`    ${options.map(([, label]) => withKey(label)).join("  ")}`);
    for (;;) {
      const key: Key | undefined = (await keys.next().catch(() => undefined))?.value?.[1];
      if (!key || key.name === "escape" || (key.ctrl && (key.name === "c" || key.name === "d"))) return undefined;
      const [name, label] = options.find(([, label]) => label.charAt(0) === key.sequence?.toLowerCase()) ?? [];
      if (!name) continue;
      print(colors.cyan(`    > ${label}`));
      return name;
    }
  };
  const indented = (line: string): string => `    ${wrap(line, (stdout.columns || 80) - 5).join("\n    ")}`;
  const show = (text: string): void => print(`\n${text.replace(/^/gm, "    ")}\n`);

  try {
    return await collectAnswers(cards, {
      async choose({ lines: [gist = "", ...details], choices }, position) {
        print(`\n${colors.dim(position)}\n${colors.bold(indented(gist))}`);
        for (const line of details) print((line.startsWith("From") ? colors.dim : colors.yellow)(indented(line)));
        const options = choices.map((choice): [typeof choice | "undo" | "stop", string] => [choice, LABELS[choice]]);
        return (await ask([...options, ["undo", "undo"], ["stop", "quit"]])) ?? "stop";
      },
      async edit(text) {
        await keys.return?.();
        const editor = createInterface({ input: stdin, output: stdout, signal: gone.signal });
        const edited = await new Promise<string | undefined>((resolve) => {
          editor.once("close", resolve).question("    ", resolve);
          editor.write(text);
        });
        editor.close();
        if (gone.signal.aborted) return undefined;
        stdin.setRawMode(true).resume();
        keys = listen();
        return edited;
      },
      view: async (text) => show(text),
      async confirmShare(file) {
        show(`This is all that goes to the team shelf:\n\n${file}`);
        const answer = await ask([
          ["yes", "yes, share it"],
          ["no", "no"],
        ]);
        return answer === "yes";
      },
    });
  } finally {
    stdin.setRawMode(false).pause();
  }
}
