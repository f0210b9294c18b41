import { writeManifest } from './lib/manifest.mjs';

writeManifest();
