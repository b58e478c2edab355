// The learner's worker. It trains in slices, and answers in between.

import { messageOf } from '../core/problem';
import { type Cell, type TrainingScene, Trainer, initSync } from '../generated/worker';
import type { Command, Reply } from './protocol';

const REPORT_INTERVAL_MS = 100;
const SAVE_INTERVAL_MS = 1000;

let [game, isSlow, reportedAt, savedAt] = ['', false, 0, 0];
let trainer: Trainer;
let scene: TrainingScene;
let focus: Cell | undefined;
let earlier: string | undefined;
/** A slice whose run is no longer this one does nothing. */
let run: { until: number } | undefined;

// A message to itself lets the page's messages in, without the 4 ms that a timer would add.
const breather = new MessageChannel();

function reply(message: Reply): void {
  postMessage(message);
}

function report(isNew = false, hasChanged = true): void {
  reportedAt = performance.now();
  const saves = hasChanged && (!run || isNew || reportedAt - savedAt >= SAVE_INTERVAL_MS);
  if (saves) savedAt = reportedAt;
  if (isNew) scene = trainer.scene();
  const status = {
    report: trainer.report(focus),
    isRunning: Boolean(run),
    canUndo: earlier !== undefined,
  };
  reply({
    status: { ...status, ...(isNew && { scene, earlier }), ...(saves && { file: trainer.save() }) },
  });
}

function train(own: typeof run): void {
  if (!own || own !== run) return;
  const share = Math.ceil((scene.slowPace * REPORT_INTERVAL_MS) / 1000);
  const until = Math.min(own.until, isSlow ? trainer.episodes() + share : Infinity);
  if (!trainer.advance(until) || trainer.episodes() >= own.until) run = undefined;
  if (!run || isSlow || performance.now() - reportedAt >= REPORT_INTERVAL_MS) report();
  if (isSlow) setTimeout(() => train(own), (1000 * share) / scene.slowPace);
  else {
    breather.port1.onmessage = () => train(own);
    breather.port2.postMessage(null);
  }
}

/** What it has learned can be had back. */
function keepEarlier(change: () => boolean): void {
  const file = trainer.episodes() > 0 ? trainer.save() : earlier;
  const isNew = change();
  if (isNew) [earlier, run] = [file, undefined];
  report(isNew);
}

function open(name: string, text: string): void {
  keepEarlier(() => {
    const opened = Trainer.open(name, text, game);
    trainer.free();
    trainer = opened;
    return true;
  });
}

function take(command: Command): unknown {
  if ('ask' in command) return trainer.answer(command.ask.setup, command.ask.codes);
  if ('save' in command) return trainer.save();
  if ('wasm' in command) return void initSync({ module: command.wasm });
  if ('open' in command) return open(command.open.name, command.open.text);
  if ('undo' in command) return earlier && open('', earlier);
  if ('set' in command) return keepEarlier(() => trainer.set(...command.set));
  if ('start' in command) {
    const { parameters, stored } = command.start;
    ({ game, earlier } = command.start);
    trainer = stored ? Trainer.open('', stored, game) : new Trainer(game, parameters);
  } else if ('focus' in command) focus = command.focus;
  else if ('slow' in command) isSlow = command.slow;
  else run = 'run' in command ? { until: command.run.until ?? trainer.goal() } : undefined;
  report('start' in command, 'pause' in command);
  return 'run' in command && train(run);
}

onmessage = ({ data: { id, command } }: MessageEvent<{ id: number; command: Command }>) => {
  try {
    reply({ id, result: take(command) });
  } catch (error) {
    reply({ id, refusal: messageOf(error) });
  }
};
