// The catalogues, against each other and against the source.

import fs from 'node:fs';
import { Message, Resource, Visitor, parse, serialize } from '@fluent/syntax';
import { expect, test } from '@playwright/test';
import { catalogue, messagesFor } from '../../www/tools/messages';

/** Each key, with the names of its arguments. */
function signatures(lang) {
  const entries = parse(catalogue(lang), {}).body;
  expect(entries.filter(({ type }) => type === 'Junk')).toEqual([]);
  const pairs = entries
    .filter((entry) => entry instanceof Message)
    .map((message) => {
      const names = new Set();
      const visitor = new Visitor();
      visitor.visitVariableReference = ({ id }) => names.add(id.name);
      visitor.visit(message);
      return [message.id.name, [...names].sort()];
    });
  expect(new Map(pairs).size).toBe(pairs.length);
  return Object.fromEntries(pairs);
}

test('both languages have the same keys and arguments', () => {
  expect(signatures('zh')).toEqual(signatures('en'));
});

test('every key that the source names is in the catalogue', () => {
  const files = ['src', 'www'].flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
  );
  const source = files
    .filter((file) => /\.(rs|ts)$/.test(file) && !file.startsWith('src/python/'))
    .map((file) => fs.readFileSync(file, 'utf8'));
  const uses = source
    .join()
    .matchAll(/(?:[^`]msg!\(|\.say\(|new Problem\(|\{ key:)\s*["']([a-z][\w-]+)["']/g);
  const keys = [...uses].map(([, key]) => key);
  const known = signatures('en');
  expect(keys.length).toBeGreaterThan(100);
  expect(keys.filter((key) => !(key in known))).toEqual([]);
});

test('the first download has every message that it can say', () => {
  const later = [...messagesFor('core', 'later').en.matchAll(/^([\w-]+) =/gm)].map(
    ([, key]) => key,
  );
  const file = fs.readdirSync('dist/assets').find((name) => /^page-.*wasm$/.test(name));
  const shell = ['core', 'ui', 'play']
    .flatMap((folder) =>
      fs.readdirSync(`www/element/${folder}`).map((name) => `www/element/${folder}/${name}`),
    )
    // These are dialogs, which load with the later messages.
    .filter((path) => !/play.(dialogs|levels|friend)/.test(path));
  const first = [`dist/assets/${file}`, ...shell]
    .map((path) => fs.readFileSync(path, 'latin1'))
    .join();
  // The session names Inside's algorithms, but only the open panel puts that into words.
  // And `loadAgents` waits for the later messages before anything can go wrong with a worker.
  const isSaidLater = /^(inside-|error-worker-|error-other-file$)/;
  expect(later.length).toBeGreaterThan(300);
  expect(later.filter((key) => !isSaidLater.test(key) && first.includes(key))).toEqual([]);
});

test('no count of a game’s steps can read “1 steps”', () => {
  const { body } = parse(messagesFor('core').en, {});
  const faults = [];
  const neverOne = /^(error-too-long|othello-error-many-games|files-games|snake-cause-loop)$/;
  for (const message of body.filter(({ id }) => !neverOne.test(id?.name))) {
    const source = serialize(new Resource([message]), {});
    for (const [, name] of source.matchAll(/\{ \$(\w+) \} (?:steps|actions|apples|games)\b/g))
      if (!new RegExp(`\\$${name} ->[^]*\\[(one|1)\\]`).test(source)) faults.push(message.id.name);
  }
  expect(faults).toEqual([]);
});
