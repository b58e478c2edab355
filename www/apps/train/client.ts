// The page's end of the learner's worker.

import source from 'virtual:train-worker';
import { loadFile, loadLaterWords } from '../../element/core/engine';
import { Problem } from '../../element/core/problem';
import type { TrainingStatus } from '../../generated/worker';
import type { Request, Reply } from './protocol';

export type Send = <Result = void>(request: Request) => Promise<Result>;

export async function startWorker(
  onStatus: (status: TrainingStatus) => void,
  onCrash: (problem: Problem) => void,
): Promise<Send> {
  const [wasm] = await Promise.all([loadFile('worker.wasm'), loadLaterWords()]);
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  const waiting = new Map<number, (reply: Reply) => void>();
  let lastId = 0;
  worker.onerror = ({ message }) => onCrash(new Problem('train-crashed', { detail: message }));
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if ('status' in data) return onStatus(data.status);
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };
  const send = async <Result>(request: Request): Promise<Result> => {
    const id = ++lastId;
    worker.postMessage({ id, request });
    const reply = await new Promise<Reply>((resolve) => waiting.set(id, resolve));
    if ('refusal' in reply) throw new Problem(reply.refusal.key, reply.refusal.args);
    return (reply as { result: Result }).result;
  };
  await send({ wasm });
  return send;
}
