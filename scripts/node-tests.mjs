// Runs the *.test.ts files under a folder with node:test, which takes no glob before Node 21.
import { filesUnder, run } from './lib/run.mjs';

const [folder, ...flags] = process.argv.slice(2);
const files = filesUnder(folder, '.test.ts');
if (files.length === 0) throw new Error(`There are no tests under ${folder}.`);

run(process.execPath, ['--import', 'tsx', '--test', '--test-reporter=spec', ...flags, ...files]);
