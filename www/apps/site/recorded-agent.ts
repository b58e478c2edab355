// An agent that played in Python. The page has only what it said then.

import { guests } from '../../element/core/arcade';
import { loadLaterWords } from '../../element/core/engine';
import { Problem } from '../../element/core/problem';
import type { Answer } from '../../generated/worker';
import { GUEST } from '../../lib/page-options';
import { arcadeOf } from '../../element/mount';

/** `recorded` is JSON: each step of the game on screen at which it moved, with its answer. */
export function recallReasons(game: HTMLElement, recorded: string): void {
  const arcade = arcadeOf(game);
  if (!arcade) return;
  const answers = new Map(JSON.parse(recorded) as [number, Answer][]);
  const [setup, played] = [arcade.line.setup(), arcade.line.codes(0, arcade.view.summary.steps)];
  guests.set(game, {
    async ask(line, step) {
      await loadLaterWords();
      const isSame = line.codes(0, step).every((code, index) => code === played[index]);
      const answer = isSame && line.setup() === setup && answers.get(step);
      if (!answer) throw new Problem('recorded-agent-absent');
      return answer;
    },
  });
  arcade.send({ agent: GUEST });
}
