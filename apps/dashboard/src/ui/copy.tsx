import { useEffect, useState } from "react";

/** Where the clipboard is closed, as on a plain-HTTP server, the text is shown to be copied by hand. */
export function CopyButton({ text, label, small }: { text: string; label: string; small?: boolean }) {
  const [state, setState] = useState<"idle" | "copied" | "closed">("idle");
  useEffect(() => {
    if (state !== "copied") return;
    const timer = setTimeout(() => setState("idle"), 2000);
    return () => clearTimeout(timer);
  }, [state]);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      setState("closed");
    }
  }
  if (state === "closed" && !small) {
    return (
      <label className="field">
        <span className="label">Copy it from here</span>
        <input readOnly value={text} ref={(input) => input?.select()} />
      </label>
    );
  }
  return (
    <button type="button" className={small ? "button small" : "button"} onClick={copy}>
      <span aria-live="polite">{{ idle: label, copied: "Copied", closed: "Select it to copy" }[state]}</span>
    </button>
  );
}

export function Command({ children }: { children: string }) {
  return (
    <div className="command board">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long script scrolls, which the keyboard must reach. */}
      <pre tabIndex={0}>{children}</pre>
      <CopyButton text={children} label="Copy" small />
    </div>
  );
}
