// What the manual points to must exist: its links, the files that it names, and the elements' events and roles.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { describe, it } from 'node:test';
import { createManifest } from '../../scripts/lib/manifest.mjs';
import { root } from '../../scripts/lib/run.mjs';

const pathsIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path).replaceAll(sep, '/'));
const exists = (path) => existsSync(join(root, path));
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, captured]) => captured);

/** A page without its code blocks, whose paths are those of the reader's own site. */
const proseOf = (page) => readFileSync(join(root, page), 'utf8').replace(/^```[^]*?^```/gm, '');
const codeSpansOf = (page) => captures(proseOf(page), /`([^`]+)`/g);

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  captures(proseOf(page), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function linksOf(page) {
  const text = proseOf(page).replace(/`[^`]+`/g, '');
  const links = [...captures(text, /\]\(([^)]+)\)/g), ...captures(text, /\bsrc(?:set)?="([^"]+)"/g)];
  return links.filter((link) => !link.startsWith('https:'));
}

function leadsSomewhere(link, page) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return exists(target) && (!anchor || anchorsOf(target).includes(anchor));
}

const FROM_THE_ROOT = /^(src|components|demo|docs|scripts|stories|test|bench)\/[\w./-]*$/;

for (const page of ['README.md', ...pathsIn('docs').filter((path) => path.endsWith('.md'))]) {
  it(`${page} links to and names only what exists`, () => {
    const deadLinks = linksOf(page).filter((link) => !leadsSomewhere(link, page));
    const deadPaths = codeSpansOf(page).filter((code) => FROM_THE_ROOT.test(code) && !exists(code));
    assert.deepEqual([...deadLinks, ...deadPaths], []);
  });
}

it('docs/architecture.md has the present names of the source files and folders', () => {
  const source = [...pathsIn('src'), ...pathsIn('components')];
  const names = codeSpansOf('docs/architecture.md').filter(
    (code) => /^[\w/-]+(\.ts|\/)$/.test(code) && !FROM_THE_ROOT.test(code),
  );
  assert.ok(names.length > 20);
  const isGone = (name) => !source.some((path) => path.endsWith(`/${name.replace(/\/$/, '')}`));
  assert.deepEqual(names.filter(isGone), []);
});

describe('the lists in the manual', () => {
  const elements = createManifest()
    .modules.flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName);
  const eventsOf = ({ events = [] }) => events.map(({ name }) => name);

  it('have every event', () => {
    const listed = captures(proseOf('docs/events.md'), /^\| `(dice-[\w-]+)`/gm);
    assert.deepEqual(new Set(listed), new Set(elements.flatMap(eventsOf)));
  });

  it('have every roller', () => {
    const [row] = captures(proseOf('docs/elements.md'), /^\| Rollers(.*)$/gm);
    const rollers = elements.filter((element) => eventsOf(element).includes('dice-roll'));
    assert.deepEqual(new Set(captures(row, /<([\w-]+)>/g)), new Set(rollers.map(({ tagName }) => tagName)));
  });
});
