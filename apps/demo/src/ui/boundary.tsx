import { Component, type ReactNode } from "react";
import { faultOf } from "../words/fault";
import { Notice } from "./status";

/** Keeps a screen that fails to load or to draw from taking the page with it. */
export class Boundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError = (error: unknown) => ({ message: faultOf(error).message });

  override render() {
    if (this.state.message === undefined) return this.props.children;
    return (
      <Notice isError title="This screen could not be shown" action={["Reload the page", () => location.reload()]}>
        If the server has stopped, start it again. The browser said: {this.state.message}
      </Notice>
    );
  }
}
