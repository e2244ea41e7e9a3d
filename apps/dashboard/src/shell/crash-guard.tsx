import { Component, type ReactNode } from "react";
import { Page } from "./page.tsx";

/** Catches a page that fails to download or to draw, so that the navigation stays usable. */
export class CrashGuard extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Page title="This page did not load" lede="The connection dropped, or the server was updated while it was open.">
        <p>
          <button type="button" className="button primary" onClick={() => location.reload()}>
            Reload
          </button>
        </p>
      </Page>
    );
  }
}
