// Lets the page around a frame drive the game by postMessage, and tells it the game's height.

import type { AgentArcadeElement, ArcadeOptions } from '../api';

interface Call {
  type?: unknown;
  id?: unknown;
  method?: unknown;
  args?: unknown;
}

export function bridge(game: AgentArcadeElement): void {
  const methods = new Map<unknown, (argument: unknown) => unknown>(
    Object.entries({
      state: () => game.state,
      autoplay: (isOn: unknown) =>
        isOn === undefined ? game.autoplay : (game.autoplay = Boolean(isOn)),
      act: (action: unknown) => game.act(action as string),
      step: () => game.step(),
      hint: (agent: unknown) => game.hint(agent as string),
      seek: (step: unknown) => game.seek(step as number),
      reset: (options: unknown) => game.reset(options as ArcadeOptions),
      load: (text: unknown) => game.load(text as string),
      save: () => game.save(),
    }),
  );
  // Whoever framed the game may know all about it, and its origin cannot always be named.
  const tell = (message: object): void => window.parent.postMessage(message, '*');
  const answer = async ({ method, args }: Call): Promise<unknown> => {
    await game.ready;
    const call = methods.get(method);
    if (!call) throw new TypeError(`method: ${[...methods.keys()].join(' | ')}`);
    return call(Array.isArray(args) ? args[0] : undefined);
  };
  window.addEventListener('message', ({ source, data }: MessageEvent<Call | null>) => {
    if (source !== window.parent || data?.type !== 'arcade-call') return;
    const reply = { type: 'arcade-result', id: data.id };
    answer(data).then(
      (result) => tell({ ...reply, result }),
      (error: Error) => tell({ ...reply, error: error.message }),
    );
  });
  for (const type of ['arcade-step', 'arcade-end', 'arcade-error'] as const)
    game.addEventListener(type, ({ detail }) => tell({ type, detail }));
  game.ready.then(
    () => {
      tell({ type: 'arcade-ready', detail: game.state });
      reportHeight(tell);
    },
    () => undefined,
  );
}

/** At one width it only grows, so that the page around it does not jump with each move. */
function reportHeight(tell: (message: object) => void): void {
  let last = { width: 0, height: 0 };
  new ResizeObserver(() => {
    const [width, height] = [
      window.innerWidth,
      Math.ceil(document.body.getBoundingClientRect().height),
    ];
    if (width === 0 || (width === last.width && height <= last.height)) return;
    last = { width, height };
    tell({ type: 'arcade-resize', detail: { height } });
    tell({ subject: 'lti.frameResize', height });
  }).observe(document.body);
}
