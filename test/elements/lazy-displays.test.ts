import { expect } from '@open-wc/testing';
import { pageWith, replacing } from './support/frames.js';
import { until } from './support/grid-harness.js';
import { listen, rejection } from './support/rolling.js';

/** An element in a page of its own, in which one of the modules of its folder cannot be loaded. */
async function without(module: string, tag: string, markup: string) {
  const { body } = (await pageWith(tag, replacing(`${tag}/${module}`))).document;
  const heard = listen(body);
  body.innerHTML = markup;
  const element = body.querySelector(tag);
  const part = (name: string) => element.shadowRoot.querySelector(`[part=${name}]`);
  await until(() => part('error'));
  return { element, heard, part };
}

describe('an element whose code does not load', () => {
  it('<dice-game> says so once, and offers to try again', async () => {
    const { element, heard, part } = await without(
      'form',
      'dice-game',
      '<dice-game game="blades"></dice-game>',
    );
    part('retry').click();
    await element.updateComplete;
    expect(part('error').textContent).to.contain('could not be loaded');
    expect([heard.story, element.spec]).to.eql([['error response'], '']);
  });

  it('<dice-odds> says so', async () => {
    const { heard, part } = await without(
      'odds-controller',
      'dice-odds',
      '<dice-odds spec="2d6"></dice-odds>',
    );
    expect(part('error').textContent).to.contain('The code for odds did not load');
    expect(heard.story).to.eql(['error response']);
  });

  it('<dice-table> says so once, refuses to roll, and leaves the rows readable', async () => {
    const markup = '<dice-table><ul><li>Sun<li>Rain</ul></dice-table>';
    const { element, heard } = await without('table-controller', 'dice-table', markup);
    expect((await rejection(element.draw())).reason).to.equal('table.code');
    expect([heard.story, element.table, element.remaining]).to.eql([['error table'], null, 0]);
    expect(element.querySelector('li').offsetHeight).to.be.above(0);
  });
});
