import type { Command } from "commander";

/** Each command, argument, flag and choice, one a line. What may be left out is a line too. */
export function commandFacts(command: Command, path = command.name()): string[] {
  const choices = (of: string, values: string[] = []) => values.map((value) => `${of}: ${value}`);
  const needed = command.options.filter(({ mandatory }) => mandatory).map(({ long }) => long);
  const positional = command.registeredArguments;
  return [
    `${path} needs only ${positional.filter(({ required }) => required).length} argument(s) and [${needed.sort()}]`,
    ...command.aliases().map((alias) => `${path} is also ${alias}`),
    ...positional.flatMap(({ variadic, argChoices }, index) => {
      const argument = `${path} #${index + 1}`;
      return [argument, ...(variadic ? [`${argument} repeats`] : []), ...choices(argument, argChoices)];
    }),
    ...command.options.flatMap(({ long, short, required, optional, argChoices }) =>
      [long, short].flatMap((name) => {
        if (!name) return [];
        const flag = `${path} ${name}`;
        const forms = [...(required ? [] : [flag]), ...(required || optional ? [`${flag} VALUE`] : [])];
        return [...forms, ...choices(flag, argChoices)];
      }),
    ),
    ...command.commands.flatMap((child) => commandFacts(child, `${path} ${child.name()}`)),
  ];
}

const NEEDS = /^(.*) needs only (\d+) argument\(s\) and \[(.*)\]$/;

/** The promised lines that no longer hold. A command may come to need less than it did. */
export function brokenCommandFacts(promised: readonly string[], current: readonly string[]): string[] {
  const needsNoMore = (line: string) => {
    const [, path, count, flags = ""] = NEEDS.exec(line) ?? [];
    const [, , countNow, flagsNow] =
      current.map((each) => NEEDS.exec(each)).find((now) => now && now[1] === path) ?? [];
    return (
      Number(countNow) <= Number(count) &&
      flagsNow?.split(",").every((flag) => flag === "" || flags.split(",").includes(flag))
    );
  };
  return promised.filter((line) => !current.includes(line) && !needsNoMore(line));
}

function helpOf(command: Command): string {
  let text = "";
  command.configureOutput({
    writeOut: (part) => (text += part),
    getOutHelpWidth: () => 120,
    getOutHasColors: () => false,
  });
  command.outputHelp();
  return `\`\`\`text\n${text.trim()}\n\`\`\``;
}

function sectionsOf(parent: Command, path: string): string[] {
  return parent.commands.flatMap((command) => {
    const name = `${path} ${command.name()}`;
    return [`## ${name}`, helpOf(command), ...sectionsOf(command, name)];
  });
}

/** The page docs/reference/cli.md. */
export function commandManual(program: Command): string {
  const opening = [
    "# The command line",
    "<!-- Written by `pnpm contracts` from each command's --help. Edit the help, not this page. -->",
    "Tables go to stdout and progress to stderr. With `--json`, stdout holds only JSON. In a checkout, run `pnpm arena`.",
  ];
  return `${[...opening, helpOf(program), ...sectionsOf(program, program.name())].join("\n\n")}\n`;
}
