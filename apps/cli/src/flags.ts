import { Option } from "commander";

export const jsonFlag = () => new Option("--json", "print only JSON on stdout");
export const configFlag = () => new Option("--config <file>", "the configuration file (default: arena.config.json)");
