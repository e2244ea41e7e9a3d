/** Room for a failure's message in a record or a table. Arena's own, with their remedies, fit whole. */
const MESSAGE_CHARACTERS = 800;

/** A long message without its middle. Its start says what failed, and its end holds the cause and the remedy. */
export function abridge(message: string, most = MESSAGE_CHARACTERS): string {
  if (message.length <= most) return message;
  const half = Math.floor((most - 3) / 2);
  // A cut between the halves of a surrogate pair would leave text that is not valid Unicode.
  const start = message.slice(0, half).replace(/\p{Surrogate}$/u, "");
  const end = message.slice(-half).replace(/^\p{Surrogate}/u, "");
  return `${start} … ${end}`;
}
