import { useState } from "react";

const KEY = "arena-theme";

function setTheme(theme: string | null): void {
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
}

export function applySavedTheme(): void {
  try {
    setTheme(localStorage.getItem(KEY));
  } catch {
    // Storage is blocked, so the system's theme stands.
  }
}

function isDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function ThemeSwitch() {
  const [dark, setDark] = useState(isDark);
  function toggle() {
    const theme = isDark() ? "light" : "dark";
    setTheme(theme);
    setDark(theme === "dark");
    try {
      localStorage.setItem(KEY, theme);
    } catch {
      // Storage is blocked, so the choice lasts until the next load.
    }
  }
  return (
    <button type="button" className="theme" aria-label="Dark theme" aria-pressed={dark} onClick={toggle}>
      <svg width="20" height="20" viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" strokeWidth="2" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}
