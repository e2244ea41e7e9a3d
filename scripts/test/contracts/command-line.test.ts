import { Command, Option } from "commander";
import { expect, test } from "vitest";
import { createProgram } from "../../../apps/cli/src/program.ts";
import { brokenCommandFacts, commandFacts, commandManual } from "../../contracts/command-line.ts";
import { CLI, lostFlags, read } from "./reports.ts";

test("every promised command and flag is still there", () => {
  expect(read(CLI)).toContain("arena race --providers VALUE");
  expect(lostFlags()).toEqual([]);
});

test("docs/reference/cli.md is what --help prints (if not, run pnpm contracts)", () => {
  expect(read("docs/reference/cli.md")).toBe(commandManual(createProgram()));
});

function lostBy(change) {
  const program = new Command("tool");
  const command = program.command("go").argument("[file]").option("--seed <text>");
  program.command("send").requiredOption("--to <url>");
  command.addOption(new Option("--rules <name>").choices(["old", "new"]));
  const promised = commandFacts(program);
  change(command, program);
  return brokenCommandFacts(promised, commandFacts(program));
}

test.each([
  ["a command is renamed", (command) => command.name("run")],
  ["a flag is removed", (command) => command.options.shift()],
  ["a choice is removed", (command) => command.options[1].choices(["new"])],
  ["a flag becomes required", (command) => command.options[0].makeOptionMandatory()],
  ["an argument becomes required", (command) => command.registeredArguments[0].argRequired()],
])("a promise is broken when %s", (_, change) => expect(lostBy(change)).not.toEqual([]));

test("new commands, flags, choices and optional arguments pass, and so does needing less", () => {
  const add = (command, program) => {
    program.commands[1].options[0].makeOptionMandatory(false);
    program.command("more").requiredOption("--to <url>");
    command.option("--json").argument("[other]").options[1].choices(["old", "new", "newer"]);
  };
  expect(lostBy(add)).toEqual([]);
});
