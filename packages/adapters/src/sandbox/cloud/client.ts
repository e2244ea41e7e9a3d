import type { AdapterInfo, Call, Env, Problem } from "../../contracts/adapter.ts";
import { AdapterError, SetupError } from "../../errors.ts";
import { abortable } from "../../support/abortable.ts";
import { redactor } from "../../support/redact.ts";
import { type ErrorFacts, failureOf } from "./failure.ts";

export interface ClientRecipe<Client> {
  info: AdapterInfo;
  env: Env;
  /** While there are any, the SDK is not even loaded. */
  problems(): Problem[];
  /** Imports the SDK and builds its client. */
  open(): Promise<Client>;
  read(error: unknown): ErrorFacts;
}

/** What every SDK wrapper needs: a client opened on first use, prompt cancellation, and classed errors with no key. */
export class CloudClient<Client> {
  #opening?: Promise<Client>;
  readonly #recipe: ClientRecipe<Client>;

  constructor(recipe: ClientRecipe<Client>) {
    this.#recipe = recipe;
  }

  /** Rejects with the signal's reason as soon as it aborts, whether or not the SDK takes notice. */
  use<T>({ signal }: Call, work: (client: Client) => Promise<T>): Promise<T> {
    return abortable(signal, async () => {
      try {
        const client = await this.#open();
        signal.throwIfAborted();
        return await work(client);
      } catch (error) {
        throw this.failure(error);
      }
    });
  }

  /** A first request that loads code and connects. If the provider refuses it, the trials will show why. */
  async warm(call: Call, work: (client: Client) => Promise<unknown>): Promise<void> {
    await this.use(call, work).catch((error) => {
      if (call.signal.aborted || !AdapterError.is(error)) throw error;
    });
  }

  /** Gives undefined where the provider says that there is no such thing. */
  async unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
    try {
      return await request;
    } catch (error) {
      if (this.#recipe.read(error).status === 404) return undefined;
      throw error;
    }
  }

  failure(error: unknown, known: ErrorFacts = {}): Error {
    if (AdapterError.is(error) || error instanceof SetupError) return error;
    const { info, env, read } = this.#recipe;
    return failureOf(info.name, error, { ...read(error), ...known }, redactor(env, info.secretVariables));
  }

  /** A later call opens a new client. */
  async close(release: (client: Client) => unknown): Promise<void> {
    const opening = this.#opening;
    this.#opening = undefined;
    await opening?.then(release, () => {});
  }

  #open(): Promise<Client> {
    if (this.#opening) return this.#opening;
    const { info, problems, open } = this.#recipe;
    const missing = problems().map(({ cause, remedy }) => `${cause} ${remedy}`);
    if (missing.length > 0) return Promise.reject(new SetupError(missing.join("\n")));
    this.#opening = open().catch((error) => {
      if (error instanceof SetupError) throw error;
      const { message } = this.failure(error);
      throw new SetupError(
        `The SDK could not be loaded (${message}). Reinstall it, and check the settings of ${info.id}.`,
      );
    });
    return this.#opening;
  }
}
