// Gives each bundle just the messages that it uses.

import fs from 'node:fs';
import path from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { Message, Resource, parse, serialize } from '@fluent/syntax';
import { LANGS, type Lang } from '../lib/lang';

const USES: Record<string, (key: string) => boolean> = {
  loader: (key) => key.startsWith('loader-'),
  site: (key) => /^site-|^\w+-(title|tagline)$/.test(key),
  core: (key) => !/^(loader|site|lesson|lab|learn)-/.test(key),
  lessons: (key) => /^lesson-/.test(key),
  lab: (key) => !/^(loader|site|lesson)-/.test(key),
};

/** All of a language's files as one. */
export function catalogue(lang: Lang): string {
  const folder = path.resolve(import.meta.dirname, '../locales', lang);
  return fs
    .readdirSync(folder)
    .sort()
    .map((file) => fs.readFileSync(path.join(folder, file), 'utf8'))
    .join('\n');
}

export function messagesFor(bundle: string): Record<string, string> {
  const subset = (lang: Lang): string => {
    const messages = parse(catalogue(lang), {}).body.filter((entry) => entry instanceof Message);
    return serialize(new Resource(messages.filter(({ id }) => USES[bundle]?.(id.name))), {});
  };
  return Object.fromEntries(LANGS.map((lang) => [lang, subset(lang)]));
}

/** A bundle's messages in words already, which they can be if they have no arguments. */
export function textsFor(bundle: string): Record<string, Record<string, string>> {
  const format = ([lang, source]: [string, string]): [string, Record<string, string>] => {
    const [words, resource] = [new FluentBundle(lang), new FluentResource(source)];
    const texts = resource.body.map(
      ({ id, value }) => [id, words.formatPattern(value ?? '')] as const,
    );
    return [lang, Object.fromEntries(texts)];
  };
  return Object.fromEntries(Object.entries(messagesFor(bundle)).map(format));
}

/** For a page that cannot run the script that would choose a language. */
export function inEveryLanguage(bundle: string, key: string): string {
  return Object.values(textsFor(bundle))
    .map((texts) => texts[key])
    .join('\n\n');
}
