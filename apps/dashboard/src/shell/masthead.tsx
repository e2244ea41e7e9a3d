import { Link, useLocation } from "wouter";
import { ThemeSwitch } from "./theme.tsx";

const SECTIONS = [
  { href: "/", label: "Race", holds: /^\/($|match\/|replay\/)/ },
  { href: "/leaderboard", label: "Leaderboard", holds: /^\/(leaderboard|providers)/ },
  { href: "/compare", label: "Compare", holds: /^\/compare/ },
  { href: "/benchmarks", label: "Benchmarks", holds: /^\/benchmarks/ },
  { href: "/planner", label: "Planner", holds: /^\/planner/ },
  { href: "/workloads", label: "Workloads", holds: /^\/workloads/ },
  { href: "/methodology", label: "Methodology", holds: /^\/methodology/ },
];

export function Masthead() {
  const [path] = useLocation();
  return (
    <header className="masthead board">
      <div className="wrap">
        <Link href="/" className="brand">
          <svg width="28" height="20" viewBox="2 7 27 18" aria-hidden="true">
            <path d="M8 8h20l-2.4 7h-20z" fill="var(--lane-a)" />
            <path d="M5 17h14l-2.4 7h-14z" fill="var(--lane-b)" />
          </svg>
          Arena
        </Link>
        <nav aria-label="Main">
          {SECTIONS.map(({ href, label, holds }) => (
            <Link key={href} href={href} aria-current={holds.test(path) ? "page" : undefined}>
              {label}
            </Link>
          ))}
        </nav>
        <ThemeSwitch />
      </div>
    </header>
  );
}
