import { z } from "zod";

/** Every error is an RFC 9457 problem document, sent as `application/problem+json`. */
export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  /** The cause and the remedy, fit to show to a visitor. */
  detail: z.string(),
  /** A stable name for the cause, such as `already-voted` or `budget-spent`. */
  code: z.string(),
});
export type Problem = z.infer<typeof problemSchema>;
