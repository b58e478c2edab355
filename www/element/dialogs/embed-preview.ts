// An embed as students will see it. What it refuses at its start, a course page would refuse too.

export class Preview {
  element?: HTMLElement;
  refusal?: string;
  /** It has started, so there is no refusal still to come. */
  isSettled = false;
  private shown?: string;

  constructor(private readonly update: () => void) {}

  show(settings: URLSearchParams, lang: string): void {
    if (settings.toString() === this.shown) return;
    const element = document.createElement('agent-arcade');
    [this.element, this.shown] = [element, settings.toString()];
    [this.refusal, this.isSettled] = [undefined, false];
    const all = { lang, ...Object.fromEntries(settings), embed: '1', resume: '0' };
    // A set would first ask for an ID.
    const student: Record<string, string> = settings.has('practice') ? { student: 'preview' } : {};
    for (const [name, value] of Object.entries({ ...all, ...student }))
      element.setAttribute(name, value);
    // The preview is no game of the page's, which must not hear it.
    for (const type of ['step', 'end', 'error', 'answer', 'total'])
      element.addEventListener(`arcade-${type}`, (event) => event.stopPropagation());
    let refusal: string | undefined;
    element.addEventListener('arcade-error', ({ detail }) => (refusal ??= detail.message));
    const settle = (hasStarted: boolean): void => {
      if (element !== this.element) return;
      // One that could not be downloaded says so itself, and tells nothing about the settings.
      [this.refusal, this.isSettled] = [hasStarted ? refusal : undefined, true];
      this.update();
    };
    element.ready.then(
      () => settle(true),
      () => settle(false),
    );
  }
}
