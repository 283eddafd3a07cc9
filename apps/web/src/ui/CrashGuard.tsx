import { Component, type ReactNode } from 'react';
import { Message } from './Message';

/** Says what to do in place of the blank page that a failed render leaves. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return <Message title="This page has broken">Your game is safe on the server. Reload the page to go on.</Message>;
  }
}
