import type { DiceRollEvent } from 'dice-elements';
import { DicePanel, DiceText } from 'dice-elements/react';
import { useRef, useState } from 'react';

const presets = [
  { title: 'Longsword', spec: '1d8+3' },
  { title: 'Fireball', spec: '8d6' },
];

export function App() {
  const [shown, setShown] = useState(true);
  const [pool, setPool] = useState(true);
  const [rolls, setRolls] = useState<string[]>([]);
  const panel = useRef<HTMLElementTagNameMap['dice-panel']>(null);

  function record({ detail: { result } }: DiceRollEvent) {
    setRolls((earlier) => [...earlier, `${result.notation} = ${result.total}`]);
  }

  return (
    <main>
      <h1>Dice in React 18</h1>
      <label>
        <input id="shown" type="checkbox" checked={shown} onChange={() => setShown(!shown)} /> Show the dice
      </label>
      <label>
        <input id="pool" type="checkbox" checked={pool} onChange={() => setPool(!pool)} /> Gather a pool
      </label>
      <p>
        Rolls: <output>{rolls.join(', ')}</output>
      </p>
      {shown && (
        <section>
          <DicePanel ref={panel} spec="2d6+1" pool={pool} presets={presets} log onDiceRoll={record} />
          <DiceText onDiceRoll={record}>The trap deals {pool ? '2d4' : '3d10'} damage.</DiceText>
          <button id="initiative" onClick={() => panel.current?.roll('1d20+2')}>
            Initiative
          </button>
        </section>
      )}
    </main>
  );
}
