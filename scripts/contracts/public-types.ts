import ts from "typescript";
import { TypeFacts } from "./type-facts.ts";

/** A public entry, such as a package's name and a subpath, with its source file. */
export type Entries = Record<string, string>;

function compile(files: string[]): ts.Program {
  const { config } = ts.readConfigFile("tsconfig.base.json", ts.sys.readFile);
  const overrides = { lib: ["ES2023", "DOM"], types: ["node"], customConditions: ["@arena/source"] };
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, ...overrides }, ".");
  return ts.createProgram(files, options);
}

const isValue = (symbol: ts.Symbol) => (symbol.flags & ts.SymbolFlags.Value) !== 0;
const isType = (symbol: ts.Symbol) => (symbol.flags & ts.SymbolFlags.Type) !== 0;

/**
 * The lines of each entry's exports, read from source. To compare with an earlier report, give its lines: only the
 * types that it exported are then referred to by name, so that exporting one more changes no line.
 */
export function publicTypes(entries: Entries, earlier?: Record<string, string[]>): Record<string, string[]> {
  const program = compile(Object.values(entries));
  const checker = program.getTypeChecker();
  const exported = Object.entries(entries).flatMap(([entry, file]) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    return (module ? checker.getExportsOfModule(module) : [])
      .map((alias) => ({
        entry,
        name: alias.name,
        symbol: alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias,
      }))
      .sort((a, b) => a.name.localeCompare(b.name, "en"));
  });

  const names = new Map<ts.Type, string>();
  for (const { entry, name, symbol } of exported) {
    if (!isType(symbol) || (earlier && !earlier[entry]?.includes(`${name} is a type`))) continue;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !names.has(type)) names.set(type, name);
    else if (type.isUnion() && type.types.some(({ flags }) => flags & ts.TypeFlags.Object)) names.set(type, name);
  }

  const facts = new TypeFacts(checker, names);
  const ofValues = exported.map(({ name, symbol }) =>
    isValue(symbol) ? [`${name} is a value`, ...facts.of(name, checker.getTypeOfSymbol(symbol))] : [],
  );
  // A type is read in each direction that a program meets it in. Reading one can add others, which the loop then reaches.
  const ofUses = new Map<ts.Type, string[]>();
  for (const { type, isInput } of facts.uses) {
    ofUses.set(type, [...(ofUses.get(type) ?? []), ...facts.of(names.get(type) ?? "", type, { isInput })]);
  }

  const report: Record<string, string[]> = Object.fromEntries(Object.keys(entries).map((entry) => [entry, []]));
  for (const [index, { entry, name, symbol }] of exported.entries()) {
    const lines = [...(ofValues[index] ?? [])];
    if (isType(symbol)) {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      lines.push(`${name} is a type`, ...((names.get(type) === name && ofUses.get(type)) || facts.of(name, type)));
    }
    report[entry]?.push(...new Set(lines.filter((line) => line !== `${name}: ${name}`).sort()));
  }
  return report;
}
