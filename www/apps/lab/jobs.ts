// Runs a contest's jobs on several workers. The grader says what to run, and when.

import harness from 'virtual:harness';
import { Problem } from '../../element/core/problem';
import type { Contest } from '../../generated/lab';
import { loadGrader, weightsOf } from './engine';
import type { Reply, Request } from './job-worker';
import { launch } from './sandbox/sandbox';

/** Each has a Python of its own, which takes about 100 MB. */
const MAX_WORKERS = 4;
const script = URL.createObjectURL(new Blob([harness.jobWorker], { type: 'text/javascript' }));

/** `keep` is given the line for each job that is done. It rejects for a fault of the host, or when aborted. */
export async function runJobs(
  contest: Contest,
  game: string,
  signal: AbortSignal,
  keep: (line: string) => void,
): Promise<void> {
  const [module, files] = await Promise.all([loadGrader(), weightsOf(game)]);
  signal.throwIfAborted();
  const [workers, idle]: [Worker[], Worker[]] = [[], []];
  const sandboxes = new Set<Map<number, AbortController>>();
  const most = Math.min(navigator.hardwareConcurrency || 1, MAX_WORKERS);
  const finished = new Promise<void>((resolve, reject) => {
    const startWorker = (): Worker => {
      const [worker, own] = [new Worker(script), new Map<number, AbortController>()];
      workers.push(worker);
      sandboxes.add(own);
      worker.postMessage({ module, files } satisfies Request);
      worker.onerror = ({ message }) =>
        reject(new Problem('error-worker-failed', { detail: message }));
      worker.onmessage = ({ data, ports: [port] }: MessageEvent<Reply>) => {
        if (signal.aborted) return;
        if ('launch' in data && port) {
          const life = new AbortController();
          own.set(data.id, life);
          launch(data.launch, port, life.signal).catch(reject);
        } else if ('stop' in data) {
          own.get(data.stop)?.abort();
          own.delete(data.stop);
        } else if ('failure' in data) reject(new Problem(data.failure.key, data.failure.args));
        else if ('progress' in data) {
          const [hasEnded, line] = contest.record(data.progress);
          if (line) keep(line);
          if (hasEnded && idle.push(worker)) handOut();
        }
      };
      return worker;
    };
    const handOut = (): void => {
      for (let job; (idle.length || workers.length < most) && (job = contest.take());)
        (idle.pop() ?? startWorker()).postMessage({ job } satisfies Request);
      if (contest.isDone()) resolve();
    };
    signal.addEventListener('abort', () => reject(signal.reason as Error));
    handOut();
  });
  await finished.finally(() => {
    for (const worker of workers) worker.terminate();
    for (const own of sandboxes) for (const life of own.values()) life.abort();
  });
}
