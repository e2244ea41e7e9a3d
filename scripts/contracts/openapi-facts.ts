interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  nullable?: boolean;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
}

interface Body {
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  parameters?: { name: string; in: string; required?: boolean; schema?: Schema }[];
  requestBody?: Body;
  responses?: Record<string, Body>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components?: { schemas?: Record<string, Schema> };
}

/** What a client may rely on, one thing a line: each route, what it needs and accepts, and what it answers. */
export function openApiFacts({ paths, components }: OpenApi): string[] {
  function* ofSchema(path: string, schema: Schema, sent: boolean, followed: string[] = []): Generator<string> {
    if (schema.$ref) {
      const target = components?.schemas?.[schema.$ref.replace("#/components/schemas/", "")];
      if (target && !followed.includes(schema.$ref)) yield* ofSchema(path, target, sent, [...followed, schema.$ref]);
      return;
    }
    const inner = (suffix: string, part: Schema) => ofSchema(path + suffix, part, sent, followed);
    const { anyOf = [], oneOf = [], allOf = [], properties = {}, required = [], additionalProperties } = schema;
    yield path;
    for (const type of [schema.type ?? [], schema.nullable ? "null" : []].flat()) yield `${path}: ${type}`;
    for (const value of schema.enum ?? ("const" in schema ? [schema.const] : [])) {
      yield `${path}: ${JSON.stringify(value)}`;
    }
    for (const member of [...anyOf, ...oneOf, ...allOf]) yield* inner("", member);
    if (schema.items) yield* inner("[]", schema.items);
    if (typeof additionalProperties === "object") yield* inner("[key]", additionalProperties);
    for (const [name, property] of Object.entries(properties)) yield* inner(`.${name}`, property);
    if (!sent) for (const name of required) yield `${path}.${name} is always there`;
    else if (schema.properties) yield `${path} needs only [${required.toSorted()}]`;
  }

  function* ofBody(path: string, body: Body | undefined, sent: boolean): Generator<string> {
    for (const [type, { schema = {} }] of Object.entries(body?.content ?? {})) {
      yield* ofSchema(`${path} ${type} `, schema, sent);
    }
  }

  function* ofOperation(route: string, { parameters = [], requestBody, responses = {} }: Operation) {
    const needed = parameters.filter(({ required }) => required).map(({ name }) => name);
    yield `${route} needs only [${needed.sort()}]`;
    for (const { name, in: place, schema = {} } of parameters)
      yield* ofSchema(`${route} ${place} ${name}`, schema, true);
    yield* ofBody(`${route} body`, requestBody, true);
    for (const [status, response] of Object.entries(responses)) {
      yield `${route} ${status}`;
      yield* ofBody(`${route} ${status}`, response, false);
    }
  }

  const facts = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, each]) => [...ofOperation(`${method.toUpperCase()} ${path}`, each)]),
  );
  return [...new Set(facts)];
}
