import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";

interface ButtonRequest<Request, Answer> {
  send(request: Request): Promise<Answer>;
  /** Not called once the visitor has left, so that a slow answer cannot pull them off another page. */
  onDone?(answer: Answer, request: Request): void;
}

/** A request that a button makes. Presses are ignored while it is under way. */
export function useAction<Request, Answer>({ send, onDone }: ButtonRequest<Request, Answer>) {
  // A second press can come before React has drawn the first.
  const busy = useRef(false);
  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: send,
    onSettled() {
      busy.current = false;
    },
  });
  function run(request: Request) {
    if (busy.current) return;
    busy.current = true;
    mutate(request, { onSuccess: (answer) => onDone?.(answer, request) });
  }
  return { run, isPending, request: variables, error };
}
