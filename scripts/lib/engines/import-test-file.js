// The test runner imports this in place of each test file. report-failures.js says why.
import { report, testFile } from './report-failures.js';

try {
  await import(testFile);
} catch (error) {
  report('The import of the file', error);
  throw error;
}
