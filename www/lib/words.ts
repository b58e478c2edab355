// Puts messages into words.

import { FluentBundle, FluentResource, type FluentValue } from '@fluent/bundle';
import type { Arg, Message } from '../generated/page';
import { LANG_TAGS, type Lang } from './lang';

/** `SIGNED($points)` writes +3 or −3. The command line defines the same function. */
function signed([number]: FluentValue[]): string {
  const value = Number(number?.valueOf());
  return `${value < 0 ? '−' : '+'}${Math.abs(value)}`;
}

export class Words {
  private readonly bundle: FluentBundle;
  private readonly numbers: Intl.NumberFormat;

  constructor(
    readonly lang: Lang,
    source: string,
  ) {
    const options = { useIsolating: false, functions: { SIGNED: signed } };
    this.bundle = new FluentBundle(LANG_TAGS[lang], options);
    this.add(source);
    this.numbers = new Intl.NumberFormat(LANG_TAGS[lang], { maximumFractionDigits: 1 });
  }

  add(source: string): void {
    this.bundle.addResource(new FluentResource(source));
  }

  has(key: string): boolean {
    return this.bundle.hasMessage(key);
  }

  /** A key or an argument that is missing shows in braces. */
  say(key: string, args: Message['args'] = {}): string {
    const pattern = this.bundle.getMessage(key)?.value;
    if (!pattern) return `{${key}}`;
    const values = Object.entries(args).map(
      ([name, arg]) => [name, typeof arg === 'number' ? arg : this.tell(arg)] as const,
    );
    return this.bundle.formatPattern(pattern, Object.fromEntries(values), []);
  }

  /** From milliseconds since 1970. */
  time(milliseconds: number): string {
    const style = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
    return new Date(milliseconds).toLocaleString(LANG_TAGS[this.lang], style);
  }

  /** From a date such as `2027-01-05`. */
  date(text: string): string {
    const style = { dateStyle: 'medium', timeZone: 'UTC' } as const;
    return new Date(text).toLocaleDateString(LANG_TAGS[this.lang], style);
  }

  tell(arg: Arg): string {
    if (typeof arg === 'string') return arg;
    if (typeof arg === 'number') return this.numbers.format(arg).replace('-', '−');
    if (Array.isArray(arg)) return arg.map((item) => this.tell(item)).join(this.say('list-comma'));
    return this.say(arg.key, arg.args);
  }
}
