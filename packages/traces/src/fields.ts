import { z } from "zod";

export type Fields = Record<string, unknown>;

/** Traces come from many versions of a program, so a field of the wrong type is read as missing. */
export const maybe = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);
export const maybeText = maybe(z.string());
export const maybeNumber = maybe(z.number());
export const maybeFlag = maybe(z.boolean());
export const maybeObject = <T extends z.ZodRawShape>(shape: T) => maybe(z.object(shape));
/** A tool's own arguments or output, whose shape is the tool's business. */
export const anything = z.unknown().optional();

/** The items of a list that have this shape. Anything but a list has none. */
export const listWith = <T extends z.ZodRawShape>(shape: T) =>
  maybe(z.array(maybeObject(shape))).transform((items) => items?.filter((item) => item !== undefined) ?? []);

export const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Fields) : {};

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The first of these that is text. */
export const firstText = (...values: unknown[]) => values.find((value): value is string => typeof value === "string");

/** The text of a message's content, which is text or a list of parts. */
export function contentOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((part) => firstText(part, fieldsOf(part).text) ?? "").join("\n");
}

export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An object, whether it is given as one or as JSON text. */
export function objectIn(value: unknown): Fields {
  return fieldsOf(typeof value === "string" && /^\s*\{\s*"/.test(value) ? tryJson(value) : value);
}

/** Any time in seconds since 1970 is below this, and any in milliseconds since 1973 is above it. */
const MOST_SECONDS = 1e11;
const LAST_DATE = 8.64e15;

/** Milliseconds since 1970, from ISO 8601, seconds or milliseconds. A time without a zone is taken as UTC. */
export function timeOf(value: unknown): number | undefined {
  let ms = Number.NaN;
  if (typeof value === "number") ms = value < MOST_SECONDS ? value * 1000 : value;
  if (typeof value === "string")
    ms = Date.parse(value.endsWith("Z") || /[+-]\d\d:?\d\d$/.test(value) ? value : `${value}Z`);
  return ms > 0 && ms < LAST_DATE ? ms : undefined;
}

export const msOf = (seconds: unknown) => (typeof seconds === "number" && seconds >= 0 ? seconds * 1000 : undefined);
