import type { DiceRequestEvent, DiceRollEvent } from '../../components/index.js';
import { dice } from '../../src/engine.js';

const news = document.querySelector('#news') as HTMLElement;

/** `<dice-text>` labels the dice of "2d6 fire damage" with their type. */
const isDamage = (notation: string): boolean => dice(notation).labels.length > 0;

/** The attack that an event comes from. */
const actionOf = (target: EventTarget | null): Element | null =>
  (target as Element | null)?.closest('.action') ?? null;

function setHealth(fighter: Element, change: (points: number) => number): number {
  const meter = fighter.querySelector('meter') as HTMLMeterElement;
  meter.value = change(meter.value);
  (fighter.querySelector('.health b') as Element).textContent = String(meter.value);
  return meter.value;
}

/** Swaps the roll that a button asks for. The new one's result still appears on that button. */
function applyRules(event: DiceRequestEvent): void {
  const { spec, title, roller } = event.detail;
  const advantage = document.querySelector<HTMLInputElement>('#edge :checked')?.value;
  if (actionOf(event.target)?.classList.contains('critical') && isDamage(spec)) {
    event.preventDefault();
    void roller?.roll(String(dice(spec).timesDice(2)), { title: `${title}, critical` });
  } else if ((advantage === 'advantage' || advantage === 'disadvantage') && spec.startsWith('1d20')) {
    event.preventDefault();
    void roller?.roll(spec, { title, advantage });
  }
}

function applyResult({ target, detail: { result } }: DiceRollEvent): void {
  const action = actionOf(target);
  if (!action) return;
  const name = action.getAttribute('roll-title');
  if (isDamage(result.notation)) {
    const foe = document.querySelector(
      `#${action.closest<HTMLElement>('[data-foe]')?.dataset.foe}`,
    ) as Element;
    const damage = Math.max(0, result.total);
    const left = setHealth(foe, (points) => points - damage);
    const victim = foe.id === 'hero' ? 'Wren' : 'The moth';
    action.classList.remove('critical');
    news.textContent = `${victim} takes ${damage} damage${left ? '' : ', and goes down'}.`;
  } else if (result.dice[0]?.sides === 20) {
    const critical = action.classList.toggle('critical', result.expressions[0]?.critical === 'success');
    news.textContent = critical
      ? `${name}: a critical hit! Roll the damage.`
      : `${name}: ${result.total} to hit.`;
  }
}

function startOver(): void {
  for (const fighter of document.querySelectorAll('[data-foe]')) setHealth(fighter, () => 1000);
  for (const action of document.querySelectorAll('.critical')) action.classList.remove('critical');
  news.textContent = 'Another moth has seen your lantern.';
}

document.addEventListener('dice-request', applyRules);
document.addEventListener('dice-roll', applyResult);
document.querySelector('#rest')?.addEventListener('click', startOver);
