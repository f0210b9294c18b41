import { join } from 'node:path';
import { buildSite } from './lib/demo-site.mjs';
import { root } from './lib/run.mjs';

await buildSite(join(root, 'demo-static'));
console.log('The demo is in demo-static/. Copy that folder to any path of a web server.');
