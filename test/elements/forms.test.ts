import { expect, fixture } from '@open-wc/testing';
import '../../components/index.js';
import { deferred, faces, remote } from './support/rolling.js';

for (const tag of ['dice-result', 'dice-panel']) {
  describe(`<${tag}> in a form`, () => {
    let form, element;
    const submitted = () => Object.fromEntries(new FormData(form));

    beforeEach(async () => {
      form = await fixture(
        `<form><fieldset><${tag} name="hit" spec="1d20" required></${tag}></fieldset></form>`,
      );
      element = form.querySelector(tag);
      element.rng = faces(17);
      await element.updateComplete;
    });

    it('submits the total, from the reveal on', async () => {
      const wait = deferred();
      let atReveal;
      form.addEventListener('dice-throw', ({ detail }) => detail.waitUntil(wait.promise));
      form.addEventListener('dice-roll', () => (atReveal = submitted()), { capture: true });
      const rolling = element.roll();
      expect(submitted()).to.eql({});
      wait.resolve();
      await rolling;
      expect([atReveal, element.value, element.form]).to.eql([{ hit: '17' }, '17', form]);
    });

    it('is invalid until rolled, and takes the focus to say so', async () => {
      expect(form.reportValidity()).to.equal(false);
      expect([element.validationMessage, document.activeElement]).to.eql(['Roll the dice first.', element]);
      await element.roll();
      expect(form.checkValidity()).to.equal(true);
    });

    it('checks its own validity', async () => {
      expect([element.checkValidity(), element.reportValidity()]).to.eql([false, false]);
      await element.roll();
      expect([element.checkValidity(), element.reportValidity()]).to.eql([true, true]);
    });

    it('takes no saved state that is not a roll, or that comes after a new roll', async () => {
      for (const saved of ['17', '{', '{"result":{"total":3}}']) element.formStateRestoreCallback(saved);
      expect([element.result, submitted()]).to.eql([null, {}]);
      await element.roll();
      element.formStateRestoreCallback(JSON.stringify({ result: remote('1d4', [2]), spec: '1d4' }));
      expect(submitted()).to.eql({ hit: '17' });
    });

    it('goes back to its attributes on reset', async () => {
      await element.roll('2d20');
      form.reset();
      expect([submitted(), element.validity.valueMissing]).to.eql([{}, true]);
      await element.updateComplete;
      expect(element).to.include({ result: null, spec: '1d20' });
    });

    it('follows its fieldset and its own disabled', async () => {
      const canFocus = async () => {
        await element.updateComplete;
        element.focus();
        const focused = document.activeElement === element;
        document.activeElement.blur();
        return focused;
      };
      await element.roll();
      form.firstChild.disabled = true;
      expect([await canFocus(), submitted()]).to.eql([false, {}]);
      element.disabled = true;
      form.firstChild.disabled = false;
      expect(await canFocus()).to.equal(false);
      element.disabled = false;
      expect([await canFocus(), submitted()]).to.eql([true, { hit: '17' }]);
    });
  });
}
