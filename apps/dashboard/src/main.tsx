import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { queryClient } from "./api/client.ts";
import "./styles/index.css";
import { App } from "./shell/app.tsx";
import { applySavedTheme } from "./shell/theme.tsx";

// Later pages load zod, whose probe for eval would break the content security policy. This is `z.config` without zod.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

applySavedTheme();

createRoot(document.getElementById("root") ?? document.body).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
