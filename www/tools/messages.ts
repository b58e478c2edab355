// Gives each bundle just the messages that it uses.

import fs from 'node:fs';
import path from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { GroupComment, Message, Resource, parse, serialize } from '@fluent/syntax';
import { LANGS, type Lang } from '../lib/lang';

const USES: Record<string, (key: string) => boolean> = {
  loader: (key) => key.startsWith('loader-'),
  platform: (key) => key.startsWith('platform-'),
  site: (key) =>
    /^site-(name|theme|other-language)$|^(?!log|moves|pencil|help|practice)(set-)?\w+-title$/.test(
      key,
    ),
  home: (key) => /^site-|^\w+-(title|tagline)$/.test(key),
  core: (key) =>
    !/^(loader|platform|site|lesson|lab|learn|teach|grade|train)-|-tagline$|^set-(?!\w+-title$)/.test(
      key,
    ),
  practice: (key) => /^set-(?!\w+-title$)/.test(key),
  lessons: (key) =>
    /^(lesson|download|present)-|^(grade-ready|set)-\w+-title$|^cop(y-text|ied|y-by-hand)$/.test(
      key,
    ),
  lab: (key) => !/^(loader|platform|site|lesson|train)-/.test(key),
  train: (key) => !/^(loader|platform|site|lesson|lab|grade|set)-/.test(key),
};

function files(lang: Lang): string[] {
  const folder = path.resolve(import.meta.dirname, '../locales', lang);
  const names = fs.readdirSync(folder).sort();
  return names.map((file) => fs.readFileSync(path.join(folder, file), 'utf8'));
}

/** All of a language's files as one. */
export function catalogue(lang: Lang): string {
  return files(lang).join('\n');
}

/** In each file, the messages under the heading `## Later` are not in the first download. */
export function messagesFor(bundle: string, part?: 'first' | 'later'): Record<string, string> {
  const ofPart = (source: string): Message[] => {
    const { body } = parse(source, {});
    const at = body.findIndex(
      (entry) => entry instanceof GroupComment && entry.content.startsWith('Later'),
    );
    const [first, later] = at < 0 ? [body, []] : [body.slice(0, at), body.slice(at)];
    return (part ? { first, later }[part] : body).filter((entry) => entry instanceof Message);
  };
  const subset = (lang: Lang): string =>
    serialize(
      new Resource(
        files(lang)
          .flatMap(ofPart)
          .filter(({ id }) => USES[bundle]?.(id.name)),
      ),
      {},
    );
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
