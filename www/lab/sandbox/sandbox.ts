// A worker inside a frame that has no origin and may load nothing. So a student's code reaches no
// network, storage or page, and removing the frame stops it whatever it is doing.

import harness from 'virtual:harness';
import { Problem } from '../../core/problem';
import { type Boot, report } from './boot';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src data:";
/** A module worker starts in such a frame only from a `data:` address. */
const RELAY = `onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  const worker = (self.worker = new Worker('data:text/javascript,' + encodeURIComponent(data.source), { type: 'module' }));
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage(data.boot, [...ports]);
};`;
/** Python starts in a second or two, and on a slow computer in many. */
const BOOT_SECONDS = 60;
const MAX_CHARACTERS = 2 ** 20;
/** No request has more answers than this. */
const MAX_UNREAD = 2;

/** Only from a sandbox that has yet to run a student's code. */
let snapshot: Uint8Array | undefined;

export class Sandbox {
  private hasBooted = false;
  private readonly frame = Object.assign(document.createElement('iframe'), {
    sandbox: 'allow-scripts',
    hidden: true,
    srcdoc: `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`,
  });
  private readonly channel = new MessageChannel();
  private readonly unread: string[] = [];
  private failure?: Error;
  private wake?: () => void;

  constructor(private readonly boot: Boot) {
    const start = (): void =>
      this.frame.contentWindow?.postMessage(
        { source: harness.worker, boot: boot.language === 'python' ? { ...boot, snapshot } : boot },
        '*',
        [this.channel.port2],
      );
    this.frame.addEventListener('load', start, { once: true });
    this.channel.port1.onmessage = ({ data }: MessageEvent<unknown>) => {
      if (data instanceof Uint8Array && !this.hasBooted) return void (snapshot = data);
      this.hasBooted = true;
      if (typeof data !== 'string') return this.close(new Problem('agent-exited'));
      if (data.length > MAX_CHARACTERS || this.unread.push(data) > MAX_UNREAD)
        this.close(new Problem('agent-flooded'));
      this.wake?.();
    };
    document.body.append(this.frame);
  }

  get isClosed(): boolean {
    return this.failure !== undefined;
  }

  async booted(): Promise<void> {
    if (this.boot.language === 'python' && !snapshot) report('starting');
    await this.receive(BOOT_SECONDS, 'agent-slow-start').finally(() => report(1));
  }

  send(lines: string[]): void {
    this.channel.port1.postMessage(lines);
  }

  /** The next line. If it is late, the sandbox is closed. */
  async receive(seconds: number, ifLate: 'agent-slow-start' | 'agent-timed-out'): Promise<string> {
    if (!this.failure && this.unread.length === 0) {
      const timer = setTimeout(() => this.close(new Problem(ifLate, { seconds })), 1000 * seconds);
      await new Promise<void>((resolve) => (this.wake = resolve));
      clearTimeout(timer);
    }
    if (this.failure) throw this.failure;
    return this.unread.shift() ?? '';
  }

  close(cause: Error = new DOMException('closed', 'AbortError')): void {
    this.failure ??= cause;
    this.channel.port1.close();
    this.frame.remove();
    this.wake?.();
  }
}
