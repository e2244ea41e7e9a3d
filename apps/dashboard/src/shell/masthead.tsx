import { useEffect, useRef } from "react";
import { Link, useLocation } from "wouter";
import { ThemeSwitch } from "./theme.tsx";

const SECTIONS = [
  { href: "/race", label: "Race", holds: /^\/(race|match|replay)/ },
  { href: "/benchmarks", label: "Benchmarks", holds: /^\/benchmarks/ },
  { href: "/leaderboard", label: "Leaderboard", holds: /^\/leaderboard/ },
  { href: "/providers", label: "Providers", holds: /^\/providers/ },
  { href: "/compare", label: "Compare", holds: /^\/compare/ },
  { href: "/planner", label: "Planner", holds: /^\/planner/ },
  { href: "/workloads", label: "Workloads", holds: /^\/workloads/ },
  { href: "/methodology", label: "Methodology", holds: /^\/methodology/ },
];

export function Masthead() {
  const [path] = useLocation();
  const current = SECTIONS.find(({ holds }) => holds.test(path));
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    // On a phone the sections are one row that scrolls.
    const link = current && nav.current?.querySelector<HTMLElement>("[aria-current]");
    if (link) nav.current?.scrollTo(link.offsetLeft - (nav.current.clientWidth - link.offsetWidth) / 2, 0);
  }, [current]);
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
        <nav aria-label="Main" ref={nav}>
          {SECTIONS.map(({ href, label }) => (
            <Link key={href} href={href} aria-current={href === current?.href ? "page" : undefined}>
              {label}
            </Link>
          ))}
        </nav>
        <ThemeSwitch />
      </div>
    </header>
  );
}
