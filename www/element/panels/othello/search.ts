// Spreads a search over several workers, which share no memory. Rust puts their findings together.

import type { Finding, OthelloReport } from '../../../generated/worker';
import { Analysis, type Of, type Request } from '../analysis';
import { startOwnModule } from '../own-module';

/** Each takes up to 25 MB. */
const WORKERS = Math.min(3, navigator.hardwareConcurrency || 1);

type Shown = Of<OthelloReport, 'values' | 'review'>;

export class Search<Report extends Shown> extends Analysis<{ type: Report['type'] }, Report> {
  protected override async work(
    { query: { type }, line, step, onProgress }: Request<{ type: Report['type'] }, Report>,
    signal: AbortSignal,
  ): Promise<Report | undefined> {
    const { Mirror } = await startOwnModule(this.ui.arcade, signal);
    signal.throwIfAborted();
    const mirror = new Mirror(line.setup());
    const parts = Array.from({ length: WORKERS }, () => ({ found: [] as Finding[], share: 0 }));
    const report = (): Report | undefined => {
      const analysis = mirror.analyse({ type, found: parts.flatMap(({ found }) => found) });
      const { report } = analysis.advance();
      analysis.free();
      return report as Report | undefined;
    };
    const search = async (part: (typeof parts)[number], index: number): Promise<void> => {
      const query = { type: 'search', game: type === 'review', part: [index, WORKERS] };
      const take = (latest?: Of<OthelloReport, 'search'>, share = 0): void => {
        if (signal.aborted || parts.length === 0) return;
        Object.assign(part, { found: latest?.found ?? [], share });
        onProgress(
          report(),
          parts.reduce((sum, { share }) => sum + share / WORKERS, 0),
        );
      };
      const last = await this.worker(index).ask(
        { line, step, work: { query }, onProgress: take },
        signal,
      );
      Object.assign(part, { found: last?.found ?? [], share: 1 });
    };
    try {
      mirror.follow(0, line.codes(0, step));
      await Promise.all(parts.map(search));
      return report();
    } finally {
      // Should one worker fail, the others must no longer use it.
      parts.length = 0;
      mirror.free();
    }
  }
}
