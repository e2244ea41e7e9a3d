import { type AnyNode, parse } from "acorn";

export interface ScriptCall {
  name: string;
  input: unknown;
}

/** Code inside these may run any number of times. */
const BRANCHES =
  /^(If|Switch|For|ForIn|ForOf|While|DoWhile)Statement$|^(Conditional|Logical)Expression$|Function|^CatchClause$/;
const LONGEST_TEXT = 2 ** 22;

type Constants = Map<string, unknown>;

/** The value of an expression that is made of literals, and of constants that hold them. Undefined for any other. */
function valueIn(node: AnyNode | null | undefined, constants: Constants): unknown {
  const all = (nodes: (AnyNode | null)[]) => {
    const values = nodes.map((each) => valueIn(each, constants));
    return values.includes(undefined) ? undefined : values;
  };
  const joined = (parts: unknown[] | undefined) => {
    const text = parts?.every((part) => typeof part !== "object") ? parts.join("") : undefined;
    return text !== undefined && text.length <= LONGEST_TEXT ? text : undefined;
  };
  switch (node?.type) {
    case "Literal":
      return node.value;
    case "Identifier":
      return constants.get(node.name);
    case "ArrayExpression":
      return all(node.elements);
    case "BinaryExpression": {
      const sides = node.operator === "+" ? all([node.left, node.right]) : undefined;
      return typeof sides?.[0] === "string" ? joined(sides) : undefined;
    }
    case "TemplateLiteral": {
      const values = all(node.expressions);
      return joined(values && node.quasis.flatMap(({ value }, at) => [value.cooked, values[at] ?? ""]));
    }
    case "TaggedTemplateExpression":
      return node.tag.type === "MemberExpression" && node.quasi.expressions.length === 0
        ? node.quasi.quasis[0]?.value.raw
        : undefined;
    case "ObjectExpression": {
      const entries = node.properties.map((each) =>
        each.type === "Property" && !each.computed
          ? [
              each.key.type === "Identifier" ? each.key.name : valueIn(each.key, constants),
              valueIn(each.value, constants),
            ]
          : [],
      );
      return entries.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(entries);
    }
    default:
      return undefined;
  }
}

function toolCalledBy(node: AnyNode): string | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const { object, property } = node.callee;
  if (object.type !== "Identifier" || object.name !== "tools") return undefined;
  return property.type === "Identifier" ? property.name : property.type === "Literal" ? String(property.value) : "";
}

/**
 * The calls that a script of Codex's `exec` tool makes, in order. The script is parsed and never run, so a call has no
 * `input` if it is in a branch or a loop, or if its arguments are computed.
 */
export function callsInScript(source: string): ScriptCall[] {
  const calls: ScriptCall[] = [];
  const constants: Constants = new Map();
  function visit(node: AnyNode, isCertain: boolean): void {
    for (const child of Object.values(node).flat())
      if (typeof child?.type === "string") visit(child, isCertain && !BRANCHES.test(node.type));
    if (node.type === "VariableDeclaration" && node.kind === "const" && isCertain)
      for (const { id, init } of node.declarations)
        if (id.type === "Identifier") constants.set(id.name, valueIn(init, constants));
    const name = toolCalledBy(node);
    if (name !== undefined && node.type === "CallExpression")
      calls.push({ name, input: isCertain ? valueIn(node.arguments[0], constants) : undefined });
  }
  try {
    visit(parse(source, { ecmaVersion: "latest", sourceType: "module", allowReturnOutsideFunction: true }), true);
  } catch {
    // Codex could not run it either.
    return [];
  }
  return calls;
}
